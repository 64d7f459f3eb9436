#include "batch.hpp"
#include "duels/commands.hpp"
#include "duels/seating.hpp"
#include "output/json.hpp"
#include "playback/commands.hpp"
#include "twinwake/storage/rules_file.hpp"

namespace twinwake::cli {
namespace {

struct InvasionOptions {
    BatchOptions batch;
    std::string rules = "modern";
    SeatOptions seats{.least = 1};
    RecordOption record;
};

Json reportOf(const game::Invasion& invasion) {
    const auto eachSeat = [&](int game::Defender::*figure) {
        std::vector<int> figures;
        for (const game::Defender& defender : invasion.defenders)
            figures.push_back(defender.*figure);
        return figures;
    };
    return Json::object({{"seed", invasion.setup.seed},
                         {"wave", invasion.wave},
                         {"score", invasion.score},
                         {"ticks", invasion.world.tick.raw},
                         {"kills", eachSeat(&game::Defender::kills)},
                         {"points", eachSeat(&game::Defender::points)},
                         {"hash", hashText(Hasher{}.add(invasion).value())}});
}

void playInvasions(const InvasionOptions& options, const Session& session) {
    options.record.checkFor(options.batch.games);
    const game::Rules rules = storage::loadRules(options.rules, session.data);
    const Seating seating = seatingFrom(options.seats);
    printEachGame(options.batch, session.out, [&](std::uint64_t seed) {
        const game::InvasionSetup setup{seed, seating.entrants};
        return reportOf(options.record.playOut(setup, seating.lineup, rules));
    });
}

} // namespace

void addInvasionCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<InvasionOptions>();
    const shell::Command command = root.command(
        "invasion", "Set computer pilots against the waves: a line of JSON for each game");
    addBatchOptions(command, options->batch, "How many games");
    addRulesOption(command, options->rules);
    addSeatOptions(command, options->seats);
    options->record.addTo(command);
    command.onRun([options, &session] { playInvasions(*options, session); });
}

} // namespace twinwake::cli
