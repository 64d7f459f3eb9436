#include "pilots/wakecraft.hpp"

namespace twinwake::flight {

Wakecraft wakecraftAt(int level) {
    // Each figure runs evenly from the first level's to the tenth's.
    const auto from = [level](int first, int tenth) {
        return first + (tenth - first) * (level - 1) / 9;
    };
    const auto thousandths = [&](int first, int tenth) {
        return Ratio::of(from(first, tenth), 1'000);
    };
    const auto odds = [&](int first, int tenth) { return Odds{from(first, tenth), 1'000}; };
    return {.gunnery = {.lag = from(5, 3),
                        .settling = 3,
                        .lead = thousandths(850, 950),
                        .wobble = thousandths(170, 70),
                        .restingWobble = thousandths(60, 10),
                        .triggerSlack = thousandths(140, 60),
                        .missileReaction = from(20, 5),
                        .betweenMissiles = from(300, 200),
                        .managesHeat = level >= 4,
                        .anticipates = true},
            .reaction = from(8, 4),
            .heedsDanger = odds(400, 900),
            .drifts = odds(500, 1'000),
            .burns = odds(100, 600),
            .wastesBurn = odds(10, 0),
            .daydreams = odds(10, 0)};
}

} // namespace twinwake::flight
