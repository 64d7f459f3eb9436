#include "settings/rebinding.hpp"

#include "common/services.hpp"
#include "twinwake/input/capture.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"
#include "twinwake/toolkit/page.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

using input::Binding;
using input::Bindings;
using input::Scheme;
using input::Use;

std::string useTitle(Use use, Scheme editing) {
    return use.scheme == editing
               ? titleOf(use.action)
               : fmt::format("{} ({})", titleOf(use.action), schemeTitle(use.scheme));
}

/// Without a way to pause there would be no way out of flight.
void adopt(Frame& frame, Services& services, const Bindings& bindings) {
    Bindings& inForce = services.preferences.settings.controls.bindings;
    for (const Scheme scheme : every<Scheme>) {
        if (bindings[scheme][input::Action::Pause].empty() &&
            !inForce[scheme][input::Action::Pause].empty()) {
            frame.notices.tell("Pause must keep a binding. Give it another first.");
            frame.sound.play(audio::Cue::Refuse);
            return;
        }
    }
    inForce = bindings;
}

std::string lossOf(const Frame& frame, const Services& services, Use loser,
                   const input::BindingList& after, Scheme editing) {
    input::BindingList lost =
        services.preferences.settings.controls.bindings[loser.scheme][loser.action];
    lost.removeIf([&after](const Binding& kept) { return std::ranges::count(after, kept) != 0; });
    return fmt::format("{} is already used for {}. After the change, that will have {}.\n",
                       bindingsLabel(frame, loser.scheme, lost), useTitle(loser, editing),
                       after.empty() ? "no binding" : bindingsLabel(frame, loser.scheme, after));
}

/// Makes the change, after asking if that takes anything from one of the `losers`.
void propose(Frame& frame, Services& services, const Bindings& bindings,
             const std::vector<Use>& losers, Scheme editing) {
    if (losers.empty()) return adopt(frame, services, bindings);
    std::string message;
    for (const Use loser : losers)
        message += lossOf(frame, services, loser, bindings[loser.scheme][loser.action], editing);
    frame.open<MenuDialogue>(
        "Already in use", message,
        MenuRows{action("Make the change",
                        [&frame, &services, bindings] { adopt(frame, services, bindings); }),
                 action("Leave things as they were", {})});
}

class CaptureScreen final : public BoxScreen {
public:
    CaptureScreen(Frame& host, Services& shared, Use use, std::size_t place)
        : BoxScreen{host}, services{shared}, use_{use}, place_{place}, capture_{use} {}

    [[nodiscard]] std::string_view name() const override { return "capture"; }
    [[nodiscard]] bool allowsShortcuts() const override { return false; }

    void update(float elapsedSeconds) override {
        secondsLeft_ -= elapsedSeconds;
        const bool escaped =
            escapeCancels() && frame->input.snapshot().pressed.has(input::Key::Escape);
        const std::optional<Binding> binding = capture_.update(frame->input);
        if (!binding && !escaped && secondsLeft_ > 0) return;
        frame->screens.close(*this);
        if (!binding || escaped) return frame->sound.play(audio::Cue::MenuBack);

        frame->sound.play(audio::Cue::MenuAccept);
        Bindings bindings = services->preferences.settings.controls.bindings;
        const std::vector<Use> losers = clashes(bindings, use_, *binding);
        rebind(bindings, use_, place_, *binding);
        propose(frame, services, bindings, losers, use_.scheme);
    }

private:
    [[nodiscard]] Page page() const override {
        return {.title = titleOf(use_.action),
                .help = fmt::format("Or wait {} s to leave it as it is.", std::ceil(secondsLeft_)),
                .hints = escapeCancels() ? Hints{{"Esc", "Cancel"}} : Hints{}};
    }

    [[nodiscard]] Point measureBody() override { return {600, 76}; }

    void drawBody(const Canvas& canvas, Rect body) const override {
        canvas.paragraph(body, prompt(),
                         {.colour = render::white, .size = 16, .align = Align::Centre});
    }

    /// Esc can itself be bound, but only to the two actions that leave a flight.
    [[nodiscard]] bool escapeCancels() const {
        return use_.scheme != Scheme::Keyboard ||
               (use_.action != input::Action::Pause && use_.action != input::Action::Lifeboat);
    }

    [[nodiscard]] std::string prompt() const {
        if (use_.scheme == Scheme::Mouse) return "Press a mouse button.";
        if (!isPad(use_.scheme)) return "Press a key.";
        const input::BindingList& shifts =
            services->preferences.settings.controls.bindings[use_.scheme][input::Action::Shift];
        std::string press = "Press a button, or move a stick, on any pad.";
        if (shifts.empty() || use_.action == input::Action::Shift) return press;
        return fmt::format("{}\nHold {} first for a chord.", press,
                           frame->input.label(shifts[0], use_.scheme));
    }

    Borrowed<Services> services;
    Use use_;
    std::size_t place_;
    input::Capture capture_;
    float secondsLeft_ = 6;
};

} // namespace

std::string schemeTitle(Scheme scheme) {
    if (scheme == Scheme::Keyboard) return "Whole keyboard";
    if (!isPad(scheme)) return capitalised(nameOf(scheme));
    return fmt::format("Player {}'s pad",
                       static_cast<int>(scheme) - static_cast<int>(Scheme::Pad1) + 1);
}

std::string bindingsLabel(const Frame& frame, Scheme scheme, const input::BindingList& list) {
    std::string label;
    for (const Binding& binding : list)
        label += (label.empty() ? "" : " / ") + frame.input.label(binding, scheme);
    return list.empty() ? "—" : label;
}

void openRebinding(Frame& frame, Services& services, Use use) {
    const input::BindingList list =
        services.preferences.settings.controls.bindings[use.scheme][use.action];
    const auto capture = [&frame, &services, use](std::size_t place) {
        return [&frame, &services, use, place] { frame.open<CaptureScreen>(services, use, place); };
    };
    if (list.empty()) return capture(0)();

    MenuRows rows;
    for (std::size_t place = 0; place < list.size(); ++place)
        rows.push_back(
            action("Replace " + frame.input.label(list[place], use.scheme), capture(place)));
    if (!list.full()) rows.push_back(action("Add a second", capture(list.size())));
    for (const Binding& binding : list)
        rows.push_back(action(
            "Remove " + frame.input.label(binding, use.scheme), [&frame, &services, use, binding] {
                Bindings bindings = services.preferences.settings.controls.bindings;
                unbind(bindings, use, binding);
                adopt(frame, services, bindings);
            }));
    frame.open<MenuDialogue>(titleOf(use.action), schemeTitle(use.scheme), rows);
}

void openPresets(Frame& frame, Services& services, Scheme scheme) {
    MenuRows rows;
    for (const input::Preset& preset : presetsFor(scheme))
        rows.push_back(
            action(std::string{preset.title}, [&frame, &services, scheme, set = preset.set] {
                Bindings bindings = services.preferences.settings.controls.bindings;
                const std::vector<Use> losers = replaceSet(bindings, scheme, set);
                propose(frame, services, bindings, losers, scheme);
            }));
    frame.open<MenuDialogue>("Presets", schemeTitle(scheme) + ": this replaces all its bindings.",
                             rows);
}

} // namespace twinwake::ui
