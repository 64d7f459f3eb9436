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
    std::optional<game::Weather> lamp;
    bool endless{};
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
                         {"held", invasion.held},
                         {"light", invasion.light},
                         {"burnt", eachSeat(&game::Defender::burnt)},
                         {"rescues", eachSeat(&game::Defender::rescues)},
                         {"losses", eachSeat(&game::Defender::losses)},
                         {"hash", hashText(hashOf(invasion))}});
}

void playInvasions(const InvasionOptions& options, const Session& session) {
    options.record.checkFor(options.batch.games);
    const game::SharedContent content = contentFor(session, options.content);
    const Seating seating = seatingFrom(options.seats, *content);
    const game::InvasionSetup wanted{
        .entrants = seating.entrants, .lamp = options.lamp, .endless = options.endless};
    if (options.endless && !options.lamp) throw shell::Contradiction{"--endless needs --lamp"};
    if (const auto fault = faultIn(wanted, *content)) throw shell::Contradiction{*fault};
    printEachGame(options.batch, session, [&](std::uint64_t seed) {
        game::InvasionSetup setup = wanted;
        setup.seed = seed;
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
    command.choice<game::Weather>("--lamp", options->lamp, "Play a lamp defence, in this weather");
    command.flag("--endless", options->endless, "Stay on after winning a lamp defence");
    options->record.addTo(command);
    command.onRun([options, &session] { playInvasions(*options, session); });
}

} // namespace twinwake::cli
