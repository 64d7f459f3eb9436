#pragma once

#include "twinwake/flight/ship.hpp"

namespace twinwake::flight {

enum class Purpose : std::uint8_t {
    Fight,  ///< Whoever is nearest.
    Attack, ///< Stay on the tail of `ship`, and shoot it.
    Reach,  ///< Pass within `reach` of `place`, as soon as may be.
    Hold,   ///< Fly round within `reach` of `place`.
    Flee,   ///< Keep away from every enemy.
};
constexpr auto namesOf(Purpose) {
    return names("fight", "attack", "reach", "hold", "flee");
}

/// What a game wants of a seat for now, in terms that any pilot can follow without knowing the
/// game.
struct Goal {
    Purpose purpose = Purpose::Fight;
    Vector place;
    Length reach;
    Handle ship;                ///< To attack; or to reach a place that moves with it.
    std::optional<Vector> then; ///< Where it will be sent after `place`.
    /// It leaves its errand to fight an enemy this near. Any in its sights is shot at regardless.
    Length fightsWithin;

    [[nodiscard]] constexpr bool hasPlace() const {
        return purpose != Purpose::Fight && purpose != Purpose::Flee;
    }
};

[[nodiscard]] constexpr Goal attackOn(const Ship& ship) {
    return {.purpose = Purpose::Attack, .place = ship.pose.position, .ship = ship.handle};
}

} // namespace twinwake::flight
