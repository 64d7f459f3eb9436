#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/base/rows.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/surface/units.hpp"

#include <string>

namespace twinwake::surface {

/// Whose a thing is decides what shooting it scores.
enum class Owner : std::uint8_t { Nobody, Settlers, Wreckers };
constexpr auto namesOf(Owner) {
    return names("nobody", "settlers", "wreckers");
}

enum class Trait : std::uint8_t { Floats, Smokes, Shades };
constexpr auto namesOf(Trait) {
    return names("floats", "smokes", "shades");
}

/// Anything that is drawn on a planet. Each fills one cell, whatever its shape.
struct Scenery {
    std::string id;
    std::string title;
    PackFile shape; ///< Modelled in tiles, standing on its origin.
    Owner owner{};
    Flags<Trait> traits;
    int turnDegrees{}; ///< The most by which one is turned, either way.
    std::optional<Ref<Scenery>> remains;

    static constexpr std::size_t mostRows = 1'024;
    static constexpr void fields(auto& field) {
        field("id", &Scenery::id);
        field("title", &Scenery::title, Limits{1, 24}.required());
        field("shape", &Scenery::shape, required);
        field("owner", &Scenery::owner);
        field("traits", &Scenery::traits);
        field("turn_degrees", &Scenery::turnDegrees, {0, 180});
        field("remains", &Scenery::remains);
    }
};

/// The sorts of place where something may stand. The first four are on land.
enum class Site : std::uint8_t { Wild, Wood, Farm, Town, Shallows, Kelp, Quay, Mooring, Lookout };
constexpr auto namesOf(Site) {
    return names("wild", "wood", "farm", "town", "shallows", "kelp", "quay", "mooring", "lookout");
}

/// What may stand at each sort of site.
using SceneryBySite = Table<Site, FixedList<Ref<Scenery>, 8>>;

/// As 0xRRGGBB. Only the picture reads these.
struct ClimateColours {
    std::array<int, 2> sea{};  ///< Shallow, then deep.
    std::array<int, 4> land{}; ///< The shore, the lowlands, the uplands and the peaks.
    int patches{};
    std::array<int, 3> foliage{};
    std::array<int, 6> paintwork{};
    int distance{};           ///< What the ground darkens towards.
    std::array<int, 3> sky{}; ///< From the horizon up.
    int driftDegrees{};       ///< How far round the colour wheel a planet may stray from them.

    static constexpr void fields(auto& field) {
        constexpr Limits colour = Limits{0, 0xFFFFFF}.required();
        field("sea", &ClimateColours::sea, colour);
        field("land", &ClimateColours::land, colour);
        field("patches", &ClimateColours::patches, colour);
        field("foliage", &ClimateColours::foliage, colour);
        field("paintwork", &ClimateColours::paintwork, colour);
        field("distance", &ClimateColours::distance, colour);
        field("sky", &ClimateColours::sky, colour);
        field("drift_degrees", &ClimateColours::driftDegrees, {0, 180});
    }
};

struct Climate {
    std::string id;
    std::string title;
    std::array<int, 2> lift{}; ///< Least and most, in hundredths of a tile.
    int relief{};              ///< The height of its largest waves, likewise.
    Odds woods;
    bool arable{}; ///< Whether anything can be farmed on land.
    SceneryBySite scenery;
    ClimateColours colours;

    static constexpr void fields(auto& field) {
        field("id", &Climate::id);
        field("title", &Climate::title, Limits{1, 24}.required());
        field("lift", &Climate::lift, {-400, 400});
        field("relief", &Climate::relief, {0, 200});
        field("woods", &Climate::woods);
        field("arable", &Climate::arable);
        field("scenery", &Climate::scenery);
        field("colours", &Climate::colours);
    }
};

/// Something that stands by every pad, so many cells from its near left corner.
struct Fixture {
    int x{}, z{};
    Ref<Scenery> scenery;

    static constexpr void fields(auto& field) {
        field("x", &Fixture::x, {-8, 15});
        field("z", &Fixture::z, {-8, 15});
        field("scenery", &Fixture::scenery, required);
    }
};

/// How every planet is settled.
struct Layout {
    Table<Site, int> oneIn; ///< Of the cells at each sort of site, one in so many is taken.
    Odds harbours;          ///< That a district on a coast is a town.
    Odds kelp;              ///< That it is a kelp farm, if it is not.
    Odds lookouts;          ///< That any district but a town has a Wreckers' lookout.
    Length basin;           ///< The radius of the harbour that is dug beyond each pad.
    FixedList<Fixture, 12> fixtures;

    static constexpr void fields(auto& field) {
        field("one_in", &Layout::oneIn, {0, 1'000});
        field("harbours", &Layout::harbours);
        field("kelp", &Layout::kelp);
        field("lookouts", &Layout::lookouts);
        field("basin", &Layout::basin, inTiles({}, tiles(14)));
        field("fixtures", &Layout::fixtures);
    }
};

} // namespace twinwake::surface
