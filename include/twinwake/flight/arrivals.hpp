#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::flight {

/// Someone taking a seat.
struct SeatArrival {
    Loadout loadout;
    Pose pose;
    Speed speed = slowestSeatSpeed;
    int team{};
    /// The entrant's own number, which stays the same whichever seat they take.
    std::uint32_t identity{};
    Ticks shelter; ///< For so long nothing hurts it, unless it opens fire.
    bool pest{};
};

/// A ship that no seat flies. It has its hull's energy, missiles, faction and roles.
struct Arrival {
    Ref<Hull> hull;
    Pose pose;
    Speed speed;
    bool thinking{};
    int aggression{};
    bool jammer{};
    std::optional<Ref<Faction>> faction; ///< In place of the hull's.
    Roles extraRoles;
    Spin pitch;
    Spin roll;
};

/// Draws a spawn's temper and kit. A craft comes in at half speed; a rock or a cask lies tumbling.
[[nodiscard]] Arrival arrivalOf(const Spawn& spawn, const Pose& pose, const Rules& rules,
                                Random& random);

/// Nothing when the seats or the slots are all taken.
std::optional<SeatIndex> addSeat(World& world, const Rules& rules, const SeatArrival& arrival);

/// Gives an existing seat a fresh ship. Its tally carries on.
void relaunchSeat(World& world, const Rules& rules, SeatIndex index, const SeatArrival& arrival);

/// The nearest place straight above or below `wanted` with `room` between it and any obstacle.
[[nodiscard]] Vector clearPlace(const World& world, const Rules& rules, const Vector& wanted,
                                Length room);

/// Where a ship of `team` can come back: about `distance` from `centre` and facing it, with a clear
/// run ahead, and as far from its enemies as a few tries can find.
[[nodiscard]] Pose safePose(const World& world, const Rules& rules, int team, const Vector& centre,
                            Length distance, Random random);

/// Null when there is no room.
Ship* addShip(World& world, const Rules& rules, const Arrival& arrival);

/// Takes a ship away without an explosion.
void remove(Ship& ship);

} // namespace twinwake::flight
