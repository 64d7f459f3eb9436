#pragma once

#include "twinwake/base/rows.hpp"
#include "twinwake/flight/units.hpp"

namespace twinwake::flight {

/// How a shot looks and sounds.
enum class WeaponStyle : std::uint8_t {
    Flash,  ///< One short crack.
    Stream, ///< An unbroken line.
    Lance,  ///< A long, heavy stroke.
    Spray,  ///< A fan of sparks.
    Seeker, ///< A slow spark that curls after its mark.
};
constexpr auto namesOf(WeaponStyle) {
    return names("flash", "stream", "lance", "spray", "seeker");
}

/// What a weapon leaves in the wake while its trigger is held.
struct Mines {
    Energy damage; ///< Zero means that it lays none.
    Length reach = Length::of(200);
    Ticks interval = beats(15);
    Ticks arming = beats(6);
    Ticks life = beats(90);

    static constexpr void fields(auto& field) {
        field("damage", &Mines::damage, limits::energy);
        field("reach", &Mines::reach, limits::radius);
        field("interval_beats", &Mines::interval, limits::interval);
        field("arming_beats", &Mines::arming, limits::pause);
        field("life_beats", &Mines::life, limits::pause);
    }
};

/// What a seat fires.
struct Weapon {
    static constexpr std::size_t mostRows = 1'024;

    std::string id;
    std::string title;
    std::string remark;
    WeaponStyle style{};
    bool inDuels = true;

    Energy damage;
    std::optional<Energy> seatDamage; ///< To a ship in a seat, if that differs.
    Ticks interval = beats(4);
    Heat heat;   ///< Per shot.
    Energy cost; ///< Per shot.
    Length fadesFrom;
    Length range; ///< Damage falls to nothing here. Zero means that it never does.

    /// With none, a shot strikes at once, all along its line. Otherwise it flies, and stops at the
    /// first thing that it meets.
    Speed speed;
    Length girth;  ///< How far from a hull a shot that flies still hits it.
    Angle homing;  ///< Per beat, after the enemy that was nearest to the sights.
    Ticks windUp;  ///< How long the trigger must be held for each shot, in plain view.
    Ticks buildUp; ///< How long it must be held on a target to rise from a quarter to full damage.
    Mines mines;

    Ratio spread;                ///< How much wider the shot is for each unit that it goes.
    Speed drag;                  ///< What a hit takes off the target's speed.
    Ratio throughShields;        ///< The share of its damage that no shield stops.
    Ratio throughArmour = unity; ///< The share that an armoured ship takes.
    bool splits{};               ///< Opens a rock, so that it leaves its ore.

    [[nodiscard]] constexpr bool flies() const { return speed > Speed{}; }

    static constexpr void fields(auto& field) {
        field("id", &Weapon::id, limits::id);
        field("title", &Weapon::title, limits::title);
        field("remark", &Weapon::remark, limits::remark);
        field("style", &Weapon::style);
        field("in_duels", &Weapon::inDuels);
        field("damage", &Weapon::damage, limits::energy.required());
        field("seat_damage", &Weapon::seatDamage, limits::energy);
        field("interval_beats", &Weapon::interval, limits::interval);
        field("heat", &Weapon::heat, limits::heat);
        field("cost", &Weapon::cost, limits::cost);
        field("fades_from", &Weapon::fadesFrom, limits::distance);
        field("range", &Weapon::range, limits::distance);
        field("speed", &Weapon::speed, between(Speed{}, Speed::of(1'000)));
        field("girth", &Weapon::girth, between(Length{}, Length::of(500)));
        field("homing", &Weapon::homing, limits::turnRateOrNone);
        field("wind_up_beats", &Weapon::windUp, limits::pause);
        field("build_up_beats", &Weapon::buildUp, limits::pause);
        field("mines", &Weapon::mines);
        field("spread", &Weapon::spread, between(Ratio{}, Ratio::of(1, 4)));
        field("drag", &Weapon::drag, limits::speed);
        field("through_shields", &Weapon::throughShields, limits::share);
        field("through_armour", &Weapon::throughArmour, limits::share);
        field("splits", &Weapon::splits);
    }
};

} // namespace twinwake::flight
