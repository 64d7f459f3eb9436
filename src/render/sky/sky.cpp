#include "twinwake/render/sky.hpp"

#include "canvas/hues.hpp"
#include "effects/chance.hpp"
#include "sky/bodies.hpp"
#include "sky/seamarks.hpp"
#include "surface/colouring.hpp"

#include <glm/trigonometric.hpp>

namespace twinwake::render {
namespace {

/// Colours that sit well together. A system turns their hues a little.
struct Scheme {
    int water, banks, deeps, seamark;
};

constexpr std::array<Scheme, 8> schemes{{{0x0A1230, 0x0E5E6E, 0x3A2478, 0xF2A0C0},
                                         {0x06182A, 0x0C6450, 0x16308A, 0xA8C4FF},
                                         {0x100E30, 0x74286A, 0x0E4468, 0x7FE0D8},
                                         {0x081434, 0x1C4C9C, 0x521E5E, 0xFFB890},
                                         {0x051A24, 0x0A6070, 0x54263C, 0xD8B0FF},
                                         {0x0E0F2E, 0x7E3440, 0x262880, 0x88C8FF},
                                         {0x0C1032, 0x4C3498, 0x084A52, 0xA0F0C0},
                                         {0x08162E, 0x0E6862, 0x303088, 0xFFB0A0}}};

constexpr std::array sunColours{0xFFC46A, 0xFFA850, 0xFFE2A8, 0xFF8C5A, 0xCFE4FF};

/// About as bright as any other planet's.
Colour levelled(Colour colour) {
    const glm::vec3 parts = channelsOf(colour);
    return colourFrom(parts * (420 / std::max(parts.r + parts.g + parts.b, 1.F)));
}

int hexFrom(Colour colour) {
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

} // namespace

Sky skyOf(const game::ArenaLook& look) {
    constexpr float distance = 1000;
    const float radius = distance * std::sin(glm::radians(static_cast<float>(look.sunDegrees)));
    Sky sky{.look = look};
    if (look.sunDegrees > 0)
        sky.sun = Body{toVector(arenaSunWay * distance), toVector({radius, 0, 0}).x, true};
    return sky;
}

Sky duelSky(const game::Arena& arena) {
    return skyOf(arena.look);
}

game::ArenaLook seededLook(std::uint64_t seed) {
    using enum game::Seamark;
    constexpr std::array seamarks{Whirl, Comet, Eclipse, Eye, Arch};
    Random random = Random::stream(seed, 5);
    const Scheme& scheme = random.pick(schemes);
    const auto turned = [&random](int hex, float most) {
        return hexFrom(hueTurned(rgb(hex), between(random, -most, most)));
    };
    return {.seed = random.below(1'000'000),
            .water = scheme.water,
            .banks = turned(scheme.banks, 0.25F),
            .deeps = turned(scheme.deeps, 0.25F),
            .sun = random.pick(sunColours),
            .seamark = random.pick(seamarks),
            .seamarkColour = turned(scheme.seamark, 0.5F)};
}

Sky straySky(std::uint64_t seed) {
    game::ArenaLook look = seededLook(seed);
    look.water = 0x060A1E;
    look.banks = 0x222C48;
    look.deeps = 0x2A1230;
    look.seamark = game::Seamark::Eclipse;
    look.seamarkColour = 0x8A4058;
    return {.look = look, .sparse = true};
}

PlanetLook planetLookOf(const surface::Planet& planet, const surface::Rules& rules) {
    const Colouring colours = colouringOf(planet, rules);
    return {.seed = static_cast<std::uint32_t>(planet.seed),
            .sea = mixed(colours.deeps, colours.shallows, 0.55F),
            .land = mixed(levelled(mixed(colours.land[1], colours.foliage[0], 0.4F)),
                          {120, 160, 210}, 0.18F),
            .air = mixed(colours.shallows, {150, 205, 255}, 0.6F)};
}

glm::mat3 facingSeamark(float aside) {
    return axesFacing(seamarkWay) * rotation({0, 1, 0}, aside);
}

void drawSky(const Canvas& canvas, const Rect& viewport, const Sky& sky, const glm::mat3& axes,
             float seconds) {
    const Options options;
    const Projector projector{canvas, viewport, options.fieldOfView};
    const Stance viewer{{}, axes};
    Bodies bodies{projector, viewer, sky, options, seconds};
    bodies.drawBackdrop();
    bodies.drawBeyond(0);
}

} // namespace twinwake::render
