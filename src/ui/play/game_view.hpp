#pragma once

#include "common/toolkit.hpp"
#include "play/crew.hpp"
#include "twinwake/game/content.hpp"
#include "twinwake/game/modes.hpp"
#include "twinwake/render/cockpit.hpp"
#include "twinwake/render/surface.hpp"

namespace twinwake::ui {

using Viewports = FixedList<Rect, flight::maxSeats>;

/// Large words across a view, with a smaller line below.
void drawBanner(const Canvas& canvas, const Rect& viewport, std::string_view words,
                std::string_view detail, render::Colour colour);

/// Which music suits a game as it stands.
[[nodiscard]] music::Occasion occasionOf(const game::Game& game);

/// What a mode's picture needs besides its state and a GameView. For replays and the demo, each
/// mode has a `drawWatched(canvas, view, state, viewing)`.
struct Viewing {
    std::span<const std::string> names; ///< Of the seats.
    float blend{};
    bool chase{};
};

/// The sight and sound of a game of any mode, in space or over a planet, from the seats that have
/// a view.
class GameView {
public:
    GameView(Frame& frame, game::SharedContent content, model::Library meshes, const Seats& seats);

    /// After every tick, with that tick's events.
    void observe(const game::Game& game, const game::TickEvents& events, bool heard = true);
    /// The next tick observed follows from a corrected past, so its leaps are to be smoothed.
    void expectCorrection() { effects_.expectCorrection(); }
    /// Forgets beams, wreckage and messages: for when the game has begun, or has jumped.
    void restart(const game::Game& game);
    /// Keeps up with a game that may have gone between space and a planet.
    void follow(const game::Game& game);
    /// Replaces a seat's message line.
    void say(flight::SeatIndex seat, std::string_view words, Ticks length);

    /// Shares `area` out as the theme has it, and rests the mouse on its pilot's sights.
    void layOut(const Rect& area);
    /// In the order of `viewers`.
    [[nodiscard]] const Viewports& viewports() const { return viewports_; }

    [[nodiscard]] const Frame& frame() const { return *frame_; }
    [[nodiscard]] const game::Content& content() const { return *content_; }
    [[nodiscard]] const game::SharedContent& sharedContent() const { return content_; }
    [[nodiscard]] const model::Library& meshes() const { return meshes_; }
    [[nodiscard]] const render::Effects& effects() const { return effects_; }

    [[nodiscard]] render::Scene scene(const flight::World& world, const render::Sky& sky,
                                      float blend) const;
    /// Only while the game is over a planet.
    [[nodiscard]] render::SurfaceScene scene(const surface::World& world, float blend) const;

    /// Each viewer's part of the screen, with the cockpit or panel that is given for its seat.
    void draw(const Canvas& canvas, const render::Scene& scene,
              const std::function<render::Cockpit(flight::SeatIndex)>& cockpitOf) const;
    void draw(const Canvas& canvas, const render::SurfaceScene& scene,
              const std::function<render::SurfacePanel(flight::SeatIndex)>& panelOf) const;

    Seats viewers;

private:
    void fillSpareQuarter(const Canvas& canvas, const render::Scene& scene) const;

    Borrowed<Frame> frame_;
    game::SharedContent content_;
    model::Library meshes_;
    render::Effects effects_;
    std::optional<render::SurfaceEffects> surfaceEffects_;
    Viewports viewports_;
};

} // namespace twinwake::ui
