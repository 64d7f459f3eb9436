#pragma once

#include "twinwake/flight/world.hpp"
#include "twinwake/packs/catalogue.hpp"

#include <stdexcept>

namespace twinwake::test {

// Content is made once, and lasts as long as the program.

/// The embedded packs alone.
[[nodiscard]] const packs::Catalogue& builtInPacks();

[[nodiscard]] const game::Content& standard();
[[nodiscard]] const game::Content& classic();
[[nodiscard]] const game::Content& contentOf(const game::Recipe& recipe);

/// The game's own content and then a pack with the id "test". `toml` needs no version, id or title.
[[nodiscard]] const game::Content& withPack(std::string_view toml,
                                            std::string_view ruleSet = "standard");
/// What `content check` says of such a pack, a line for each fault. Empty if it is sound.
[[nodiscard]] std::string faultsOf(std::string_view toml);

/// For a cup of two rounds of a second or two each, in any mode.
[[nodiscard]] std::string briefCupPack();

/// For whatever keeps its content alive: `shared(standard())`.
[[nodiscard]] game::SharedContent shared(const game::Content& content);

template <class Row>
[[nodiscard]] Ref<Row> ref(std::string_view id, const game::Content& content = standard()) {
    if (const auto found = game::rowsOf<Row>(content).find(id)) return *found;
    throw std::out_of_range{"no row is called " + std::string{id}};
}

[[nodiscard]] int countFlying(const flight::World& world, Ref<flight::Hull> hull);
[[nodiscard]] galaxy::Prices pricesOf(const galaxy::Rules& rules, Ref<galaxy::Economy> economy,
                                      std::uint8_t fluctuation);

} // namespace twinwake::test
