#include "career/orders.hpp"
#include "twinwake/game/station.hpp"

// The chandler and the yard. They serve the skipper and each friend alike.

namespace twinwake::game {
namespace {

WhyNot whyNoCustomer(const Commander& commander, flight::SeatIndex seat) {
    if (seat > commander.mates.size()) return Hindrance::NotAWingman;
    return std::nullopt;
}

/// A boat that is already over a limit may be changed, so long as that gets no worse.
WhyNot whyNotSail(CareerView view, flight::SeatIndex seat, const Boat& boat) {
    const auto& [career, content] = view;
    const Rating now = ratingOf(boatOf(career.commander, seat), content);
    const Rating then = ratingOf(boat, content);
    using Of = Shortfall::Of;
    if (then.spaceUsed - then.space > std::max(now.spaceUsed - now.space, 0))
        return Shortfall{Of::Space, then.spaceUsed, then.space};
    if (then.powerUsed - then.power > std::max(now.powerUsed - now.power, 0))
        return Shortfall{Of::Power, then.powerUsed, then.power};
    if (seat != commandersSeat) return std::nullopt;
    if (const int used = holdUsed(career.commander, content); then.hold < std::min(used, now.hold))
        return HoldTooSmall{used, then.hold};
    if (const int people = passengersAboard(career.commander, content);
        then.berths < std::min(people, now.berths))
        return Shortfall{Of::Berths, people, then.berths};
    return std::nullopt;
}

Credits costOf(const Equip& order, const Commander& commander, const Content& content) {
    return askingPrice(commander, content.career.outfits[order.outfit].price, content);
}

Credits costOf(const BuyHull& order, const Commander& commander, const Content& content) {
    return order.keep ? costToAdd(commander, order.hull, content)
                      : costToChange(commander, boatOf(commander, order.seat), order.hull, content);
}

Boat boatAfter(const BuyHull& order, const Commander& commander, const Content& content) {
    return order.keep ? bareBoat(order.hull, content)
                      : rehulled(boatOf(commander, order.seat), order.hull, content);
}

bool isLaidUp(const Commander& commander, int boat) {
    return boat >= 0 && boat < std::ssize(commander.laidUp);
}

} // namespace

WhyNot objection(CareerView view, const Equip& order) {
    const auto& [career, content] = view;
    const Commander& commander = career.commander;
    if (const WhyNot refusal = whyNoCustomer(commander, order.seat)) return refusal;
    if (std::ranges::count(outfitsOnSale(content), order.outfit) == 0) return Hindrance::NotSold;
    if (const int tech = content.chart[commander.system].techLevel;
        tech < content.career.outfits[order.outfit].techLevel)
        return NotSoldHere{order.outfit, tech};
    if (const WhyNot refusal = whyNotPay(commander, costOf(order, commander, content), order.seat))
        return refusal;
    Boat boat = boatOf(commander, order.seat);
    if (const auto obstacle = inTheWayOf(boat, order.outfit, order.mount, content))
        return AlreadyFitted{*obstacle};
    fit(boat, order.outfit, order.mount, content);
    return whyNotSail(view, order.seat, boat);
}

void carryOut(Play play, const Equip& order) {
    Commander& commander = play.career.commander;
    Boat& boat = boatOf(commander, order.seat);
    purseOf(commander, order.seat) -= costOf(order, commander, play.content);
    if (play.content.career.outfits[order.outfit].weapon)
        earn(commander, refundFor(boat, order.mount, play.content), order.seat);
    fit(boat, order.outfit, order.mount, play.content);
}

WhyNot objection(CareerView view, const Unfit& order) {
    if (const WhyNot refusal = whyNoCustomer(view.career.commander, order.seat)) return refusal;
    Boat boat = boatOf(view.career.commander, order.seat);
    if (!unfit(boat, order.outfit, view.content)) return Hindrance::NotAboard;
    return whyNotSail(view, order.seat, boat);
}

void carryOut(Play play, const Unfit& order) {
    unfit(boatOf(play.career.commander, order.seat), order.outfit, play.content);
    earn(play.career.commander, resaleOf(order.outfit, play.content), order.seat);
}

WhyNot objection(CareerView view, const BuyHull& order) {
    const auto& [career, content] = view;
    const Commander& commander = career.commander;
    if (const WhyNot refusal = whyNoCustomer(commander, order.seat)) return refusal;
    if (!order.keep && order.hull == boatOf(commander, order.seat).hull) return Hindrance::SameHull;
    if (order.keep && commander.laidUp.size() >= mostLaidUp) return Hindrance::YardFull;
    if (std::ranges::count(hullsOnSale(content), order.hull) == 0) return Hindrance::NotSold;
    if (const int tech = content.chart[commander.system].techLevel;
        tech < content.flight.hulls[order.hull].techLevel)
        return NotBuiltHere{order.hull, tech};
    if (const WhyNot refusal = whyNotSail(view, order.seat, boatAfter(order, commander, content)))
        return refusal;
    return whyNotPay(commander, costOf(order, commander, content), order.seat);
}

void carryOut(Play play, const BuyHull& order) {
    Commander& commander = play.career.commander;
    earn(commander, -costOf(order, commander, play.content), order.seat);
    const Boat old =
        std::exchange(boatOf(commander, order.seat), boatAfter(order, commander, play.content));
    if (order.keep) commander.laidUp.push_back(old);
}

WhyNot objection(CareerView view, const ChangeBoat& order) {
    const Commander& commander = view.career.commander;
    if (const WhyNot refusal = whyNoCustomer(commander, order.seat)) return refusal;
    if (!isLaidUp(commander, order.boat)) return Hindrance::NoSuchBoat;
    return whyNotSail(view, order.seat, commander.laidUp[order.boat]);
}

void carryOut(Play play, const ChangeBoat& order) {
    Commander& commander = play.career.commander;
    std::swap(boatOf(commander, order.seat), commander.laidUp[order.boat]);
}

WhyNot objection(CareerView view, const SellBoat& order) {
    if (!isLaidUp(view.career.commander, order.boat)) return Hindrance::NoSuchBoat;
    return std::nullopt;
}

void carryOut(Play play, const SellBoat& order) {
    Commander& commander = play.career.commander;
    earn(commander, resaleOf(commander.laidUp[order.boat], play.content));
    commander.laidUp.erase(commander.laidUp.begin() + order.boat);
}

} // namespace twinwake::game
