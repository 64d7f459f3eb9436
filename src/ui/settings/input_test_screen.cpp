#include "settings/input_test_screen.hpp"

#include "settings/keyboard_picture.hpp"
#include "settings/pad_picture.hpp"
#include "settings/rebinding.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

using input::PadControl;

std::size_t keysHeld(const input::Snapshot& devices) {
    return static_cast<std::size_t>(std::ranges::count_if(
        every<input::Key>, [&](input::Key key) { return !onMouse(key) && devices.held.has(key); }));
}

void drawLamp(const Canvas& canvas, const Rect& box, std::string_view words, bool lit,
              render::Colour colour) {
    canvas.fill(box, lit ? colour : faded(canvas.palette().faint, 0.45F), 4);
    canvas.textIn(box.inset(6, 0), words,
                  {.colour = lit ? render::black : canvas.palette().dim,
                   .size = 11,
                   .align = Align::Centre,
                   .weight = lit ? 1.4F : 1});
}

/// What one of two people at the keyboard would be doing.
void drawHalf(const Canvas& canvas, const Frame& frame, const Rect& area, input::Scheme half,
              flight::SeatIndex seat) {
    using enum input::Action;
    constexpr std::array shown{Dive,   Climb, RollLeft,    RollRight, Faster,
                               Slower, Fire,  FireMissile, Jammer};
    const Rect inside = drawSeatPanel(canvas, area, seat, schemeTitle(half));
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const input::BindingList& list = frame.input.options().bindings[half][shown[i]];
        const bool lit = std::ranges::any_of(list, [&](const input::Binding& binding) {
            return frame.input.snapshot().held.has(std::get<input::Key>(binding));
        });
        drawLamp(canvas, inside.row(static_cast<int>(i), shown.size(), 3),
                 Label{"{}: {}", titleOf(shown[i]), bindingsLabel(frame, half, list)}, lit,
                 canvas.palette().seats[seat].colour);
    }
}

void drawPad(const Canvas& canvas, Rect area, const input::Pad& pad,
             const input::PadReport& report) {
    std::string held = report.mapped ? "" : "Not set up";
    for (const PadControl control : every<PadControl>)
        if (!isStick(control) && pad.held().has(control))
            held += fmt::format("{}  ", labelOf(control, pad.model().make));
    drawPadPicture(canvas, area.cutLeft(std::min(130.F, area.width)), report.travel);
    if (area.width < 60) return;
    area.cutLeft(10);
    canvas.textIn(area.row(0, 2), report.name, {.colour = canvas.palette().dim, .size = 11});
    canvas.textIn(area.row(1, 2), held, {.colour = canvas.palette().accent, .size = 14});
}

} // namespace

void InputTestScreen::update(float elapsedSeconds) {
    const input::Snapshot& devices = frame->input.snapshot();
    mostKeys_ = std::max(mostKeys_, keysHeld(devices));
    // A pad's back button is under test too, so it has to be held.
    backHeldSeconds_ =
        frame->input.held(input::MenuAction::Back) ? backHeldSeconds_ + elapsedSeconds : 0;
    if (devices.pressed.has(input::Key::Escape) || frame->pointer.offerTaken() ||
        backHeldSeconds_ > 1)
        frame->screens.close(*this);
}

void InputTestScreen::drawKeys(const Canvas& canvas, const Rect& area) const {
    const input::Snapshot& devices = frame->input.snapshot();
    KeyColours colours;
    std::string names;
    for (const input::Key key : every<input::Key>) {
        if (!devices.held.has(key)) continue;
        colours[key] = canvas.palette().good;
        names += fmt::format("{}  ", labelOf(key, devices.keycaps));
    }
    Rect inside = drawPanel(
        canvas, area, Label{"Keys held: {}   Most at once: {}", keysHeld(devices), mostKeys_});
    canvas.textIn(inside.cutBottom(28), names,
                  {.colour = canvas.palette().good, .size = 13, .align = Align::Centre});
    drawKeyboard(canvas, inside, devices, colours);
}

void InputTestScreen::drawPads(const Canvas& canvas, const Rect& area) const {
    const input::Pads& pads = frame->input.pads();
    const auto count = static_cast<int>(
        std::ranges::count_if(pads, [](const auto& pad) { return pad.has_value(); }));
    if (count == 0)
        canvas.textIn(drawPanel(canvas, area, "Pads"), "None is plugged in.",
                      {.colour = canvas.palette().dim, .size = 13, .align = Align::Centre});
    int place = 0;
    for (std::size_t number = 0; number < pads.size(); ++number) {
        if (!pads[number]) continue;
        const Rect inside = drawPanel(canvas, area.column(place++, count, 12),
                                      frame->input.nameOf(input::padDevice(number)));
        drawPad(canvas, inside, *pads[number], *frame->input.snapshot().pads[number]);
    }
}

Page InputTestScreen::page() const {
    return {.title = "Input test",
            .note = "Both steer, throttle and fire at once",
            .help = "A held key that stays dark is being dropped by the keyboard (ghosting). "
                    "Bind another, or use a pad.",
            .hints = {{input::MenuAction::Back,
                       frame->input.lastDevice().isPad() ? "Hold to go back" : "Back"}}};
}

void InputTestScreen::drawBody(const Canvas& canvas, Rect body) const {
    drawPads(canvas, body.cutBottom(130));
    body.cutBottom(12);
    drawHalf(canvas, frame, body.cutLeft(210), input::Scheme::LeftKeys, 0);
    drawHalf(canvas, frame, body.cutRight(210), input::Scheme::RightKeys, 1);
    drawKeys(canvas, body.inset(12, 0));
}

} // namespace twinwake::ui
