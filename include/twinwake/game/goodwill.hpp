#pragma once

#include "twinwake/game/commander.hpp"

// What the factions think of a skipper, and what comes of it.

namespace twinwake::game {

/// Whose harbour a system has, if anybody's.
[[nodiscard]] std::optional<Ref<Patron>> patronOf(galaxy::SystemId system, const Content& content);
[[nodiscard]] const std::string& titleOf(Ref<Patron> patron, const Content& content);
/// A word for an amount of goodwill, such as "Trusted".
[[nodiscard]] std::string_view regardFor(int goodwill);

/// Whether a harbour will do business. One that will not still sells fuel, and takes deliveries.
[[nodiscard]] bool isOpenTo(const Commander& commander, galaxy::SystemId system,
                            const Content& content);

/// What this harbour asks of this skipper, for an outfit or a hull with a list price.
[[nodiscard]] Credits askingPrice(const Commander& commander, Credits listed,
                                  const Content& content);
/// A mission's pay, with what its patron adds. That is the one whose goodwill it earns most of.
[[nodiscard]] Credits payWithGoodwill(const Commander& commander, const Mission& mission,
                                      Credits pay, const Content& content);

void addGoodwill(Commander& commander, const Goodwill& change);
/// Call after each jump. A grudge fades, so that no career is shut out of every harbour for good.
void forgive(Commander& commander);
/// For a ship of theirs that the crew has destroyed.
void resent(Commander& commander, Ref<flight::Faction> faction, const Content& content);

} // namespace twinwake::game
