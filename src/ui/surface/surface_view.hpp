#pragma once

#include "common/toolkit.hpp"
#include "play/controls_card.hpp"
#include "play/space_view.hpp"
#include "twinwake/game/surface.hpp"
#include "twinwake/render/surface.hpp"

#include <functional>

namespace twinwake::ui {

/// What the pilot of a lander needs.
[[nodiscard]] Card landerCard();

/// "Lave", or "Lander's landscape".
[[nodiscard]] std::string planetName(std::optional<galaxy::SystemId> system);

/// The sight and sound of a planet, from the seats that have a view.
class SurfaceView : public SeatViews {
public:
    SurfaceView(Frame& host, const surface::World& world, const Seats& seatsWithViews)
        : SeatViews{host, seatsWithViews}, effects{world} {}

    /// After every tick, with that tick's events.
    void observe(const surface::World& world, const surface::Events& events, bool heard = true);

    /// Draws each viewer's part of the screen, with the panel that `panelOf(seat)` gives.
    Viewports draw(const Canvas& canvas, const surface::World& world, float blend,
                   const std::function<render::SurfacePanel(flight::SeatIndex)>& panelOf) const;

    /// A game's views, each with its seat's name and score or, at the end, its result.
    Viewports draw(const Canvas& canvas, const game::SurfaceGame& game, float blend,
                   std::span<const std::string> seatNames, std::optional<int> bestScore = {}) const;

    /// Shows each person the controls that they need next, until they have found them.
    void coach(const Canvas& canvas, const Viewports& viewports, const surface::World& world) const;

    render::SurfaceShow effects;
};

/// In a replay or the demo.
inline void drawWatched(const Canvas& canvas, const SurfaceView& views,
                        const game::SurfaceGame& game, const Viewing& viewing) {
    views.draw(canvas, game, viewing.blend, viewing.names);
}

} // namespace twinwake::ui
