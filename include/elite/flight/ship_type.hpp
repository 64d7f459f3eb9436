#pragma once

#include "elite/math/names.hpp"

#include <cstdint>

namespace elite::flight {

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
};

inline constexpr auto shipIdentities = std::to_array<ShipIdentity>({
    {"missile", "Missile", Family::Missile},
    {"coriolis", "Coriolis station", Family::Station},
    {"escape_pod", "Escape pod", Family::Cargo},
    {"plate", "Alloy plate", Family::Cargo},
    {"canister", "Cargo canister", Family::Cargo},
    {"boulder", "Boulder", Family::Rock},
    {"asteroid", "Asteroid", Family::Rock},
    {"splinter", "Splinter", Family::Rock},
    {"shuttle", "Shuttle", Family::Shuttle},
    {"transporter", "Transporter", Family::Shuttle},
    {"cobra_mk_3", "Cobra Mk III", Family::Fighter},
    {"python", "Python", Family::Freighter},
    {"boa", "Boa", Family::Freighter},
    {"anaconda", "Anaconda", Family::Freighter},
    {"rock_hermit", "Rock hermit", Family::Rock},
    {"viper", "Viper", Family::Fighter},
    {"sidewinder", "Sidewinder", Family::Fighter},
    {"mamba", "Mamba", Family::Fighter},
    {"krait", "Krait", Family::Fighter},
    {"adder", "Adder", Family::Fighter},
    {"gecko", "Gecko", Family::Fighter},
    {"cobra_mk_1", "Cobra Mk I", Family::Fighter},
    {"worm", "Worm", Family::Fighter},
    {"cobra_mk_3_p", "Cobra Mk III (pirate)", Family::Fighter},
    {"asp_mk_2", "Asp Mk II", Family::Fighter},
    {"python_p", "Python (pirate)", Family::Freighter},
    {"fer_de_lance", "Fer-de-Lance", Family::Fighter},
    {"moray", "Moray", Family::Fighter},
    {"thargoid", "Thargoid", Family::Alien},
    {"thargon", "Thargon", Family::Alien},
    {"constrictor", "Constrictor", Family::Fighter},
    {"cougar", "Cougar", Family::Fighter},
    {"dodo", "Dodo station", Family::Station},
});

constexpr auto namesOf(ShipType) {
    std::array<std::string_view, shipIdentities.size()> list;
    std::ranges::transform(shipIdentities, list.begin(), &ShipIdentity::name);
    return list;
}

[[nodiscard]] constexpr std::string_view titleOf(ShipType type) {
    return shipIdentities[static_cast<std::size_t>(type)].title;
}

[[nodiscard]] constexpr Family familyOf(ShipType type) {
    return shipIdentities[static_cast<std::size_t>(type)].family;
}

/// What is too slight to mass-lock a ship or raise its alert condition.
[[nodiscard]] constexpr bool isJunk(ShipType type) {
    const Family family = familyOf(type);
    return family == Family::Cargo || family == Family::Rock || family == Family::Shuttle;
}

} // namespace elite::flight
