#include "canvas/hues.hpp"
#include "effects/chance.hpp"
#include "sky/plate.hpp"
#include "sky/relief.hpp"
#include "sky/rings.hpp"

namespace twinwake::render {
namespace {

constexpr Colour nightSide{5, 8, 22};

/// An orb on a plate. Its normals have z towards the viewer.
struct Orb {
    Point centre;
    float radius;
    glm::vec3 light;

    [[nodiscard]] Point at(const glm::vec3& normal) const {
        return centre + Point{normal} * radius;
    }
    [[nodiscard]] float daylight(const glm::vec3& normal) const {
        return glm::smoothstep(-0.15F, 0.95F, glm::dot(normal, light));
    }
    [[nodiscard]] Colour lit(Colour colour, const glm::vec3& normal) const {
        const float edgeOn = 1 - std::max(normal.z, 0.F);
        return mixed(nightSide, colour,
                     0.05F + daylight(normal) * (0.42F + 0.3F * edgeOn * edgeOn));
    }
};

/// From the left limb to the right. A parallel sags, as the north pole leans to the viewer.
glm::vec3 onParallel(float latitude, float share, float sag) {
    const float across = -std::cos(share * pi) * std::cos(latitude);
    const float y =
        std::sin(latitude) - sag * std::sin(share * pi) * std::pow(std::cos(latitude), 2.F);
    return {across, y, std::sqrt(std::max(1 - across * across - y * y, 0.F))};
}

void etchLimb(const Plate& plate, const Orb& orb, Colour colour) {
    plate.ribbon(orb.radius > 0.1F ? 80 : 48, {1.6F, true}, [&](float share) {
        const glm::vec3 normal{heading(share * 2 * pi), 0};
        const float day = 0.2F + 0.8F * orb.daylight(normal);
        return Etch{orb.at(normal), orb.at(normal * 1.09F), dimmed(colour, 0.2F + 0.65F * day),
                    faded(colour, 0.4F * day), faded(colour, 0)};
    });
}

/// The half of the rings that is behind the orb, or the half that is before it.
void etchRings(const Plate& plate, const Orb& orb, float start) {
    constexpr float openness = 0.24F;
    const Colour colour = mixed(hueTurned(plate.colour, 0.5F), white, 0.3F);
    for (const RingBand& band : ringBands) {
        plate.ribbon(36, {1.1F}, [&](float share) {
            const Point way = heading(start + share * pi);
            const auto at = [&](float out) {
                return orb.at({way.x * out * 1.15F, way.y * out * openness, 0});
            };
            const float day =
                1 - 0.85F * glm::smoothstep(0.55F, 0.85F,
                                            -glm::dot(glm::vec3{way.x, 0, -way.y}, orb.light));
            return Etch{at(band.outer), at(band.inner), faded(colour, 0.7F * day),
                        faded(colour, band.opacity * day),
                        faded(colour, band.opacity * day * 0.35F)};
        });
    }
}

void etchCraters(const Plate& plate, const Orb& orb, Colour colour, Random& random) {
    std::vector<glm::vec4> dug;
    for (int attempt = 0;
         attempt < static_cast<int>(orb.radius * (plate.grain == Grain::Fine ? 300.F : 110.F));
         ++attempt) {
        const glm::vec3 middle =
            glm::normalize(inBall(random) + orb.light * 0.5F + glm::vec3{0, 0, 0.5F});
        const float size = 0.04F + 0.2F * std::pow(between(random, 0, 1), 2.F);
        const auto touches = [&](const glm::vec4& other) {
            return glm::distance(middle, glm::vec3{other}) < size + other.w;
        };
        if (middle.z < size * 1.3F || std::ranges::any_of(dug, touches)) continue;
        dug.emplace_back(middle, size);
        const glm::mat3 axes = axesFacing(middle);
        plate.ribbon(size > 0.1F ? 20 : 14, {}, [&](float share) {
            const glm::vec3 out = axes * glm::vec3{heading(share * 2 * pi), 0};
            const glm::vec3 normal = glm::normalize(middle + out * size);
            const float shadow = size > 0.1F ? 0.25F + 0.3F * glm::dot(out, orb.light) : 0;
            return Etch{orb.at(normal), orb.at(middle),
                        faded(colour, 0.08F + 0.55F * orb.daylight(normal)),
                        faded(nightSide, shadow), faded(nightSide, 0)};
        });
    }
}

/// In rings about its middle, which meet its limb's corners.
void etchPlainOrb(const Plate& plate, const Orb& orb, Colour colour) {
    constexpr std::array outs{1.F, 0.93F, 0.74F, 0.42F, 0.F};
    for (std::size_t ring = 1; ring < outs.size(); ++ring) {
        plate.ribbon(orb.radius > 0.1F ? 40 : 24, {0}, [&](float share) {
            const auto normal = [share](float out) {
                return glm::vec3{heading(share * 2 * pi) * out, std::sqrt(1 - out * out)};
            };
            const glm::vec3 edge = normal(outs[ring - 1]);
            const glm::vec3 inner = normal(outs[ring]);
            return Etch{orb.at(edge), orb.at(inner), unpainted, orb.lit(colour, edge),
                        orb.lit(colour, inner)};
        });
    }
}

/// From the side that an arena's sun is on, but lower, for the sake of the shadows.
glm::vec3 lightOn(const Plate& plate, float fullness) {
    return glm::normalize(glm::vec3{glm::normalize(Point{arenaSunWay * plate.axes}), fullness});
}

} // namespace

void etchGiant(const Plate& plate) {
    constexpr int belts = 20;
    const Orb orb{{}, 0.235F, lightOn(plate, 0.45F)};
    plate.glow({}, 0.62F, faded(plate.colour, 0.4F));
    etchRings(plate, orb, 0);
    const auto border = [&](int belt, float share) {
        const float latitude = pi * (static_cast<float>(belt) / belts - 0.5F);
        const float weather = noiseAt({share * 7, latitude * 4, 0.5F}, plate.seed);
        return onParallel(latitude + 0.075F * weather * std::cos(latitude), share, 0.2F);
    };
    Random random = Random::stream(plate.seed, 3);
    for (int belt = 0; belt < belts; ++belt) {
        const Colour colour = hueTurned(plate.colour, between(random, -0.4F, 0.4F));
        const Colour pale = mixed(colour, white, between(random, 0, 0.4F));
        plate.ribbon(22, {}, [&](float share) {
            const glm::vec3 edge = border(belt, share);
            const glm::vec3 inner = border(belt + 1, share);
            return Etch{orb.at(edge), orb.at(inner), faded(pale, 0.07F + 0.5F * orb.daylight(edge)),
                        orb.lit(pale, edge), orb.lit(dimmed(colour, 0.62F), inner)};
        });
    }
    etchLimb(plate, orb, plate.colour);
    etchRings(plate, orb, pi);
}

void etchMoons(const Plate& plate) {
    const glm::vec3 light = lightOn(plate, 0.1F);
    Random random = Random::stream(plate.seed, 3);
    float hue = -0.7F;
    for (const Orb& orb : {Orb{{-0.42F, 0.1F}, 0.035F, light}, Orb{{0.06F, 0}, 0.2F, light},
                           Orb{{-0.15F, -0.09F}, 0.08F, light}}) {
        const Colour colour = hueTurned(plate.colour, std::exchange(hue, hue + 0.7F));
        plate.glow(orb.centre, orb.radius * 2.6F, faded(colour, 0.4F));
        etchPlainOrb(plate, orb, colour);
        etchCraters(plate, orb, colour, random);
        etchLimb(plate, orb, colour);
    }
}

/// A dead star, with a live one behind it.
void etchEclipse(const Plate& plate) {
    constexpr float radius = 0.15F;
    const Colour pale = mixed(plate.colour, white, 0.5F);
    plate.glow({}, 0.62F, faded(plate.colour, 0.5F));
    for (int shell = 5; shell > 0; --shell) {
        const float out = static_cast<float>(shell) / 5;
        const Colour colour = mixed(pale, plate.colour, out * 1.5F);
        plate.ribbon(96, {}, [&](float share) {
            const Point way = heading(share * 2 * pi);
            const float streamers = 0.75F + 0.7F * std::pow(way.x, 4.F) +
                                    0.4F * noiseAt({way * 3.6F, out * 0.8F}, plate.seed);
            const auto at = [&](float reach) {
                return way * (radius + 0.19F * reach * reach * streamers);
            };
            return Etch{at(out), at(out - 0.2F), faded(colour, 0.6F - 0.38F * out),
                        faded(colour, shell % 2 == 1 ? 0.26F - 0.18F * out : 0), faded(colour, 0)};
        });
    }
    plate.ribbon(64, {1.8F, true}, [&](float share) {
        return Etch{heading(share * 2 * pi) * radius,
                    {},
                    pale,
                    mixed(nightSide, plate.colour, 0.1F),
                    nightSide};
    });
    plate.spark(heading(2.3F) * radius, 0.06F, pale);
}

} // namespace twinwake::render
