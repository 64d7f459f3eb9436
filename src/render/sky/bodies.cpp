#include "sky/bodies.hpp"

#include "canvas/hues.hpp"
#include "sky/backdrop.hpp"
#include "sky/planet.hpp"
#include "sky/sun.hpp"

#include <tuple>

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

void Bodies::drawBackdrop() const {
    if (!sky_.look) return;
    SkyCap hidden;
    for (const auto& [globe, body] : {std::tie(sun_, sky_.sun), std::tie(planet_, sky_.planet)})
        if (globe && globe->size() > std::max(hidden.radius, 0.3F) && globe->inView(1))
            hidden = {wayTo(*body, viewer_.position),
                      1.9F * std::sin(std::asin(globe->size()) / 2)};
    // A planet lies about where the seamark would, so the chart is turned until that stands clear.
    const float bearing = static_cast<float>(sky_.look->seed % 7) * 0.5F;
    const glm::mat3 turn =
        sky_.planet ? rotation({0, 1, 0}, -0.36F) * rotation({0, 0, 1}, -bearing) : glm::mat3{1};
    hidden.centre = turn * hidden.centre;
    render::drawBackdrop({projector_, turn * viewer_.axes, hidden}, *sky_.look,
                         sky_.planet.has_value());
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

glm::mat3 Bodies::spinOf(const Globe& globe) const {
    glm::mat3 spin =
        rotation({0.6F, 0, 0.8F}, 0.5F) * rotation({0, 1, 0}, 0.9F + seconds_ * 0.004F);
    for (int axis = 0; axis < 3; ++axis)
        spin[axis] = globe.inOwnFrame(spin[axis] * viewer_.axes);
    return spin;
}

void Bodies::showSun(const Globe& globe) const {
    if (!globe.inView(sunlightReach)) return;
    drawSun(globe, rgb(sky_.look.value_or(game::ArenaLook{}).sun), spinOf(globe),
            options_.reduceFlashes ? seconds_ / 4 : seconds_);
}

void Bodies::showPlanet(const Globe& globe) const {
    if (!globe.inView(planetReach)) return;
    const glm::vec3 light = sky_.sun && !sky_.planet->atInfinity
                                ? wayTo(*sky_.sun, sky_.planet->position) * viewer_.axes
                                : light_;
    drawPlanet({globe, sky_.planetLook, spinOf(globe), globe.inOwnFrame(light),
                options_.look == Look::Solid ? 0.95F : 0.52F});
}

} // namespace twinwake::render
