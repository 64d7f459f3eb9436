#include "twinwake/game/modes.hpp"

namespace twinwake::game {
namespace {

flight::Events& eventsIn(const flight::World& /*world*/, TickEvents& events) {
    return events.space;
}

surface::Events& eventsIn(const surface::World& /*world*/, TickEvents& events) {
    return events.ground;
}

/// The mode's own world, if it is of this kind.
template <class World>
const World* ownWorld(const auto& state) {
    if constexpr (std::is_same_v<decltype(state.world), World>)
        return &state.world;
    else
        return nullptr;
}

} // namespace

std::optional<std::string> faultInSetup(const Setup& setup, const Content& content) {
    return std::visit(
        [&](const auto& mode) -> std::optional<std::string> {
            if constexpr (requires { faultIn(mode, content); })
                return faultIn(mode, content);
            else
                return std::nullopt;
        },
        setup);
}

Game startGame(const Setup& setup, const Content& content) {
    return std::visit([&](const auto& mode) { return Game{start(mode, content)}; }, setup);
}

void stepGame(Game& game, const flight::SeatControls& controls, const Content& content,
              TickEvents& events) {
    std::visit(
        [&](auto& state) {
            if constexpr (requires { step(state, controls, content, events); })
                step(state, controls, content, events);
            else
                step(state, controls, content, eventsIn(state.world, events));
        },
        game);
}

bool commandGame(Game& game, const AnyCommand& command, const Content& content,
                 TickEvents& events) {
    return std::visit(
        [&]<class State>(State& state) {
            if constexpr (TakesCommands<State>) {
                const auto* own = std::get_if<Modes::indexOf<State>>(&command);
                return own != nullptr && !obey(state, *own, content, events);
            } else {
                return false;
            }
        },
        game);
}

std::optional<Result> gameResult(const Game& game) {
    return std::visit([](const auto& state) { return resultOf(state); }, game);
}

std::optional<Progress> gameProgress(const Game& game) {
    return std::visit(
        [](const auto& state) -> std::optional<Progress> {
            if constexpr (requires { progressOf(state); })
                return progressOf(state);
            else
                return std::nullopt;
        },
        game);
}

std::uint64_t gameHash(const Game& game) {
    return std::visit([](const auto& state) { return hashOf(state); }, game);
}

const surface::World* groundOf(const Game& game) {
    return std::visit(
        [](const auto& state) -> const surface::World* {
            if constexpr (requires { visitedSurface(state); })
                return visitedSurface(state);
            else
                return ownWorld<surface::World>(state);
        },
        game);
}

const flight::World* spaceOf(const Game& game) {
    if (groundOf(game) != nullptr) return nullptr;
    return std::visit([](const auto& state) { return ownWorld<flight::World>(state); }, game);
}

} // namespace twinwake::game
