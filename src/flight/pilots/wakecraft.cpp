#include "pilots/wakecraft.hpp"

#include <array>

namespace twinwake::flight {

Wakecraft wakecraftAt(int level) {
    // How far each level has come from the worst figures to the best, in thousandths. They are
    // spaced so that each wins about two rounds in three against the one below.
    constexpr auto rungs = std::to_array({15, 85, 190, 345, 490, 615, 730, 862, 905, 1'000});
    const int come = rungs[static_cast<std::size_t>(level - 1)];
    const auto from = [come](int worst, int best) {
        return (worst * (1'000 - come) + best * come + 500) / 1'000;
    };
    const auto thousandths = [&](int worst, int best) {
        return Ratio::of(from(worst, best), 1'000);
    };
    const auto odds = [&](int worst, int best) { return Odds{from(worst, best), 1'000}; };
    return {.gunnery = {.lag = from(7, 3),
                        .settling = 3,
                        .lead = thousandths(850, 1'000),
                        .wobble = thousandths(240, 85),
                        .restingWobble = thousandths(130, 30),
                        .triggerSlack = thousandths(150, 80),
                        .missileReaction = from(20, 5),
                        .betweenMissiles = from(300, 200),
                        .anticipates = true,
                        .learns = true},
            .reaction = from(10, 5),
            .heedsDanger = odds(400, 900),
            .drifts = odds(900, 1'000),
            .burns = odds(4, 300),
            .wastesBurn = odds(15, 0),
            .daydreams = odds(10, 0),
            .weave = thousandths(150, 900),
            .runs = odds(1000, 800),
            .shoots = odds(520, 1'000),
            .pace = thousandths(400, 1'000)};
}

} // namespace twinwake::flight
