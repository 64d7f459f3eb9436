#include "career/tunnel.hpp"

#include "twinwake/render/hull.hpp"

namespace twinwake::ui {
namespace {

constexpr float rushSeconds = 1.3F;
constexpr float hangarSeconds = 1.3F;
constexpr int ringCount = 14;

/// A station's throat is the shape of its slot, with the corners cut off.
std::array<Point, 8> throatAt(Point centre, float radius, float turn) {
    std::array<Point, 8> corners{{{1, 0.3F},
                                  {0.85F, 0.5F},
                                  {-0.85F, 0.5F},
                                  {-1, 0.3F},
                                  {-1, -0.3F},
                                  {-0.85F, -0.5F},
                                  {0.85F, -0.5F},
                                  {1, -0.3F}}};
    const Point along = render::heading(turn);
    for (Point& corner : corners)
        corner = centre + (along * corner.x + Point{-along.y, along.x} * corner.y) * radius;
    return corners;
}

} // namespace

Tunnel::Tunnel(Frame& host, const model::Library& meshes, Passage passage, std::string caption,
               std::uint64_t luck)
    : Screen{host}, meshes_{meshes}, passage_{passage}, caption_{std::move(caption)} {
    using enum flight::ShipType;
    Random random = Random::stream(luck);
    for (int count = random.between(1, 3); count > 0; --count)
        parked_.add(random.pick(std::array{Shuttle, Transporter, Viper, Krait, CobraMk3, Adder}));
    frame->sound.play(passage == Passage::Hyperspace ? audio::Cue::Hyperspace
                      : passage == Passage::Launch   ? audio::Cue::Launch
                                                     : audio::Cue::Docked);
}

void Tunnel::update(float elapsedSeconds) {
    seconds_ += elapsedSeconds;
    if (seconds_ >= rushSeconds + (passage_ == Passage::Docking ? hangarSeconds : 0))
        frame->screens.close(*this);
}

void Tunnel::drawRings(const Canvas& canvas) const {
    const render::Palette& palette = canvas.palette();
    const std::array colours{palette.ship, palette.alien, palette.frame, palette.good};
    const Rect area = canvas.bounds();
    const bool calm = frame->theme.picture.reduceFlashes;
    const float travelled = (seconds_ + seconds_ * seconds_) * (calm ? 1.F : 5.F);
    for (int ring = 0; ring < ringCount; ++ring) {
        const int number = static_cast<int>(travelled) + 1 + ring;
        const float depth = static_cast<float>(number) - travelled;
        const float radius = area.width * 0.5F / (depth + 0.2F);
        const float brightness = std::min(1.15F - depth / ringCount, seconds_ * 5);
        if (passage_ == Passage::Hyperspace)
            canvas.circle(
                area.centre(), radius,
                {dimmed(colours[static_cast<std::size_t>(number) % colours.size()], brightness),
                 2});
        else
            canvas.outline(throatAt(area.centre(), radius, depth * 0.035F),
                           {dimmed(palette.station, brightness), 2});
    }
    if (passage_ == Passage::Hyperspace) drawStreaks(canvas, area, 1 - seconds_ / rushSeconds);
}

void Tunnel::drawHangar(const Canvas& canvas) const {
    constexpr float floor = -75;
    constexpr float roof = 330;
    constexpr float farWall = 1'300;
    const render::Options& options = frame->theme.picture;
    const render::Projector projector{canvas, canvas.bounds(), options.fieldOfView};
    const float glide = (seconds_ - rushSeconds) * 50;
    const render::Pen pen{dimmed(canvas.palette().station, 0.45F), 1.2F, false};
    for (int line = -9; line <= 9; ++line) {
        const float x = static_cast<float>(line) * 150;
        projector.line({x, floor, 10}, {x, floor, farWall - glide}, pen);
        projector.line({x, floor, farWall - glide}, {x, roof, farWall - glide}, pen);
        projector.line({x, roof, 10}, {x, roof, farWall - glide}, pen);
    }
    for (int line = 1; line <= 10; ++line) {
        const float z = farWall * static_cast<float>(line) / 10 - glide;
        projector.line({-1'350, floor, z}, {1'350, floor, z}, pen);
    }
    render::Options solidHulls = options;
    solidHulls.occlusion = true;
    constexpr std::array berths{-130.F, 150.F, 10.F};
    for (std::size_t berth = parked_.size(); berth-- > 0;) {
        const float z = 300 + 70 * static_cast<float>(berth) - glide;
        const float turn = render::pi + berths[berth] / 300;
        drawMesh(projector, meshes_[parked_[berth]],
                 {{berths[berth], floor + 25, z}, render::rotation({0, 1, 0}, turn)},
                 {.colour = render::colourOf(parked_[berth], canvas.palette())}, solidHulls);
    }
}

void Tunnel::draw(const Canvas& canvas) const {
    if (passage_ == Passage::Docking && seconds_ > rushSeconds)
        drawHangar(canvas);
    else
        drawRings(canvas);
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
