#pragma once

#include "twinwake/game/commander.hpp"

// What is fitted to a commander's ship, and what follows from it.

namespace twinwake::game {

/// This catalogue's outfits that are sold anywhere, in the packs' order.
[[nodiscard]] std::vector<Ref<Outfit>> outfitsOnSale(const Content& content);

/// One of those, as people type them: by id, title or alias, or the start of only one title.
[[nodiscard]] std::optional<Ref<Outfit>> outfitNamed(std::string_view typed,
                                                     const Content& content);

[[nodiscard]] Flags<Ability> abilitiesOf(const Commander& commander, const Content& content);
[[nodiscard]] bool can(const Commander& commander, Ability ability, const Content& content);

/// The ship as it is flown.
[[nodiscard]] flight::Loadout loadoutOf(const Commander& commander, const Content& content);

/// What leaves no room for another: the outfit itself, or a rival for its slot. Only weapons look
/// at the mount.
[[nodiscard]] std::optional<Ref<Outfit>> inTheWayOf(const Commander& commander, Ref<Outfit> outfit,
                                                    flight::View mount, const Content& content);
[[nodiscard]] bool isFitted(const Commander& commander, Ref<Outfit> outfit, flight::View mount,
                            const Content& content);

/// For a weapon, the mounts that have it. For missiles, those in the racks.
[[nodiscard]] int countAboard(const Commander& commander, Ref<Outfit> outfit,
                              const Content& content);

/// Puts one aboard for nothing, in place of whatever has its mount or its slot.
void fit(Commander& commander, Ref<Outfit> outfit, flight::View mount, const Content& content);

/// As `fit`, on the front mount. The weapon that was there moves to an empty one, or else is sold.
void award(Commander& commander, Ref<Outfit> outfit, const Content& content);

/// Takes out one outfit that gives the ability, if there is one.
void useUp(Commander& commander, Ability ability, const Content& content);

/// What the chandler calls a weapon, which may not be what a duel does.
[[nodiscard]] const std::string& titleOf(Ref<flight::Weapon> weapon, const Content& content);
/// What the chandler asks for a weapon. Nothing for one that is never sold.
[[nodiscard]] Credits priceOf(Ref<flight::Weapon> weapon, const Content& content);
/// What the weapon now on `mount` fetches when another takes its place.
[[nodiscard]] Credits refundFor(const Commander& commander, flight::View mount,
                                const Content& content);

} // namespace twinwake::game
