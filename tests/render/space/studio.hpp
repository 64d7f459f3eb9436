#pragma once

#include "support/meshes.hpp"
#include "support/range.hpp"
#include "twinwake/render/cockpit.hpp"

namespace twinwake::test {

/// A firing range that is watched and can be drawn, against an empty sky.
struct Studio : Range {
    using Range::Range;

    render::Effects effects;
    render::Scene scene{
        .world = world,
        .rules = rules,
        .effects = effects,
        .meshes = ourMeshes(),
        .sky = {.sparse = true},
        .options = {.viewpoints = {render::Viewpoint::Cockpit, render::Viewpoint::Cockpit}}};
    render::DrawList picture;

    void watch(Ticks length = oneTick) {
        for (; length > Ticks{}; length -= oneTick) {
            flight::Events events;
            step(world, controls, rules, events);
            effects.observe(world, events, rules, scene.meshes);
        }
    }

    [[nodiscard]] render::Canvas blank(render::Point size = {1280, 720}) { return {picture, size}; }

    const render::DrawList& spaceFrom(flight::SeatIndex index) {
        const render::Canvas canvas = blank();
        drawSpace(canvas, canvas.bounds(), scene, cockpitCamera(scene, index));
        return picture;
    }
    const render::DrawList& cockpitOf(flight::SeatIndex index,
                                      const render::Cockpit& cockpit = {}) {
        const render::Canvas canvas = blank();
        drawSeat(canvas, canvas.bounds(), scene, index, cockpit);
        return picture;
    }
};

} // namespace twinwake::test
