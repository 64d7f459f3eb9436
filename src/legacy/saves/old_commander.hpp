#pragma once

#include "twinwake/flight/loadout.hpp"
#include "twinwake/galaxy/chart.hpp"

// A commander as release 0.1 knew one. Its saves and other games' files are read into this, and
// written from it.

namespace twinwake::legacy {

/// Progress through the two missions, in the order that it was made.
enum class Stage : std::uint8_t {
    NotBegun,
    Hunting,
    WorkDone,
    HuntPaid,
    Summoned,
    CarryingPlans,
    Complete
};
constexpr auto namesOf(Stage) {
    return names("not_begun", "hunting", "constrictor_destroyed", "hunt_paid", "summoned",
                 "carrying_plans", "complete");
}

enum class Laser : std::uint8_t { Pulse, Beam, Military, Mining };
constexpr auto namesOf(Laser) {
    return names("pulse", "beam", "military", "mining");
}

enum class EnergyUnit : std::uint8_t { Standard, Extra, Naval };
constexpr auto namesOf(EnergyUnit) {
    return names("standard", "extra", "naval");
}

/// Each name is both a key of a save and the id of an outfit.
enum class Kit : std::uint8_t { Ecm, Scoops, Bomb, LargeBay, Pod, DockingComputer, Hyperdrive };
constexpr auto namesOf(Kit) {
    return names("ecm", "fuel_scoops", "energy_bomb", "large_cargo_bay", "escape_pod",
                 "docking_computer", "galactic_hyperdrive");
}

struct OldGoods {
    std::string_view id;
    std::string_view key; ///< In a save.
};

inline constexpr auto oldGoods = std::to_array<OldGoods>({
    {"food", "Food"},
    {"textiles", "Textiles"},
    {"radioactives", "Radioactives"},
    {"slaves", "Slaves"},
    {"liquor_wines", "Liquor/Wines"},
    {"luxuries", "Luxuries"},
    {"narcotics", "Narcotics"},
    {"computers", "Computers"},
    {"machinery", "Machinery"},
    {"alloys", "Alloys"},
    {"firearms", "Firearms"},
    {"furs", "Furs"},
    {"minerals", "Minerals"},
    {"gold", "Gold"},
    {"platinum", "Platinum"},
    {"gem_stones", "Gem-Stones"},
    {"alien_items", "Alien Items"},
});

inline constexpr int mostOldMissiles = 4;
inline constexpr int mostOldFuel = 70;
inline constexpr int mostOldStock = 63;
inline constexpr int mostOldHeld = 255;

struct Lot {
    int held{};
    std::int64_t paid{}; ///< For all that is held, in tenths.
    int stock{};         ///< The station's.

    bool operator==(const Lot&) const = default;
};

struct OldCommander {
    std::string name;
    galaxy::SystemId system;
    std::int64_t cash{}; ///< In tenths, as is fuel.
    int fuel{};
    int offences{};
    int kills{};
    int jumps{};
    Stage stage{};
    std::optional<galaxy::SystemId> trail; ///< The furthest place reached in the hunt.
    std::optional<galaxy::SystemId> destination;
    galaxy::RouteKind route{};

    Table<flight::View, std::optional<Laser>> lasers;
    int missiles{};
    EnergyUnit energyUnit{};
    Table<Kit, bool> kit;

    std::uint8_t fluctuation{};
    std::array<Lot, oldGoods.size()> goods{};

    bool operator==(const OldCommander&) const = default;

    /// Why the cargo cannot be aboard.
    [[nodiscard]] std::optional<std::string> overload() const {
        constexpr std::size_t inTheHold = 13; // The rest go in the cabin.
        int tonnes = 0;
        for (const Lot& lot : std::span{goods}.first(inTheHold))
            tonnes += lot.held;
        const int hold = kit[Kit::LargeBay] ? 35 : 20;
        if (tonnes <= hold) return std::nullopt;
        return std::to_string(tonnes) + " t will not fit in a hold of " + std::to_string(hold) +
               " t";
    }
};

} // namespace twinwake::legacy
