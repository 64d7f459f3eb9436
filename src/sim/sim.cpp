#include "twinwake/sim.hpp"

#include "translation.hpp"

#include <stdexcept>

namespace twinwake::sim {

static_assert(ticksPerSecond == twinwake::ticksPerSecond);

Vector Ship::sees(const Vector& place) const {
    const auto along = [&](const Vector& axis) {
        return (place.x - position.x) * axis.x + (place.y - position.y) * axis.y +
               (place.z - position.z) * axis.z;
    };
    return {along(side), along(roof), along(nose)};
}

struct Game::Inside {
    game::Rules rules;
    game::Duel duel;
    flight::Events events;
    // Each seat has one or the other.
    std::array<Pilot, flight::maxSeats> guests;
    std::array<std::unique_ptr<flight::Pilot>, flight::maxSeats> computers;
};

Game::Game(const Setup& setup) : inside_{std::make_unique<Inside>()} {
    Inside& in = *inside_;
    in.rules = rulesOf(setup);
    in.duel = start(duelOf(setup), in.rules);
    for (const game::Entrant& entrant : in.duel.setup.entrants) {
        const Entrant& given = setup.entrants[entrant.number];
        if (given.pilot)
            in.guests[entrant.number] = given.pilot;
        else
            in.computers[entrant.number] =
                makePilot(computerOf(given), pilotStream(setup.seed, entrant));
    }
}

Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

void Game::step() {
    Inside& in = *inside_;
    if (in.duel.outcome) return;
    const flight::World& world = in.duel.world;
    flight::SeatControls controls{};
    // Guests go first, so that one who throws leaves the computer pilots' memories as they were.
    for (flight::SeatIndex index = 0; index < world.seats.size(); ++index)
        if (in.guests[index] && world.shipOf(index).flying())
            controls[index] = quantised(in.guests[index](*this, index + 1));
    for (flight::SeatIndex index = 0; index < world.seats.size(); ++index)
        if (in.computers[index])
            controls[index] = in.computers[index]->fly(world, index, in.rules.flight);
    in.events.clear();
    game::step(in.duel, controls, in.rules, in.events);
}

Outcome Game::play() {
    while (!inside_->duel.outcome)
        step();
    return *outcome();
}

int Game::tick() const {
    return inside_->duel.world.tick.raw;
}

std::optional<Outcome> Game::outcome() const {
    const std::optional<game::Outcome>& result = inside_->duel.outcome;
    if (!result) return std::nullopt;
    return Outcome{result->winningTeam.value_or(-1) + 1, std::string{nameOf(result->ending)}};
}

std::uint64_t Game::hash() const {
    return Hasher{}.add(inside_->duel).value();
}

int Game::seatCount() const {
    return static_cast<int>(inside_->duel.world.seats.size());
}

Seat Game::seat(int number) const {
    if (number < 1 || number > seatCount())
        throw std::out_of_range{"there is no seat " + std::to_string(number)};
    const flight::World& world = inside_->duel.world;
    return described(world, world.seats[number - 1], inside_->rules.flight);
}

std::vector<Ship> Game::ships() const {
    std::vector<Ship> flying;
    for (const flight::Ship& ship : inside_->duel.world.ships)
        if (ship.flying()) flying.push_back(described(inside_->duel.world, ship));
    return flying;
}

std::optional<double> Game::boundary() const {
    const std::optional<Length>& radius = inside_->duel.world.conditions.boundary;
    return radius ? std::optional{as<double>(*radius)} : std::nullopt;
}

} // namespace twinwake::sim
