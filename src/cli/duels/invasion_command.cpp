#include "batch.hpp"
#include "duels/commands.hpp"
#include "duels/seating.hpp"
#include "output/json.hpp"
#include "playback/commands.hpp"

namespace twinwake::cli {
namespace {

struct InvasionOptions {
    BatchOptions batch;
    ContentOptions content;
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
                         {"hash", hashText(hashOf(invasion))}});
}

void playInvasions(const InvasionOptions& options, const Session& session) {
    options.record.checkFor(options.batch.games);
    const game::SharedContent content = contentFor(session, options.content);
    const Seating seating = seatingFrom(options.seats, *content);
    printEachGame(options.batch, session, [&](std::uint64_t seed) {
        const game::InvasionSetup setup{seed, seating.entrants};
        return reportOf(options.record.playOut(content, setup, seating.lineup));
    });
}

} // namespace

void addInvasionCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<InvasionOptions>();
    const shell::Command command = root.command(
        "invasion", "Set computer pilots against the waves: a line of JSON for each game");
    addBatchOptions(command, options->batch, "How many games");
    addRulesOption(command, options->content);
    addSeatOptions(command, session, options->seats);
    options->record.addTo(command);
    command.onRun([options, &session] { playInvasions(*options, session); });
}

} // namespace twinwake::cli
