#pragma once

#include "elite/flight/rules.hpp"

namespace elite::game {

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

/// A whole rule set, such as `classic` or `modern`.
struct Rules {
    flight::Rules flight;
    DuelRules duel;
};

} // namespace elite::game
