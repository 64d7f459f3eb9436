#pragma once

#include "common/toolkit.hpp"
#include "play/seat_views.hpp"
#include "twinwake/render/cockpit.hpp"

namespace twinwake::ui {

/// What a mode's picture needs besides its state.
struct Viewing {
    const game::Rules& rules;
    std::span<const std::string> names; ///< Of the seats.
    float blend{};
    bool chase{};
};

/// The sight and sound of a world in space, from the seats that have a view.
class SpaceView : public SeatViews {
public:
    /// `meshes` must outlive it.
    SpaceView(Frame& host, const model::Library& meshes, const Seats& seatsWithViews)
        : SeatViews{host, seatsWithViews}, meshes_{meshes} {}

    /// After every tick, with that tick's events.
    void observe(const flight::World& world, const flight::Events& events,
                 const flight::Rules& rules, bool heard = true);

    [[nodiscard]] render::Scene scene(const flight::World& world, const flight::Rules& rules,
                                      const render::Sky& sky, float blend) const;

    /// Draws each viewer's part of the screen, with the cockpit that `cockpitOf(seat)` gives.
    template <class CockpitOf>
    Viewports draw(const Canvas& canvas, const render::Scene& scene, CockpitOf cockpitOf) const {
        const Viewports& viewports = this->viewports();
        for (std::size_t view = 0; view < viewers.size(); ++view)
            drawSeat(canvas, viewports[view], scene, viewers[view], cockpitOf(viewers[view]));
        fillSpareQuarter(canvas, scene);
        explain(canvas, scene, viewports);
        return viewports;
    }

    render::Show effects;

private:
    void fillSpareQuarter(const Canvas& canvas, const render::Scene& scene) const;
    /// Its part of the debug overlay, if that is on.
    void explain(const Canvas& canvas, const render::Scene& scene,
                 const Viewports& viewports) const;

    const model::Library& meshes_;
};

} // namespace twinwake::ui
