#include "career/affairs.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/game/goodwill.hpp"

namespace twinwake::game {
namespace {

const Demand* demandIn(const Career& career, const Content& content) {
    const Affair& affair = career.encounters.affair;
    if (affair.patience == Ticks{} || !affair.encounter) return nullptr;
    const std::optional<Demand>& demand = content.career.encounters[*affair.encounter].demand;
    return demand ? &*demand : nullptr;
}

void forEachDemander(Career& career, auto visit) {
    for (const flight::Handle handle : career.encounters.affair.quarry)
        if (flight::Ship* ship = career.world.find(handle)) visit(*ship);
}

void refuseToll(Play play) {
    forEachDemander(play.career, [](flight::Ship& ship) { ship.mind.thinking = true; });
    dropAffair(play.career);
    play.tell(JobNews::TollRefused);
}

} // namespace

void makeDemand(Play play, const Demand& demand) {
    Affair& affair = play.career.encounters.affair;
    affair.patience = demand.patience;
    forEachDemander(play.career, [](flight::Ship& ship) { ship.mind.thinking = false; });
    if (affair.encounter) play.tell(DemandMade{*affair.encounter});
}

void awaitAnswer(Play play) {
    Ticks& patience = play.career.encounters.affair.patience;
    bool firedOn = false;
    forEachDemander(play.career,
                    [&](flight::Ship& ship) { firedOn = firedOn || ship.mind.thinking; });
    if (firedOn || patience <= beats(1)) return refuseToll(play);
    patience -= beats(1);
}

std::optional<Toll> tollAsked(const Career& career, const Content& content) {
    const Demand* demand = demandIn(career, content);
    if (demand == nullptr) return std::nullopt;
    Toll toll;
    for (const Ref<Goods> goods : content.chart.goods)
        toll.goods[goods] = career.commander.cargo[goods] * demand->percent / 100;
    if (toll.goods == galaxy::Cargo{})
        toll.cash = std::min(career.commander.cash * demand->percent / 100, demand->mostCash);
    return toll;
}

WhyNot objection(CareerView view, const AnswerDemand& /*order*/) {
    if (demandIn(view.career, view.content) == nullptr) return Hindrance::NoDemand;
    return std::nullopt;
}

void carryOut(Play play, const AnswerDemand& order) {
    const std::optional<Toll> toll = tollAsked(play.career, play.content);
    if (!order.pay || !toll) return refuseToll(play);
    Commander& commander = play.career.commander;
    for (const Ref<Goods> goods : play.content.chart.goods)
        unload(commander, goods, toll->goods[goods]);
    commander.cash -= toll->cash;
    addGoodwill(commander, demandIn(play.career, play.content)->goodwill);
    forEachDemander(play.career, [](flight::Ship& ship) { remove(ship); });
    dropAffair(play.career);
    play.tell(JobNews::TollPaid);
}

} // namespace twinwake::game
