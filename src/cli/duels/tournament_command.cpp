#include "batch.hpp"
#include "duels/commands.hpp"
#include "duels/seating.hpp"
#include "output/listing.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/game/tournament.hpp"

#include <fmt/format.h>

#include <ostream>

namespace twinwake::cli {
namespace {

struct TournamentOptions {
    std::string field = "pilots";
    BatchOptions batch{.games = 100};
    ContentOptions content;
    flight::PilotKind pilot = flight::PilotKind::Veteran;
    LoadoutOptions loadout;
    std::optional<std::string> arena;
    Format format = Format::Text;
};

Cell winRate(const game::Record& record) {
    if (record.games() > 0) return {100.0 * record.wins / record.games(), 1};
    Cell none{"-"};
    none.json = {};
    none.csv.clear();
    none.alignRight = true;
    return none;
}

Listing tableOf(const std::vector<game::Contender>& contenders, const game::Standings& standings) {
    std::vector<std::string> columns{"name", "games", "wins", "draws", "win_rate"};
    for (const game::Contender& opponent : contenders)
        columns.emplace_back(opponent.name);

    Listing table{columns};
    for (std::size_t one = 0; one < contenders.size(); ++one) {
        const game::Record record = standings.againstTheField(one);
        std::vector<Cell> row{contenders[one].name, record.games(), record.wins, record.draws,
                              winRate(record)};
        for (std::size_t other = 0; other < contenders.size(); ++other)
            row.push_back(winRate(standings.against(one, other)));
        table.add(row);
    }
    return table;
}

void checkSize(std::size_t contenders, int games) {
    constexpr std::size_t mostBouts = 50'000'000;
    if (contenders < 2)
        throw std::runtime_error{"tournament: the packs offer fewer than two contenders"};
    const std::size_t bouts = contenders * (contenders - 1) / 2 * static_cast<std::size_t>(games);
    if (bouts > mostBouts)
        throw std::runtime_error{
            fmt::format("tournament: that is {} games, and the most is {}", bouts, mostBouts)};
}

game::Field fieldNamed(std::string_view typed, const storage::Edition& edition) {
    const auto wordFor = [&](game::Field field) { return edition.word(nameOf(field)); };
    for (const game::Field field : every<game::Field>)
        if (sameName(wordFor(field), typed)) return field;
    throw std::runtime_error{fmt::format("tournament: \"{}\" is not one of {}", typed,
                                         commaList(every<game::Field>, wordFor))};
}

void holdTournament(const TournamentOptions& options, const Session& session) {
    const game::Field field = fieldNamed(options.field, session.edition());
    const game::SharedContent content = contentFor(session, options.content);
    const Ref<game::Arena> arena = arenaFrom(options.arena, *content);
    const game::Contender standard{.pilot = options.pilot,
                                   .loadout = options.loadout.chosenFrom(content->flight)};
    const std::vector<game::Contender> contenders = contendersOf(field, standard, *content);
    checkSize(contenders.size(), options.batch.games);
    const std::vector<game::Bout> bouts =
        game::everyPairing(contenders.size(), options.batch.games, options.batch.seed);

    game::Standings standings{contenders.size()};
    {
        Progress progress = session.progressOf(bouts.size());
        inOrder(
            bouts.size(), options.batch.jobs,
            [&](std::size_t index) { return play(bouts[index], contenders, arena, content); },
            [&](std::size_t index, const game::Outcome& outcome) {
                standings.add(bouts[index], outcome);
                progress.countGame();
            });
    }
    tableOf(contenders, standings).print(session.out, options.format);
}

} // namespace

void addTournamentCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<TournamentOptions>();
    const std::string kit =
        fmt::format("{} or {}", session.edition().word("hulls"), session.edition().word("weapons"));
    const shell::Command command = root.command(
        "tournament", "Play every pairing of pilots, " + kit + ", and list the per cent won");
    command.optionalArgument("field", options->field, "pilots (default), " + kit);
    addBatchOptions(command, options->batch, "Rounds for each pairing");
    addRulesOption(command, options->content);
    command.choice<flight::PilotKind>("--pilot", options->pilot,
                                      "Who flies the " + kit + " (default veteran)");
    options->loadout.addTo(command, session, "", "Everyone's");
    addArenaOption(command, options->arena);
    addFormatOption(command, options->format);
    command.onRun([options, &session] { holdTournament(*options, session); });
}

} // namespace twinwake::cli
