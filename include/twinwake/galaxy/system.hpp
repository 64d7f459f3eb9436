#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/galaxy/units.hpp"

#include <span>

namespace twinwake::galaxy {

inline constexpr int galaxyCount = 8;
inline constexpr int systemsPerGalaxy = 256;

/// The 48 bits that a galaxy, or one system of it, grows from.
struct Seed {
    std::uint16_t a{}, b{}, c{};

    [[nodiscard]] constexpr Seed twisted() const {
        return {b, c, static_cast<std::uint16_t>(a + b + c)};
    }
    constexpr bool operator==(const Seed&) const = default;
};

/// Neither names nor positions are unique, so this is the only way to say which system is meant.
struct SystemId {
    int galaxy = 1; ///< 1 to 8.
    int index{};    ///< 0 to 255.

    constexpr bool operator==(const SystemId&) const = default;
};

inline constexpr SystemId lave{1, 7};

/// 0 to 255 each way. A step in x is 0.4 light years to the right; a step in y is 0.2 downwards.
struct ChartPoint {
    int x{}, y{};

    constexpr bool operator==(const ChartPoint&) const = default;
};

enum class Economy : std::uint8_t {
    RichIndustrial,
    AverageIndustrial,
    PoorIndustrial,
    MainlyIndustrial,
    MainlyAgricultural,
    RichAgricultural,
    AverageAgricultural,
    PoorAgricultural
};
constexpr auto namesOf(Economy) {
    return names("Rich Industrial", "Average Industrial", "Poor Industrial", "Mainly Industrial",
                 "Mainly Agricultural", "Rich Agricultural", "Average Agricultural",
                 "Poor Agricultural");
}

[[nodiscard]] constexpr bool isAgricultural(Economy economy) {
    return economy >= Economy::MainlyAgricultural;
}

/// From the most lawless to the best policed.
enum class Government : std::uint8_t {
    Anarchy,
    Feudal,
    MultiGovernment,
    Dictatorship,
    Communist,
    Confederacy,
    Democracy,
    CorporateState
};
constexpr auto namesOf(Government) {
    return names("Anarchy", "Feudal", "Multi-Government", "Dictatorship", "Communist",
                 "Confederacy", "Democracy", "Corporate State");
}

struct System {
    SystemId id;
    Seed seed;
    std::string name;
    ChartPoint position;
    Economy economy{};
    Government government{};
    int techLevel{};    ///< As shown to the player: 1 to 15.
    int population{};   ///< Hundreds of millions.
    int productivity{}; ///< Millions of credits.
    int radiusKm{};

    /// Otherwise the planet is drawn with an equator and a meridian.
    [[nodiscard]] bool hasCrater() const { return ((techLevel - 1) & 2) != 0; }
    /// Otherwise it is a Coriolis.
    [[nodiscard]] bool hasDodoStation() const { return techLevel >= 11; }
};

[[nodiscard]] Seed seedOfGalaxy(int galaxy);

/// In order of index. Systems never change, and references to them last as long as the program.
[[nodiscard]] std::span<const System> systemsOf(int galaxy);
[[nodiscard]] const System& systemAt(SystemId id);

/// "Human Colonials", "Small Green Furry Frogs".
[[nodiscard]] std::string inhabitantsOf(const System& system);
/// A line or two from the travel guide: always the same for one system.
[[nodiscard]] std::string descriptionOf(const System& system);

} // namespace twinwake::galaxy
