#include "duels/batch.hpp"
#include "duels/commands.hpp"
#include "duels/seating.hpp"
#include "elite/storage/rules_file.hpp"
#include "output/json.hpp"
#include "playback/commands.hpp"

#include <fmt/core.h>

#include <ostream>

namespace elite::cli {
namespace {

struct InvasionOptions {
    BatchOptions batch;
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
                         {"hash", fmt::format("{:016x}", Hasher{}.add(invasion).value())}});
}

void playInvasions(const InvasionOptions& options, const Session& session) {
    options.record.checkFor(options.batch.games);
    const game::Rules rules = storage::loadRules(options.batch.rules, session.data);
    const Seating seating = seatingFrom(options.seats);
    const auto play = [&](std::size_t index) {
        const game::InvasionSetup setup{options.batch.seed + index, seating.entrants};
        return reportOf(options.record.playOut(setup, seating.lineup, rules));
    };
    inOrder(options.batch.games, options.batch.jobs, play,
            [&](std::size_t /*index*/, const Json& line) { session.out << line << '\n'; });
}

} // namespace

void addInvasionCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<InvasionOptions>();
    const shell::Command command = root.command(
        "invasion", "Set computer pilots against the waves: a line of JSON for each game");
    addBatchOptions(command, options->batch, "How many games");
    addSeatOptions(command, options->seats);
    options->record.addTo(command);
    command.onRun([options, &session] { playInvasions(*options, session); });
}

} // namespace elite::cli
