#include "twinwake/game/handicap.hpp"

#include <cstdlib>

namespace twinwake::game {
namespace {

int stepsForMargin(int winners, int losers, const HandicapRules& rules) {
    const std::int64_t best = std::max(winners, 1);
    const std::int64_t margin = std::max<std::int64_t>(winners - losers, 0);
    const int more = std::max(rules.afterRout - rules.afterCloseRound, 0);
    return rules.afterCloseRound + static_cast<int>((2 * margin * more + best) / (2 * best));
}

} // namespace

int strengthFor(int handicap, const HandicapRules& rules) {
    Length strength = Length::of(flight::usualStrength);
    for (int step = 0; step < std::abs(handicap); ++step)
        strength += strength * rules.strength;
    const auto above = static_cast<int>((strength + Length::of(1, 2)).whole());
    return handicap >= 0 ? above : flight::usualStrength * flight::usualStrength / above;
}

Ratio paceFor(int stepsBelow, const HandicapRules& rules) {
    return unity - rules.pace * stepsBelow;
}

void evenUp(BySeat<int>& handicaps, const RoundReport& round, const HandicapRules& rules) {
    const int last = std::ranges::max(round, {}, &Showing::place).place;
    if (last == 0) return;
    const auto mostAt = [&](int place, auto figureOf) {
        int most = INT32_MIN;
        for (std::size_t seat = 0; seat < round.size(); ++seat)
            if (round[seat].place == place) most = std::max(most, figureOf(seat));
        return most;
    };
    const auto merit = [&](std::size_t seat) { return round[seat].merit; };
    const auto handicap = [&](std::size_t seat) { return handicaps[seat]; };

    for (int left = stepsForMargin(mostAt(0, merit), mostAt(last, merit), rules); left > 0;
         --left) {
        // Wind and ballast take turns, so that an evening does not leave everyone with either.
        const bool wind = mostAt(last, handicap) + mostAt(0, handicap) <= 0 &&
                          mostAt(last, handicap) < mostHandicap;
        for (std::size_t seat = 0; seat < round.size(); ++seat)
            if (round[seat].place == (wind ? last : 0)) shift(handicaps[seat], wind ? 1 : -1);
    }
}

} // namespace twinwake::game
