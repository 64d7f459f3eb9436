#include "play/onlookers.hpp"

#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

bool everyoneIsOut(const Crew& crew, const flight::World& world) {
    return std::ranges::all_of(peopleIn(crew), [&](flight::SeatIndex seat) {
        return world.shipOf(seat).life == flight::Life::Gone;
    });
}

} // namespace

float onlookersPace(const Frame& frame, const Crew& crew, const flight::World& world) {
    constexpr float hurried = 6;
    const bool asked = std::ranges::any_of(peopleIn(crew), [&](flight::SeatIndex seat) {
        return frame.input.held(input::Action::Fire, seat);
    });
    return asked && everyoneIsOut(crew, world) ? hurried : 1;
}

void drawOnlookerHint(const Canvas& canvas, const Frame& frame, const Rect& viewport,
                      const Crew& crew, const flight::World& world, flight::SeatIndex seat) {
    if (crew[seat] || !everyoneIsOut(crew, world)) return;
    drawHints(canvas, frame,
              Rect::about(viewport.at(0.5F, 1) - Point{0, 30}, {viewport.width * 0.9F, 30}),
              {{frame.input.label(input::Action::Fire, seat), "Hold to hurry on"}});
}

} // namespace twinwake::ui
