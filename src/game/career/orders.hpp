#pragma once

#include "twinwake/game/career.hpp"

// Each command has an `objection`, which changes nothing, and a `carryOut`, which cannot fail once
// there has been no objection.

namespace twinwake::game {

/// What an objection may look at.
struct CareerView {
    const Career& career;
    const Content& content;
};

/// What a command, or a stage of a tick, works on.
struct Play {
    Career& career;
    const Content& content;
    TickEvents& events;

    [[nodiscard]] const CareerFigures& figures() const { return content.career.figures; }
    void tell(const Story& story, std::optional<flight::SeatIndex> seat = {}) const {
        events.news.add({story, seat});
    }
};

// trading.cpp
WhyNot objection(CareerView view, const Buy& order);
void carryOut(Play play, const Buy& order);
WhyNot objection(CareerView view, const Sell& order);
void carryOut(Play play, const Sell& order);
WhyNot objection(CareerView view, const TradeAtPost& order);
void carryOut(Play play, const TradeAtPost& order);

// services.cpp
WhyNot objection(CareerView view, const BuyFuel& order);
void carryOut(Play play, const BuyFuel& order);
WhyNot objection(CareerView view, const AskRelief& order);
void carryOut(Play play, const AskRelief& order);
WhyNot objection(CareerView view, PayFine order);
void carryOut(Play play, PayFine order);
WhyNot objection(CareerView view, const AcceptJob& order);
void carryOut(Play play, const AcceptJob& order);
WhyNot objection(CareerView view, const GiveUpJob& order);
void carryOut(Play play, const GiveUpJob& order);

// yard.cpp
WhyNot objection(CareerView view, const Equip& order);
void carryOut(Play play, const Equip& order);
WhyNot objection(CareerView view, const Unfit& order);
void carryOut(Play play, const Unfit& order);
WhyNot objection(CareerView view, const BuyHull& order);
void carryOut(Play play, const BuyHull& order);
WhyNot objection(CareerView view, const ChangeBoat& order);
void carryOut(Play play, const ChangeBoat& order);
WhyNot objection(CareerView view, const SellBoat& order);
void carryOut(Play play, const SellBoat& order);

// passage.cpp
WhyNot objection(CareerView view, Launch order);
void carryOut(Play play, Launch order);
WhyNot objection(CareerView view, ToggleHarbourPilot order);
void carryOut(Play play, ToggleHarbourPilot order);
WhyNot objection(CareerView view, TakeToLifeboat order);
void carryOut(Play play, TakeToLifeboat order);
WhyNot objection(CareerView view, Restart order);
void carryOut(Play play, Restart order);

// jumps.cpp
WhyNot objection(CareerView view, const SetCourse& order);
void carryOut(Play play, const SetCourse& order);
WhyNot objection(CareerView view, const SetRouteKind& order);
void carryOut(Play play, const SetRouteKind& order);
WhyNot objection(CareerView view, StartJump order);
void carryOut(Play play, StartJump order);
WhyNot objection(CareerView view, StartCrossing order);
void carryOut(Play play, StartCrossing order);
WhyNot objection(CareerView view, Skip order);
void carryOut(Play play, Skip order);

// seats.cpp
WhyNot objection(CareerView view, const Join& order);
void carryOut(Play play, const Join& order);
WhyNot objection(CareerView view, const Leave& order);
void carryOut(Play play, const Leave& order);
WhyNot objection(CareerView view, const SetFriendlyFire& order);
void carryOut(Play play, const SetFriendlyFire& order);
WhyNot objection(CareerView view, const Give& order);
void carryOut(Play play, const Give& order);
WhyNot objection(CareerView view, const HirePartner& order);
void carryOut(Play play, const HirePartner& order);

// demands.cpp
WhyNot objection(CareerView view, const AnswerDemand& order);
void carryOut(Play play, const AnswerDemand& order);

// descent.cpp
WhyNot objection(CareerView view, const Descend& order);
void carryOut(Play play, const Descend& order);

// school.cpp
WhyNot objection(CareerView view, SkipLesson order);
void carryOut(Play play, SkipLesson order);

[[nodiscard]] inline WhyNot whyNotPay(const Commander& commander, Credits price,
                                      flight::SeatIndex seat = commandersSeat) {
    if (price > purseOf(commander, seat)) return TooDear{price, purseOf(commander, seat)};
    return std::nullopt;
}

} // namespace twinwake::game
