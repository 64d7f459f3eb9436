#pragma once

#include "cockpit/label_room.hpp"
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
    /// Whether the ship is outside the arena, or will be if it holds its course. An edge that turns
    /// ships back needs no warning.
    [[nodiscard]] bool outsideArena(bool orSoon = false) const {
        constexpr int beatsToTurnRound = 45;
        const std::optional<Length>& boundary = scene.world.conditions.boundary;
        const Pose& pose = ship().pose;
        const Vector run = pose.orientation.nose * (travelPerBeat(ship()) * beatsToTurnRound);
        const bool warned = orSoon && scene.rules.steering.edgeTurn == Angle{};
        return boundary && (!within(pose.position, *boundary) ||
                            (warned && !within(pose.position + run, *boundary)));
    }
    /// Where the sights must be put for the guns to bear on a point, if that is in view. From the
    /// chase camera it is not quite where the point is seen.
    [[nodiscard]] std::optional<Point> aimingPoint(const Vector& point) const {
        const Vector gun = scene.stanceOf(ship()).position;
        const glm::vec3 seen =
            place(camera.stance, gun + directionOf(point - ship().pose.position) * sightsMeetAt);
        return projector.sees(seen) ? std::optional{projector.project(seen)} : std::nullopt;
    }
    /// A colour that throbs to catch the eye, unless the player has asked for fewer flashes.
    [[nodiscard]] Colour urgent(Colour colour) const {
        if (scene.options.reduceFlashes) return colour;
        return dimmed(colour, 0.6F + 0.4F * pulse(scene.seconds(), Rate{2}));
    }
    /// Of an instrument that is in danger.
    [[nodiscard]] Colour alarm() const {
        const bool pale = scene.options.flashingBars && !blink(scene.seconds(), Rate{1});
        return pale ? palette().text : palette().danger;
    }
    /// The radii of the bearing ring, which goes round the sights and the ship.
    [[nodiscard]] Point ring() const {
        const float tall =
            std::min(std::min(area.width, area.height) * 0.34F, area.height / 2 - 52);
        return {std::clamp(tall * 1.5F, 190.F, std::max(area.width * 0.34F, 190.F)), tall};
    }
};

template <class Amount>
[[nodiscard]] float shareOf(Amount part, Amount whole) {
    return whole > Amount{} ? as<float>(part) / as<float>(whole) : 0;
}

inline constexpr float smallPrint = 9.5F;
/// From the middle of the view to just past the sights. No label comes within it.
inline constexpr float sightsReach = 26;
/// And to just past the gauges.
inline constexpr float gaugesReach = 78;

/// Has `stroke` draw with a dark pen and then with `pen`, so that a mark of any colour shows on a
/// sun.
void drawEdged(const Pen& pen, auto stroke) {
    stroke(Pen{faded(black, 0.8F), pen.width + 3, false});
    stroke(pen);
}

/// The seat's own beam, its sights, hit markers and the direction of damage.
void drawSights(const Overlay& overlay);
/// What a shot would do, if it were fired now.
enum class Aim : std::uint8_t { Off, OutOfRange, On };
/// These two need a weapon. Where to aim a shot that flies, and how far the weapon is wound up.
Aim drawLead(const Overlay& overlay);
void drawWeaponState(const Overlay& overlay);
/// Which way a drifting ship is really going.
void drawCourse(const Overlay& overlay);
/// Arcs round the sights.
void drawGauges(const Overlay& overlay, LabelRoom& room);
/// The mode's own lamps, if it has any, out of the way in the bottom right corner.
void drawLamps(const Overlay& overlay);

/// A place on the ring, and the way out from the middle there.
struct Bearing {
    Point place, way;
};
[[nodiscard]] Bearing bearingOf(const Overlay& overlay, const glm::vec3& seen);
/// The ring, with a pip for each thing that is out of view.
void drawBearings(const Overlay& overlay);
/// A sign for each thing that is played for, and an arrow to the one that the seat should make for.
void drawMarkSigns(const Overlay& overlay, LabelRoom& room);
/// Brackets on the ships that matter, and arrows to those out of view.
void drawTargets(const Overlay& overlay, bool arrows, LabelRoom& room);
/// Points from the ring towards something out of view.
Bearing drawPointer(const Overlay& overlay, const glm::vec3& seen, Colour colour);
void drawWaypoint(const Overlay& overlay, const Waypoint& waypoint, LabelRoom& room);

} // namespace twinwake::render
