#pragma once

#include "twinwake/game/commander.hpp"

#include <variant>

// Why a career refuses a command.

namespace twinwake::game {

/// The reasons that need no figures.
enum class Hindrance : std::uint8_t {
    NotDocked,
    NotFlying,
    InHarbour,
    NotAtPost,
    InSchool,
    NotInSchool,
    NoAmount,
    NotTraded,
    NotSold,
    SameHull,
    CleanRecord,
    NotOnBoard,
    TooManyJobs,
    NoSuchJob,
    NoSuchThing,
    AlreadyHere,
    NoDestination,
    AlreadyCounting,
    Astray,
    HeldByFalseLamp,
    NotAtHeadland,
    TankNotFull,
    PlanetTooNear,
    SunTooNear,
    TowerClose,
    Unwelcome,
    NotAWingman,
    NoSpareShip,
    TooFarToDescend,
    TooBusyToDescend,
    TooFastToDescend,
    PortClosed,
    NeedsTwo,
    NoDemand,
    NotBroke,
    Drowned,
    NoSuchBoat,
    NotAboard,
    YardFull,
    NoChange,
};

struct NotInStock {
    Ref<Goods> goods;
    int wanted{}, stock{};
};
struct NoRoom {
    Ref<Goods> goods;
    int wanted{}, room{};
};
struct HoldTooSmall {
    int needed{}, free{}; ///< In tonnes.
};
/// Of something that a boat has only so much of.
struct Shortfall {
    enum class Of : std::uint8_t { Space, Power, Berths };
    Of of{};
    int needed{}, had{};
};
struct NotHeld {
    Ref<Goods> goods;
    int wanted{}, held{};
};
struct TooDear {
    Credits price, cash;
};
struct NotSoldHere {
    Ref<Outfit> outfit;
    int techLevel{}; ///< This system's.
};
struct NotBuiltHere {
    Ref<flight::Hull> hull;
    int techLevel{}; ///< This system's.
};
struct AlreadyFitted {
    Ref<Outfit> outfit; ///< What is in the way.
};
struct TankTooSmall {
    Leagues wanted, room;
};
struct NotFitted {
    Ability ability{};
};
struct NoRoute {
    galaxy::SystemId to;
};
struct NotEnoughFuel {
    galaxy::Jump jump;
    Leagues fuel;
};
struct InCompany {
    Ref<flight::Hull> of;
};
struct UnderThreat {
    Ref<flight::Hull> from;
};
struct OnCollisionCourse {
    Ref<flight::Hull> with;
};

using Refusal =
    std::variant<Hindrance, NotInStock, NoRoom, HoldTooSmall, Shortfall, NotHeld, TooDear,
                 NotSoldHere, NotBuiltHere, AlreadyFitted, TankTooSmall, NotFitted, NoRoute,
                 NotEnoughFuel, InCompany, UnderThreat, OnCollisionCourse>;
using WhyNot = std::optional<Refusal>;

[[nodiscard]] inline bool refusedFor(const WhyNot& refusal, Hindrance hindrance) {
    const Hindrance* given = refusal ? std::get_if<Hindrance>(&*refusal) : nullptr;
    return given != nullptr && *given == hindrance;
}

/// "That costs 400.0 groats and you have 100.0 groats."
[[nodiscard]] std::string sentenceFor(const Refusal& refusal, const Content& content);

} // namespace twinwake::game
