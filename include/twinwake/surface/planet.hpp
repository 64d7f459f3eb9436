#pragma once

#include "twinwake/surface/scenery.hpp"

namespace twinwake::surface {

/// One term of a landscape: height x sin(across x + along z + phase), in 256ths of a turn.
struct Wave {
    int across{}, along{};
    Length height;
    int phase{};

    static constexpr void fields(auto& field) {
        field("across", &Wave::across, {-64, 64});
        field("along", &Wave::along, {-64, 64});
        field("height", &Wave::height, inTiles({}, tiles(3)));
        field("phase", &Wave::phase, {0, tilesRound - 1});
    }
};

/// What a district, a square of districtSize tiles, is given over to.
enum class LandUse : std::uint8_t { Wild, Wood, Farm, Town, Kelp };
inline constexpr int districtSize = 8;
inline constexpr int streetSpacing = 4;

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

    static constexpr void fields(auto& field) { field("corner", &Pad::corner); }
};

/// The shape of a planet, and what grows and is built on it.
struct Land {
    FixedList<Wave, 8> waves;
    Length lift;  ///< Added to the waves. The less there is, the more of the planet is sea.
    Length apron; ///< Over this distance the ground eases to each pad's height, and is kept clear.

    Ref<Climate> climate;
    Odds woods, farms, towns; ///< For each district.
    SceneryBySite scenery;

    static constexpr void fields(auto& field) {
        field("waves", &Land::waves);
        field("lift", &Land::lift, inTiles(-tiles(4), tiles(4)));
        field("apron", &Land::apron, inTiles({}, tiles(32)));
        field("climate", &Land::climate);
        field("woods", &Land::woods);
        field("farms", &Land::farms);
        field("towns", &Land::towns);
        field("scenery", &Land::scenery);
    }
};

/// Everything about a planet that never changes. Its heights and scenery are worked out on demand.
struct Planet {
    std::uint64_t seed{}; ///< Places the scenery.
    Land land;
    Layout layout;
    FixedList<Pad, 4> pads{Pad{}};

    static constexpr void fields(auto& field) {
        field("seed", &Planet::seed);
        field("land", &Planet::land);
        field("layout", &Planet::layout);
        field("pads", &Planet::pads);
    }
};

/// The height of the solid ground, which is below zero under the sea. `place.y` plays no part.
[[nodiscard]] Length bedAt(const Planet& planet, const Vector& place);

/// The height of the land, or zero on the sea.
[[nodiscard]] inline Length heightAt(const Planet& planet, const Vector& place) {
    return std::max(bedAt(planet, place), Length{});
}

[[nodiscard]] bool onPad(const Planet& planet, Cell cell);
/// Whether the whole of a craft at `place` is above a pad.
[[nodiscard]] bool clearToLand(const Planet& planet, const Vector& place);
[[nodiscard]] LandUse landUseAt(const Planet& planet, Cell cell);
/// What stands, or stood, in the middle of a cell.
[[nodiscard]] std::optional<Ref<Scenery>> sceneryAt(const Planet& planet, Cell cell);
/// Where the lookout is, or was, in the district that a cell belongs to.
[[nodiscard]] std::optional<Cell> lookoutIn(const Planet& planet, Cell cell);

} // namespace twinwake::surface
