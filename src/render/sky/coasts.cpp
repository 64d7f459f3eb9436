#include "sky/coasts.hpp"

#include "twinwake/math/random.hpp"

namespace twinwake::render {

Geography::Geography(std::uint32_t seed)
    : relief{[seed](const glm::vec3& way) {
          return 1.3F * swirlAt(way, seed, 2.6F) + 0.11F * noiseAt(way * 15.F, seed) - 0.06F;
      }},
      sketch{surveyOf(relief, 0, 2.6F, 0.12F)}, outline{surveyOf(relief, 0, 0.8F, 0.12F)},
      shelf{surveyOf(relief, -0.14F, 0.3F, 0)}, shore{surveyOf(relief, 0, 0.25F, 0.075F)},
      hills{surveyOf(relief, 0.2F, 0.3F, 0)}, peaks{surveyOf(relief, 0.4F, 0.3F, 0.05F)} {
    Random random = Random::stream(seed, 6);
    for (const Traverse& stretch : shore)
        if (random.chance({2, 3})) harbours.push_back(random.pick(stretch.marks).edge);
}

void drawCoasts(const PlanetView& planet, const Geography& geography) {
    const PlanetLook& look = planet.look;
    const float radius = planet.globe.apparentRadius();
    if (radius < 8) return;
    if (planet.globe.grain() == Grain::Coarse)
        return Surveyor{planet, {look.land, 0.85F, 1}}.draw(geography.sketch);
    const float near = std::clamp(radius / 80 - 1.2F, 0.F, 1.F);
    Surveyor{planet, {look.air, 0.3F * near, 0}}.draw(geography.shelf);
    Surveyor{planet, {look.land, 0.85F, 1}}.draw(radius > 96 ? geography.shore : geography.outline);
    Surveyor{planet, {look.land, 0.35F * near, 0}}.draw(geography.hills);
    Surveyor{planet, {mixed(look.land, white, 0.5F), 0.45F * near, 0.6F * near}}.draw(
        geography.peaks);
}

/// They burn brighter by night.
void drawHarbours(const PlanetView& planet, const Geography& geography) {
    constexpr Colour lamplight{255, 186, 84};
    if (planet.globe.apparentRadius() < 50) return;
    const glm::vec3 away = glm::vec3{0, 0, 1} * planet.turn;
    for (const glm::vec3& harbour : geography.harbours) {
        if (glm::dot(harbour, away) > -planet.globe.size()) continue;
        const glm::vec3 normal = planet.turn * harbour;
        const float scale = planet.globe.scaleAt(normal);
        const float radius = std::min(2.5F + scale * 0.014F, 18.F) / scale;
        planet.globe.glow(normal, radius, veiled(lamplight, 1 - 0.4F * planet.daylight(normal)));
    }
}

} // namespace twinwake::render
