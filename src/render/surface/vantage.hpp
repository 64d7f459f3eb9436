#pragma once

#include "surface/terrain.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/render/surface.hpp"

namespace twinwake::render {

/// Ground is drawn to this many tiles ahead of the craft, and further to each side.
inline constexpr int sightRadius = 50;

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

    /// A spot in the viewer's frame.
    [[nodiscard]] glm::vec3 place(glm::vec3 spot) const {
        const float beyond = std::max(rangeOf(spot) - flatRadius, 0.F);
        spot.y -= beyond * beyond * curvature * tileSide;
        return (spot - eye_) * axes_;
    }

    [[nodiscard]] Placement place(const glm::vec3& spot, const glm::mat3& facing) const {
        return {place(spot), glm::transpose(axes_) * facing};
    }

    /// How much of the distance's colour something takes on.
    [[nodiscard]] static float hazeAt(const glm::vec3& spot) {
        return std::clamp((rangeOf(spot) - 3) / 52, 0.F, 0.85F);
    }

    /// A solid shape, lit and hazed. `facing` is in the world's frame.
    void draw(const model::Mesh& mesh, const glm::vec3& spot, const glm::mat3& facing,
              Finish finish = {}) const;
    /// A convex shape laid on the ground. Its corners are spots, whose heights do not matter.
    void fillOnGround(std::span<const glm::vec3> corners, Colour colour) const;
    void roundShadow(const glm::vec3& spot, float radius) const;

private:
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

[[nodiscard]] TileRow tileRowAt(const Vantage& view, int z);
/// Returns how many of its tiles were in view.
int drawTiles(const Vantage& view, const TileRow& row);
void drawPadMarkings(const Vantage& view, int z);
void drawScenery(const Vantage& view, const TileRow& row);

void drawMap(const Vantage& view, const Canvas& canvas, const Rect& box);

} // namespace twinwake::render
