#pragma once

#include "twinwake/flight/events.hpp"
#include "twinwake/game/commander.hpp"

#include <variant>

// What happens in a career's flight, for its crew to be told.

namespace twinwake::game {

/// The first condition of docking that a ship does not meet.
struct DockingFault {
    enum class Check : std::uint8_t { Welcome, Line, Heading, Speed };
    friend constexpr auto namesOf(Check) { return names("welcome", "line", "heading", "speed"); }

    Check check{};
    Angle heading;
    flight::Speed speed;

    static constexpr void fields(auto& field) {
        field("check", &DockingFault::check);
        field("heading", &DockingFault::heading, between(Angle{}, fullTurn));
        field("speed", &DockingFault::speed);
    }
};

/// "Speed 14; the harbour's limit is 10."
[[nodiscard]] std::string sentenceFor(const DockingFault& fault, const Content& content);

struct Arrived {
    galaxy::SystemId at;
    bool crossed{}; ///< From another galaxy.
};
struct LedAstray {};
struct TowerInSight {};
struct TowerOutOfSight {};
struct Docked {
    Credits pilotage;
};
struct BackInOrbit {};
struct Scraped {
    DockingFault fault;
};
struct Hailed {
    Ref<Encounter> by;
};
struct BountyPaid {
    Ref<flight::Hull> on;
    Credits amount;
};
struct Promoted {
    Ref<Rank> to;
};
struct Booked {
    Ref<Standing> as;
};
struct QuarrySighted {
    Ref<flight::Hull> hull;
};
/// Something about a job in hand, or a call for help, that needs no figures.
enum class JobNews : std::uint8_t {
    CourseSighted,
    InDarkLane,
    LampWaits,
    LaneRelit,
    ChargeSighted,
    ChargeLost,
    PicketsSighted,
    Searched,
    PassengersUpset,
    TollPaid,
    TollRefused,
};
struct WorkDone {
    int left{};
};
struct Thanked {
    Credits pay;
};
struct DemandMade {
    Ref<Encounter> by;
};
struct LaneWentDark {
    galaxy::Lane lane;
};
struct CargoScooped {
    Ref<Goods> goods;
    bool kept{}; ///< Otherwise there was no room.
};
struct SalvagePaid {
    Ref<flight::Hull> on;
    Credits amount;
};
struct FuelScooped {
    Leagues tank;
};
struct CargoWrecked {
    Ref<Goods> goods;
};
struct OutfitWrecked {
    Ref<Outfit> outfit;
};
struct ExercisePassed {};
struct ShipLost {
    flight::Cause cause{};
    std::optional<Ref<flight::Hull>> to;
    std::optional<DockingFault> fault;

    static constexpr void fields(auto& field) {
        field("cause", &ShipLost::cause);
        field("to", &ShipLost::to);
        field("fault", &ShipLost::fault);
    }
};
using Story = std::variant<Arrived, LedAstray, TowerInSight, TowerOutOfSight, Docked, BackInOrbit,
                           Scraped, Hailed, BountyPaid, Promoted, Booked, QuarrySighted, JobNews,
                           WorkDone, Thanked, DemandMade, LaneWentDark, CargoScooped, SalvagePaid,
                           FuelScooped, CargoWrecked, OutfitWrecked, ExercisePassed, ShipLost>;

[[nodiscard]] std::string sentenceFor(const Story& story, const Content& content);

struct News {
    Story story;
    std::optional<flight::SeatIndex> seat; ///< Whom it is about, if not the whole crew.
};

using NewsList = FixedList<News, flight::maxShips>;

} // namespace twinwake::game
