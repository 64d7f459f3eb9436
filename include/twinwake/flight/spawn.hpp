#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/flight/faction.hpp"
#include "twinwake/math/random.hpp"

namespace twinwake::flight {

struct Hull;

/// How a ship that no seat flies behaves, beyond what its faction decides.
enum class Role : std::uint8_t {
    Trader,       ///< Slow to make up its mind.
    BountyHunter, ///< Turns hostile when the seats are wanted.
    Hostile,      ///< To the seats.
    Pirate,       ///< Loses its nerve in sight of a harbour.
    Docking,      ///< Bound for the harbour.
    Innocent,     ///< The harbour closes to a seat that shoots it.
    Law,          ///< Sinking it goes hard on the record.
    Lifeboat,     ///< Its crew may abandon it.
    Armoured,     ///< Proof against some weapons, and not lured or blinded as small moths are.
    Drone,        ///< Goes dead with the ship that launched it.
};
constexpr auto namesOf(Role) {
    return names("trader", "bounty_hunter", "hostile", "pirate", "docking", "innocent", "cop",
                 "lifeboat", "armoured", "drone");
}
using Roles = Flags<Role>;

inline constexpr int fullAggression = 63;

/// One choice of who appears: in an arena, a wave, a launch or an encounter. Choose among several
/// with `Random::pickWeighted`, and bring it in with `arrivalOf`.
struct Spawn {
    Ref<Hull> hull;
    int weight = 1;
    std::optional<Ref<Faction>> faction; ///< In place of the hull's.
    Roles roles;                         ///< As well as the hull's.
    /// Its temper lies between these: at 0 it always runs, and at 63 it always presses on.
    int leastAggression = 32;
    int mostAggression = fullAggression;
    Odds jammer;
    bool dormant{}; ///< Holds its course until it is shot at.

    bool operator==(const Spawn&) const = default;

    static constexpr void fields(auto& field) {
        field("hull", &Spawn::hull, required);
        field("weight", &Spawn::weight, {0, 10'000});
        field("faction", &Spawn::faction);
        field("roles", &Spawn::roles);
        field("least_aggression", &Spawn::leastAggression, {0, fullAggression});
        field("most_aggression", &Spawn::mostAggression, {0, fullAggression});
        field("jammer", &Spawn::jammer);
        field("dormant", &Spawn::dormant);
    }
};

using Spawns = std::vector<Spawn>;

} // namespace twinwake::flight
