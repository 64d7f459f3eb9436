#pragma once

#include "twinwake/render/projector.hpp"
#include "twinwake/render/space.hpp"

namespace twinwake::render {

/// A tower's great lamp: its glare, and two beams that sweep round level with the mesh.
void drawLamp(const Projector& projector, const model::Light& lamp, const Placement& placement,
              float seconds);

/// The lights that lead into a tower, which answer to the ship that the camera is flown by.
class Fairway {
public:
    /// `scene.harbours` must be set.
    Fairway(const Projector& projector, const Scene& scene, const Camera& camera,
            const flight::Ship& tower);

    /// Whether it is on the viewer's side of the tower, and so is painted after it.
    [[nodiscard]] bool facesViewer() const { return glm::dot(mouth_.axes[2], mouth_.position) < 0; }
    void draw() const;

private:
    /// Right, up and out from the middle of the mouth, into the viewer's frame.
    [[nodiscard]] glm::vec3 at(Point across, float out) const {
        return mouth_.position + mouth_.axes * glm::vec3{across, out};
    }
    void drawInnerLight() const;
    void drawOuterLight() const;
    void drawPaceMarks() const;
    void drawBar() const;

    const Projector& projector_;
    Placement mouth_;
    float paced_; ///< How far a ship at the speed limit would have come since the clock began.
    bool closed_;
    bool inLine_{}, tooFast_{};
};

} // namespace twinwake::render
