#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/galaxy/system.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/surface/units.hpp"

namespace twinwake::surface {

/// One term of a landscape: height x sin(across x + along z + phase), in 256ths of a turn.
struct Wave {
    int across{}, along{};
    Length height;
    int phase{};
};

enum class Climate : std::uint8_t {
    Temperate,
    Tropical,
    Autumnal,
    Desert,
    Frozen,
    Volcanic,
    Fungal,
    Crystalline,
    Classic, ///< Lander's own, which no system has.
};
constexpr auto namesOf(Climate) {
    return names("temperate", "tropical", "autumnal", "desert", "frozen", "volcanic", "fungal",
                 "crystalline", "classic");
}

// clang-format off
enum class Scenery : std::uint8_t {
    SmallTree, TallTree, Fir, Palm, Cactus, Toadstool, Crystal, Boulder,
    Gazebo, House, Barn, Windmill, Factory, Tower, Dome, Rocket,
};
constexpr auto namesOf(Scenery) {
    return names(
        "small_tree", "tall_tree", "fir", "palm", "cactus", "toadstool", "crystal", "boulder",
        "gazebo", "house", "barn", "windmill", "factory", "tower", "dome", "rocket");
}
// clang-format on

[[nodiscard]] constexpr bool isBuilding(Scenery scenery) {
    return scenery >= Scenery::Gazebo;
}

/// What a district, a square of districtSize tiles, is given over to.
enum class LandUse : std::uint8_t { Wild, Wood, Farm, Town };
inline constexpr int districtSize = 8;

inline constexpr int padSize = 8;
inline constexpr Length padHeight = tiles(2);

/// A level square to land on.
struct Pad {
    Cell corner;

    [[nodiscard]] constexpr bool covers(Cell cell) const {
        const Cell within = Cell::at(cell.x - corner.x, cell.z - corner.z);
        return within.x < padSize && within.z < padSize;
    }
    [[nodiscard]] constexpr Vector centre() const {
        return corner.corner() + Vector{tiles(padSize, 2), padHeight, tiles(padSize, 2)};
    }
};

/// Everything about a planet that never changes. Its heights and scenery are worked out on demand.
struct Planet {
    std::uint64_t seed{}; ///< Places the scenery.
    FixedList<Wave, 8> waves;
    Length lift; ///< Added to the waves. The less there is, the more of the planet is sea.
    FixedList<Pad, 2> pads{Pad{}};
    Length apron; ///< Over this distance the ground eases to each pad's height, and is kept clear.

    Climate climate{};
    Odds woods, farms, towns; ///< For each district.
    std::array<Scenery, 8> wildlife{};
    std::array<Scenery, 4> buildings{};
};

/// The landscape of Lander, which is always the same. The seed scatters its trees and buildings.
[[nodiscard]] Planet landerPlanet(std::uint64_t seed);

/// Its waves, sea and climate come from the system's seed, its settlement from the economy.
[[nodiscard]] Planet planetOf(const galaxy::System& system);

/// The height of the solid ground, which is below zero under the sea. `place.y` plays no part.
[[nodiscard]] Length bedAt(const Planet& planet, const Vector& place);

/// The height of the land, or zero on the sea.
[[nodiscard]] inline Length heightAt(const Planet& planet, const Vector& place) {
    return std::max(bedAt(planet, place), Length{});
}

[[nodiscard]] bool onPad(const Planet& planet, Cell cell);
[[nodiscard]] LandUse landUseAt(const Planet& planet, Cell cell);
/// What stands, or stood, in the middle of a cell.
[[nodiscard]] std::optional<Scenery> sceneryAt(const Planet& planet, Cell cell);

} // namespace twinwake::surface
