#include "inside.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/sight/sight.hpp"

#include <stdexcept>

namespace twinwake::sim {
namespace {

using sight::plain;

flight::SeatIndex indexOfSeat(int number, std::size_t seats) {
    if (number < 1 || number > static_cast<int>(seats))
        throw std::out_of_range{"there is no seat " + std::to_string(number)};
    return static_cast<flight::SeatIndex>(number - 1);
}

Ship described(const flight::World& world, const flight::Ship& ship, const flight::Rules& rules) {
    const flight::Ship* target =
        ship.family == flight::Family::Missile ? world.find(ship.target) : nullptr;
    const Orientation& frame = ship.pose.orientation;
    return {.hull = rules.hulls[ship.hull].id,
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
    return {.ship = described(world, ship, rules),
            .team = seat.team + 1,
            .flying = ship.flying(),
            .frontShield = as<double>(seat.shields[flight::Shield::Front]),
            .aftShield = as<double>(seat.shields[flight::Shield::Aft]),
            .heat = as<double>(share(seat.heat, flight::fullHeat)),
            .speed = as<double>(share(ship.speed, rules.hulls[ship.hull].seat.topSpeed)),
            .missiles = seat.loadout.missiles,
            .locked = seat.launcher == flight::Launcher::Locked,
            .hits = seat.tally.hits,
            .charge = as<double>(world.shipOf(seat).charge)};
}

} // namespace

Vector Ship::sees(const Vector& place) const {
    const auto along = [&](const Vector& axis) {
        return (place.x - position.x) * axis.x + (place.y - position.y) * axis.y +
               (place.z - position.z) * axis.z;
    };
    return {along(side), along(roof), along(nose)};
}

const flight::World& Game::Inside::space() const {
    const flight::World* world = game::spaceOf(runner.game());
    if (world == nullptr) throw std::logic_error{"the game is over a planet, and not in space"};
    return *world;
}

bool Game::overPlanet() const {
    return game::groundOf(inside_->runner.game()) != nullptr;
}

int Game::seatCount() const {
    const surface::World* ground = game::groundOf(inside_->runner.game());
    return static_cast<int>(ground != nullptr ? ground->craft.size()
                                              : inside_->space().seats.size());
}

Seat Game::seat(int number) const {
    const flight::World& world = inside_->space();
    return described(world, world.seats[indexOfSeat(number, world.seats.size())], inside_->rules());
}

Sight Game::sight(int seat) const {
    const game::Runner& runner = inside_->runner;
    Sight seen;
    sight::look(runner.game(), indexOfSeat(seat, inside_->space().seats.size()), runner.content(),
                seen);
    return seen;
}

std::vector<Ship> Game::ships() const {
    const flight::World& world = inside_->space();
    std::vector<Ship> flying;
    for (const flight::Ship& ship : world.ships)
        if (ship.flying()) flying.push_back(described(world, ship, inside_->rules()));
    return flying;
}

std::optional<double> Game::boundary() const {
    const std::optional<Length>& radius = inside_->space().conditions.boundary;
    return radius ? std::optional{as<double>(*radius)} : std::nullopt;
}

Lander Game::lander(int seat) const {
    const surface::World* ground = game::groundOf(inside_->runner.game());
    if (ground == nullptr) throw std::logic_error{"the game is in space, and not over a planet"};
    const surface::Craft& craft = ground->craft[indexOfSeat(seat, ground->craft.size())];
    return {.phase = std::string{nameOf(craft.phase)},
            .position = plain(craft.position),
            .velocity = plain(craft.velocity * ticksPerSecond),
            .heading = as<double>(craft.attitude.heading),
            .tilt = as<double>(craft.attitude.tilt),
            .fuel = as<double>(craft.fuel),
            .lives = craft.lives,
            .score = craft.score,
            .tally = craft.tally};
}

} // namespace twinwake::sim
