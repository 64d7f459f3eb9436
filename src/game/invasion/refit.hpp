#pragma once

#include "twinwake/game/invasion.hpp"

namespace twinwake::game {

/// Scores stop here, however rich a pack's bounties are.
inline constexpr int highestScore = 1'000'000'000;

inline void addPoints(int& score, int points) {
    score = std::min(score + points, highestScore);
}

inline void award(Invasion& invasion, Defender& defender, int points) {
    addPoints(defender.points, points);
    addPoints(invasion.score, points);
}

/// Offers up to three upgrades that would each do something for this defender.
void makeOffers(const Invasion& invasion, Defender& defender, const Content& content,
                Random random);

/// Fits the offer that `buttons` pick, if they pick one.
void takeOffer(Invasion& invasion, Defender& defender, flight::Buttons buttons,
               const Content& content);

} // namespace twinwake::game
