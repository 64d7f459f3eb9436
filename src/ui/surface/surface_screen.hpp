#pragma once

#include "common/services.hpp"
#include "play/game_recorder.hpp"
#include "play/play_screen.hpp"
#include "surface/surface_view.hpp"
#include "twinwake/game/surface_pilots.hpp"

namespace twinwake::ui {

/// What the menus have settled. Each game adds a seed of its own.
struct SurfaceChoices {
    game::SurfaceMode mode{};
    std::optional<galaxy::SystemId> system;
    Crew crew;
    std::array<surface::Handling, surface::maxCraft> handling{};
    bool showComputers{};
};

/// Each handling has its own. Says so, and gives the starting score, if the file is faulty.
[[nodiscard]] int bestSurfaceScore(Frame& frame, Services& services, surface::Handling handling);

/// Plays one game over a planet.
class SurfaceScreen final : public PlayScreen {
public:
    SurfaceScreen(Frame& host, Services& shared, const SurfaceChoices& choices);

    [[nodiscard]] std::string_view name() const override { return "surface"; }
    void layOut() override { view_.layOut(frame->bounds()); }
    void draw(const Canvas& canvas) const override;
    void onTop() override;
    void onClose() override;

    [[nodiscard]] const game::SurfaceGame& game() const { return game_; }

private:
    void tick(const flight::SeatControls& people) override;
    [[nodiscard]] MenuRows pauseRows() override;
    [[nodiscard]] Card card() const override { return landerCard(); }

    void store();
    void showResult();
    [[nodiscard]] MenuRow restartRow(std::string label);

    SurfaceChoices choices_;
    std::vector<std::string> names_;
    game::Rules rules_;
    game::SurfaceGame game_;
    game::SurfacePilots pilots_;
    SurfaceView view_;
    GameRecorder recorder_{frame->notices, services->resources.data};
    std::optional<int> best_; ///< To beat, when a person plays for a score.
    bool stored_{};
};

} // namespace twinwake::ui
