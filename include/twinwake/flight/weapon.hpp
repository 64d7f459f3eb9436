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
};
constexpr auto namesOf(WeaponStyle) {
    return names("flash", "stream", "lance", "spray");
}

/// What a seat fires. A shot strikes at once, all along its line.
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

    Ratio spread;                ///< How much wider the shot is for each unit that it goes.
    Speed drag;                  ///< What a hit takes off the target's speed.
    Ratio throughShields;        ///< The share of its damage that no shield stops.
    Ratio throughArmour = unity; ///< The share that an armoured ship takes.
    bool splits{};               ///< Opens a rock, so that it leaves its ore.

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
        field("spread", &Weapon::spread, between(Ratio{}, Ratio::of(1, 4)));
        field("drag", &Weapon::drag, limits::speed);
        field("through_shields", &Weapon::throughShields, limits::share);
        field("through_armour", &Weapon::throughArmour, limits::share);
        field("splits", &Weapon::splits);
    }
};

} // namespace twinwake::flight
