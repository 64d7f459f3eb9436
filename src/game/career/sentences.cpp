#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

using galaxy::textOf;
using std::string;

/// "a Mamba", "an Asp Mk II"
string oneOf(flight::ShipType type) {
    const std::string_view title = titleOf(type);
    const bool vowel = std::string_view{"AEIOU"}.find(title.front()) != std::string_view::npos;
    return string{vowel ? "an " : "a "}.append(title);
}

string degreesOf(Angle angle) {
    const std::int64_t tenths = (angle * 10 + degrees(1) / 2) / degrees(1);
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + "°";
}

const string& systemName(galaxy::SystemId id) {
    return galaxy::systemAt(id).name;
}

// clang-format off
string told(NotDocked) { return "You are not docked."; }
string told(NotFlying) { return "You are not in flight."; }
string told(NotFitted r) { return string{nameOf(r.item)} + ": not fitted."; }
string told(NoDestination) { return "Choose a destination on a chart first."; }
string told(NoRoute r) { return "No chain of jumps reaches " + systemName(r.to) + "."; }
string told(AlreadyCounting) { return "The countdown has already begun."; }
string told(NotInWitchspace) { return "That does not work in witchspace."; }
string told(MassLocked r) { return "Too near " + oneOf(r.by) + " to jump."; }
string told(UnderThreat r) { return "Under threat from " + oneOf(r.from) + "."; }
string told(OnCollisionCourse r) { return "On course to hit " + oneOf(r.with) + "."; }
string told(StationClose) { return "The station is close ahead."; }
string told(Unwelcome) { return "The station is hostile and will not let you in."; }
string told(NoSpareShip) { return "A new escort is waiting at the next station."; }

string told(Arrived s) { return "Arrived at " + systemName(s.at) + "."; }
string told(Misjumped) { return "Drive failure! This is witchspace."; }
string told(EnteredSafeZone) { return "Station in range: you are in its safe zone."; }
string told(LeftSafeZone) { return "You have left the safe zone."; }
string told(Docked) { return "Docked."; }
string told(const Scraped& s) { return sentenceFor(s.fault); }
string told(BountyPaid s) { return string{titleOf(s.on)} + ": bounty " + textOf(s.amount) + "."; }
string told(Promoted s) { return "You are now rated " + string{nameOf(s.to)} + "."; }
string told(Commended s) { return std::to_string(s.kills) + " kills. Fine shooting, Commander."; }
string told(Outlawed) { return "That was a police ship. You are a fugitive."; }
string told(QuarryDestroyed) { return "The Constrictor is destroyed. Dock to report."; }
string told(FuelScooped s) { return "Scooping fuel: " + textOf(s.tank) + "."; }
string told(CargoWrecked s) { return "Hold breached: " + string{nameOf(s.goods)} + " lost."; }
string told(EquipmentWrecked s) { return string{nameOf(s.item)} + " wrecked."; }
// clang-format on

string told(TooNear r) {
    return r.body == Body::Planet ? "The planet is too near." : "The sun is too near.";
}

string told(const NotEnoughFuel& r) {
    return systemName(r.jump.to) + " is " + textOf(r.jump.distance) +
           " away and you have fuel for " + textOf(r.fuel) + ".";
}

string told(CargoScooped s) {
    const string goods{nameOf(s.goods)};
    return s.kept ? "Scooped " + galaxy::amountOf(s.goods, 1) + " of " + goods + "."
                  : "No room for the " + goods + ".";
}

string told(const ShipLost& s) {
    if (s.fault) {
        const string speed = std::to_string(s.fault->speed.whole());
        return "Hit the station at speed " + speed + " (4 is safe). " + sentenceFor(*s.fault);
    }
    if (s.cause == flight::Cause::Crash) return "Flew into the planet.";
    if (s.cause == flight::Cause::Sun) return "Flew too near the sun.";
    if (s.cause == flight::Cause::Missile) return "Destroyed by a missile.";
    if (!s.to) return "Lost in space.";
    return (s.cause == flight::Cause::Collision ? "Collided with " : "Shot down by ") +
           oneOf(*s.to) + ".";
}

} // namespace

string sentenceFor(const FlightRefusal& refusal) {
    return std::visit([](const auto& reason) { return told(reason); }, refusal);
}

string sentenceFor(const Story& story) {
    return std::visit([](const auto& happening) { return told(happening); }, story);
}

string sentenceFor(const DockingFault& fault) {
    if (fault.check == DockingFault::Check::Welcome) return told(Unwelcome{});
    return (fault.check == DockingFault::Check::Heading ? "Heading " : "Roll ") +
           degreesOf(fault.error) + " off the slot; the limit is " + degreesOf(fault.limit) + ".";
}

} // namespace twinwake::game
