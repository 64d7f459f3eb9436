#pragma once

#include "twinwake/game/commander.hpp"

// What is fitted to a boat, and what follows from it.

namespace twinwake::game {

/// This catalogue's outfits that are sold anywhere, in the packs' order.
[[nodiscard]] std::vector<Ref<Outfit>> outfitsOnSale(const Content& content);

/// One of those, as people type them: by id, title or alias, or the start of only one title.
[[nodiscard]] std::optional<Ref<Outfit>> outfitNamed(std::string_view typed,
                                                     const Content& content);

[[nodiscard]] Flags<Ability> abilitiesOf(const Boat& boat, const Content& content);
[[nodiscard]] bool can(const Boat& boat, Ability ability, const Content& content);

[[nodiscard]] inline bool can(const Commander& commander, Ability ability, const Content& content) {
    return can(commander.boat, ability, content);
}

/// In tonnes.
[[nodiscard]] int holdOf(const Boat& boat, const Content& content);

/// A boat in figures, for comparing it with another.
struct Rating {
    int hold{}; ///< In tonnes.
    int berths{};
    int space{}, spaceUsed{};
    int power{}, powerUsed{};
    flight::Speed topSpeed;
    flight::Energy shield;
    flight::Energy recharge;
    flight::Heat cooling;
    flight::Charge charging;
    Ticks wake;
    flight::Energy burn;

    [[nodiscard]] constexpr bool fits() const { return spaceUsed <= space && powerUsed <= power; }
};
[[nodiscard]] Rating ratingOf(const Boat& boat, const Content& content);

/// As a yard delivers one.
[[nodiscard]] Boat bareBoat(Ref<flight::Hull> hull, const Content& content);
/// The boat's kit in another hull. Whatever will not go in is left out, the cheapest first.
[[nodiscard]] Boat rehulled(Boat boat, Ref<flight::Hull> hull, const Content& content);
/// What a yard pays for a boat: its hull, its outfits, and any weapon but the one it came with.
[[nodiscard]] Credits resaleOf(const Boat& boat, const Content& content);
[[nodiscard]] Credits resaleOf(Ref<Outfit> outfit, const Content& content);

/// The ship as it is flown.
[[nodiscard]] flight::Loadout loadoutOf(const Boat& boat, const Content& content);

/// What leaves no room for another: the outfit itself, or a rival for its slot. Only weapons look
/// at the mount.
[[nodiscard]] std::optional<Ref<Outfit>> inTheWayOf(const Boat& boat, Ref<Outfit> outfit,
                                                    flight::View mount, const Content& content);

/// For a weapon, the mounts that have it. For missiles, those in the racks.
[[nodiscard]] int countAboard(const Boat& boat, Ref<Outfit> outfit, const Content& content);

/// Puts one aboard for nothing, in place of whatever has its mount or its slot.
void fit(Boat& boat, Ref<Outfit> outfit, flight::View mount, const Content& content);

/// Takes one out, and says whether it could. Missiles, and the weapon on the front mount, stay.
bool unfit(Boat& boat, Ref<Outfit> outfit, const Content& content);

/// As `fit`, on the front mount. The weapon that was there moves to an empty one, or else is sold.
void award(Commander& commander, Ref<Outfit> outfit, const Content& content);

/// Takes out one outfit that gives the ability, if there is one.
void useUp(Boat& boat, Ability ability, const Content& content);

/// What the chandler calls a weapon, which may not be what a duel does.
[[nodiscard]] const std::string& titleOf(Ref<flight::Weapon> weapon, const Content& content);
/// What the chandler asks for a weapon. Nothing for one that is never sold.
[[nodiscard]] Credits priceOf(Ref<flight::Weapon> weapon, const Content& content);
/// What the weapon now on `mount` fetches when another takes its place.
[[nodiscard]] Credits refundFor(const Boat& boat, flight::View mount, const Content& content);

} // namespace twinwake::game
