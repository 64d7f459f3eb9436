#include "career/orders.hpp"
#include "twinwake/game/station.hpp"

// A harbour's fuel, its wardens' office and its job board.

namespace twinwake::game {
namespace {

Leagues fuelAskedFor(const Commander& commander, const BuyFuel& order, const Content& content) {
    return order.amount.value_or(content.chart.tank - commander.fuel);
}

} // namespace

WhyNot objection(CareerView view, const BuyFuel& order) {
    const Commander& commander = view.career.commander;
    const Leagues amount = fuelAskedFor(commander, order, view.content);
    if (order.amount && amount <= Leagues{}) return Hindrance::NoAmount;
    if (const Leagues room = view.content.chart.tank - commander.fuel; amount > room)
        return TankTooSmall{amount, room};
    return whyNotPay(commander, priceOf(amount, view.content));
}

void carryOut(Play play, const BuyFuel& order) {
    Commander& commander = play.career.commander;
    const Leagues amount = fuelAskedFor(commander, order, play.content);
    commander.cash -= priceOf(amount, play.content);
    commander.fuel += amount;
}

WhyNot objection(CareerView view, const AskRelief& /*order*/) {
    if (!isStranded(view.career.commander, view.content)) return Hindrance::NotBroke;
    return std::nullopt;
}

void carryOut(Play play, const AskRelief& /*order*/) {
    play.career.commander.fuel = play.content.chart.tank;
}

WhyNot objection(CareerView view, PayFine /*order*/) {
    const Commander& commander = view.career.commander;
    if (commander.offences == 0) return Hindrance::CleanRecord;
    return whyNotPay(commander, fineFor(commander, view.content));
}

void carryOut(Play play, PayFine /*order*/) {
    Commander& commander = play.career.commander;
    commander.cash -= fineFor(commander, play.content);
    commander.offences = 0;
}

WhyNot objection(CareerView view, const AcceptJob& order) {
    const auto& [career, content] = view;
    const Commander& commander = career.commander;
    if (!offerOf(order.mission, commander, content)) return Hindrance::NotOnBoard;
    return whyNotCarry(commander, content.career.missions[order.mission], content);
}

void carryOut(Play play, const AcceptJob& order) {
    Commander& commander = play.career.commander;
    if (const std::optional<Job> job = offerOf(order.mission, commander, play.content)) {
        commander.jobs.add(*job);
        if (job->lane) darken(commander, *job->lane, play.content);
        if (!commander.destination || missionOf(*job, play.content).story)
            commander.destination = goalOf(*job, commander, play.content);
    }
    if (std::ranges::count(commander.takenHere, order.mission) == 0)
        commander.takenHere.add(order.mission);
}

WhyNot objection(CareerView view, const GiveUpJob& order) {
    if (order.job < 0 || order.job >= std::ssize(view.career.commander.jobs))
        return Hindrance::NoSuchJob;
    return std::nullopt;
}

void carryOut(Play play, const GiveUpJob& order) {
    Jobs& jobs = play.career.commander.jobs;
    const Job* givenUp = &jobs[order.job];
    jobs.removeIf([givenUp](const Job& job) { return &job == givenUp; });
}

} // namespace twinwake::game
