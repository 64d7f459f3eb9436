#include "career/passage_screen.hpp"

#include "twinwake/math/random.hpp"
#include "twinwake/render/sky.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

constexpr float passageSeconds = 1.5F;

/// Where a point `aside` of the way ahead, and `depth` along it, falls in the picture.
Point ahead(const Rect& area, Point aside, float depth) {
    return area.centre() + aside * (area.height / depth);
}

void drawLantern(const Canvas& canvas, Point at, float radius, float brightness) {
    const render::Colour amber = canvas.palette().warning;
    for (const float halo : {3.2F, 2.4F, 1.7F})
        canvas.disc(at, radius * halo, faded(amber, 0.06F * brightness));
    canvas.disc(at, radius, dimmed(amber, brightness), true);
}

/// Lanterns on posts, down both sides of a quay.
void drawQuay(const Canvas& canvas, float travelled, float light) {
    constexpr int posts = 12;
    const Rect area = canvas.bounds();
    for (const float side : {-0.9F, 0.9F}) {
        canvas.line(ahead(area, {side, 0.4F}, 0.6F), ahead(area, {side, 0.4F}, posts),
                    {dimmed(canvas.palette().station, 0.5F * light), 1.4F});
        for (int post = posts; post > 0; --post) {
            const float depth = static_cast<float>(post) + 0.4F - std::fmod(travelled, 1.F);
            const float brightness = light * std::clamp(1.05F - depth / posts, 0.F, 1.F);
            const Point top = ahead(area, {side, -0.12F}, depth);
            canvas.line(ahead(area, {side, 0.4F}, depth), top,
                        {dimmed(canvas.palette().station, 0.7F * brightness), 1.4F});
            drawLantern(canvas, top, 16 / depth, brightness);
        }
    }
}

void drawLane(const Canvas& canvas, float travelled, float light, float progress) {
    constexpr int lengths = 160;
    const Rect area = canvas.bounds();
    for (const int wake : {0, 1}) {
        const auto along = [&](int length, float radius) {
            const float depth = 0.25F + static_cast<float>(length) * 0.1F;
            const float turn = (depth + travelled) * 0.9F + render::pi * static_cast<float>(wake);
            return ahead(area, render::heading(turn) * radius, depth);
        };
        for (int length = 0; length < lengths; ++length) {
            const render::Colour colour =
                dimmed(canvas.palette().seats[wake].colour,
                       light * (1 - static_cast<float>(length) / lengths));
            for (const float radius : {0.46F, 0.5F, 0.54F})
                canvas.line(along(length, radius), along(length + 1, radius), {colour, 1.6F});
        }
    }
    drawLantern(canvas, area.centre(), 3 + 16 * progress * progress, light);
}

} // namespace

PassageScreen::PassageScreen(Frame& host, Passage passage, std::string caption)
    : Screen{host}, passage_{passage}, caption_{std::move(caption)} {
    frame->sound.play(passage == Passage::Lane     ? audio::Cue::Jump
                      : passage == Passage::Launch ? audio::Cue::Launch
                                                   : audio::Cue::Docked);
}

void PassageScreen::update(float elapsedSeconds) {
    seconds_ += elapsedSeconds;
    if (seconds_ >= passageSeconds) frame->screens.close(*this);
}

void PassageScreen::draw(const Canvas& canvas) const {
    const float progress = std::min(seconds_ / passageSeconds, 1.F);
    const float light = std::min(progress * 6, 1.F);
    // A ship gathers way as it leaves, and loses it as it comes alongside.
    const float eased = progress * (passage_ == Passage::Docking ? 2 - progress : progress);
    const float travelled =
        eased *
        (frame->theme.picture.reduceFlashes || frame->theme.picture.reduceMotion ? 1.F : 4.F);
    // Open water, with its back to anything that could be taken for a place.
    drawSky(canvas, canvas.bounds(), render::skyOf(render::seededLook(7)),
            render::facingSeamark(render::pi));
    if (passage_ == Passage::Lane)
        drawLane(canvas, travelled * 2, light, progress);
    else
        drawQuay(canvas, travelled, light);
    const Rect strip = Rect::about(canvas.bounds().at(0.5F, 0.9F), {560, 44});
    canvas.fill(strip, canvas.palette().panel, 6);
    canvas.textIn(
        strip.inset(12, 0), caption_,
        {.colour = canvas.palette().frame, .size = 18, .align = Align::Centre, .tracking = 0.08F});
}

void drawStreaks(const Canvas& canvas, const Rect& viewport, float strength) {
    constexpr int streakCount = 70;
    const Canvas view = canvas.clipped(viewport);
    Random random{7};
    for (int i = 0; i < streakCount; ++i) {
        const Point way = render::heading(as<float>(random.fraction()) * 2 * render::pi);
        const float from =
            (0.03F + as<float>(random.fraction()) * 0.3F) * viewport.width * (2 - strength);
        view.line(viewport.centre() + way * from, viewport.centre() + way * from * 1.6F,
                  {faded(canvas.palette().dust, strength), 1.2F, false});
    }
}

} // namespace twinwake::ui
