#pragma once

#include "twinwake/galaxy/rules.hpp"

namespace twinwake::galaxy {

/// A system's name may pass this only if its plan asks for long syllables, and many.
inline constexpr std::size_t longestName = 16;

/// Names and positions may repeat, so this is the only way to say which system is meant.
struct SystemId {
    int galaxy = 1;
    int index{};

    constexpr bool operator==(const SystemId&) const = default;

    static constexpr void fields(auto& field) {
        field("galaxy", &SystemId::galaxy, {1, mostGalaxies});
        field("index", &SystemId::index, {0, mostSystems - 1});
    }
};

/// Steps to the right of the top left corner, and below it. See Chart::step.
struct ChartPoint {
    int x{}, y{};

    constexpr bool operator==(const ChartPoint&) const = default;
};

/// A government's figure for danger, in the bands that charts and routes use.
enum class Danger : std::uint8_t { Low, Moderate, High, Extreme };
constexpr auto namesOf(Danger) {
    return names("low", "moderate", "high", "extreme");
}

struct System {
    SystemId id;
    std::uint64_t seed{}; ///< For its prose, its sky and its planet.
    std::string name;
    ChartPoint position;
    Ref<Economy> economy;
    Ref<Government> government;
    Danger danger{};    ///< Its government's.
    bool rural{};       ///< Its economy's.
    int techLevel{};    ///< 1 to 15.
    int population{};   ///< Hundreds of millions.
    int productivity{}; ///< Millions of credits.
    int radiusKm{};
    bool ringed{}; ///< Its planet, as it is seen from space.
};

} // namespace twinwake::galaxy
