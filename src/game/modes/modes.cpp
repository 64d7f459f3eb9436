#include "twinwake/game/modes.hpp"

namespace twinwake::game {

Game startGame(const Setup& setup, const Rules& rules) {
    return std::visit([&](const auto& mode) { return Game{start(mode, rules)}; }, setup);
}

void stepGame(Game& game, const flight::SeatControls& controls, const Rules& rules,
              Happenings& happenings) {
    std::visit([&](auto& state) { step(state, controls, rules, happenings.in(state.world)); },
               game);
}

bool gameFinished(const Game& game) {
    return std::visit([](const auto& state) { return finished(state); }, game);
}

std::uint64_t gameHash(const Game& game) {
    return std::visit([](const auto& state) { return Hasher{}.add(state).value(); }, game);
}

} // namespace twinwake::game
