#include "twinwake/game/refusals.hpp"

#include "commander/wording.hpp"

namespace twinwake::game {
namespace {

std::string_view hindranceText(Hindrance hindrance) {
    using enum Hindrance;
    switch (hindrance) {
    case NotDocked: return "That can be done only in harbour.";
    case NotFlying: return "You are not in flight.";
    case InHarbour: return "You are already in harbour.";
    case NotAtPost: return "Set down on the pad first.";
    case InSchool: return "That is not on the syllabus.";
    case NotInSchool: return "There is no lesson to skip.";
    case NoAmount: return "The amount must be more than zero.";
    case NotTraded: return "The post does not deal in that.";
    case NotSold: return "That is not for sale.";
    case SameHull: return "That is the hull you came in.";
    case CleanRecord: return "There is nothing against your name.";
    case NotOnBoard: return "That job is not on this board.";
    case TooManyJobs:
        return "You have promised enough people enough. Finish a job, or give one up.";
    case NoSuchJob: return "You have no such job.";
    case NoSuchThing: return "There is no such thing.";
    case AlreadyHere: return "You are already here.";
    case NoDestination: return "Set a course on a chart first.";
    case AlreadyCounting: return "The countdown has already begun.";
    case Astray: return "That does not work off the lane.";
    case HeldByFalseLamp:
        return "The false lamp still hides the lane. Hold out, or drive them off.";
    case NotAtHeadland: return "A crossing starts from a headland, at either end of the reach.";
    case TankNotFull: return "A crossing takes a full tank.";
    case PlanetTooNear: return "The planet is too near.";
    case SunTooNear: return "The sun is too near.";
    case TowerClose: return "The lamp tower is close ahead.";
    case Unwelcome: return "The harbour has put its boom across, and you are the reason.";
    case NotAWingman: return "That is not a wingman's seat.";
    case NoSpareShip: return "A new escort is waiting at the next harbour.";
    case TooFarToDescend: return "Fly closer to the planet first.";
    case TooBusyToDescend: return "Not during a countdown, or under the harbour pilot.";
    case TooFastToDescend: return "Slow down to descend to the planet.";
    case PortClosed:
        return "This harbour will sell you fuel and nothing else, until its keepers think better "
               "of you.";
    case NeedsTwo:
        return "It takes two ships to fly a dark lane. Bring a friend, or hire a partner.";
    case NoDemand: return "Nobody is asking you for anything.";
    case NotBroke: return "The wardens' relief is for those who cannot pay for fuel.";
    case Drowned: return "This skipper was lost with the ship.";
    case NoSuchBoat: return "You have no such boat laid up.";
    case NotAboard: return "That is not aboard, or cannot be taken out.";
    case YardFull: return "The yards will keep no more boats for you. Sell one first.";
    case NoChange: return "That is how things stand already.";
    }
    return {};
}

std::string beyondThisSystem(const std::string& ware, int needed, int techLevel) {
    return ware + ": sold in harbours of grade " + std::to_string(needed) +
           " up, and this one is grade " + std::to_string(techLevel) + ".";
}

class RefusalWriter : Wording {
public:
    using Wording::Wording;

    std::string operator()(Hindrance hindrance) const {
        return std::string{hindranceText(hindrance)};
    }

    std::string operator()(const NotInStock& r) const {
        const std::string place = "This " + content.career.figures.port.noun;
        if (r.stock == 0) return place + " has no " + title(r.goods) + " for sale.";
        return place + " has only " + lot(r.goods, r.stock) + " for sale, not " +
               amount(r.goods, r.wanted) + ".";
    }

    std::string operator()(const NoRoom& r) const {
        if (r.room > 0)
            return "There is room for only " + lot(r.goods, r.room) + ", not " +
                   amount(r.goods, r.wanted) + ".";
        if (content.galaxy.goods[r.goods].takesHold) return "Your hold is full.";
        return "Your cabin takes at most " + lot(r.goods, content.career.figures.port.cabinRoom) +
               ".";
    }

    std::string operator()(const HoldTooSmall& r) const {
        return "That needs " + std::to_string(r.needed) + " t of hold, and there would be " +
               std::to_string(r.free) + " t.";
    }

    std::string operator()(const Shortfall& r) const {
        constexpr std::array what{" of space", " of power", " berths"};
        return "That needs " + std::to_string(r.needed) + what[static_cast<std::size_t>(r.of)] +
               " in all, and there would be " + std::to_string(r.had) + ".";
    }

    std::string operator()(const NotHeld& r) const {
        if (r.held == 0) return "You have no " + title(r.goods) + " to sell.";
        return "You have only " + lot(r.goods, r.held) + ", not " + amount(r.goods, r.wanted) + ".";
    }

    std::string operator()(const TooDear& r) const {
        return "That costs " + money(r.price) + " and you have " + money(r.cash) + ".";
    }

    std::string operator()(const NotSoldHere& r) const {
        const Outfit& outfit = content.career.outfits[r.outfit];
        return beyondThisSystem(outfit.title, outfit.techLevel, r.techLevel);
    }

    std::string operator()(const NotBuiltHere& r) const {
        return beyondThisSystem(title(r.hull), content.flight.hulls[r.hull].techLevel, r.techLevel);
    }

    std::string operator()(const AlreadyFitted& r) const {
        const Outfit& outfit = content.career.outfits[r.outfit];
        if (outfit.weapon) return outfit.title + ": already fitted to that mount.";
        if (outfit.fitting.missiles > 0) return "Every missile rack is loaded.";
        return outfit.title + ": already fitted.";
    }

    std::string operator()(const TankTooSmall& r) const {
        if (r.room == Leagues{}) return "Your tank is full.";
        return "Your tank has room for only " + content.chart.textOf(r.room) + ", not " +
               content.chart.textOf(r.wanted) + ".";
    }

    std::string operator()(const NotFitted& r) const {
        constexpr Table<Ability, std::string_view> lacking{{"jammer", "scoops", "lifeboat", "flare",
                                                            "harbour pilot", "means of crossing",
                                                            "hiding place", "insurance"}};
        return "You have no " + std::string{lacking[r.ability]} + " aboard.";
    }

    std::string operator()(const NoRoute& r) const {
        return "No chain of jumps reaches " + name(r.to) + ".";
    }

    std::string operator()(const NotEnoughFuel& r) const {
        return name(r.jump.to) + " is " + content.chart.textOf(r.jump.distance) +
               " away and you have fuel for " + content.chart.textOf(r.fuel) + ".";
    }

    std::string operator()(const InCompany& r) const {
        return "Too near " + oneOf(r.of) + " to skip.";
    }

    std::string operator()(const UnderThreat& r) const {
        return "Under threat from " + oneOf(r.from) + ".";
    }

    std::string operator()(const OnCollisionCourse& r) const {
        return "On course to hit " + oneOf(r.with) + ".";
    }
};

} // namespace

std::string sentenceFor(const Refusal& refusal, const Content& content) {
    return std::visit(RefusalWriter{content}, refusal);
}

} // namespace twinwake::game
