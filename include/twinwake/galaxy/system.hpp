#pragma once

#include "twinwake/galaxy/rules.hpp"

namespace twinwake::galaxy {

inline constexpr int galaxyCount = 8;
inline constexpr int systemsPerGalaxy = 256;
/// A system's name may pass this only if its plan asks for long syllables, and many.
inline constexpr std::size_t longestName = 16;

/// The 48 bits that a galaxy, or one system of it, grows from.
struct Seed {
    std::uint16_t a{}, b{}, c{};

    [[nodiscard]] constexpr Seed twisted() const {
        return {b, c, static_cast<std::uint16_t>(a + b + c)};
    }
    [[nodiscard]] constexpr std::uint64_t bits() const {
        return std::uint64_t{a} << 32 | std::uint64_t{b} << 16 | c;
    }
    constexpr bool operator==(const Seed&) const = default;
};

/// Names and positions may repeat, so this is the only way to say which system is meant.
struct SystemId {
    int galaxy = 1;
    int index{};

    constexpr bool operator==(const SystemId&) const = default;

    static constexpr void fields(auto& field) {
        field("galaxy", &SystemId::galaxy, {1, galaxyCount});
        field("index", &SystemId::index, {0, systemsPerGalaxy - 1});
    }
};

/// 0 to 255 each way. A step in x is 0.4 light years to the right; a step in y is 0.2 downwards.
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
    Seed seed;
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

    /// Otherwise the planet is drawn with an equator and a meridian.
    [[nodiscard]] bool hasCrater() const { return ((techLevel - 1) & 2) != 0; }
};

} // namespace twinwake::galaxy
