#pragma once

#include "common/services.hpp"
#include "play/play_screen.hpp"
#include "surface/surface_view.hpp"

namespace twinwake::ui {

/// What the menus have settled. Each game adds a seed of its own.
struct SurfaceChoices {
    game::SharedContent content;
    game::SurfaceSetup setup;
    Crew crew;
    bool showComputers{};
};

/// Each handling has its own in the score game, and each mix of people and computers in a rescue.
/// It is the starting score if there is none, or the file is faulty.
[[nodiscard]] int bestSurfaceScore(Frame& frame, const Resources& resources,
                                   const game::SurfaceSetup& setup, std::size_t people = 1);

/// Plays one game over a planet.
class SurfaceScreen final : public PlayScreen {
public:
    SurfaceScreen(Frame& host, Services& shared, const SurfaceChoices& choices);

    [[nodiscard]] std::string_view name() const override { return "surface"; }
    void draw(const Canvas& canvas) const override;
    void onTop() override;
    void onClose() override;

    [[nodiscard]] const game::SurfaceGame& game() const {
        return live().state<game::SurfaceGame>();
    }

private:
    void afterTick() override;
    [[nodiscard]] MenuRows pauseRows() override;
    [[nodiscard]] Card card() const override { return landerCard(choices_.setup.mode); }

    void store();
    [[nodiscard]] std::string resultTitle() const;
    [[nodiscard]] std::string resultMessage() const;
    [[nodiscard]] std::string againstTheBest() const;
    void showResult();
    [[nodiscard]] MenuRow restartRow(std::string label);

    SurfaceChoices choices_;
    std::vector<std::string> names_;
    std::optional<int> best_; ///< To beat, when a person plays for a score.
    bool stored_{};
};

} // namespace twinwake::ui
