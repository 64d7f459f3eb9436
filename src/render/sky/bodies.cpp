#include "sky/bodies.hpp"

#include "canvas/hues.hpp"
#include "sky/planet.hpp"
#include "sky/sun.hpp"

namespace twinwake::render {
namespace {

glm::vec3 wayTo(const Body& body, const Vector& from) {
    return toGlm(directionOf(body.atInfinity ? body.position : body.position - from));
}

} // namespace

Bodies::Bodies(const Projector& projector, const Stance& viewer, const Sky& sky,
               const Options& options, float seconds)
    : projector_{projector}, viewer_{viewer}, sky_{sky}, options_{options}, seconds_{seconds},
      light_{(sky.sun ? wayTo(*sky.sun, viewer.position) : glm::vec3{0, 1, 0}) * viewer.axes} {
    if (sky.sun) sun_.emplace(projector, viewer, *sky.sun);
    if (sky.planet) planet_.emplace(projector, viewer, *sky.planet);
}

std::optional<float> Bodies::glare() const {
    if (!sun_ || !sun_->inView(coronaReach)) return std::nullopt;
    return std::asin(std::min(sun_->size() * coronaReach, 1.F));
}

void Bodies::drawBeyond(float distance) {
    const auto drawIfBeyond = [this](std::optional<Globe>& globe, float limit) {
        if (!globe || globe->horizonDistance() < limit) return;
        &globe == &sun_ ? showSun(*globe) : showPlanet(*globe);
        globe.reset();
    };
    if (sun_) drawIfBeyond(planet_, std::max(distance, sun_->horizonDistance()));
    drawIfBeyond(sun_, distance);
    drawIfBeyond(planet_, distance);
}

void Bodies::showSun(const Globe& globe) const {
    if (!globe.inView(sunlightReach)) return;
    drawSun(globe, rgb(sky_.look.value_or(game::ArenaLook{}).sun),
            globe.inOwnFrame(glm::vec3{0, 1, 0} * viewer_.axes),
            options_.reduceFlashes ? seconds_ / 4 : seconds_);
}

void Bodies::showPlanet(const Globe& globe) const {
    if (!globe.inView(planetReach)) return;
    const auto own = [&](const glm::vec3& way) { return globe.inOwnFrame(way * viewer_.axes); };
    const glm::mat3 spin =
        rotation({0.6F, 0, 0.8F}, 0.5F) * rotation({0, 1, 0}, 0.9F + seconds_ * 0.004F);
    const glm::vec3 light = sky_.sun && !sky_.planet->atInfinity
                                ? own(wayTo(*sky_.sun, sky_.planet->position))
                                : globe.inOwnFrame(light_);
    drawPlanet({globe,
                sky_.planetLook,
                {own(spin[0]), own(spin[1]), own(spin[2])},
                light,
                options_.look == Look::Solid ? 0.95F : 0.48F});
}

} // namespace twinwake::render
