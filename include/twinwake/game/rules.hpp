#pragma once

#include "twinwake/flight/rules.hpp"

namespace twinwake::game {

/// An arena's edge, which closes in to end a stalemate.
struct BoundaryRules {
    Length radius; ///< Zero means that there is none.
    Ticks closesFrom;
    Ticks closedAt;
    Length finalRadius;
};

struct DuelRules {
    bool backToBack{}; ///< Otherwise the start is mirrored, and varies with the seed.
    Length nearestStart;
    Length furthestStart;
    flight::Speed startSpeed;
    Ticks countdown;
    Ticks timeLimit;
    BoundaryRules boundary;
};

/// A wave's size is counted in threat: 2 for a Sidewinder, 8 for a Thargoid.
struct InvasionRules {
    int firstWave{};
    int growth{};
    int percentPerExtraSeat{};
    int thargoidsFrom{};  ///< The first wave that has any.
    int atOnce{};         ///< How many ships attack one seat together in the first wave.
    flight::Heat cooler;  ///< What each one takes away in a beat.
    flight::Energy boost; ///< What each booster adds to a shield.
    BoundaryRules boundary;
};

/// A whole rule set, such as `classic` or `modern`.
struct Rules {
    flight::Rules flight;
    DuelRules duel;
    InvasionRules invasion;
};

} // namespace twinwake::game
