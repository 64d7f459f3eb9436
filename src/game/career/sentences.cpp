#include "commander/wording.hpp"
#include "twinwake/game/career_news.hpp"
#include "twinwake/game/refusals.hpp"

namespace twinwake::game {
namespace {

class StoryWriter : Wording {
public:
    using Wording::Wording;

    std::string operator()(const Arrived& s) const {
        if (!s.crossed) return "Arrived at " + name(s.at) + ".";
        return "Across. This is " + name(s.at) + ", in reach " + std::to_string(s.at.galaxy) + ".";
    }
    std::string operator()(LedAstray /*s*/) const {
        return "That was no lamp of ours. You are off the lane.";
    }
    std::string operator()(TowerInSight /*s*/) const { return "Lamp tower in sight."; }
    std::string operator()(TowerOutOfSight /*s*/) const { return "The lamp drops astern."; }
    std::string operator()(Docked /*s*/) const { return "Made fast."; }
    std::string operator()(BackInOrbit /*s*/) const { return "Back in orbit."; }
    std::string operator()(ExercisePassed /*s*/) const { return "Well done."; }
    std::string operator()(const Scraped& s) const { return sentenceFor(s.fault, content); }
    std::string operator()(const Hailed& s) const { return content.career.encounters[s.by].hail; }

    std::string operator()(const BountyPaid& s) const {
        return title(s.on) + ": bounty " + money(s.amount) + ".";
    }
    std::string operator()(const SalvagePaid& s) const {
        return title(s.on) + " picked up: salvage " + money(s.amount) + ".";
    }
    std::string operator()(const Promoted& s) const {
        return "The harbours have a new name for you: " + content.career.ranks[s.to].title + ".";
    }
    std::string operator()(const Booked& s) const {
        return "That goes in the wardens' book. You stand as: " +
               content.career.standings[s.as].title + ".";
    }
    std::string operator()(const QuarrySighted& s) const {
        return title(s.hull) + " sighted. That is your quarry.";
    }
    std::string operator()(const WorkDone& s) const {
        if (s.left == 0) return "That is the job done. Any harbour will pay.";
        return std::to_string(s.left) + " to go.";
    }
    std::string operator()(JobNews news) const {
        using enum JobNews;
        switch (news) {
        case CourseSighted: return "This is the place. The marks are ahead.";
        case InDarkLane:
            return "The dark lane. Each lamp needs two ships through it, close together.";
        case LampWaits: return "It has caught. Now the second ship, before it fades.";
        case LaneRelit: return "The lane is alight from end to end.";
        case ChargeSighted: return "There is your charge, and there is the trouble. Keep it alive.";
        case ChargeLost: return "The ship that you were to guard is gone.";
        case PicketsSighted: return "Pickets off the tower. Keep out of their rings.";
        case Searched: return "Boarded and searched. They have found it, and taken it.";
        case PassengersUpset: return "A noise from the cabin. That will come off the fare.";
        case TollPaid: return "They thank you, and are very sorry to have troubled you.";
        case TollRefused: break;
        }
        return "They take that for a no.";
    }
    std::string operator()(const Thanked& s) const {
        return "They dip their lantern to you, and send " + money(s.pay) + " across.";
    }
    std::string operator()(const DemandMade& s) const {
        return content.career.encounters[s.by].hail;
    }
    std::string operator()(const LaneWentDark& s) const {
        return "The lane from " + name(s.lane.one) + " to " + name(s.lane.other) +
               " has gone dark.";
    }
    std::string operator()(const CargoScooped& s) const {
        return s.kept ? "Hauled in " + lot(s.goods, 1) + "."
                      : "No room for the " + title(s.goods) + ".";
    }
    std::string operator()(const FuelScooped& s) const {
        return "Taking on fuel: " + content.chart.textOf(s.tank) + ".";
    }
    std::string operator()(const CargoWrecked& s) const {
        return "Holed: the " + title(s.goods) + " has gone overboard.";
    }
    std::string operator()(const OutfitWrecked& s) const {
        return content.career.outfits[s.outfit].title + " wrecked.";
    }

    std::string operator()(const ShipLost& s) const {
        if (s.fault) return "Struck the lamp tower. " + sentenceFor(*s.fault, content);
        if (s.cause == flight::Cause::Crash) return "Flew into the planet.";
        if (s.cause == flight::Cause::Sun) return "Flew too near the sun.";
        if (s.cause == flight::Cause::Missile) return "Destroyed by a missile.";
        if (!s.to) return "Lost with all hands.";
        return (s.cause == flight::Cause::Collision ? "Collided with " : "Shot down by ") +
               oneOf(*s.to) + ".";
    }
};

} // namespace

std::string sentenceFor(const Story& story, const Content& content) {
    return std::visit(StoryWriter{content}, story);
}

std::string sentenceFor(const DockingFault& fault, const Content& content) {
    const HarbourRules& harbour = content.career.figures.harbour;
    // Rounded up, so that a figure over its limit never reads as the limit.
    const auto wholeOf = [](auto value, auto unit) {
        return std::to_string((value.raw + unit.raw - 1) / unit.raw);
    };
    switch (fault.check) {
    case DockingFault::Check::Welcome: break;
    case DockingFault::Check::Line: return "Off the leading line: that is wall, not mouth.";
    case DockingFault::Check::Heading:
        return "Heading " + wholeOf(fault.heading, degrees(1)) + "° off the line; the limit is " +
               std::to_string(harbour.headingLimitDegrees) + "°.";
    case DockingFault::Check::Speed:
        return "Speed " + wholeOf(fault.speed, flight::Speed::of(1)) + "; the harbour's limit is " +
               std::to_string(harbour.speedLimit.whole()) + ".";
    }
    return sentenceFor(Refusal{Hindrance::Unwelcome}, content);
}

} // namespace twinwake::game
