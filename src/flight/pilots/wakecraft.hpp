#pragma once

#include "pilots/skill.hpp"

namespace twinwake::flight {

/// What tells one level from another where there are wakes. Times are in beats.
struct Wakecraft {
    Skill gunnery;
    int reaction{};   ///< The least time that it takes to answer a burn's warning, or a rider.
    Odds heedsDanger; ///< Of seeing a burn or a mine at all, with its eyes on the target.
    Odds drifts;      ///< Of thinking of a drift, in a turn that calls for one.
    Odds burns;       ///< In each beat, once it knows that it is being ridden.
    Odds wastesBurn;  ///< In each beat with an enemy astern, whether or not it is in the wake.
    Odds daydreams;   ///< In each beat, of holding its controls as they are for a moment.
    Ratio weave;      ///< How far it swerves as it runs, for each unit that it gains.
    Odds runs;        ///< After coming off worse in a pass, though it has no burn in hand.
    Odds shoots;      ///< Of having the trigger down, when a shot is on.
    Ratio pace;       ///< Of its top speed: how fast it dares to go into a pass, or away from one.
};

/// From 1 to 10.
[[nodiscard]] Wakecraft wakecraftAt(int level);

} // namespace twinwake::flight
