#include "batch.hpp"
#include "duels/commands.hpp"
#include "duels/seating.hpp"
#include "output/listing.hpp"
#include "twinwake/game/tournament.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <fmt/core.h>

#include <ostream>

namespace twinwake::cli {
namespace {

struct TournamentOptions {
    std::string field = "pilots";
    BatchOptions batch{.games = 100};
    std::string rules = "modern";
    flight::PilotKind pilot = flight::PilotKind::Veteran;
    std::optional<Ref<flight::Hull>> ship;
    flight::Laser laser = flight::Laser::Pulse;
    game::Arena arena = game::Arena::OpenSpace;
    Format format = Format::Text;
};

void drawProgress(std::ostream& err, std::size_t done, std::size_t total) {
    constexpr std::size_t width = 40;
    const std::size_t filled = done * width / total;
    if (done > 0 && filled == (done - 1) * width / total) return;
    err << fmt::format("\r[{:<{}}] {} of {} games", std::string(filled, '#'), width, done, total)
        << (done == total ? "\n" : "") << std::flush;
}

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

void holdTournament(const TournamentOptions& options, const Session& session) {
    const std::optional<game::Field> field = named<game::Field>(options.field);
    if (!field)
        throw std::runtime_error{fmt::format("tournament: \"{}\" is not one of {}", options.field,
                                             choicesOf<game::Field>())};
    const game::Rules rules = storage::loadRules(options.rules, session.data);
    game::Contender standard{.pilot = options.pilot,
                             .loadout = {.lasers = frontAndRear(options.laser)}};
    if (options.ship) standard.loadout.hull = *options.ship;
    const std::vector<game::Contender> contenders = contendersOf(*field, standard);
    const std::vector<game::Bout> bouts =
        game::everyPairing(contenders.size(), options.batch.games, options.batch.seed);

    game::Standings standings{contenders.size()};
    drawProgress(session.err, 0, bouts.size());
    inOrder(
        bouts.size(), options.batch.jobs,
        [&](std::size_t index) { return play(bouts[index], contenders, options.arena, rules); },
        [&](std::size_t index, const game::Outcome& outcome) {
            standings.add(bouts[index], outcome);
            drawProgress(session.err, index + 1, bouts.size());
        });
    tableOf(contenders, standings).print(session.out, options.format);
}

} // namespace

void addTournamentCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<TournamentOptions>();
    const shell::Command command = root.command(
        "tournament", "Play every pairing of pilots, ships or lasers, and list the per cent won");
    command.optionalArgument("field", options->field, "pilots (default), ships or lasers");
    addBatchOptions(command, options->batch, "Rounds for each pairing");
    addRulesOption(command, options->rules);
    command.choice<flight::PilotKind>("--pilot", options->pilot,
                                      "Who flies the ships or lasers (default veteran)");
    addShipOption(command, "--ship", options->ship, "What the pilots or lasers fly in");
    command.choice<flight::Laser>("--laser", options->laser, "What the pilots or ships fire");
    command.choice<game::Arena>("--arena", options->arena, "Where to fight");
    addFormatOption(command, options->format);
    command.onRun([options, &session] { holdTournament(*options, session); });
}

} // namespace twinwake::cli
