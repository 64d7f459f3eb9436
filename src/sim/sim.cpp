#include "inside.hpp"
#include "twinwake/game/cup.hpp"
#include "twinwake/sight/sight.hpp"

#include <stdexcept>

namespace twinwake::sim {

static_assert(ticksPerSecond == twinwake::ticksPerSecond);

Game::Game(std::unique_ptr<Inside> inside) : inside_{std::move(inside)} {}

Game::Game(const Setup& setup) {
    const game::SharedContent content = packsOf(setup).content;
    inside_ = std::make_unique<Inside>(
        Inside{runnerFor(setup, content, setupOf(setup, *content)), setup.entrants});
}

Game::Game(const Game& other)
    : inside_{std::make_unique<Inside>(
          Inside{other.inside_->runner.copy(), other.inside_->entrants})} {}

Game& Game::operator=(const Game& other) {
    if (this != &other) *this = Game{other};
    return *this;
}

Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

void Game::step() {
    game::Runner& runner = inside_->runner;
    if (runner.finished()) return;
    flight::SeatControls controls{};
    for (flight::SeatIndex index = 0; index < inside_->entrants.size(); ++index)
        if (const Pilot& pilot = inside_->entrants[index].pilot;
            pilot && sight::hasControls(runner.game(), index))
            controls[index] = sight::controlsFrom(pilot(*this, index + 1), runner.game(), index);
    runner.step(controls);
}

Outcome Game::play() {
    const game::Runner& runner = inside_->runner;
    if (std::holds_alternative<game::Career>(runner.game()))
        throw std::logic_error{"a career has no end to play to"};
    while (!runner.finished() && runner.now() < game::longestRound)
        step();
    return outcome().value_or(Outcome{.cause = "time"});
}

int Game::tick() const {
    return inside_->runner.now().raw;
}

std::optional<Outcome> Game::outcome() const {
    const game::Game& game = inside_->runner.game();
    const std::optional<game::Result> result = gameResult(game);
    if (!result) return std::nullopt;
    if (const auto* duel = std::get_if<game::Duel>(&game))
        return Outcome{duel->outcome->winningTeam.value_or(-1) + 1,
                       std::string{nameOf(duel->outcome->ending)}};
    const bool won = !result->winners.empty();
    return Outcome{won ? result->winners[0] + 1 : 0, won ? "won" : "over",
                   result->score.value_or(0)};
}

std::uint64_t Game::hash() const {
    return inside_->runner.hash();
}

struct Cup::Inside {
    Setup setup;
    game::SharedContent content;
    game::Cup cup;

    [[nodiscard]] game::DuelSetup round() const { return roundFor(cup, *cup.next, *content); }
};

Cup::Cup(const Setup& setup, int rounds) {
    if (rounds < 1 || rounds > game::mostCupRounds)
        throw std::invalid_argument{"a cup has from 1 to " + std::to_string(game::mostCupRounds) +
                                    " rounds"};
    if (setup.entrants.size() < 2) throw std::invalid_argument{"a cup needs two to four entrants"};
    const game::SharedContent content = packsOf(setup).content;
    game::Entrants entrants = entrantsOf(setup, *content);
    for (game::Entrant& entrant : entrants)
        entrant.team = static_cast<int>(entrant.number);
    inside_ = std::make_unique<Inside>(
        Inside{setup, content, game::startCup({setup.seed, entrants, rounds}, *content)});
}

Cup::Cup(Cup&& other) noexcept = default;
Cup& Cup::operator=(Cup&& other) noexcept = default;
Cup::~Cup() = default;

std::optional<Game> Cup::nextRound() const {
    const Inside& in = *inside_;
    if (in.cup.isOver()) return std::nullopt;
    return Game{std::make_unique<Game::Inside>(
        Game::Inside{runnerFor(in.setup, in.content, in.round()), in.setup.entrants})};
}

void Cup::score(const Game& round) {
    Inside& in = *inside_;
    const auto* duel = std::get_if<game::Duel>(&round.inside_->runner.game());
    if (in.cup.isOver() || duel == nullptr || !duel->outcome || duel->setup != in.round())
        throw std::logic_error{"that is not the cup's next round, played to its end"};
    game::obey(in.cup, game::ScoreRound{reportOf(*duel)}, *in.content);
    if (!in.cup.offers.empty())
        game::obey(in.cup, computersChoice(in.cup, *in.content), *in.content);
}

std::vector<int> Cup::points() const {
    std::vector<int> all;
    for (const game::CupStanding& standing : standingsOf(inside_->cup))
        all.push_back(standing.points);
    return all;
}

} // namespace twinwake::sim
