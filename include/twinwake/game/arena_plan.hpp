#pragma once

#include "twinwake/flight/controls.hpp"
#include "twinwake/flight/rules.hpp"

namespace twinwake::game {

/// Makes one thing into a ring of them, a row, or with both an axis and a step, a spiral.
struct Repeat {
    int count = 1; ///< With the first.
    std::optional<Vector> axis;
    Vector through; ///< A place on the axis.
    Vector step;

    static constexpr void fields(auto& field) {
        field("count", &Repeat::count, Limits{1, 48}.required());
        field("axis", &Repeat::axis, flight::limits::offset);
        field("through", &Repeat::through, flight::limits::offset);
        field("step", &Repeat::step, flight::limits::offset);
    }
};

/// Each repeats all that those before it made.
using Repeats = FixedList<Repeat, 3>;

/// Something that stands still in an arena.
struct Landmark {
    flight::Spawn spawn;
    Vector place;
    Vector roof{{}, Length::of(1), {}}; ///< A hull's body lies along this.
    Vector nose{{}, {}, Length::of(1)}; ///< As nearly as the roof allows.
    Repeats repeats;

    static constexpr void fields(auto& field) {
        field("", &Landmark::spawn);
        field("place", &Landmark::place, flight::limits::offset);
        field("roof", &Landmark::roof, flight::limits::offset);
        field("nose", &Landmark::nose, flight::limits::offset);
        field("repeats", &Landmark::repeats);
    }
};

/// A wake that never fades, through some places and then through each repeat of them.
struct ArenaLane {
    std::vector<Vector> places;
    Repeats repeats;
    bool loop{};
    Length breadth = Length::of(260);

    static constexpr void fields(auto& field) {
        field("places", &ArenaLane::places, flight::limits::offset);
        field("repeats", &ArenaLane::repeats);
        field("loop", &ArenaLane::loop);
        field("breadth", &ArenaLane::breadth, flight::limits::radius);
    }
};

/// Things strewn about an arena's centre. Any that would crowd a seat or each other are left out.
struct Scatter {
    flight::Spawns spawns;
    int count{};
    Length nearest;
    Length furthest;
    Ratio depth = unity; ///< 1 makes a ball of them, and 0 a flat ring.

    static constexpr void fields(auto& field) {
        field("spawns", &Scatter::spawns, required);
        field("count", &Scatter::count, Limits{0, 48}.required());
        field("nearest", &Scatter::nearest, flight::limits::distance);
        field("furthest", &Scatter::furthest, flight::limits::distance.required());
        field("depth", &Scatter::depth, flight::limits::share);
    }
};

/// The large thing in a sky that pilots steer by.
enum class Seamark : std::uint8_t { Giant, Moons, Whirl, Comet, Eclipse, Eye, Arch };
constexpr auto namesOf(Seamark) {
    return names("giant", "moons", "whirl", "comet", "eclipse", "eye", "arch");
}

/// An arena's sky and colours, as 0xRRGGBB. Only the picture reads these.
struct ArenaLook {
    int seed{}; ///< Lays out the nebulae and stars.
    int water = 0x0A1230;
    int banks = 0x14566A;
    int deeps = 0x3A2470;
    int sun = 0xFFC46A;
    int sunDegrees = 3; ///< Its angular radius.
    Seamark seamark{};
    int seamarkColour = 0x6FB4E8;
    int stone = 0x9FB8C8;

    constexpr bool operator==(const ArenaLook&) const = default;

    static constexpr void fields(auto& field) {
        constexpr Limits colour{0, 0xFFFFFF};
        field("seed", &ArenaLook::seed, {0, 1'000'000});
        field("water", &ArenaLook::water, colour);
        field("banks", &ArenaLook::banks, colour);
        field("deeps", &ArenaLook::deeps, colour);
        field("sun", &ArenaLook::sun, colour);
        field("sun_degrees", &ArenaLook::sunDegrees, {0, 40});
        field("seamark", &ArenaLook::seamark);
        field("seamark_colour", &ArenaLook::seamarkColour, colour);
        field("stone", &ArenaLook::stone, colour);
    }
};

/// A place to duel in.
struct Arena {
    std::string id;
    std::string title;
    std::string remark;
    Ratio cooling = unity; ///< A share of the weapons' usual rate.
    ArenaLook look;
    std::vector<Landmark> landmarks;
    std::vector<ArenaLane> lanes;
    std::vector<Scatter> scatter;

    static constexpr void fields(auto& field) {
        field("id", &Arena::id, flight::limits::id);
        field("title", &Arena::title, flight::limits::title);
        field("remark", &Arena::remark, flight::limits::remark);
        field("cooling", &Arena::cooling, flight::limits::share);
        field("look", &Arena::look);
        field("landmarks", &Arena::landmarks);
        field("lanes", &Arena::lanes);
        field("scatter", &Arena::scatter);
    }
};

} // namespace twinwake::game
