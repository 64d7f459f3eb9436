#pragma once

#include "twinwake/base/names.hpp"

#include <cstdint>

namespace twinwake::flight {

/// Every kind of object in space. Each has a row below, figures in assets/rules/classic.toml and
/// a shape in assets/ships/.
enum class ShipType : std::uint8_t {
    Missile,
    Coriolis,
    EscapePod,
    Plate,
    Canister,
    Boulder,
    Asteroid,
    Splinter,
    Shuttle,
    Transporter,
    CobraMk3,
    Python,
    Boa,
    Anaconda,
    RockHermit,
    Viper,
    Sidewinder,
    Mamba,
    Krait,
    Adder,
    Gecko,
    CobraMk1,
    Worm,
    PirateCobra,
    AspMk2,
    PiratePython,
    FerDeLance,
    Moray,
    Thargoid,
    Thargon,
    Constrictor,
    Cougar,
    Dodo,
};

enum class Family : std::uint8_t {
    Missile,
    Station,
    Cargo,
    Rock,
    Shuttle,
    Freighter,
    Fighter,
    Alien
};

struct ShipIdentity {
    std::string_view name;  ///< In files and on command lines.
    std::string_view title; ///< On screen.
    Family family;
    std::string_view remark; ///< In the shipyard.
};

inline constexpr auto shipIdentities = std::to_array<ShipIdentity>({
    {"missile", "Missile", Family::Missile,
     "It homes on whatever was locked. One laser hit or a burst of E.C.M. ends it."},
    {"coriolis", "Coriolis station", Family::Station,
     "The usual port. It never stops turning, so match its roll to enter the slot."},
    {"escape_pod", "Escape pod", Family::Cargo,
     "A pilot, and not much else. Scoops will take it aboard."},
    {"plate", "Alloy plate", Family::Cargo,
     "What is left of somebody's hull, and worth scooping as alloys."},
    {"canister", "Cargo canister", Family::Cargo,
     "A tonne of something. Scoop it to find out what."},
    {"boulder", "Boulder", Family::Rock, "A piece of asteroid, large enough to dent a shield."},
    {"asteroid", "Asteroid", Family::Rock,
     "Slow, solid and worth a little for clearing. A mining laser breaks it up."},
    {"splinter", "Splinter", Family::Rock, "The ore in a rock, small enough to scoop as minerals."},
    {"shuttle", "Shuttle", Family::Shuttle, "An unarmed ferry between a station and its planet."},
    {"transporter", "Transporter", Family::Shuttle,
     "An unarmed orbital lorry. The police take its loss personally."},
    {"cobra_mk_3", "Cobra Mk III", Family::Fighter,
     "The all-rounder in which every career begins: roomy, quick and easy to hit."},
    {"python", "Python", Family::Freighter,
     "A long trader with deep energy banks and the guns to keep its cargo."},
    {"boa", "Boa", Family::Freighter,
     "A stout freighter that carries more missiles than it should need."},
    {"anaconda", "Anaconda", Family::Freighter,
     "The slowest freighter and the hardest hitting. It may launch an escort."},
    {"rock_hermit", "Rock hermit", Family::Rock,
     "Someone lives in this one, and keeps a fighter for callers."},
    {"viper", "Viper", Family::Fighter, "The police interceptor. Stations have plenty more."},
    {"sidewinder", "Sidewinder", Family::Fighter,
     "Small, fast and frail: the pirate's first ship."},
    {"mamba", "Mamba", Family::Fighter, "A flat racing hull with missiles bolted on."},
    {"krait", "Krait", Family::Fighter, "A broad, forked raider with little behind its guns."},
    {"adder", "Adder", Family::Fighter, "A cheap runabout that turns to piracy in a crowd."},
    {"gecko", "Gecko", Family::Fighter, "A light raider, and an easier target than it looks."},
    {"cobra_mk_1", "Cobra Mk I", Family::Fighter,
     "The older Cobra, now mostly in the wrong hands."},
    {"worm", "Worm", Family::Fighter, "A slow landing craft, pressed into service as an escort."},
    {"cobra_mk_3_p", "Cobra Mk III (pirate)", Family::Fighter,
     "A ship like yours, with a price on it."},
    {"asp_mk_2", "Asp Mk II", Family::Fighter,
     "As fast as any ship, with a laser to match. Do not run."},
    {"python_p", "Python (pirate)", Family::Freighter,
     "A trader turned raider, which takes a long time to kill."},
    {"fer_de_lance", "Fer-de-Lance", Family::Fighter,
     "The bounty hunter's choice: slim, and very hard to hit."},
    {"moray", "Moray", Family::Fighter, "The smallest target of any fighter."},
    {"thargoid", "Thargoid", Family::Alien,
     "It waits between the stars, and launches Thargons in place of missiles."},
    {"thargon", "Thargon", Family::Alien, "A Thargoid's drone. It drifts once its parent is gone."},
    {"constrictor", "Constrictor", Family::Fighter,
     "A stolen prototype. Only a military laser marks it."},
    {"cougar", "Cougar", Family::Fighter, "Few pilots ever meet one. It is best left alone."},
    {"dodo", "Dodo station", Family::Station, "The port of the most advanced systems."},
});

constexpr auto namesOf(ShipType) {
    return namesOfRows(shipIdentities);
}

[[nodiscard]] constexpr std::string_view titleOf(ShipType type) {
    return shipIdentities[static_cast<std::size_t>(type)].title;
}

[[nodiscard]] constexpr Family familyOf(ShipType type) {
    return shipIdentities[static_cast<std::size_t>(type)].family;
}

[[nodiscard]] constexpr std::string_view remarkOn(ShipType type) {
    return shipIdentities[static_cast<std::size_t>(type)].remark;
}

/// What is too slight to mass-lock a ship or raise its alert condition.
[[nodiscard]] constexpr bool isJunk(ShipType type) {
    const Family family = familyOf(type);
    return family == Family::Cargo || family == Family::Rock || family == Family::Shuttle;
}

} // namespace twinwake::flight
