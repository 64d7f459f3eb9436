#include "career/orders.hpp"
#include "twinwake/game/goodwill.hpp"

#include <memory>

namespace twinwake::game {
namespace {

template <class Order, class... Kinds>
constexpr bool isOneOf = (std::is_same_v<Order, Kinds> || ...);

/// Where the commander has to be.
template <class Order>
WhyNot outOfPlace(const Career& career, const Content& content) {
    if (career.commander.fate == Fate::Drowned &&
        (career.phase == Phase::Docked || !isOneOf<Order, Restart>))
        return Hindrance::Drowned;
    if (career.school && !isOneOf<Order, SkipLesson>) return Hindrance::InSchool;
    constexpr bool business = isOneOf<Order, Buy, Sell, Equip, Unfit, BuyHull, SellBoat>;
    constexpr bool inHarbour =
        business || isOneOf<Order, BuyFuel, AskRelief, ChangeBoat, Give, HirePartner, PayFine,
                            AcceptJob, GiveUpJob, Launch>;
    if (inHarbour && career.phase != Phase::Docked) return Hindrance::NotDocked;
    if (business && !isOpenTo(career.commander, career.commander.system, content))
        return Hindrance::PortClosed;
    if (isOneOf<Order, StartJump, StartCrossing, Skip, ToggleHarbourPilot, TakeToLifeboat, Descend,
                AnswerDemand> &&
        career.phase != Phase::Flying)
        return Hindrance::NotFlying;
    return std::nullopt;
}

template <class Order>
bool namesOnlyRealRows(const Order& order, const Content& content) {
    bool real = true;
    forEachField(order, [&]<class Member>(auto /*key*/, const Member& member, auto /*limits*/) {
        if constexpr (requires { typename Member::Row; })
            real = real && member.raw < rowsOf<typename Member::Row>(content).size();
    });
    return real;
}

} // namespace

WhyNot whyNot(const Career& career, const CareerCommand& command, const Content& content) {
    return std::visit(
        [&]<class Order>(const Order& order) -> WhyNot {
            if (const WhyNot refusal = outOfPlace<Order>(career, content)) return refusal;
            if (!namesOnlyRealRows(order, content)) return Hindrance::NoSuchThing;
            return objection({career, content}, order);
        },
        command);
}

WhyNot apply(Career& career, const CareerCommand& command, const Content& content,
             TickEvents& events) {
    if (const WhyNot refusal = whyNot(career, command, content)) return refusal;
    std::visit([&](const auto& order) { carryOut({career, content, events}, order); }, command);
    return std::nullopt;
}

WhyNot apply(Career& career, const CareerCommand& command, const Content& content) {
    return apply(career, command, content, *std::make_unique<TickEvents>());
}

} // namespace twinwake::game
