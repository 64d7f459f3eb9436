#pragma once

#include "twinwake/game/career.hpp"

// Each command has an `objection`, which changes nothing, and a `carryOut`, which cannot fail once
// there has been no objection.

namespace twinwake::game {

/// What an objection may look at.
struct Hearing {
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
WhyNot objection(Hearing hearing, const Buy& order);
void carryOut(Play play, const Buy& order);
WhyNot objection(Hearing hearing, const Sell& order);
void carryOut(Play play, const Sell& order);
WhyNot objection(Hearing hearing, const TradeAtPost& order);
void carryOut(Play play, const TradeAtPost& order);

// services.cpp
WhyNot objection(Hearing hearing, const BuyFuel& order);
void carryOut(Play play, const BuyFuel& order);
WhyNot objection(Hearing hearing, const AskRelief& order);
void carryOut(Play play, const AskRelief& order);
WhyNot objection(Hearing hearing, PayFine order);
void carryOut(Play play, PayFine order);
WhyNot objection(Hearing hearing, const AcceptJob& order);
void carryOut(Play play, const AcceptJob& order);
WhyNot objection(Hearing hearing, const GiveUpJob& order);
void carryOut(Play play, const GiveUpJob& order);

// yard.cpp
WhyNot objection(Hearing hearing, const Equip& order);
void carryOut(Play play, const Equip& order);
WhyNot objection(Hearing hearing, const Unfit& order);
void carryOut(Play play, const Unfit& order);
WhyNot objection(Hearing hearing, const BuyHull& order);
void carryOut(Play play, const BuyHull& order);
WhyNot objection(Hearing hearing, const ChangeBoat& order);
void carryOut(Play play, const ChangeBoat& order);
WhyNot objection(Hearing hearing, const SellBoat& order);
void carryOut(Play play, const SellBoat& order);

// passage.cpp
WhyNot objection(Hearing hearing, Launch order);
void carryOut(Play play, Launch order);
WhyNot objection(Hearing hearing, ToggleHarbourPilot order);
void carryOut(Play play, ToggleHarbourPilot order);
WhyNot objection(Hearing hearing, TakeToLifeboat order);
void carryOut(Play play, TakeToLifeboat order);
WhyNot objection(Hearing hearing, Restart order);
void carryOut(Play play, Restart order);

// jumps.cpp
WhyNot objection(Hearing hearing, const SetCourse& order);
void carryOut(Play play, const SetCourse& order);
WhyNot objection(Hearing hearing, const SetRouteKind& order);
void carryOut(Play play, const SetRouteKind& order);
WhyNot objection(Hearing hearing, StartJump order);
void carryOut(Play play, StartJump order);
WhyNot objection(Hearing hearing, StartCrossing order);
void carryOut(Play play, StartCrossing order);
WhyNot objection(Hearing hearing, Skip order);
void carryOut(Play play, Skip order);

// seats.cpp
WhyNot objection(Hearing hearing, const Join& order);
void carryOut(Play play, const Join& order);
WhyNot objection(Hearing hearing, const Leave& order);
void carryOut(Play play, const Leave& order);
WhyNot objection(Hearing hearing, const SetFriendlyFire& order);
void carryOut(Play play, const SetFriendlyFire& order);
WhyNot objection(Hearing hearing, const Give& order);
void carryOut(Play play, const Give& order);
WhyNot objection(Hearing hearing, const HirePartner& order);
void carryOut(Play play, const HirePartner& order);

// demands.cpp
WhyNot objection(Hearing hearing, const AnswerDemand& order);
void carryOut(Play play, const AnswerDemand& order);

// descent.cpp
WhyNot objection(Hearing hearing, const Descend& order);
void carryOut(Play play, const Descend& order);

// school.cpp
WhyNot objection(Hearing hearing, SkipLesson order);
void carryOut(Play play, SkipLesson order);

[[nodiscard]] inline WhyNot whyNotPay(const Commander& commander, Credits price,
                                      flight::SeatIndex seat = commandersSeat) {
    if (price > purseOf(commander, seat)) return TooDear{price, purseOf(commander, seat)};
    return std::nullopt;
}

} // namespace twinwake::game
