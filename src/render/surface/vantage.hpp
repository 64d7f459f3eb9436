#pragma once

#include "surface/terrain.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/render/surface.hpp"

namespace twinwake::render {

/// Ground is drawn to this many tiles ahead of the craft, and further to each side.
inline constexpr int sightRadius = 50;
/// The outermost tiles fade out, or from high up the ground would have a saw edge.
inline constexpr float fringe = 7;

// As `std::max` and `std::clamp`, but with no comparison to keep a loop from being vectorised.

[[nodiscard]] inline float atLeast(float value, float least) {
    return (value + least + std::abs(value - least)) / 2;
}
[[nodiscard]] inline float heldWithin(float value, float least, float most) {
    return (least + most + std::abs(value - least) - std::abs(value - most)) / 2;
}

/// One seat's view of a planet. The camera never turns: it looks along +z from
/// behind the craft. The ground curves away from the craft, so that it comes over a horizon.
///
/// A "spot" is a place measured from the sea beneath the craft.
class Vantage {
public:
    Vantage(const Canvas& canvas, const Rect& viewport, const SurfaceScene& shown,
            flight::SeatIndex watched);

    const SurfaceScene& scene;
    const Terrain& terrain;
    flight::SeatIndex seat;
    Projector projector;

    /// The world position that spots are measured from.
    [[nodiscard]] const glm::dvec3& origin() const { return origin_; }
    [[nodiscard]] const glm::mat3& axes() const { return axes_; }
    [[nodiscard]] const glm::vec3& eye() const { return eye_; }

    /// The short way round the planet.
    [[nodiscard]] glm::vec3 spotOf(const glm::dvec3& position) const;
    [[nodiscard]] glm::vec3 spotOf(const Vector& position) const {
        return spotOf(toGlm<double>(position));
    }
    /// A tile's near left corner, on the bed of the sea where there is sea.
    [[nodiscard]] glm::vec3 cornerSpot(int x, int z) const {
        return {x * double{tileSide} - origin_.x, terrain.at(x, z).bed,
                z * double{tileSide} - origin_.z};
    }
    /// The spot on the land or sea straight beneath.
    [[nodiscard]] glm::vec3 dropped(const glm::vec3& spot) const {
        return {spot.x, terrain.below(origin_ + glm::dvec3{spot}).height, spot.z};
    }

    /// Views are wide, so a tile to the side counts for only this much of one ahead.
    static constexpr float squeeze = 0.72F;

    /// How far out of sight a spot is getting, in tiles.
    [[nodiscard]] static float rangeOf(const glm::vec3& spot) {
        return std::sqrt(spot.x * spot.x * (squeeze * squeeze) + spot.z * spot.z) / tileSide;
    }

    /// How far the ground has curved away at a range.
    [[nodiscard]] static float dropAt(float range) {
        const float beyond = atLeast(range - flatRadius, 0);
        return beyond * beyond * (curvature * tileSide);
    }

    /// A spot in the viewer's frame.
    [[nodiscard]] glm::vec3 place(glm::vec3 spot) const {
        spot.y -= dropAt(rangeOf(spot));
        return tilted(spot - eye_);
    }

    [[nodiscard]] Placement place(const glm::vec3& spot, const glm::mat3& facing) const {
        return {place(spot), {tilted(facing[0]), tilted(facing[1]), tilted(facing[2])}};
    }

    /// How much of the distance's colour something takes on.
    [[nodiscard]] static float hazeAt(float range) {
        return heldWithin((range - 3) * (1 / 52.F), 0, 0.85F);
    }
    [[nodiscard]] static float hazeAt(const glm::vec3& spot) { return hazeAt(rangeOf(spot)); }

    /// A convex shape laid on the ground. Its corners are spots, whose heights do not matter.
    void fillOnGround(std::span<const glm::vec3> corners, Colour colour) const;
    /// Level, about a spot on the ground.
    void roundShadow(const glm::vec3& spot, float radius) const;

private:
    /// Multiplies by the transposed axes, less the terms that a camera which only tilts lacks.
    [[nodiscard]] glm::vec3 tilted(const glm::vec3& way) const {
        return {way.x, way.y * axes_[1].y + way.z * axes_[1].z,
                way.y * axes_[2].y + way.z * axes_[2].z};
    }

    static constexpr float flatRadius = 16;
    static constexpr float curvature = 0.0075F;

    glm::dvec3 origin_{};
    glm::vec3 eye_{};
    glm::mat3 axes_{1};
};

inline constexpr Colour shadowColour{0, 0, 12, 105};

// The parts of a view, each in a file of its own.

void drawDusk(const Vantage& view);

/// The columns of one row of tiles that may be in view, counted from the planet's origin.
struct TileRow {
    int z{};
    int first{}, last{}; ///< Empty when `last` is the lesser.
};

void drawPadMarkings(const Vantage& view, int z);
void drawScenery(const Vantage& view, const TileRow& row);
/// A craft or a rock, with `axes` in the world's frame and the finish's colour for its paintwork.
void drawLoose(const Vantage& view, const Prop& prop, const glm::vec3& spot, const glm::mat3& axes,
               const Finish& finish);

void drawBuoy(const Vantage& view, std::size_t index, const glm::vec3& spot);
void drawRaft(const Vantage& view, const surface::Call& call, const glm::vec3& spot);
/// The line from a craft at `spot` to a raft, if there is one.
void drawWinch(const Vantage& view, flight::SeatIndex seat, const glm::vec3& spot);
/// From one point of a seat's wake to the next, or to its craft.
void drawWakeLength(const Vantage& view, flight::SeatIndex seat, std::size_t point);

void drawMap(const Vantage& view, const Canvas& canvas, const Rect& box);

} // namespace twinwake::render
