#include "batch.hpp"
#include "duels/commands.hpp"
#include "duels/ratings.hpp"
#include "duels/seating.hpp"
#include "output/listing.hpp"
#include "playback/commands.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/game/tournament.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ostream>

namespace twinwake::cli {
namespace {

/// What the contenders differ in.
enum class Field : std::uint8_t { Pilots, Hulls, Weapons };
constexpr auto namesOf(Field) {
    return names("pilots", "hulls", "weapons");
}

struct Contender {
    std::string name;
    programs::PilotChoice pilot;
    flight::Loadout loadout;
};

struct TournamentOptions {
    std::string field = "pilots";
    BatchOptions batch{.games = 100};
    ContentOptions content;
    programs::PilotChoice pilot;
    std::vector<programs::PilotChoice> entrants;
    bool only{};
    LoadoutOptions loadout;
    std::optional<std::string> arena;
    std::optional<std::string> mode;
    std::optional<std::filesystem::path> replays;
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

Listing tableOf(const std::vector<Contender>& contenders, const game::Standings& standings) {
    std::vector<std::string> columns{"name", "games", "wins", "draws", "win_rate"};
    for (const Contender& opponent : contenders)
        columns.push_back(opponent.name);
    columns.insert(columns.end(), {"rating", "plus_or_minus"});
    const std::vector<Rating> ratings = ratingsOf(standings);

    Listing table{columns};
    for (std::size_t one = 0; one < contenders.size(); ++one) {
        const game::Record record = standings.againstTheField(one);
        std::vector<Cell> row{contenders[one].name, record.games(), record.wins, record.draws,
                              winRate(record)};
        for (std::size_t other = 0; other < contenders.size(); ++other)
            row.push_back(winRate(standings.against(one, other)));
        row.insert(row.end(),
                   {std::lround(ratings[one].value), std::lround(ratings[one].plusOrMinus)});
        table.add(row);
    }
    return table;
}

void checkSize(std::size_t contenders, int games) {
    constexpr std::size_t mostBouts = 50'000'000;
    if (contenders < 2) throw std::runtime_error{"tournament: there are fewer than two contenders"};
    const std::size_t bouts = contenders * (contenders - 1) / 2 * static_cast<std::size_t>(games);
    if (bouts > mostBouts)
        throw std::runtime_error{
            fmt::format("tournament: that is {} games, and the most is {}", bouts, mostBouts)};
}

Field fieldNamed(std::string_view typed, const storage::Edition& edition) {
    const auto wordFor = [&](Field field) { return edition.word(nameOf(field)); };
    for (const Field field : every<Field>)
        if (sameName(wordFor(field), typed)) return field;
    throw std::runtime_error{fmt::format("tournament: \"{}\" is not one of {}", typed,
                                         commaList(every<Field>, wordFor))};
}

std::vector<Contender> pilotsIn(const TournamentOptions& options, const flight::Loadout& loadout) {
    std::vector<programs::PilotChoice> pilots;
    for (const flight::PilotKind kind : flight::namedPilots)
        if (!options.only) pilots.push_back({kind});
    if (options.pilot.isProgram()) pilots.push_back(options.pilot);
    pilots.insert(pilots.end(), options.entrants.begin(), options.entrants.end());

    std::vector<Contender> contenders;
    int programsSoFar = 0;
    for (const programs::PilotChoice& pilot : pilots) {
        const std::string name =
            pilot.isProgram() ? fmt::format("program{}", ++programsSoFar) : pilot.name();
        if (std::ranges::count(contenders, name, &Contender::name) == 0)
            contenders.push_back({name, pilot, loadout});
    }
    return contenders;
}

std::vector<Contender> contendersIn(Field field, const TournamentOptions& options,
                                    const flight::Rules& rules) {
    const flight::Loadout loadout = options.loadout.chosenFrom(rules);
    if (field == Field::Pilots) return pilotsIn(options, loadout);
    if (options.only || !options.entrants.empty())
        throw shell::Contradiction{"--enter and --only are for a tournament of pilots"};
    std::vector<Contender> contenders;
    const auto enter = [&](const std::string& id) -> flight::Loadout& {
        return contenders.emplace_back(Contender{id, options.pilot, loadout}).loadout;
    };
    if (field == Field::Hulls) {
        for (const Ref<flight::Hull> hull : game::offeredInDuels(rules.hulls))
            enter(rules.hulls[hull].id).hull = hull;
    } else {
        for (const Ref<flight::Weapon> weapon : game::offeredInDuels(rules.weapons))
            enter(rules.weapons[weapon].id).weapons = flight::frontAndRear(weapon);
    }
    return contenders;
}

void holdTournament(const TournamentOptions& options, const Session& session) {
    const Field field = fieldNamed(options.field, session.edition());
    const game::SharedContent content = contentFor(session, options.content);
    game::DuelSetup usual = defaultDuel(*content, 0);
    usual.arena = arenaFrom(options.arena, *content);
    usual.mode = modeFrom(options.mode, *content);
    const std::vector<Contender> contenders = contendersIn(field, options, content->flight);
    checkSize(contenders.size(), options.batch.games);
    for (const Contender& contender : contenders)
        if (field == Field::Pilots && contender.pilot.isProgram())
            session.tell(contender.name + " is " + contender.pilot.command);
    const std::vector<game::Bout> bouts =
        game::everyPairing(contenders.size(), options.batch.games, options.batch.seed);

    const auto play = [&](std::size_t index) {
        const Contender& first = contenders[bouts[index].sides[0]];
        const Contender& second = contenders[bouts[index].sides[1]];
        game::DuelSetup setup = usual;
        setup.seed = bouts[index].seed;
        setup.entrants[0].loadout = first.loadout;
        setup.entrants[1].loadout = second.loadout;
        const std::string file =
            fmt::format("{}-{}-{}.replay", first.name, second.name, setup.seed);
        const RecordOption record =
            options.replays ? RecordOption{*options.replays / file} : RecordOption{};
        return record.playOut(content, setup, std::array{first.pilot, second.pilot})
            .outcome.value_or(game::Outcome{});
    };
    game::Standings standings{contenders.size()};
    {
        Progress progress = session.progressOf(bouts.size());
        inOrder(bouts.size(), options.batch.jobs, play,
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
    const shell::Command command =
        root.command("tournament", "Play every pairing of pilots, " + kit + ", and rate them");
    command.optionalArgument("field", options->field, "pilots (default), " + kit);
    addBatchOptions(command, options->batch, "Rounds for each pairing");
    addRulesOption(command, options->content);
    command.pilot("--pilot", options->pilot, "Who flies the " + kit + " (default veteran)");
    command.repeated(
        "--enter", "PILOT",
        [options](const std::string& given) {
            options->entrants.push_back(programs::pilotFrom(given));
        },
        "Add a level or exec:COMMAND to the pilots; may be repeated");
    command.flag("--only", options->only, "Leave out the pilots that --enter does not name");
    addModeOption(command, options->mode);
    command.text("--record", "FOLDER", options->replays, "Write each round to a replay file there");
    options->loadout.addTo(command, session, "", "Everyone's");
    addArenaOption(command, options->arena);
    addFormatOption(command, options->format);
    command.onRun([options, &session] { holdTournament(*options, session); });
}

} // namespace twinwake::cli
