#pragma once

#include "frame/screen.hpp"
#include "play/crew.hpp"
#include "twinwake/render/cockpit.hpp"

namespace twinwake::ui {

using Viewports = FixedList<Rect, flight::maxSeats>;

/// Shares the picture out among some seats, in their order, as the player's settings have it.
[[nodiscard]] Viewports viewportsFor(const Canvas& canvas, Context& context, const Seats& viewers);

/// Large words across a view, with a smaller line below.
void drawBanner(const Canvas& canvas, const Rect& viewport, std::string_view words,
                std::string_view detail, render::Colour colour);

/// What a mode's picture needs besides its state.
struct Viewing {
    const game::Rules& rules;
    std::span<const std::string> names; ///< Of the seats.
    float blend{};
    bool chase{};
};

/// The sight and sound of a world in space, from the seats that have a view.
class Stage {
public:
    Stage(Context& context, const Seats& seatsWithViews)
        : viewers{seatsWithViews}, context_{context} {}

    /// After every tick, with that tick's events.
    void observe(const flight::World& world, const flight::Events& events,
                 const flight::Rules& rules);

    [[nodiscard]] render::Scene scene(const flight::World& world, const flight::Rules& rules,
                                      const render::Sky& sky, float blend) const;

    /// Draws each viewer's part of the screen, with the cockpit that `cockpitOf(seat)` gives.
    template <class CockpitOf>
    Viewports draw(const Canvas& canvas, const render::Scene& scene, CockpitOf cockpitOf) const {
        const Viewports viewports = viewportsFor(canvas, context_, viewers);
        for (std::size_t view = 0; view < viewers.size(); ++view)
            drawSeat(canvas, viewports[view], scene, viewers[view], cockpitOf(viewers[view]));
        fillSpareQuarter(canvas, scene);
        explain(canvas, scene, viewports);
        return viewports;
    }

    Seats viewers;
    render::Show show;

private:
    void fillSpareQuarter(const Canvas& canvas, const render::Scene& scene) const;
    /// Its part of the debug overlay, if that is on.
    void explain(const Canvas& canvas, const render::Scene& scene,
                 const Viewports& viewports) const;

    Context& context_;
};

} // namespace twinwake::ui
