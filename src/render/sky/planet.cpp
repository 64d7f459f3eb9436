#include "sky/planet.hpp"

#include "sky/coasts.hpp"
#include "sky/recent.hpp"
#include "sky/rings.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

/// Land and sea run softly together here. The coasts that are drawn over them are sharp.
void drawGround(const PlanetView& planet, const Relief& relief) {
    const Globe& globe = planet.globe;
    const int rings = std::clamp(globe.sides() / 9, 3, 9);
    const int spokes = globe.sides() / 2;
    const Colour deeps = dimmed(planet.look.sea, 0.6F);
    std::array<Stitch, Globe::mostSides / 2> before;
    for (int ring = 0; ring <= rings; ++ring) {
        const float out = std::sin(pi / 2 * static_cast<float>(ring) / static_cast<float>(rings));
        const glm::vec2 slant = globe.normalSeenAt(out);
        const float haze = 0.45F * std::pow(out, 8.F);
        auto* last = before.data();
        globe.encircle(spokes, {0}, [&](Point way) {
            const glm::vec3 normal{way * slant.x, slant.y};
            const float height = relief.at(normal * planet.turn);
            const Colour sea = mixed(planet.look.sea, deeps, -height * 3);
            const Colour ground = mixed(sea, planet.look.land, height * 5 + 0.3F);
            const Stitch stitch{globe.surface(normal), last->edge, unpainted,
                                planet.lit(mixed(ground, planet.look.air, haze), normal),
                                last->edgeWash};
            *last++ = stitch;
            return ring == 0 ? Stitch{} : stitch;
        });
    }
}

/// The air glows on the day side, inside the limb as well as out.
void drawAir(const PlanetView& planet) {
    const Globe& globe = planet.globe;
    const glm::vec2 limb = globe.normalSeenAt(1);
    const auto dayAt = [&](Point way) {
        return 0.2F + 0.8F * planet.daylight({way * limb.x, limb.y});
    };
    const Colour air = planet.look.air;
    // The limb is rounder than the ground's corners, and this fills the slivers between them.
    const float inside = 1 - 0.035F / limb.x;
    globe.encircle(globe.sides(), {0}, [&](Point way) {
        const Colour colour = dimmed(air, dayAt(way) * 0.7F);
        return Stitch{globe.rim(way), globe.rim(way, std::max(inside, 0.4F)), unpainted, colour,
                      faded(colour, 0)};
    });
    globe.encircle(globe.sides(), {1.6F, true}, [&](Point way) {
        const float day = dayAt(way);
        return Stitch{globe.rim(way), globe.rim(way, 1 + 0.07F / (limb.x * limb.x + 0.02F)),
                      dimmed(air, 0.2F + 0.7F * day), faded(air, 0.42F * day), faded(air, 0)};
    });
}

/// The part of the rings that is nearer than the horizon, or the part that is beyond it.
void drawRings(const PlanetView& planet, bool near) {
    const Globe& globe = planet.globe;
    const glm::mat3 axes = axesFacing(planet.turn[1], {0, 0, -1}); // Its roof leans to the viewer.
    const Colour colour = mixed(planet.look.air, {255, 225, 200}, 0.6F);
    const int steps = std::max(globe.sides() / 2, 16);
    for (const RingBand& band : ringBands) {
        const float lean = std::max(-axes[1].z * band.inner, 1e-6F);
        const float half = std::acos(std::min(globe.size() / lean, 1.F));
        const float sweep = near ? -2 * half : 2 * (pi - half);
        FixedList<Stitch, Globe::mostSides / 2 + 1> ribbon;
        for (int step = 0; step <= steps && sweep != 0; ++step) {
            const Point way =
                heading(half + sweep * static_cast<float>(step) / static_cast<float>(steps));
            const glm::vec3 out = axes[1] * way.x + axes[0] * way.y;
            const float day =
                1 - 0.85F * glm::smoothstep(0.6F, 0.85F, -glm::dot(out, planet.light));
            ribbon.add({globe.surface(out * band.outer), globe.surface(out * band.inner),
                        faded(colour, 0.55F * day), faded(colour, band.opacity * day * 0.6F),
                        faded(colour, band.opacity * day * 0.2F)});
        }
        globe.draw(ribbon);
    }
}

} // namespace

void drawPlanet(const PlanetView& planet) {
    const auto geography = recent<Geography>(planet.look.seed);
    if (planet.globe.size() < 0.4F)
        planet.globe.glow({}, 2.6F, faded(planet.look.air, 0.4F - planet.globe.size()));
    if (planet.look.ringed) drawRings(planet, false);
    if (planet.globe.inView(1.1F)) {
        drawGround(planet, geography->relief);
        drawCoasts(planet, *geography);
        drawAir(planet);
    }
    if (planet.look.ringed) drawRings(planet, true);
}

} // namespace twinwake::render
