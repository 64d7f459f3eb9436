#include "sky/backdrop.hpp"

#include "effects/chance.hpp"
#include "sky/nebulae.hpp"
#include "sky/recent.hpp"
#include "sky/seamarks.hpp"

namespace twinwake::render {
namespace {

struct Star {
    glm::vec3 way;
    float radius;
    Colour colour;
};

std::vector<Star> scatterStars(Random random) {
    std::vector<Star> stars(900);
    for (Star& star : stars) {
        const glm::vec3 way = glm::normalize(inBall(random));
        const float shine = std::pow(between(random, 0, 1), 4.F);
        const Colour hue = mixed({170, 205, 255}, {255, 232, 205}, between(random, 0, 1));
        star = {way * skyDistance, 0.6F + 0.6F * shine, faded(hue, 0.35F + 0.55F * shine)};
    }
    return stars;
}

/// The brightest have points, as on a chart, which also tells them from far ships.
void drawStar(const Projector& projector, const glm::vec3& seen, const Star& star) {
    const Canvas& canvas = projector.canvas();
    const Point at = projector.project(seen);
    canvas.disc(at, star.radius, star.colour);
    if (star.radius < 1.05F) return;
    for (const Point arm : {Point{4.5F, 0}, Point{0, 4.5F}})
        canvas.line(at - arm, at + arm, {faded(star.colour, 0.3F), 1, false});
}

struct Backdrop {
    Nebulae nebulae;
    std::vector<Star> stars;
    SeamarkPicture seamark;

    explicit Backdrop(const game::ArenaLook& look)
        : nebulae{look}, stars{scatterStars(Random::stream(look.seed))}, seamark{look} {}
};

} // namespace

void drawBackdrop(const Projector& projector, const glm::mat3& viewerAxes,
                  const game::ArenaLook& look) {
    const auto backdrop = recent<Backdrop>(look);
    backdrop->nebulae.draw(projector, viewerAxes);
    const float corner = skyDistance / glm::length(glm::vec3{projector.lens().spread(), 1});
    for (const Star& star : backdrop->stars) {
        if (glm::dot(star.way, viewerAxes[2]) < corner) continue;
        const glm::vec3 seen = star.way * viewerAxes;
        if (projector.sees(seen)) drawStar(projector, seen, star);
    }
    backdrop->seamark.draw(projector, viewerAxes);
}

} // namespace twinwake::render
