#pragma once

#include "twinwake/flight/senses.hpp"
#include "twinwake/render/cockpit.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::render {

/// What every part of one seat's overlay draws from. Its canvas is scaled to suit the viewport,
/// which is at least 600 of its units wide and 300 tall.
struct Overlay {
    Canvas canvas;
    Rect area;
    const Scene& scene;
    const Cockpit& cockpit;
    flight::SeatIndex index;
    const Camera& camera;
    const Projector& projector; ///< Onto `canvas`.

    [[nodiscard]] const flight::Seat& seat() const { return scene.world.seats[index]; }
    [[nodiscard]] const flight::Ship& ship() const { return scene.world.shipOf(index); }
    [[nodiscard]] const SeatEffects& shown() const { return scene.effects.of(index); }
    [[nodiscard]] const Palette& palette() const { return canvas.palette(); }
    [[nodiscard]] const Livery& livery() const { return palette().seats[index]; }

    /// Of a ship's blip, bracket and arrow. An enemy in a seat keeps its seat's colour.
    [[nodiscard]] Colour markOf(const flight::Ship& other) const {
        const bool raider = !other.seat && flight::isEnemy(scene.world, index, other);
        return raider ? palette().danger : colourOf(other.family, other.seat, palette());
    }
    /// Whether the ship will be, if it holds its course.
    [[nodiscard]] bool outsideArenaIn(int beatsAhead) const {
        const std::optional<Length>& boundary = scene.world.conditions.boundary;
        const Pose& pose = ship().pose;
        return boundary &&
               !within(pose.position + pose.orientation.nose * (travelPerBeat(ship()) * beatsAhead),
                       *boundary);
    }
    /// A colour that throbs to catch the eye, unless the player has asked for fewer flashes.
    [[nodiscard]] Colour urgent(Colour colour) const {
        if (scene.options.reduceFlashes) return colour;
        return dimmed(colour, 0.8F + 0.2F * std::sin(scene.seconds() * 14));
    }
    /// How far above and below the sights there is room for arrows.
    [[nodiscard]] float ringRadius() const {
        return std::min(std::min(area.width, area.height) * 0.27F, area.height / 2 - 96);
    }
};

inline constexpr float smallPrint = 9.5F;
/// From the middle of the view to just past the sights. No label comes within it.
inline constexpr float sightsReach = 26;
/// Enough to turn round in, before the edge of the arena.
inline constexpr int beatsOfWarning = 45;

/// Has `stroke` draw with a dark pen and then with `pen`, so that a mark of any colour shows on a
/// sun.
void drawEdged(const Pen& pen, auto stroke) {
    stroke(Pen{faded(black, 0.8F), pen.width + 3, false});
    stroke(pen);
}

/// The seat's own beams, its sights, hit markers and the direction of damage.
void drawSights(const Overlay& overlay);
/// Brackets on the ships that matter, and arrows to those out of view.
void drawTargets(const Overlay& overlay, bool arrows);
/// Points from the ring towards something out of view. Gives its base, and the way that it points.
std::pair<Point, Point> drawPointer(const Overlay& overlay, const glm::vec3& seen, Colour colour);
void drawWaypoint(const Overlay& overlay, const Waypoint& waypoint);
/// Dials either side of the scanner and compass, along the bottom.
void drawDashboard(const Overlay& overlay);
void drawScanner(const Overlay& overlay, Point centre, Point radii);
void drawCompass(const Overlay& overlay, Point centre, float radius);

} // namespace twinwake::render
