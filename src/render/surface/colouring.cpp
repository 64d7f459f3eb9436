#include "surface/colouring.hpp"

#include "effects/chance.hpp"
#include "twinwake/render/camera.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

// Every planet is seen at dusk, so that its ground can darken into the distance under a lit sky.
// clang-format off
constexpr Table<surface::Climate, Colouring> climateColourings{{{
    // Temperate
    {rgb(0x14479C), rgb(0x35A7D4), {rgb(0xDCCB8C), rgb(0x55AE3E), rgb(0x2F8446), rgb(0xA9AE9C)},
     rgb(0x9CC23F), {rgb(0x3FB848), rgb(0x86C93A), rgb(0x239A5C)},
     rgb(0x12304A), {rgb(0xFFC98A), rgb(0x5B8CC9), rgb(0x0E1B4A)}},
    // Tropical
    {rgb(0x0A66A8), rgb(0x3FE0D0), {rgb(0xF7E7B0), rgb(0x4CC254), rgb(0x17904F), rgb(0x5E7F55)},
     rgb(0xB2D94A), {rgb(0x2FCB55), rgb(0x8BDC3A), rgb(0x17A874)},
     rgb(0x143560), {rgb(0xFFB070), rgb(0xD8588C), rgb(0x24175A)}},
    // Autumnal
    {rgb(0x1B3F6E), rgb(0x4A92A8), {rgb(0xCDB98A), rgb(0xB3A23C), rgb(0xA5622C), rgb(0x8D7B74)},
     rgb(0x6F8A34), {rgb(0xF28A22), rgb(0xDE3F26), rgb(0xF7C934)},
     rgb(0x35203A), {rgb(0xFFD98F), rgb(0xB9727A), rgb(0x1E1C44)}},
    // Desert
    {rgb(0x11708C), rgb(0x4FD1BC), {rgb(0x8DB055), rgb(0xEBC478), rgb(0xDB9150), rgb(0xA94F34)},
     rgb(0xF6DFA4), {rgb(0x4DA552), rgb(0x7DB04A), rgb(0x3C9470)},
     rgb(0x4F2238), {rgb(0xFFE2A0), rgb(0xE0784E), rgb(0x33194C)}},
    // Frozen
    {rgb(0x123A6B), rgb(0x62B9DE), {rgb(0xA9DAEE), rgb(0xD3E4F5), rgb(0xB0C4E6), rgb(0xFFFFFF)},
     rgb(0xF6FBFF), {rgb(0x2A8A78), rgb(0x9FDDE6), rgb(0x1F7068)},
     rgb(0x1C2C62), {rgb(0xA8F2D6), rgb(0x2F7C9E), rgb(0x080F36)}},
    // Volcanic
    {rgb(0xFFAE26), rgb(0xE8400F), {rgb(0x6B2A1E), rgb(0x4A3F46), rgb(0x665659), rgb(0x9C8A80)},
     rgb(0x2C252D), {rgb(0xF2C83A), rgb(0xE2662A), rgb(0xB9CC45)},
     rgb(0x2E0C14), {rgb(0xFF7A36), rgb(0x8A1F2E), rgb(0x14060F)}},
    // Fungal
    {rgb(0x0C5A5E), rgb(0x45D79C), {rgb(0xD9C2D8), rgb(0x8F55BD), rgb(0x5C3FA6), rgb(0xE08FC8)},
     rgb(0xC263B4), {rgb(0xFF5E7E), rgb(0xFFB03F), rgb(0x55E2D2)},
     rgb(0x1D1445), {rgb(0xD9F78F), rgb(0x3E9C94), rgb(0x140F3C)}},
    // Crystalline
    {rgb(0x3A1A86), rgb(0xB064E8), {rgb(0xD5CDEB), rgb(0x5E86A6), rgb(0x44587F), rgb(0xC9DCEF)},
     rgb(0x7FB5BE), {rgb(0x62F0FF), rgb(0xFF86E6), rgb(0xB4A0FF)},
     rgb(0x15133C), {rgb(0xFFB3D4), rgb(0x6B55BE), rgb(0x090828)}},
    // Classic: bold greens and blue, under the black sky of space.
    {rgb(0x2C2CB4), rgb(0x3E48CC), {rgb(0x3CB43C), rgb(0x38B038), rgb(0x38B038), rgb(0x44BC44)},
     rgb(0x8C8428), {rgb(0x2FD23C), rgb(0x7FDC32), rgb(0x18A548)},
     rgb(0x03140F), {rgb(0x1B2A66), rgb(0x070B26), rgb(0x000000)}, 0.85F},
}}};
// clang-format on

/// Turns a colour about the axis of the greys.
Colour hueTurned(Colour colour, float angle) {
    const glm::vec3 turned = glm::clamp(rotation(glm::normalize(glm::vec3{1}), angle) *
                                            glm::vec3{colour.red, colour.green, colour.blue},
                                        0.F, 255.F);
    return {static_cast<std::uint8_t>(turned.r), static_cast<std::uint8_t>(turned.g),
            static_cast<std::uint8_t>(turned.b)};
}

} // namespace

Colouring colouringOf(const surface::Planet& planet) {
    using surface::Climate;
    Colouring colours = climateColourings[planet.land.climate];
    if (planet.land.climate == Climate::Classic) return colours;

    const bool alien =
        planet.land.climate == Climate::Fungal || planet.land.climate == Climate::Crystalline;
    const float reach = alien ? 0.7F : 0.22F;
    Random random = Random::stream(planet.seed);
    const float ground = between(random, -reach, reach);
    const float air = between(random, -0.45F, 0.45F);
    for (Colour* colour : {&colours.deeps, &colours.shallows, &colours.patches})
        *colour = hueTurned(*colour, ground);
    for (Colour& colour : colours.land)
        colour = hueTurned(colour, ground);
    for (Colour& colour : colours.foliage)
        colour = hueTurned(colour, ground);
    for (Colour& colour : colours.sky)
        colour = hueTurned(colour, air);
    colours.distance = hueTurned(colours.distance, air);
    return colours;
}

} // namespace twinwake::render
