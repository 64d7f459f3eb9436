#include "space/reach.hpp"

namespace twinwake::render {
namespace {

constexpr Colour fireFront{255, 244, 200};
constexpr Colour fireBody{255, 112, 28};
constexpr Colour fireTips{235, 24, 30, 0};

/// A ring of barbs that point inwards. They meet if `share` is 1.
void drawBarbs(const WakeView& view, const WakeKnot& knot, float radius, float share,
               const Pen& pen) {
    constexpr int barbs = 7;
    const glm::mat3 axes = view.axesAt(knot) * radius;
    const Point open = heading(pi * share / barbs);
    for (int barb = 0; barb < barbs; ++barb) {
        const Point way = heading(2 * pi * static_cast<float>(barb) / barbs);
        const glm::vec3 out = axes[0] * way.x + axes[1] * way.y;
        const glm::vec3 round = axes[1] * way.x - axes[0] * way.y;
        for (const float side : {-open.y, open.y})
            view.projector.strand(knot.place + out * (1 - 0.35F * share),
                                  knot.place + out * open.x + round * side, pen,
                                  faded(pen.colour, share));
    }
}

/// A crown of flames that sweep outwards and back from the middle of the wake.
void drawFlames(const WakeView& view, const WakeKnot& knot, float radius, Colour root) {
    constexpr int flames = 5;
    const glm::mat3 axes = view.axesAt(knot);
    const glm::vec3 back = axes[2] * (radius * 0.5F);
    const Colour clear = faded(root, 0);
    for (int tongue = 0; tongue < flames; ++tongue) {
        const float turn = static_cast<float>(tongue) / flames;
        const float lick =
            0.7F + 0.3F * pulse(view.scene.seconds(), Rate{1.5F}, knot.age * 0.031F + turn * 2);
        const Point way = heading(2 * pi * turn + knot.age * 0.043F) * (radius * lick);
        const glm::vec3 out = axes * glm::vec3{way, 0};
        const glm::vec3 round = axes * glm::vec3{-way.y, way.x, 0} * 0.2F;
        const glm::vec3 belly = knot.place + out * 0.55F;
        const glm::vec3 tip = knot.place + out + back * 1.6F + round;
        const Colour body =
            faded(mixed(root, faded(fireBody, static_cast<float>(root.alpha) / 255), 0.7F), 0.36F);
        view.projector.shade(std::array<Tinted<glm::vec3>, 4>{{{belly - round, body},
                                                               {knot.place - back, clear},
                                                               {belly + round + back * 0.6F, body},
                                                               {tip, fireTips}}},
                             true);
        view.projector.strand(belly - round, knot.place - back, {root, 1.6F}, clear);
        view.projector.strand(belly - round, tip, {root, 1.6F},
                              faded({235, 24, 30, root.alpha}, 0.5F));
    }
}

} // namespace

void drawWarning(const WakeView& view, const Reach& reach) {
    if (reach.old.age >= as<float>(reach.wake->lasts)) return;
    // A swell runs down the barbs, the way that the fire will.
    const float swell = view.scene.options.reduceFlashes
                            ? 0.7F
                            : pulse(view.scene.seconds(), Rate{2}, -reach.old.age / 240);
    const float strength = WakeView::clarityAt(reach.old.place, 200) * (0.45F + 0.55F * swell);
    drawBarbs(view, reach.old, as<float>(reach.wake->breadth), 0.4F,
              {faded(view.projector.canvas().palette().danger, strength), 2.4F});
}

void drawFire(const WakeView& view, const Reach& reach, float alightTo) {
    const auto breadth = as<float>(reach.wake->breadth);
    const auto lasts = as<float>(reach.wake->lasts);
    const bool calm = view.scene.options.reduceFlashes;
    const float most = reach.wake->owner == view.camera.pilotOf ? 0.45F : 1;
    const int crowns = reach.distance() < 3500 ? 2 : 1;
    for (int crown = 0; crown < crowns; ++crown) {
        const WakeKnot knot = reach.at(1 - static_cast<float>(crown) / static_cast<float>(crowns));
        if (knot.age > alightTo) continue;
        // It is hottest at its front, and thins near the camera so that it never hides the fight.
        const float heat = std::max(1 - (alightTo - knot.age) / lasts, 0.F);
        const float strength =
            std::min(heat * 1.5F, 1.F) * most * WakeView::clarityAt(knot.place, breadth);
        if (strength <= 0) continue;
        const float radius = breadth * std::min(0.3F + knot.age / 90, 1.F);
        const Colour colour = mixed(fireBody, fireFront, calm ? 0 : heat * heat * heat);
        view.projector.halo(knot.place, radius * 1.3F,
                            faded(mixed(fireBody, colour, 0.4F),
                                  strength * (calm ? 0.25F : 0.7F) / static_cast<float>(crowns)));
        drawFlames(view, knot, radius, faded(colour, strength));
    }
    if (alightTo >= reach.old.age || alightTo >= lasts) return;
    const WakeKnot front =
        reach.at((alightTo - reach.young.age) / (reach.old.age - reach.young.age));
    drawBarbs(view, front, breadth * 1.1F, 1,
              {faded(calm ? fireBody : fireFront, WakeView::clarityAt(front.place, 200)), 3});
}

} // namespace twinwake::render
