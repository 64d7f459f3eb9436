#include "bench/scenes.hpp"
#include "content/content_options.hpp"
#include "twinwake/game/runner.hpp"

namespace twinwake::cli {
namespace {

constexpr Ticks rolledBack{30};

/// A moment of a fight, and what its pilots did next.
struct Stretch {
    game::Game from;
    std::vector<flight::SeatControls> controls;
};

} // namespace

/// It goes round sixteen moments, a second apart, from when four veterans have met.
Iteration prepareRollback(const Session& session) {
    constexpr flight::PilotKind veteran = flight::PilotKind::Veteran;
    const game::SharedContent content = contentFor(session, {.rules = "standard"});
    game::Runner runner{content, game::defaultDuel(*content, 1, 4),
                        game::Lineup{veteran, veteran, veteran, veteran}};
    std::vector<Stretch> stretches;
    for (int second = 8; second < 24; ++second) {
        runner.playOut(seconds(second));
        Stretch& stretch = stretches.emplace_back(Stretch{runner.game()});
        while (std::ssize(stretch.controls) < rolledBack.raw) {
            runner.step();
            stretch.controls.push_back(runner.controls());
        }
    }
    return [content, stretches, played = runner.game(), events = game::TickEvents{},
            next = std::size_t{}]() mutable {
        const Stretch& stretch = stretches[next++ % stretches.size()];
        played = stretch.from;
        for (const flight::SeatControls& controls : stretch.controls) {
            events.clear();
            stepGame(played, controls, *content, events);
        }
    };
}

} // namespace twinwake::cli
