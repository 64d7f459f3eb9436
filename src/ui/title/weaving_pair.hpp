#pragma once

#include "common/resources.hpp"
#include "twinwake/render/space.hpp"

namespace twinwake::ui {

/// The picture behind the title: two ships that plait their wakes, seen from just ahead of them.
class WeavingPair {
public:
    explicit WeavingPair(const Resources& resources);

    void update(float elapsedSeconds);
    void draw(const Canvas& canvas, const render::Options& options) const;

private:
    void step();
    /// Of the middle of the plait, and of each ship about it.
    [[nodiscard]] Vector middleAt(double seconds) const;
    [[nodiscard]] Vector placeAt(double seconds, flight::SeatIndex seat) const;

    game::SharedContent content_;
    model::Library meshes_;
    glm::mat3 axes_; ///< The camera's.
    flight::World world_;
    render::Effects effects_;
    float ticksOwed_{};
};

} // namespace twinwake::ui
