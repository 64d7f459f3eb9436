#pragma once

#include "twinwake/flight/world.hpp"
#include "twinwake/game/equipment.hpp"

#include <variant>

// What a career in flight has to tell its player: why a command was refused, and what happened.

namespace twinwake::game {

struct NotDocked {};
struct NotFlying {};
struct NotFitted {
    Item item{};
};
struct NoDestination {};
struct NoRoute {
    galaxy::SystemId to;
};
struct NotEnoughFuel {
    galaxy::Jump jump;
    LightYears fuel;
};
struct AlreadyCounting {};
struct NotInWitchspace {};
struct MassLocked {
    flight::ShipType by{};
};
enum class Body : std::uint8_t { Planet, Sun };
struct TooNear {
    Body body{};
};
struct UnderThreat {
    flight::ShipType from{};
};
struct OnCollisionCourse {
    flight::ShipType with{};
};
struct StationClose {};
struct Unwelcome {};
struct NoSpareShip {};
using FlightRefusal =
    std::variant<NotDocked, NotFlying, NotFitted, NoDestination, NoRoute, NotEnoughFuel,
                 AlreadyCounting, NotInWitchspace, MassLocked, TooNear, UnderThreat,
                 OnCollisionCourse, StationClose, Unwelcome, NoSpareShip>;
using WhyNotFly = std::optional<FlightRefusal>;

/// "Diso is 3.6 ly away and you have fuel for 1.2 ly."
[[nodiscard]] std::string sentenceFor(const FlightRefusal& refusal);

/// The first condition of docking that a ship does not meet.
struct DockingFault {
    enum class Check : std::uint8_t { Welcome, Heading, Roll };

    Check check{};
    Angle error, limit; ///< For heading and roll.
    flight::Speed speed;
};

/// "Roll 51.0° off the slot; the limit is 33.6°."
[[nodiscard]] std::string sentenceFor(const DockingFault& fault);

struct Arrived {
    galaxy::SystemId at;
};
struct Misjumped {};
struct EnteredSafeZone {};
struct LeftSafeZone {};
struct Docked {};
struct Scraped {
    DockingFault fault;
};
struct BountyPaid {
    flight::ShipType on{};
    Credits amount;
};
struct Promoted {
    Rank to{};
};
struct Commended {
    int kills{};
};
struct Outlawed {};
struct QuarryDestroyed {};
struct CargoScooped {
    Goods goods{};
    bool kept{}; ///< Otherwise there was no room.
};
struct FuelScooped {
    LightYears tank;
};
struct CargoWrecked {
    Goods goods{};
};
struct EquipmentWrecked {
    Item item{};
};
struct ShipLost {
    flight::Cause cause{};
    std::optional<flight::ShipType> to;
    std::optional<DockingFault> fault;
};
using Story = std::variant<Arrived, Misjumped, EnteredSafeZone, LeftSafeZone, Docked, Scraped,
                           BountyPaid, Promoted, Commended, Outlawed, QuarryDestroyed, CargoScooped,
                           FuelScooped, CargoWrecked, EquipmentWrecked, ShipLost>;

[[nodiscard]] std::string sentenceFor(const Story& story);

struct News {
    Story story;
    std::optional<flight::SeatIndex> seat; ///< Whom it is about, if not the whole crew.
};

/// What happened in a tick.
struct CareerEvents {
    flight::Events flight;
    FixedList<News, flight::maxShips> news;

    void clear() {
        flight.clear();
        news.clear();
    }
};

} // namespace twinwake::game
