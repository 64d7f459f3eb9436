#include "settings/rebinding.hpp"

#include "frame/context.hpp"
#include "twinwake/input/capture.hpp"
#include "widgets/menu_dialogue.hpp"
#include "widgets/page.hpp"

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
void adopt(Context& context, const Bindings& bindings) {
    Bindings& inForce = context.settings.controls.bindings;
    for (const Scheme scheme : every<Scheme>) {
        if (bindings[scheme][input::Action::Pause].empty() &&
            !inForce[scheme][input::Action::Pause].empty()) {
            context.notices.tell("Pause must keep a binding. Give it another first.");
            context.sound.play(audio::Cue::Refuse);
            return;
        }
    }
    inForce = bindings;
}

std::string lossOf(const Context& context, Use loser, const input::BindingList& after,
                   Scheme editing) {
    input::BindingList lost = context.settings.controls.bindings[loser.scheme][loser.action];
    lost.removeIf([&after](const Binding& kept) { return std::ranges::count(after, kept) != 0; });
    return fmt::format("{} is already used for {}. After the change, that will have {}.\n",
                       bindingsLabel(context, loser.scheme, lost), useTitle(loser, editing),
                       after.empty() ? "no binding" : bindingsLabel(context, loser.scheme, after));
}

/// Makes the change, after asking if that takes anything from one of the `losers`.
void propose(Context& context, const Bindings& bindings, const std::vector<Use>& losers,
             Scheme editing) {
    if (losers.empty()) return adopt(context, bindings);
    std::string message;
    for (const Use loser : losers)
        message += lossOf(context, loser, bindings[loser.scheme][loser.action], editing);
    context.open<MenuDialogue>(
        "ALREADY IN USE", message,
        Rows{action("Make the change", [&context, bindings] { adopt(context, bindings); }),
             action("Leave things as they were", {})});
}

class CaptureScreen final : public Screen {
public:
    CaptureScreen(Context& shared, Use use, std::size_t place)
        : Screen{shared}, use_{use}, place_{place}, capture_{use} {}

    [[nodiscard]] std::string_view name() const override { return "capture"; }
    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] bool allowsShortcuts() const override { return false; }

    void update(float elapsedSeconds) override {
        secondsLeft_ -= elapsedSeconds;
        const bool escaped =
            escapeCancels() && context.input.snapshot().pressed.has(input::Key::Escape);
        const std::optional<Binding> binding = capture_.update(context.input);
        if (!binding && !escaped && secondsLeft_ > 0) return;
        context.screens.close(*this);
        if (!binding || escaped) return context.sound.play(audio::Cue::MenuBack);

        context.sound.play(audio::Cue::MenuAccept);
        Bindings bindings = context.settings.controls.bindings;
        const std::vector<Use> losers = clashes(bindings, use_, *binding);
        rebind(bindings, use_, place_, *binding);
        propose(context, bindings, losers, use_.scheme);
    }

    void draw(const Canvas& canvas) override {
        const Label wait{"Or wait {} s to leave it as it is.", std::ceil(secondsLeft_)};
        const Rect body =
            drawDialogue(canvas, context, {600, 84},
                         {.title = titleOf(use_.action),
                          .help = wait,
                          .hints = escapeCancels() ? Hints{{"Esc", "Cancel"}} : Hints{}});
        canvas.paragraph(body.inset(0, 8), prompt(),
                         {.colour = render::white, .size = 16, .align = Align::Centre});
    }

private:
    /// Esc can itself be bound, but only to the two actions that it traditionally has.
    [[nodiscard]] bool escapeCancels() const {
        return use_.scheme != Scheme::Keyboard ||
               (use_.action != input::Action::Pause && use_.action != input::Action::EscapePod);
    }

    [[nodiscard]] std::string prompt() const {
        if (use_.scheme == Scheme::Mouse) return "Press a mouse button.";
        if (!isPad(use_.scheme)) return "Press a key.";
        const input::BindingList& shifts =
            context.settings.controls.bindings[use_.scheme][input::Action::Shift];
        std::string press = "Press a button, or move a stick, on any pad.";
        if (shifts.empty() || use_.action == input::Action::Shift) return press;
        return fmt::format("{}\nHold {} first for a chord.", press,
                           context.input.label(shifts[0], use_.scheme));
    }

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

std::string bindingsLabel(const Context& context, Scheme scheme, const input::BindingList& list) {
    std::string label;
    for (const Binding& binding : list)
        label += (label.empty() ? "" : " / ") + context.input.label(binding, scheme);
    return list.empty() ? "—" : label;
}

void openRebinding(Context& context, Use use) {
    const input::BindingList list = context.settings.controls.bindings[use.scheme][use.action];
    const auto capture = [&context, use](std::size_t place) {
        return [&context, use, place] { context.open<CaptureScreen>(use, place); };
    };
    if (list.empty()) return capture(0)();

    Rows rows;
    for (std::size_t place = 0; place < list.size(); ++place)
        rows.push_back(
            action("Replace " + context.input.label(list[place], use.scheme), capture(place)));
    if (!list.full()) rows.push_back(action("Add a second", capture(list.size())));
    for (const Binding& binding : list)
        rows.push_back(
            action("Remove " + context.input.label(binding, use.scheme), [&context, use, binding] {
                Bindings bindings = context.settings.controls.bindings;
                unbind(bindings, use, binding);
                adopt(context, bindings);
            }));
    context.open<MenuDialogue>(titleOf(use.action), schemeTitle(use.scheme), rows);
}

void openPresets(Context& context, Scheme scheme) {
    Rows rows;
    for (const input::Preset& preset : presetsFor(scheme))
        rows.push_back(action(std::string{preset.title}, [&context, scheme, set = preset.set] {
            Bindings bindings = context.settings.controls.bindings;
            const std::vector<Use> losers = replaceSet(bindings, scheme, set);
            propose(context, bindings, losers, scheme);
        }));
    context.open<MenuDialogue>("PRESETS", schemeTitle(scheme) + ": this replaces all its bindings.",
                               rows);
}

} // namespace twinwake::ui
