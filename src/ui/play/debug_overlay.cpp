#include "play/debug_overlay.hpp"

#include "twinwake/flight/senses.hpp"

namespace twinwake::ui {
namespace {

constexpr float debugLine = 17;

render::TextStyle debugStyle(render::Colour colour, Align align = Align::Left) {
    return {.colour = colour, .size = 10, .align = align};
}

void drawVerdict(const Canvas& canvas, Rect line, const flight::Ship& ship,
                 const render::Scene& scene, const render::Camera& camera,
                 const render::Lens& lens) {
    const flight::Hull& hull = scene.rules.hulls[ship.hull];
    const render::Verdict verdict = verdictOf(scene, camera, lens, ship);
    const render::Palette& palette = canvas.palette();
    const bool drawn = verdict == render::Verdict::OnScreen || verdict == render::Verdict::Dot;
    const render::Colour colour = drawn ? palette.text : palette.dim;
    const float distance = glm::length(place(camera.stance, ship.pose.position));
    canvas.textIn(line.cutLeft(26), Label{"{}", ship.handle.slot}, debugStyle(colour));
    canvas.textIn(line.cutRight(84), nameOf(verdict), debugStyle(colour, Align::Right));
    canvas.textIn(line.cutRight(60), Label{"{:.0f}", distance}, debugStyle(colour, Align::Right));
    canvas.textIn(line, hull.id, debugStyle(colour));
}

} // namespace

void drawFrameCost(const Canvas& canvas, const FrameCost& cost) {
    const Label figures{"frame {:.1f} ms · draw calls {} · shapes {}", cost.seconds * 1000,
                        cost.drawCalls, canvas.shapes().size()};
    const Rect box{canvas.bounds().right() - 374, 40, 360, debugLine + 8};
    canvas.fill(box, faded(render::black, 0.8F), 4);
    canvas.textIn(box.inset(8, 0), figures, debugStyle(canvas.palette().good, Align::Right));
}

void drawVerdicts(const Canvas& canvas, const Rect& viewport, const render::Scene& scene,
                  flight::SeatIndex seat) {
    FixedList<const flight::Ship*, flight::maxShips> others;
    for (const flight::Ship& ship : scene.world.ships)
        if (ship.flying() && ship.seat != seat) others.add(&ship);
    const auto room = static_cast<std::size_t>(std::max(viewport.height * 0.45F / debugLine, 1.F));
    const std::size_t listed = std::min(others.size(), room);

    Rect box{viewport.left + 14, viewport.top + 40, 290,
             debugLine * static_cast<float>(listed + 1)};
    canvas.fill(box.inset(0, -4), faded(render::black, 0.8F), 4);
    box = box.inset(8, 0);
    const Label heading{"tick {} · {} of {} contacts", scene.world.tick.raw, listed, others.size()};
    canvas.textIn(box.cutTop(debugLine), heading, debugStyle(canvas.palette().good));

    const render::Camera camera = pilotCamera(scene, seat);
    const render::Projector projector = projectorFor(canvas, viewport, scene, camera);
    for (std::size_t i = 0; i < listed; ++i)
        drawVerdict(canvas, box.cutTop(debugLine), *others[i], scene, camera, projector.lens());
}

} // namespace twinwake::ui
