#include "career/orders.hpp"
#include "twinwake/game/station.hpp"

// All that a harbour offers besides its market: fuel, chandler, yard, wardens' office and job
// board.

namespace twinwake::game {
namespace {

LightYears fuelAskedFor(const Commander& commander, const BuyFuel& order, const Content& content) {
    return order.amount.value_or(content.chart.tank - commander.fuel);
}

} // namespace

WhyNot objection(Hearing hearing, const BuyFuel& order) {
    const Commander& commander = hearing.career.commander;
    const LightYears amount = fuelAskedFor(commander, order, hearing.content);
    if (order.amount && amount <= LightYears{}) return Hindrance::NoAmount;
    if (const LightYears room = hearing.content.chart.tank - commander.fuel; amount > room)
        return TankTooSmall{amount, room};
    return whyNotPay(commander, priceOf(amount, hearing.content));
}

void carryOut(Play play, const BuyFuel& order) {
    Commander& commander = play.career.commander;
    const LightYears amount = fuelAskedFor(commander, order, play.content);
    commander.cash -= priceOf(amount, play.content);
    commander.fuel += amount;
}

WhyNot objection(Hearing hearing, const Equip& order) {
    const auto& [career, content] = hearing;
    const Commander& commander = career.commander;
    const Outfit& outfit = content.career.outfits[order.outfit];
    if (std::ranges::count(outfitsOnSale(content), order.outfit) == 0) return Hindrance::NotSold;
    if (const int tech = content.chart[commander.system].techLevel; tech < outfit.techLevel)
        return NotSoldHere{order.outfit, tech};
    if (const WhyNot refusal = whyNotPay(commander, outfit.price)) return refusal;
    if (const auto obstacle = inTheWayOf(commander, order.outfit, order.mount, content))
        return AlreadyFitted{*obstacle};
    return std::nullopt;
}

void carryOut(Play play, const Equip& order) {
    Commander& commander = play.career.commander;
    const Outfit& outfit = play.content.career.outfits[order.outfit];
    commander.cash -= outfit.price;
    if (outfit.weapon) earn(commander, refundFor(commander, order.mount, play.content));
    fit(commander, order.outfit, order.mount, play.content);
}

WhyNot objection(Hearing hearing, const BuyHull& order) {
    const auto& [career, content] = hearing;
    if (order.hull == career.commander.hull) return Hindrance::SameHull;
    if (std::ranges::count(hullsOnSale(content), order.hull) == 0) return Hindrance::NotSold;
    if (const int tech = content.chart[career.commander.system].techLevel;
        tech < content.flight.hulls[order.hull].techLevel)
        return NotBuiltHere{order.hull, tech};
    Commander moved = career.commander;
    moved.hull = order.hull;
    if (const int used = holdUsed(moved, content); used > holdSize(moved, content))
        return HoldTooSmall{used, holdSize(moved, content)};
    return whyNotPay(moved, costToChange(career.commander, order.hull, content));
}

void carryOut(Play play, const BuyHull& order) {
    Commander& commander = play.career.commander;
    earn(commander, -costToChange(commander, order.hull, play.content));
    commander.hull = order.hull;
}

WhyNot objection(Hearing hearing, PayFine /*order*/) {
    const Commander& commander = hearing.career.commander;
    if (commander.offences == 0) return Hindrance::CleanRecord;
    return whyNotPay(commander, fineFor(commander, hearing.content));
}

void carryOut(Play play, PayFine /*order*/) {
    Commander& commander = play.career.commander;
    commander.cash -= fineFor(commander, play.content);
    commander.offences = 0;
}

WhyNot objection(Hearing hearing, const AcceptJob& order) {
    const auto& [career, content] = hearing;
    const Commander& commander = career.commander;
    if (!offerOf(order.mission, commander, content)) return Hindrance::NotOnBoard;
    if (commander.jobs.full()) return Hindrance::TooManyJobs;
    const int needed = content.career.missions[order.mission].tonnes;
    const int spare = std::max(holdSize(commander, content) - holdUsed(commander, content), 0);
    if (needed > spare) return HoldTooSmall{needed, spare};
    return std::nullopt;
}

void carryOut(Play play, const AcceptJob& order) {
    Commander& commander = play.career.commander;
    if (const std::optional<Job> job = offerOf(order.mission, commander, play.content)) {
        commander.jobs.add(*job);
        if (!commander.destination) commander.destination = job->to;
    }
    commander.takenHere.add(order.mission);
}

WhyNot objection(Hearing hearing, const GiveUpJob& order) {
    if (order.job < 0 || order.job >= std::ssize(hearing.career.commander.jobs))
        return Hindrance::NoSuchJob;
    return std::nullopt;
}

void carryOut(Play play, const GiveUpJob& order) {
    Jobs& jobs = play.career.commander.jobs;
    const Job* givenUp = &jobs[order.job];
    jobs.removeIf([givenUp](const Job& job) { return &job == givenUp; });
}

} // namespace twinwake::game
