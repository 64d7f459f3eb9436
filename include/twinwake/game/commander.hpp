#pragma once

#include "twinwake/flight/loadout.hpp"
#include "twinwake/galaxy/chart.hpp"
#include "twinwake/galaxy/market.hpp"

namespace twinwake::game {

using galaxy::Credits;
using galaxy::Goods;
using galaxy::LightYears;

/// Progress through the two missions, in the order that it is made.
enum class Mission : std::uint8_t {
    NotBegun,
    Hunting,
    ConstrictorDestroyed,
    HuntPaid,
    Summoned,
    CarryingPlans,
    Complete
};
constexpr auto namesOf(Mission) {
    return names("not_begun", "hunting", "constrictor_destroyed", "hunt_paid", "summoned",
                 "carrying_plans", "complete");
}

inline constexpr int worstOffences = 255;
inline constexpr int mostOfCabinGoods = 199;

/// Everything about a career that is saved. The defaults are a new commander's.
struct Commander {
    std::string name = "Jameson";
    galaxy::SystemId system = galaxy::lave;
    Credits cash = galaxy::credits(100);
    LightYears fuel = galaxy::fullTank;

    flight::Loadout ship{.lasers = {{flight::Laser::Pulse}}, .missiles = 3, .ecm = false};
    bool largeCargoBay{};
    bool escapePod{};
    bool dockingComputer{};
    bool galacticHyperdrive{};

    galaxy::Cargo cargo;        ///< Change it with stow and unload, which keep `paid` in step.
    Table<Goods, Credits> paid; ///< For all that is held of each.
    galaxy::Market market = galaxy::openingMarket;

    int offences{}; ///< The legal record: 0 to worstOffences.
    int kills{};
    int jumps{}; ///< Hyperspace jumps made.
    Mission mission{};
    /// The furthest place along the Constrictor's trail at which the commander has docked.
    std::optional<galaxy::SystemId> trail;

    /// Chosen on the chart, perhaps many jumps away. See nextJump.
    std::optional<galaxy::SystemId> destination;
    galaxy::RouteKind routeKind{};

    bool operator==(const Commander&) const = default;
};

enum class Rank : std::uint8_t {
    Harmless,
    MostlyHarmless,
    Poor,
    Average,
    AboveAverage,
    Competent,
    Dangerous,
    Deadly,
    Elite
};
constexpr auto namesOf(Rank) {
    return names("Harmless", "Mostly Harmless", "Poor", "Average", "Above Average", "Competent",
                 "Dangerous", "Deadly", "Elite");
}

inline constexpr Table<Rank, int> killsFor{{0, 8, 16, 32, 64, 128, 512, 2560, 6400}};

[[nodiscard]] Rank rankOf(int kills);

enum class LegalStatus : std::uint8_t { Clean, Offender, Fugitive };
constexpr auto namesOf(LegalStatus) {
    return names("Clean", "Offender", "Fugitive");
}

[[nodiscard]] LegalStatus legalStatusOf(int offences);

/// The score of the illegal goods aboard, which goes on the record at each launch.
[[nodiscard]] int contraband(const Commander& commander);

/// In tonnes.
[[nodiscard]] int holdSize(const Commander& commander);
[[nodiscard]] int holdUsed(const Commander& commander);
/// How many more units will fit.
[[nodiscard]] int roomFor(const Commander& commander, Goods goods);

/// There must be room. Scooped goods cost nothing.
void stow(Commander& commander, Goods goods, int amount, Credits cost = {});
/// Takes goods out, sold or lost, with their share of what was paid. They must be there.
void unload(Commander& commander, Goods goods, int amount);

/// Where hyperspace should go next: the first jump of the planned route.
[[nodiscard]] std::optional<galaxy::Jump> nextJump(const Commander& commander);

} // namespace twinwake::game
