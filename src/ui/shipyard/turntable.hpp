#pragma once

#include "common/toolkit.hpp"
#include "twinwake/model/mesh.hpp"
#include "twinwake/render/options.hpp"

namespace twinwake::ui {

/// A stand on which a ship turns by itself, unless the player has just turned it.
class Turntable {
public:
    void update(float elapsedSeconds);
    /// By steps to the right and upwards.
    void nudge(int across, int up);
    void draw(const Canvas& canvas, const Rect& area, const model::Mesh& mesh,
              render::Colour colour, const render::Options& options) const;

private:
    Point angles_{0.7F, 0.45F}; ///< Turn and tilt, in radians.
    Point wanted_ = angles_;
    float restingSeconds_{};
};

} // namespace twinwake::ui
