#include "shipyard/turntable.hpp"

#include "twinwake/render/hull.hpp"

namespace twinwake::ui {

void Turntable::update(float elapsedSeconds) {
    restingSeconds_ = std::max(restingSeconds_ - elapsedSeconds, 0.F);
    if (restingSeconds_ == 0) wanted_.x += 0.5F * elapsedSeconds;
    angles_ += (wanted_ - angles_) * std::min(10 * elapsedSeconds, 1.F);
}

void Turntable::nudge(int across, int up) {
    restingSeconds_ = 4;
    wanted_.x -= 0.2F * static_cast<float>(across);
    wanted_.y = std::clamp(wanted_.y + 0.375F * static_cast<float>(up), -1.5F, 1.5F);
}

void Turntable::draw(const Canvas& canvas, const Rect& area, const model::Mesh& mesh,
                     render::Colour colour, const render::Options& options) const {
    constexpr int ticks = 36;
    const render::Colour faint = canvas.palette().faint;
    const float radius = std::min(area.width, area.height) * 0.46F;
    const Point radii{radius, radius * 0.2F};
    const Point centre = area.centre() + Point{0, radius * 0.8F};
    canvas.fillEllipse(centre, radii, dimmed(faint, 0.22F));
    canvas.ellipse(centre, radii, {faint, 1.4F, false});
    canvas.ellipse(centre, radii * 0.55F, {dimmed(faint, 0.7F), 1, false});
    for (int tick = 0; tick < ticks; ++tick) {
        const float angle = angles_.x + 2 * render::pi * static_cast<float>(tick) / ticks;
        const Point way = radii * render::heading(angle);
        canvas.line(centre + way * (tick % 3 == 0 ? 0.84F : 0.93F), centre + way,
                    {faint, 1.2F, false});
    }
    // An arrow on the stand shows which way is ahead, whatever the shape on it does.
    const glm::mat3 stand = render::onTurntable(angles_.x, 0);
    const auto onStand = [&](float right, float ahead) {
        const glm::vec3 place = stand * glm::vec3{right, 0, ahead};
        return centre + radii * Point{place.x, -place.z};
    };
    const render::Pen arrow{canvas.palette().accent, 1.6F, false};
    for (const Point tail : {onStand(0, 0), onStand(-0.16F, 0.52F), onStand(0.16F, 0.52F)})
        canvas.line(tail, onStand(0, 0.8F), arrow);
    drawShip(canvas, area.moved({0, -radius * 0.08F}), mesh,
             render::onTurntable(angles_.x, angles_.y), colour, options);
}

} // namespace twinwake::ui
