#include "title/logo.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace twinwake::ui {
namespace {

constexpr render::Colour lanternAmber{255, 176, 48};
constexpr render::Colour lanternPale{255, 226, 160};

/// A ribbon that is faint and slack at its tail, and draws in to a point at its head.
void drawWake(const render::Canvas& canvas, render::Point tail, render::Point head, float phase,
              render::Colour colour) {
    constexpr int steps = 120;
    constexpr float swings = 3.25F;
    constexpr float widestSwing = 17;
    const auto at = [&](float along, float lag) {
        const float swing = widestSwing * std::sqrt(1 - along * along);
        const float angle = 2 * render::pi * swings * along + phase + lag;
        return glm::mix(tail, head, along) + render::Point{0, swing * std::sin(angle)};
    };
    for (int step = 0; step < steps; ++step) {
        const float from = static_cast<float>(step) / steps;
        const float to = static_cast<float>(step + 1) / steps;
        const auto shade = [colour](float along) { return faded(colour, 1.6F * along); };
        canvas.strand(at(from, 0.45F), at(to, 0.45F), {faded(shade(from), 0.45F), 1.2F},
                      faded(shade(to), 0.45F));
        canvas.strand(at(from, 0), at(to, 0), {shade(from), 1.2F + 1.4F * from}, shade(to));
    }
}

void drawLantern(const render::Canvas& canvas, render::Point foot) {
    const auto at = [foot](float x, float up) { return foot + render::Point{x, -up}; };
    const render::Point flame = at(0, 34);
    canvas.halo(flame, 80, faded(lanternAmber, 0.45F));
    const std::array glass{at(-14, 8), at(14, 8), at(22, 60), at(-22, 60)};
    const render::Pen frame{lanternAmber, 2.2F};
    canvas.fill(glass, faded(lanternAmber, 0.22F));
    canvas.outline(glass, frame);
    canvas.outline(std::array{at(-28, 60), at(28, 60), at(0, 80)}, frame);
    canvas.outline(std::array{at(-14, 8), at(14, 8), at(19, 0), at(-19, 0)}, frame);
    canvas.circle(at(0, 87), 7, frame);
    canvas.disc(at(0, 30), 8, lanternPale, true);
    canvas.fill(std::array{at(-7.2F, 33.5F), at(7.2F, 33.5F), at(0, 50)}, lanternPale);
}

} // namespace

void drawLogo(const render::Canvas& canvas, const render::Rect& area, float seconds) {
    constexpr float roomForLantern = 96;
    const render::Palette& palette = canvas.palette();
    const render::Point centre = area.at(0.5F, 0.34F) - render::Point{roomForLantern / 2, 0};
    const float half = canvas.text(centre, "TWINWAKE",
                                   {.colour = lanternPale,
                                    .size = 56,
                                    .align = render::Align::Centre,
                                    .tracking = 0.2F,
                                    .weight = 0.7F,
                                    .glows = true}) /
                       2;
    const render::Point foot = centre + render::Point{half + roomForLantern - 28, 58};
    const render::Point tail{centre.x - half - 40, foot.y};
    const render::Point head = foot - render::Point{24, 0};
    drawWake(canvas, tail, head, seconds * 0.9F, palette.seats[0].colour);
    drawWake(canvas, tail, head, seconds * 0.9F + render::pi, palette.seats[1].colour);
    drawLantern(canvas, foot);
    canvas.text({centre.x - half, foot.y + 38}, "DOGFIGHTS AND TRADE AMONG THE SHOALS",
                {.colour = palette.text, .size = 12, .tracking = 0.32F});
}

} // namespace twinwake::ui
