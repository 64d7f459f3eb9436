#pragma once

#include "bench/fights.hpp"
#include "twinwake/render/space.hpp"

namespace twinwake::cli {

/// A staged fight, stopped after some ticks, to be drawn half way between the last two.
struct StillFight {
    StillFight(const game::SharedContent& content, model::Library shapes, int players, Ticks length,
               render::Look look);

    [[nodiscard]] render::Canvas blankCanvas() { return {picture, {1280, 720}}; }

    StagedFight fight;
    model::Library meshes;
    render::Effects effects;
    render::Scene scene;
    render::DrawList picture;
};

/// The twelve ships of `fight12`, as the upper seat of a split screen sees them.
struct View12 {
    View12(const game::SharedContent& content, model::Library shapes);

    void draw();

    StillFight still;
    render::Projector projector;
    render::Camera camera;
};

} // namespace twinwake::cli
