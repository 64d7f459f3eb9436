#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::flight {

struct Blow {
    Handle victim;
    Party attacker;
    Vector from; ///< Decides which shield takes it.
    Energy amount;
    Cause cause{};
    std::optional<Ref<Weapon>> weapon; ///< If a seat fired it.
    bool fatal{}; ///< Destroys outright, whatever the victim's shields and energy.
};

/// Lands one blow at once. Within a tick, `step` gathers blows first and lands them together.
void land(World& world, const Rules& rules, const Blow& struck, Events& events);

} // namespace twinwake::flight
