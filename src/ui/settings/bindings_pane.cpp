#include "common/services.hpp"
#include "play/crew.hpp"
#include "settings/keyboard_picture.hpp"
#include "settings/pane.hpp"
#include "settings/rebinding.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

std::string_view purposeOf(input::Scheme scheme) {
    switch (scheme) {
    case input::Scheme::Keyboard:
        return "For a player who has the keyboard to themselves. Everything from Jump "
               "downwards also holds when two share it.";
    case input::Scheme::LeftKeys:
    case input::Scheme::RightKeys:
        return "For when two share the keyboard. Jumps, docking, the ship's screens and pause are "
               "common to both, and are under Whole keyboard.";
    case input::Scheme::Mouse:
        return "Added to the bindings of the player who flies by mouse. Choose who does under "
               "Devices.";
    default:
        return "For whichever pad takes this seat. While shift is held, a control that has a "
               "chord takes its second meaning.";
    }
}

std::string helpFor(input::Action action) {
    using enum input::Action;
    if (action <= Climb) return "The first meaning under simple steering, the second under full.";
    if (action <= RollRight) return "Turns under simple steering, and rolls under full.";
    if (action == Faster) return "Held at top speed, it boosts.";
    if (action == Slower) return "Held in a hard turn, it drifts.";
    if (action == Jammer) return "Burns your wake, unless a jammer has a missile to stop.";
    if (action == YawLeft || action == YawRight) return "Only under full steering.";
    if (isSpare(action)) return "Optional: the move at once, on a control of its own.";
    if (action == FireMissile) return "Arms a missile if none is armed, so that one key does both.";
    if (action == Thrust || action == Hover)
        return "Only over a planet, so it can share a key with something used only in space.";
    if (action == Shift) return "Held, it gives other controls a second meaning.";
    return {};
}

/// Menus can be worked with keys that nobody flies with, so this goes by the seats.
input::Scheme schemeInUse(const Frame& frame) {
    const input::Seating& seating = frame.input.seating();
    const input::Device inMenus = frame.input.lastDevice();
    const flight::SeatIndex seat = seatWorkedBy(frame, inMenus).value_or(0);
    return seating.schemeOf(seating.deviceOf(seat).value_or(inMenus));
}

class BindingsPane final : public Pane {
public:
    BindingsPane(Frame& host, Services& shared) : Pane{host, shared}, scheme_{schemeInUse(host)} {}

    [[nodiscard]] std::string_view title() const override { return "Bindings"; }

    [[nodiscard]] MenuRows rows() override {
        MenuRows rows{option("For", schemeTitle(scheme_), scheme_, every<input::Scheme>,
                             "The keyboard, either half of it, the mouse, or each player's pad."),
                      {.label = "Preset",
                       .value = presetInForce(),
                       .help = "Start again from a ready-made set.",
                       .choose = [this] { openPresets(frame, services, scheme_); }}};
        for (const input::Action action : actions())
            rows.push_back({.label = titleOf(action),
                            .value = bindingsLabel(frame, scheme_, set()[action]),
                            .help = helpFor(action),
                            .choose = [this, action] {
                                openRebinding(frame, services, {scheme_, action});
                            }});
        return rows;
    }

    void drawAside(const Canvas& canvas, Rect area) const override {
        drawNote(canvas, frame, area, schemeTitle(scheme_),
                 fmt::format("{}\n\nMenus keep their own keys, whatever is set here.",
                             purposeOf(scheme_)));
        if (isPad(scheme_)) return;

        // The keys that are taken, with the selected action's the brightest.
        KeyColours colours;
        const std::vector<input::Action> listed = actions();
        const auto paint = [&](input::Action action, render::Colour colour) {
            for (const input::Binding& binding : set()[action])
                colours[std::get<input::Key>(binding)] = colour;
        };
        for (const input::Action action : listed)
            paint(action, dimmed(canvas.palette().frame, 0.8F));
        if (menu.cursor() >= rowsAbove) paint(listed[menu.cursor() - rowsAbove], render::white);
        drawKeyboard(canvas, area.cutBottom(230).inset(16), frame->input.snapshot(), colours);
    }

private:
    static constexpr int rowsAbove = 2;

    [[nodiscard]] const input::BindingSet& set() const {
        return services->preferences.settings.controls.bindings[scheme_];
    }

    [[nodiscard]] std::vector<input::Action> actions() const {
        std::vector<input::Action> offered;
        std::ranges::copy_if(every<input::Action>, std::back_inserter(offered),
                             [this](input::Action action) { return offers(scheme_, action); });
        return offered;
    }

    [[nodiscard]] std::string presetInForce() const {
        for (const input::Preset& preset : presetsFor(scheme_))
            if (preset.set == set()) return std::string{preset.title};
        return "Your own";
    }

    input::Scheme scheme_;
};

} // namespace

std::unique_ptr<Pane> bindingsPane(Frame& frame, Services& services) {
    return std::make_unique<BindingsPane>(frame, services);
}

} // namespace twinwake::ui
