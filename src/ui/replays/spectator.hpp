#pragma once

#include "common/services.hpp"
#include "play/space_view.hpp"
#include "surface/surface_view.hpp"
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
    Spectator(Frame& frame, const model::Library& meshes, const game::Rules& rules,
              std::vector<std::string> seatNames);

    /// After every tick, with that tick's happenings.
    void observe(const game::Game& game, const game::Happenings& happenings, bool heard = true);
    /// For when the game has jumped.
    void forget();

    void layOut(const Rect& area, const game::Game& game);
    void draw(const Canvas& canvas, const game::Game& game, float blend) const;

    Vantage vantage;

private:
    [[nodiscard]] Seats viewersAmong(std::size_t seats) const;

    // One of each for every kind of world.
    [[nodiscard]] SpaceView& viewFor(const flight::World& world);
    [[nodiscard]] SurfaceView& viewFor(const surface::World& world);
    [[nodiscard]] const SpaceView& viewFor(const flight::World& /*world*/) const { return view_; }
    [[nodiscard]] const SurfaceView& viewFor(const surface::World& /*world*/) const {
        return *surfaceView_;
    }
    void observeWorld(const flight::World& world, const game::Happenings& happenings, bool heard);
    void observeWorld(const surface::World& world, const game::Happenings& happenings, bool heard);

    Borrowed<Frame> frame_;
    const game::Rules& rules_;
    std::vector<std::string> names_;
    SpaceView view_;
    std::optional<SurfaceView> surfaceView_;
    bool jumped_{};
};

[[nodiscard]] std::size_t seatCountOf(const game::Game& game);
[[nodiscard]] bool isInSpace(const game::Game& game);

} // namespace twinwake::ui
