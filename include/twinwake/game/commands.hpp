#pragma once

#include "twinwake/game/commander.hpp"
#include "twinwake/surface/craft.hpp"

#include <variant>

// Everything that a player can do to a career, other than fly it. See `apply` in career.hpp.

namespace twinwake::game {

/// Wide enough to hold whatever was asked for, so that a refusal can name it.
inline constexpr Limits askedAmount{INT32_MIN, INT32_MAX};
inline constexpr Limits anySeat{0, flight::maxSeats - 1};

// In harbour.

struct Buy {
    static constexpr std::string_view name = "buy";
    Ref<Goods> goods;
    int amount{};

    constexpr bool operator==(const Buy&) const = default;
    static constexpr void fields(auto& field) {
        field("goods", &Buy::goods);
        field("amount", &Buy::amount, askedAmount);
    }
};

struct Sell {
    static constexpr std::string_view name = "sell";
    Ref<Goods> goods;
    int amount{};

    constexpr bool operator==(const Sell&) const = default;
    static constexpr void fields(auto& field) {
        field("goods", &Sell::goods);
        field("amount", &Sell::amount, askedAmount);
    }
};

struct BuyFuel {
    static constexpr std::string_view name = "buy_fuel";
    std::optional<Leagues> amount; ///< Nothing fills the tank, even a full one.

    constexpr bool operator==(const BuyFuel&) const = default;
    static constexpr void fields(auto& field) { field("amount", &BuyFuel::amount); }
};

// The next four are for the boat and the purse of `seat`.

/// A weapon replaces the one on its mount, which is traded in once the new one is paid for.
struct Equip {
    static constexpr std::string_view name = "equip";
    Ref<Outfit> outfit;
    flight::View mount = flight::View::Front;
    flight::SeatIndex seat{};

    constexpr bool operator==(const Equip&) const = default;
    static constexpr void fields(auto& field) {
        field("outfit", &Equip::outfit);
        field("mount", &Equip::mount);
        field("seat", &Equip::seat, anySeat);
    }
};

/// Sells an outfit back.
struct Unfit {
    static constexpr std::string_view name = "unfit";
    Ref<Outfit> outfit;
    flight::SeatIndex seat{};

    constexpr bool operator==(const Unfit&) const = default;
    static constexpr void fields(auto& field) {
        field("outfit", &Unfit::outfit);
        field("seat", &Unfit::seat, anySeat);
    }
};

/// Trades the present hull in, and moves across as much of its kit as will go in.
struct BuyHull {
    static constexpr std::string_view name = "buy_hull";
    Ref<flight::Hull> hull;
    bool keep{}; ///< The old boat is laid up with its kit instead, and the new one comes bare.
    flight::SeatIndex seat{};

    constexpr bool operator==(const BuyHull&) const = default;
    static constexpr void fields(auto& field) {
        field("hull", &BuyHull::hull);
        field("keep", &BuyHull::keep);
        field("seat", &BuyHull::seat, anySeat);
    }
};

/// Lays the present boat up in the place of another.
struct ChangeBoat {
    static constexpr std::string_view name = "change_boat";
    int boat{}; ///< Its place in Commander::laidUp.
    flight::SeatIndex seat{};

    constexpr bool operator==(const ChangeBoat&) const = default;
    static constexpr void fields(auto& field) {
        field("boat", &ChangeBoat::boat, askedAmount);
        field("seat", &ChangeBoat::seat, anySeat);
    }
};

struct SellBoat {
    static constexpr std::string_view name = "sell_boat";
    int boat{}; ///< Its place in Commander::laidUp.

    constexpr bool operator==(const SellBoat&) const = default;
    static constexpr void fields(auto& field) { field("boat", &SellBoat::boat, askedAmount); }
};

/// From the skipper to a friend, or back if it is below zero.
struct Give {
    static constexpr std::string_view name = "give";
    flight::SeatIndex seat{};
    Credits amount;

    constexpr bool operator==(const Give&) const = default;
    static constexpr void fields(auto& field) {
        field("seat", &Give::seat, anySeat);
        field("amount", &Give::amount, between(-mostCash, mostCash));
    }
};

struct HirePartner {
    static constexpr std::string_view name = "hire_partner";
    bool hired = true; ///< Or else paid off.

    constexpr bool operator==(const HirePartner&) const = default;
    static constexpr void fields(auto& field) { field("hired", &HirePartner::hired); }
};

/// The wardens fill the tank of a skipper who cannot pay to leave.
struct AskRelief {
    static constexpr std::string_view name = "ask_relief";
    constexpr bool operator==(const AskRelief&) const = default;
};

struct PayFine {
    static constexpr std::string_view name = "pay_fine";
    constexpr bool operator==(const PayFine&) const = default;
};

struct AcceptJob {
    static constexpr std::string_view name = "accept_job";
    Ref<Mission> mission;

    constexpr bool operator==(const AcceptJob&) const = default;
    static constexpr void fields(auto& field) { field("mission", &AcceptJob::mission); }
};

struct GiveUpJob {
    static constexpr std::string_view name = "give_up_job";
    int job{}; ///< Its place in Commander::jobs.

    constexpr bool operator==(const GiveUpJob&) const = default;
    static constexpr void fields(auto& field) { field("job", &GiveUpJob::job, askedAmount); }
};

struct Launch {
    static constexpr std::string_view name = "launch";
    constexpr bool operator==(const Launch&) const = default;
};

// At any time.

struct SetCourse {
    static constexpr std::string_view name = "set_course";
    std::optional<galaxy::SystemId> to; ///< Nothing clears it.

    constexpr bool operator==(const SetCourse&) const = default;
    static constexpr void fields(auto& field) { field("to", &SetCourse::to); }
};

struct SetRouteKind {
    static constexpr std::string_view name = "set_route_kind";
    galaxy::RouteKind kind{};

    constexpr bool operator==(const SetRouteKind&) const = default;
    static constexpr void fields(auto& field) { field("kind", &SetRouteKind::kind); }
};

struct SetFriendlyFire {
    static constexpr std::string_view name = "set_friendly_fire";
    bool on{};

    constexpr bool operator==(const SetFriendlyFire&) const = default;
    static constexpr void fields(auto& field) { field("on", &SetFriendlyFire::on); }
};

/// Puts a wingman in a seat, and in flight brings them alongside.
struct Join {
    static constexpr std::string_view name = "join";
    flight::SeatIndex seat{};

    constexpr bool operator==(const Join&) const = default;
    static constexpr void fields(auto& field) { field("seat", &Join::seat, anySeat); }
};

struct Leave {
    static constexpr std::string_view name = "leave";
    flight::SeatIndex seat{};

    constexpr bool operator==(const Leave&) const = default;
    static constexpr void fields(auto& field) { field("seat", &Leave::seat, anySeat); }
};

// Away from harbour.

/// Starts the countdown to `jumpTarget`.
struct StartJump {
    static constexpr std::string_view name = "start_jump";
    constexpr bool operator==(const StartJump&) const = default;
};

/// Starts the countdown to the next galaxy.
struct StartCrossing {
    static constexpr std::string_view name = "start_crossing";
    constexpr bool operator==(const StartCrossing&) const = default;
};

/// A leap straight ahead, within the system.
struct Skip {
    static constexpr std::string_view name = "skip";
    constexpr bool operator==(const Skip&) const = default;
};

/// Hands the commander's stick and throttle to the harbour pilot, or takes them back.
struct ToggleHarbourPilot {
    static constexpr std::string_view name = "toggle_harbour_pilot";
    constexpr bool operator==(const ToggleHarbourPilot&) const = default;
};

struct AnswerDemand {
    static constexpr std::string_view name = "answer_demand";
    bool pay{};

    constexpr bool operator==(const AnswerDemand&) const = default;
    static constexpr void fields(auto& field) { field("pay", &AnswerDemand::pay); }
};

struct TakeToLifeboat {
    static constexpr std::string_view name = "take_to_lifeboat";
    constexpr bool operator==(const TakeToLifeboat&) const = default;
};

struct Descend {
    static constexpr std::string_view name = "descend";
    surface::Handling handling{};

    constexpr bool operator==(const Descend&) const = default;
    static constexpr void fields(auto& field) { field("handling", &Descend::handling); }
};

/// Buys what the trading post has for sale, or sells what it wants.
struct TradeAtPost {
    static constexpr std::string_view name = "trade_at_post";
    Ref<Goods> goods;
    int amount{};

    constexpr bool operator==(const TradeAtPost&) const = default;
    static constexpr void fields(auto& field) {
        field("goods", &TradeAtPost::goods);
        field("amount", &TradeAtPost::amount, askedAmount);
    }
};

/// After a loss, or under threat, a tow to this system's harbour. Otherwise it gives the flight up,
/// and the commander is back as at the launch.
struct Restart {
    static constexpr std::string_view name = "restart";
    constexpr bool operator==(const Restart&) const = default;
};

/// The only command that flight school takes.
struct SkipLesson {
    static constexpr std::string_view name = "skip_lesson";
    constexpr bool operator==(const SkipLesson&) const = default;
};

using CareerCommand =
    std::variant<Buy, Sell, BuyFuel, Equip, BuyHull, PayFine, AcceptJob, GiveUpJob, Launch,
                 SetCourse, SetRouteKind, SetFriendlyFire, Join, Leave, StartJump, StartCrossing,
                 Skip, ToggleHarbourPilot, TakeToLifeboat, Descend, TradeAtPost, Restart,
                 SkipLesson, Unfit, ChangeBoat, SellBoat, Give, HirePartner, AskRelief,
                 AnswerDemand>;

} // namespace twinwake::game
