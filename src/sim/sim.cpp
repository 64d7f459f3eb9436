#include "twinwake/sim.hpp"

#include "translation.hpp"
#include "twinwake/game/runner.hpp"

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
    game::Runner runner;
    std::array<Pilot, flight::maxSeats> guests; ///< The runner takes them for people.

    [[nodiscard]] const game::Duel& duel() const { return runner.state<game::Duel>(); }
    [[nodiscard]] const flight::Rules& rules() const { return runner.content().flight; }
};

Game::Game(const Setup& setup) {
    const game::SharedContent content = contentOf(setup);
    inside_ = std::make_unique<Inside>(Inside{game::Runner{content, duelOf(setup, *content)}});
    for (flight::SeatIndex index = 0; index < setup.entrants.size(); ++index) {
        const Entrant& given = setup.entrants[index];
        if (given.pilot)
            inside_->guests[index] = given.pilot;
        else
            inside_->runner.seat(index, computerOf(given));
    }
}

Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

void Game::step() {
    Inside& in = *inside_;
    if (in.duel().outcome) return;
    const flight::World& world = in.duel().world;
    flight::SeatControls controls{};
    for (flight::SeatIndex index = 0; index < world.seats.size(); ++index)
        if (in.guests[index] && world.shipOf(index).flying())
            controls[index] = quantised(in.guests[index](*this, index + 1));
    in.runner.step(controls);
}

Outcome Game::play() {
    while (!inside_->duel().outcome)
        step();
    return *outcome();
}

int Game::tick() const {
    return inside_->duel().world.tick.raw;
}

std::optional<Outcome> Game::outcome() const {
    const std::optional<game::Outcome>& result = inside_->duel().outcome;
    if (!result) return std::nullopt;
    return Outcome{result->winningTeam.value_or(-1) + 1, std::string{nameOf(result->ending)}};
}

std::uint64_t Game::hash() const {
    return inside_->runner.hash();
}

int Game::seatCount() const {
    return static_cast<int>(inside_->duel().world.seats.size());
}

Seat Game::seat(int number) const {
    if (number < 1 || number > seatCount())
        throw std::out_of_range{"there is no seat " + std::to_string(number)};
    const flight::World& world = inside_->duel().world;
    return described(world, world.seats[number - 1], inside_->rules());
}

std::vector<Ship> Game::ships() const {
    std::vector<Ship> flying;
    for (const flight::Ship& ship : inside_->duel().world.ships)
        if (ship.flying())
            flying.push_back(described(inside_->duel().world, ship, inside_->rules()));
    return flying;
}

std::optional<double> Game::boundary() const {
    const std::optional<Length>& radius = inside_->duel().world.conditions.boundary;
    return radius ? std::optional{as<double>(*radius)} : std::nullopt;
}

} // namespace twinwake::sim
