#include "translation.hpp"

#include "twinwake/files/files.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <cmath>

namespace twinwake::sim {
namespace {

template <class Enum>
Enum memberNamed(const std::string& name, const std::string& what) {
    if (const auto member = named<Enum>(name)) return *member;
    throw std::invalid_argument{what + " \"" + name + "\" is not one of " + choicesOf<Enum>()};
}

game::Entrant entrantOf(const Entrant& entrant, std::uint32_t number) {
    if (entrant.team < 0 || entrant.team > static_cast<int>(flight::maxSeats))
        throw std::invalid_argument{"a team must be from 1 to 4, or 0"};
    const auto ship = memberNamed<flight::ShipType>(entrant.ship, "ship");
    if (std::ranges::count(game::duelShips, ship) == 0)
        throw std::invalid_argument{"ship \"" + entrant.ship + "\" is not flown in duels"};
    return {.number = number,
            .team = entrant.team > 0 ? entrant.team - 1 : static_cast<int>(number),
            .loadout = {ship, frontAndRear(memberNamed<flight::Laser>(entrant.laser, "laser"))}};
}

flight::Deflection deflectionNearest(double travel) {
    const double held = std::isnan(travel) ? 0 : std::clamp(travel, -1.0, 1.0);
    return static_cast<flight::Deflection>(std::lround(held * flight::fullDeflection));
}

template <class Part>
Vector plain(const Triple<Part>& v) {
    return {as<double>(v.x), as<double>(v.y), as<double>(v.z)};
}

} // namespace

game::Rules rulesOf(const Setup& setup) {
    if (const auto set = named<storage::RuleSet>(setup.rules)) return builtInRules(*set);
    try {
        return storage::parseRules(readFile(setup.rules, megabyte), setup.rules);
    } catch (const FileError& refusal) {
        throw std::invalid_argument{refusal.what()};
    }
}

game::DuelSetup duelOf(const Setup& setup) {
    if (setup.entrants.size() < 2 || setup.entrants.size() > flight::maxSeats)
        throw std::invalid_argument{"a duel needs two to four entrants"};
    game::DuelSetup duel{.seed = setup.seed,
                         .arena = memberNamed<game::Arena>(setup.arena, "arena")};
    for (const Entrant& entrant : setup.entrants)
        duel.entrants.add(entrantOf(entrant, static_cast<std::uint32_t>(duel.entrants.size())));
    const auto opposed = [&](const game::Entrant& one) {
        return one.team != duel.entrants[0].team;
    };
    if (std::ranges::none_of(duel.entrants, opposed))
        throw std::invalid_argument{"a duel needs two teams"};
    return duel;
}

flight::PilotKind computerOf(const Entrant& entrant) {
    return memberNamed<flight::PilotKind>(entrant.computer, "computer pilot");
}

flight::Controls quantised(const Controls& controls) {
    using flight::Button;
    flight::Controls held{.roll = deflectionNearest(controls.roll),
                          .pitch = deflectionNearest(controls.pitch),
                          .throttle = deflectionNearest(controls.throttle),
                          .buttons = {controls.rearView ? Button::RearView : Button::FrontView}};
    held.buttons.set(Button::Fire, controls.fire);
    held.buttons.set(Button::FireMissile, controls.missile);
    held.buttons.set(Button::Ecm, controls.ecm);
    return held;
}

Ship described(const flight::World& world, const flight::Ship& ship) {
    const flight::Ship* target =
        ship.type == flight::ShipType::Missile ? world.find(ship.target) : nullptr;
    const Orientation& frame = ship.pose.orientation;
    return {.type = std::string{nameOf(ship.type)},
            .seat = ship.seat ? *ship.seat + 1 : 0,
            .homingOn = target != nullptr && target->seat ? *target->seat + 1 : 0,
            .position = plain(ship.pose.position),
            .side = plain(frame.side),
            .roof = plain(frame.roof),
            .nose = plain(frame.nose),
            .velocity = plain(velocityOf(ship) * (seconds(1) / beats(1))),
            .energy = as<double>(ship.energy)};
}

Seat described(const flight::World& world, const flight::Seat& seat, const flight::Rules& rules) {
    const flight::Ship& ship = world.shipOf(seat);
    return {.ship = described(world, ship),
            .team = seat.team + 1,
            .flying = ship.flying(),
            .frontShield = as<double>(seat.shields[flight::Shield::Front]),
            .aftShield = as<double>(seat.shields[flight::Shield::Aft]),
            .heat = as<double>(share(seat.heat, flight::fullHeat)),
            .speed = as<double>(share(ship.speed, rules.ships[ship.type].seat.topSpeed)),
            .missiles = seat.loadout.missiles,
            .locked = seat.launcher == flight::Launcher::Locked,
            .hits = seat.tally.hits};
}

} // namespace twinwake::sim
