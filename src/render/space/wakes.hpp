#pragma once

#include "twinwake/render/projector.hpp"
#include "twinwake/render/space.hpp"

namespace twinwake::render {

/// Draws a scene's wakes and lanes for one camera, a reach at a time, so that each can be painted
/// in its turn. A reach runs from one point of a wake to the next.
class Wakes {
public:
    static constexpr std::size_t mostReaches = flight::maxWakes * flight::maxWakePoints;

    Wakes(const Projector& projector, const Scene& scene, const Camera& camera);

    /// Those that are in view.
    [[nodiscard]] std::size_t reaches() const { return reachCount_; }
    [[nodiscard]] float distanceTo(std::size_t reach) const;
    void draw(std::size_t reach) const;

private:
    /// A point of a wake, in the camera's frame.
    struct Knot {
        glm::vec3 place;
        glm::vec3 slope; ///< How far the place moves for a tick more of age.
        float age;       ///< In ticks.
    };
    struct Reach {
        const flight::Wake* wake;
        Knot young, old;
    };
    /// A cut across a wake: its middle, and two unit vectors square to its run.
    struct Section {
        glm::vec3 place, across, up;
        float age;
        float pace; ///< Of the ship when it passed, per tick.
    };

    void addReachesOf(const flight::Wake& wake);
    [[nodiscard]] Section sectionOf(const Reach& reach, float along) const;
    void drawRibbon(const flight::Wake& wake, const Section& from, const Section& to) const;
    void drawFire(const flight::Wake& wake, const Section& from, const Section& to,
                  float heat) const;
    void drawLane(const Reach& reach) const;
    /// With `barbs`, every other corner is drawn in.
    void drawHoop(const Section& section, float radius, const Pen& pen, bool barbs = false) const;
    [[nodiscard]] Colour colourOf(const flight::Wake& wake) const;
    /// Falls to nothing close to the camera, where a wake would fill the view.
    [[nodiscard]] float clarityAt(const flight::Wake& wake, const glm::vec3& place) const;

    const Projector& projector_;
    const Scene& scene_;
    const Camera& camera_;
    float now_; ///< In ticks, by the world's clock.
    std::array<Reach, mostReaches> reaches_;
    std::size_t reachCount_{};
};

} // namespace twinwake::render
