#include "sky/planet.hpp"

#include "sky/coasts.hpp"
#include "sky/islets.hpp"
#include "sky/recent.hpp"
#include "sky/rings.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

/// Land and sea run softly together here. The coasts that are drawn over them are sharp.
void drawGround(const PlanetView& planet, const Relief& relief) {
    const Globe& globe = planet.globe;
    const int rings = globe.grain() == Grain::Fine ? std::clamp(globe.sides() / 10, 3, 12) : 3;
    const int spokes = globe.sides() / 2;
    const Colour deeps = dimmed(planet.look.sea, 0.6F);
    std::array<Tinted<glm::vec3>, Globe::mostSides / 2> before;

    for (int ring = 0; ring <= rings; ++ring) {
        const float out = std::sin(pi / 2 * static_cast<float>(ring) / static_cast<float>(rings));
        const glm::vec2 slant = globe.normalSeenAt(out);
        const Blend haze{planet.look.air, 0.45F * std::pow(out, 8.F)};
        const auto groundAt = [&](Point way) {
            const glm::vec3 normal{way * slant.x, slant.y};
            const float height = relief.at(normal * planet.turn);
            const Blend tint = height > -0.06F
                                   ? Blend{planet.look.land, std::min(height * 5 + 0.3F, 1.F)}
                                   : Blend{deeps, std::min(-height * 3 - 0.18F, 1.F)};
            return Tinted<glm::vec3>{globe.surface(normal), planet.lit(haze(tint(planet.look.sea)),
                                                                       planet.daylight(normal))};
        };
        if (ring == 0) {
            before.fill(groundAt({}));
            continue;
        }
        auto* last = before.data();
        globe.encircle(spokes, {0}, [&](Point way) {
            const Tinted<glm::vec3> here = groundAt(way);
            const Tinted<glm::vec3> inner = std::exchange(*last++, here);
            return Stitch{here.place, inner.place, unpainted, here.colour, inner.colour};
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
    const float inside = std::max(1 - 0.035F / limb.x, 0.4F);
    globe.encircle(globe.sides(), {0}, [&](Point way) {
        const Colour colour = dimmed(air, dayAt(way) * 0.7F);
        return Stitch{globe.rim(way), globe.rim(way, inside), unpainted, colour, veiled(colour, 0)};
    });
    const float outside = 1 + 0.07F / (limb.x * limb.x + 0.02F);
    globe.encircle(globe.sides(), {1.6F, true}, [&](Point way) {
        const float day = dayAt(way);
        return Stitch{globe.rim(way), globe.rim(way, outside), dimmed(air, 0.2F + 0.7F * day),
                      veiled(air, 0.42F * day), veiled(air, 0)};
    });
}

/// The part of the rings that is nearer than the horizon, or the part that is beyond it.
[[gnu::flatten]] void drawRings(const PlanetView& planet, bool near) {
    const Globe& globe = planet.globe;
    const glm::mat3 axes = axesFacing(planet.turn[1], {0, 0, -1}); // Its roof leans to the viewer.
    const Colour colour = mixed(planet.look.air, {255, 196, 150}, 0.75F);
    for (const RingBand& band : ringBands) {
        if (globe.grain() == Grain::Coarse && band.opacity < 0.3F) continue;
        const float lean = std::max(-axes[1].z * band.inner, 1e-6F);
        const float half = std::acos(std::min(globe.size() / lean, 1.F));
        const float sweep = near ? -2 * half : 2 * (pi - half);
        if (sweep == 0) continue;
        const int steps = globe.sides() / 2 + 4;
        const Point turn = heading(sweep / static_cast<float>(steps));
        Needle ribbon = globe.needle();
        Point way = heading(half);
        for (int step = 0; step <= steps; ++step, way = turnedBy(way, turn)) {
            const glm::vec3 out = axes[1] * way.x + axes[0] * way.y;
            const float day =
                1 - 0.85F * glm::smoothstep(0.6F, 0.85F, -glm::dot(out, planet.light));
            ribbon.add({globe.surface(out * band.outer), globe.surface(out * band.inner),
                        veiled(colour, 0.5F * day), veiled(colour, band.opacity * day * 0.6F),
                        veiled(colour, band.opacity * day * 0.2F)});
        }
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
        drawIslets(planet);
        drawHarbours(planet, *geography);
        drawAir(planet);
    }
    if (planet.look.ringed) drawRings(planet, true);
}

} // namespace twinwake::render
