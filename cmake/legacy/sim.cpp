// elite::sim, on top of twinwake::sim. It is no part of any layer, so it lives with its target.

#include "elite/sim.hpp"

#include "text/old_rules.hpp"
#include "twinwake/files/toml.hpp"
#include "twinwake/sim.hpp"

namespace elite::sim {
namespace {

namespace current = twinwake::sim;
namespace legacy = twinwake::legacy;

Vector oldOf(const current::Vector& vector) {
    return {vector.x, vector.y, vector.z};
}

Ship oldOf(const current::Ship& ship) {
    return {ship.hull,        ship.seat,        ship.homingOn,    oldOf(ship.position),
            oldOf(ship.side), oldOf(ship.roof), oldOf(ship.nose), oldOf(ship.velocity),
            ship.energy};
}

Outcome oldOf(const current::Outcome& outcome) {
    return {outcome.winningTeam, outcome.cause};
}

current::Controls currentOf(const Controls& controls) {
    return {.roll = controls.roll,
            .pitch = controls.pitch,
            .throttle = controls.throttle,
            .fire = controls.fire,
            .missile = controls.missile,
            .jammer = controls.ecm,
            .rearView = controls.rearView};
}

void takeRules(const std::string& nameOrPath, current::Setup& setup) {
    const legacy::OldRow* set = legacy::oldRowNamed(legacy::oldRuleSets, nameOrPath);
    setup.rules = set != nullptr ? set->id : "modern";
    if (set != nullptr) return;
    try {
        const std::string text = twinwake::readFile(nameOrPath, twinwake::TomlValue::sizeLimit);
        setup.rulesText = upgradedRules(text, nameOrPath, legacy::Ids::Old).value_or(text);
    } catch (const twinwake::FileError& refusal) {
        throw std::invalid_argument{refusal.what()};
    }
}

} // namespace

Vector Ship::sees(const Vector& place) const {
    const Vector way{place.x - position.x, place.y - position.y, place.z - position.z};
    const auto along = [&way](const Vector& axis) {
        return way.x * axis.x + way.y * axis.y + way.z * axis.z;
    };
    return {along(side), along(roof), along(nose)};
}

struct Game::Inside {
    const Game* owner{}; ///< What pilots are shown. It follows the game when that is moved.
    current::Game game;

    Inside(const Game* first, const Setup& setup) : owner{first}, game{currentSetup(setup)} {}

    current::Setup currentSetup(const Setup& old) {
        current::Setup setup{.seed = old.seed, .entrants = {}, .arena = old.arena};
        setup.packs = {std::string{legacy::oldPack}};
        takeRules(old.rules, setup);
        for (const Entrant& entrant : old.entrants) {
            setup.entrants.push_back({.computer = entrant.computer,
                                      .hull = entrant.ship,
                                      .weapon = entrant.laser,
                                      .team = entrant.team});
            if (!entrant.pilot) continue;
            setup.entrants.back().pilot = [this, pilot = entrant.pilot](const auto& /*game*/,
                                                                        int seat) {
                return currentOf(pilot(*owner, seat));
            };
        }
        return setup;
    }
};

Game::Game(const Setup& setup) : inside_{std::make_unique<Inside>(this, setup)} {}

Game::Game(Game&& other) noexcept {
    *this = std::move(other);
}

Game& Game::operator=(Game&& other) noexcept {
    inside_ = std::move(other.inside_);
    if (inside_) inside_->owner = this;
    return *this;
}

Game::~Game() = default;

void Game::step() {
    inside_->game.step();
}

Outcome Game::play() {
    return oldOf(inside_->game.play());
}

int Game::tick() const {
    return inside_->game.tick();
}

std::optional<Outcome> Game::outcome() const {
    const std::optional<current::Outcome> outcome = inside_->game.outcome();
    return outcome ? std::optional{oldOf(*outcome)} : std::nullopt;
}

std::uint64_t Game::hash() const {
    return inside_->game.hash();
}

int Game::seatCount() const {
    return inside_->game.seatCount();
}

Seat Game::seat(int number) const {
    const current::Seat seat = inside_->game.seat(number);
    return {oldOf(seat.ship), seat.team,  seat.flying,   seat.frontShield, seat.aftShield,
            seat.heat,        seat.speed, seat.missiles, seat.locked,      seat.hits};
}

std::vector<Ship> Game::ships() const {
    std::vector<Ship> ships;
    for (const current::Ship& ship : inside_->game.ships())
        ships.push_back(oldOf(ship));
    return ships;
}

std::optional<double> Game::boundary() const {
    return inside_->game.boundary();
}

} // namespace elite::sim
