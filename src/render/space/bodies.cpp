#include "space/bodies.hpp"

#include "effects/chance.hpp"
#include "space/coasts.hpp"

namespace twinwake::render {
namespace {

constexpr float coronaReach = 1.9F;
constexpr int daylightSteps = 12;

Body scenery(const Vector& way, float angularRadiusInDegrees) {
    const float radius = as<float>(length(way)) * std::sin(angularRadiusInDegrees * pi / 180);
    return {way, toVector({radius, 0, 0}).x, true};
}

glm::vec3 wayTo(const Body& body, const Vector& from) {
    return toGlm(directionOf(body.atInfinity ? body.position : body.position - from));
}

} // namespace

Sky duelSky(const game::Arena& arena) {
    return {.planet = scenery(vectorOf(2, 2, 4), 8),
            .sun = scenery(vectorOf(1, 2, -5), static_cast<float>(arena.look.sunDegrees))};
}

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
        if (globe->inView(coronaReach)) &globe == &sun_ ? drawSun(*globe) : drawPlanet(*globe);
        globe.reset();
    };
    if (sun_) drawIfBeyond(planet_, std::max(distance, sun_->horizonDistance()));
    drawIfBeyond(sun_, distance);
    drawIfBeyond(planet_, distance);
}

void Bodies::drawSun(const Globe& globe) const {
    const Colour colour = projector_.canvas().palette().sun;
    // A sun that fills the view burns lower, so that ships and dials still show against it.
    const float blaze = std::clamp(1.25F - 1.7F * globe.size(), 0.5F, 1.F);
    const Colour deep = mixed(colour, {255, 60, 0}, 0.55F);
    for (int layer = 7; layer > 0; --layer) {
        const float out = static_cast<float>(layer) / 7;
        globe.fill(faded(deep, 0.055F * blaze), 1 + (coronaReach - 1) * out * out * blaze);
    }

    // Each flame swells and sinks at a pace of its own.
    Random random;
    const float time = options_.reduceFlashes ? seconds_ / 4 : seconds_;
    const int flames = globe.sides() * 2;
    const float longest = std::min(0.3F, 60 / globe.apparentRadius());
    const glm::vec3 north = globe.inOwnFrame(glm::vec3{0.6F, 0.8F, 0} * viewer_.axes);
    const float turn = std::atan2(north.y, north.x);
    for (int i = 0; i < flames; ++i) {
        const float phase = between(random, 0, 2 * pi);
        const float swell = 0.55F + 0.45F * std::sin(phase + time * between(random, 4, 15));
        const Point way =
            heading(turn + 2 * pi * static_cast<float>(i) / static_cast<float>(flames));
        projector_.line(globe.rim(way),
                        globe.rim(way, 1 + longest * swell * between(random, 0.3F, 1)),
                        {faded(colour, 0.75F), 1.3F, false});
    }

    const Colour limb = mixed({150, 24, 4}, colour, blaze * 2 - 1);
    const Colour core = mixed({238, 104, 16}, {255, 250, 215}, blaze * 2 - 1);
    const int shells = globe.sides() / 10 + 3;
    for (int shell = 0; shell < shells; ++shell) {
        const float depth = static_cast<float>(shell) / static_cast<float>(shells - 1);
        globe.fill(mixed(limb, core, depth), 1 - 0.55F * depth * depth);
    }
    globe.outline({colour, 2});
}

void Bodies::drawPlanet(const Globe& globe) const {
    const Colour colour = sky_.planetColour.value_or(projector_.canvas().palette().planet);
    for (const float reach : {1.075F, 1.045F, 1.02F})
        globe.fill(faded(colour, 0.05F), reach);
    globe.fill(dimmed(colour, 0.07F));
    if (options_.look == Look::Wire) {
        drawMarkings(globe, colour, colour);
        return globe.outline({colour, 1.8F});
    }
    drawDaylight(globe, colour);
    drawMarkings(globe, faded(dimmed(colour, 0.35F), 0.6F),
                 faded(mixed(colour, white, 0.4F), 0.55F));
    globe.outline({dimmed(colour, 0.4F), 1.3F});
}

void Bodies::drawDaylight(const Globe& globe, Colour colour) const {
    glm::vec3 light = light_;
    if (sky_.sun && !sky_.planet->atInfinity)
        light = wayTo(*sky_.sun, sky_.planet->position) * viewer_.axes;
    for (int step = 0; step < daylightSteps; ++step) {
        const float height = std::pow(static_cast<float>(step) / daylightSteps, 1.3F);
        const Colour noon = mixed(colour, white, height * 0.3F);
        globe.cap(globe.inOwnFrame(light), height,
                  dimmed(noon, 0.16F + 0.68F * static_cast<float>(step) / (daylightSteps - 1)));
    }
}

void Bodies::drawMarkings(const Globe& globe, Colour colour, Colour coasts) const {
    if (globe.apparentRadius() < 6) return;
    const glm::mat3 spin =
        rotation({0.6F, 0, 0.8F}, 0.5F) * rotation({0, 1, 0}, 0.9F + seconds_ * 0.05F);
    const auto own = [&](const glm::vec3& way) {
        return globe.inOwnFrame(spin * way * viewer_.axes);
    };
    const glm::vec3 pole = own({0, 1, 0});

    // A faint graticule gives a sense of height and speed close to.
    const Pen faint{faded(colour, std::min(globe.apparentRadius() / 260, 0.3F)), 1, false};
    if (globe.apparentRadius() > 30) {
        for (int i = 0; i < 6; ++i) {
            const Point way = heading(static_cast<float>(i) * pi / 6);
            globe.circle(own({way.x, 0, way.y}), 0, faint);
            if (i > 0) globe.circle(pole, way.x, faint);
        }
    }
    drawCoasts(globe, {own({1, 0, 0}), pole, own({0, 0, 1})}, sky_.geography, coasts);
    const bool belted = sky_.markings == Markings::Belts;
    const Pen bold{dimmed(colour, 0.7F), 1.2F, options_.look == Look::Wire};
    for (const float height :
         belted ? std::array{0.12F, 0.2F, 0.52F} : std::array{0.74F, 0.84F, 0.93F})
        for (const float side : {-1.F, 1.F})
            globe.circle(pole * side, height, bold);
}

} // namespace twinwake::render
