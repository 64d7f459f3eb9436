#pragma once

#include "duel/contest.hpp"

namespace twinwake::game {

/// Each contest's file instantiates this, so that the roster needs only the name of its class.
template <class Rules>
const Contest& instanceOf() {
    static constexpr Rules rules;
    return rules;
}

} // namespace twinwake::game
