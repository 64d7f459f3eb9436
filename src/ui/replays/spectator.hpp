#pragma once

#include "play/stage.hpp"
#include "surface/surface_stage.hpp"
#include "twinwake/game/modes.hpp"

namespace twinwake::ui {

/// Where someone who is only watching sits.
struct Vantage {
    std::optional<flight::SeatIndex> seat; ///< Nothing for all of them, in split screen.
    bool chase{};
};

/// The sight and sound of a game of any mode that nobody here is playing: a replay, or the demo.
class Spectator {
public:
    /// `rules` must outlive it.
    Spectator(Context& context, const game::Rules& rules, std::vector<std::string> seatNames);

    /// After every tick, with that tick's happenings.
    void observe(const game::Game& game, const game::Happenings& happenings, bool heard = true);
    /// For when the game has jumped.
    void forget();

    void draw(const Canvas& canvas, const game::Game& game, float blend);

    Vantage vantage;

private:
    [[nodiscard]] Seats viewersAmong(std::size_t seats) const;

    // One of each for every kind of world.
    [[nodiscard]] Stage& stageFor(const flight::World& world);
    [[nodiscard]] SurfaceStage& stageFor(const surface::World& world);
    void observeWorld(const flight::World& world, const game::Happenings& happenings, bool heard);
    void observeWorld(const surface::World& world, const game::Happenings& happenings, bool heard);

    Context& context_;
    const game::Rules& rules_;
    std::vector<std::string> names_;
    Stage stage_;
    std::optional<SurfaceStage> surfaceStage_;
    bool jumped_{};
};

[[nodiscard]] std::size_t seatCountOf(const game::Game& game);
[[nodiscard]] bool isInSpace(const game::Game& game);

} // namespace twinwake::ui
