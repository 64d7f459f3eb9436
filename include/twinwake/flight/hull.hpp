#pragma once

#include "twinwake/flight/spawn.hpp"

namespace twinwake::flight {

enum class Family : std::uint8_t {
    Fighter,
    Freighter,
    Shuttle,
    Swarm,
    Missile,
    Station,
    Cargo,
    Rock,
};
constexpr auto namesOf(Family) {
    return names("fighter", "freighter", "shuttle", "swarm", "missile", "station", "cargo", "rock");
}

/// Whether it steers itself, and so can pick a fight or run from one.
[[nodiscard]] constexpr bool isCraft(Family family) {
    return family <= Family::Swarm;
}

/// What is too slight to hold up a ship or raise its alert.
[[nodiscard]] constexpr bool isJunk(Family family) {
    return family == Family::Cargo || family == Family::Rock || family == Family::Shuttle;
}

/// What can stop a shot, and can have a solid `body`.
[[nodiscard]] constexpr bool isCover(Family family) {
    return family == Family::Rock || family == Family::Station;
}

/// A hull's wake, and what it can do with its charge. Rates are for a beat.
struct WakeFigures {
    bool inTraffic{};                 ///< Whether it has one when no seat flies it.
    Length breadth = Length::of(220); ///< From its middle to its edge.
    Ticks lasts = seconds(4);
    Charge charging = Charge::of(1, 4); ///< Outside any wake.
    Speed boost = Speed::of(24);        ///< On top of its top speed.
    Charge boostCost = Charge::of(2);
    Angle driftRate = Angle::of(1, 5);
    Charge driftCost = Charge::of(2);
    Energy burn = Energy::of(120);

    static constexpr void fields(auto& field) {
        field("in_traffic", &WakeFigures::inTraffic);
        field("breadth", &WakeFigures::breadth, limits::radius);
        field("lasts_beats", &WakeFigures::lasts, between(beats(8), beats(120)).per(ticksPerBeat));
        field("charging", &WakeFigures::charging, limits::charge);
        field("boost", &WakeFigures::boost, between(Speed{}, Speed::of(100)));
        field("boost_cost", &WakeFigures::boostCost, limits::charge);
        field("drift_rate", &WakeFigures::driftRate, between(Angle::of(1, 100), Angle::of(2, 5)));
        field("drift_cost", &WakeFigures::driftCost, limits::charge);
        field("burn", &WakeFigures::burn, limits::energy);
    }
};

/// How a hull flies with a person or a computer pilot at its controls.
struct Handling {
    Speed topSpeed = Speed::of(40);
    Angle rollRate = Angle::of(1, 8); ///< Per beat, at full deflection.
    Angle pitchRate = Angle::of(1, 16);
    Energy shield = fullEnergy; ///< Each of front and aft.
    /// They fire in turn, so each more than two adds a quarter to the cooling, and one loses it.
    int weaponPoints = 2;

    static constexpr void fields(auto& field) {
        field("top_speed", &Handling::topSpeed, between(Speed::of(2), Speed::of(200)));
        field("roll_rate", &Handling::rollRate, limits::turnRate);
        field("pitch_rate", &Handling::pitchRate, limits::turnRate);
        field("shield", &Handling::shield, between(Energy::of(1), Energy::of(2'000)));
        field("weapon_points", &Handling::weaponPoints, {1, 5});
    }
};

/// All that is within `radius` of a stretch of a hull's upright axis. With no stretch, a sphere.
struct Capsule {
    Length bottom;
    Length top;
    Length radius = Length::of(1);

    static constexpr void fields(auto& field) {
        field("bottom", &Capsule::bottom, limits::offset);
        field("top", &Capsule::top, limits::offset);
        field("radius", &Capsule::radius, limits::radius.required());
    }
};

/// The way into a station. It faces along the nose, and so does the leading line.
struct Mouth {
    Vector place; ///< As (right, up, ahead) of the hull's origin.
    Length reach = Length::of(200);

    static constexpr void fields(auto& field) {
        field("place", &Mouth::place, limits::offset);
        field("reach", &Mouth::reach, limits::radius);
    }
};

/// Other ships that a hull sends out.
struct Launch {
    Spawns spawns;
    Odds odds;                ///< Each time that it thinks, which is about twice a second.
    int atOnce = 1;           ///< It waits while so many of its own are flying.
    std::optional<int> stock; ///< How many it has in all.
    bool onlyWhenHurt{};      ///< Down to half of its energy.

    static constexpr void fields(auto& field) {
        field("spawns", &Launch::spawns);
        field("odds", &Launch::odds);
        field("at_once", &Launch::atOnce, {1, 32});
        field("stock", &Launch::stock, {0, 1'000});
        field("only_when_hurt", &Launch::onlyWhenHurt);
    }
};

/// What a hull may leave when it is shot to pieces.
struct Drop {
    Ref<Hull> hull;
    int least{};
    int most = 1;
    bool needsSplitting{}; ///< Left only by a weapon that `splits`.

    static constexpr void fields(auto& field) {
        field("hull", &Drop::hull, required);
        field("least", &Drop::least, {0, 16});
        field("most", &Drop::most, {0, 16});
        field("needs_splitting", &Drop::needsSplitting);
    }
};

enum class Axis : std::uint8_t { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };
constexpr auto namesOf(Axis) {
    return names("+x", "-x", "+y", "-y", "+z", "-z");
}

/// How a shape lies in its file.
struct Facing {
    Axis nose = Axis::PlusZ;
    std::optional<Axis> roof; ///< With none, +y; or +z if the nose is along y.

    bool operator==(const Facing&) const = default;

    static constexpr void fields(auto& field) {
        field("nose", &Facing::nose);
        field("roof", &Facing::roof);
    }
};

/// A kind of object in space: a ship, a missile, a rock or a lamp tower.
struct Hull {
    static constexpr std::size_t mostRows = 8'192;

    std::string id;
    std::string title;
    std::string remark;
    PackFile shape;
    Facing facing;
    Family family{};
    bool inDuels{};   ///< Offered to a seat.
    bool scoopable{}; ///< Small enough to take aboard.

    Length targetRadius = Length::of(80);
    Length dotDistance = Length::of(10'000); ///< It is a dot from here, at a focal length of 256.
    /// If it has one, seats bounce off it, and it takes the place of the target radius.
    FixedList<Capsule, 8> body;
    Mouth mouth; ///< Of a station.

    Handling seat;
    WakeFigures wake;
    int hold{};               ///< In tonnes, for a skipper.
    int berths = 2;           ///< For passengers.
    int space = 8, power = 6; ///< For outfits.
    std::optional<int> price; ///< In whole credits, if shipyards sell it.
    int techLevel{};          ///< The least that a shipyard needs to sell it.

    // The rest applies when no seat flies it.
    Speed topSpeed;
    Energy energy = Energy::of(1);
    Energy gunDamage;
    int missiles{};
    int bountyTenths{};
    std::optional<Ref<Faction>> faction;
    Roles roles;
    Launch ferries; ///< While it is at peace.
    Launch escorts; ///< In a fight.
    FixedList<Drop, 8> drops;

    static constexpr void fields(auto& field) {
        field("id", &Hull::id, limits::id);
        field("title", &Hull::title, limits::title);
        field("remark", &Hull::remark, limits::remark);
        field("shape", &Hull::shape, required);
        field("facing", &Hull::facing);
        field("family", &Hull::family);
        field("in_duels", &Hull::inDuels);
        field("scoopable", &Hull::scoopable);
        field("target_radius", &Hull::targetRadius, limits::radius);
        field("dot_distance", &Hull::dotDistance, between(Length::of(1), Length::of(1'000'000)));
        field("body", &Hull::body);
        field("mouth", &Hull::mouth);
        field("seat", &Hull::seat);
        field("wake", &Hull::wake);
        field("hold", &Hull::hold, {0, 1'000});
        field("berths", &Hull::berths, {0, 100});
        field("space", &Hull::space, {0, 1'000});
        field("power", &Hull::power, {0, 1'000});
        field("price", &Hull::price, {0, 10'000'000});
        field("tech_level", &Hull::techLevel, {0, 100});
        field("top_speed", &Hull::topSpeed, limits::speed);
        field("energy", &Hull::energy, between(Energy::of(1), Energy::of(2'000)));
        field("gun_damage", &Hull::gunDamage, limits::energy);
        field("missiles", &Hull::missiles, {0, 32});
        field("bounty_tenths", &Hull::bountyTenths, {0, 1'000'000});
        field("faction", &Hull::faction);
        field("roles", &Hull::roles);
        field("ferries", &Hull::ferries);
        field("escorts", &Hull::escorts);
        field("drops", &Hull::drops);
    }
};

} // namespace twinwake::flight
