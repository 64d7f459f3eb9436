#include "settings/pad_wizard.hpp"

#include "settings/pad_picture.hpp"
#include "twinwake/toolkit/page.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

using input::PadControl;

std::string_view requestFor(PadControl control) {
    // clang-format off
    static constexpr Table<PadControl, std::string_view> requests{names(
        "Press the lowest button under your right thumb",
        "Press the button on the right",
        "Press the button on the left",
        "Press the top button",
        "Press the left shoulder button", "Press the right shoulder button",
        "Pull the left trigger", "Pull the right trigger",
        "Press Select or Back", "Press Start",
        "Click the left stick in", "Click the right stick in",
        "Press up on the D-pad", "Press down on the D-pad",
        "Press left on the D-pad", "Press right on the D-pad",
        "Push the left stick up", "Push the left stick down",
        "Push the left stick left", "Push the left stick right",
        "Push the right stick up", "Push the right stick down",
        "Push the right stick left", "Push the right stick right")};
    // clang-format on
    return requests[control];
}

/// It reads the pad's raw numbers and no menu actions, which a wrong layout would make at random.
class PadWizard final : public BoxScreen {
public:
    PadWizard(Frame& host, Preferences& chosen, std::size_t number)
        : BoxScreen{host}, preferences{chosen}, number_{number},
          pad_{host.input.snapshot().pads[number].value()}, survey_{pad_.raw} {}

    [[nodiscard]] std::string_view name() const override { return "pad wizard"; }
    [[nodiscard]] bool allowsShortcuts() const override { return false; }

    void update(float elapsedSeconds) override {
        const input::Snapshot& devices = frame->input.snapshot();
        const std::optional<input::PadReport>& now = devices.pads[number_];
        secondsLeft_ -= elapsedSeconds;
        if (!now || now->model != pad_.model || devices.pressed.has(input::Key::Escape) ||
            devices.focusLost || secondsLeft_ <= 0) {
            frame->sound.play(audio::Cue::MenuBack);
            return frame->screens.close(*this);
        }
        if (!survey_.update(now->raw)) return;
        secondsLeft_ = patienceSeconds;
        frame->sound.play(audio::Cue::MenuAccept);
        if (survey_.asked()) return;
        frame->notices.tell(pad_.name + " is ready.");
        preferences->keepPadLayout(pad_, survey_.layout());
        frame->screens.close(*this);
    }

private:
    static constexpr float patienceSeconds = 20;

    [[nodiscard]] Page page() const override {
        const auto placeOf = [](PadControl control) {
            return std::string{labelOf(control, input::PadMake::Other)};
        };
        Hints hints;
        if (survey_.canSkip()) hints.emplace_back(placeOf(PadControl::South), "Skip this one");
        if (survey_.canGoBack()) hints.emplace_back(placeOf(PadControl::East), "One step back");
        hints.emplace_back("Esc", "Cancel");
        return {.title = "Set up a pad",
                .help = fmt::format("{}Or wait {} s to leave it as it is.",
                                    survey_.asked() == PadControl::LeftStickUp
                                        ? "With no stick, use the D-pad. "
                                        : "",
                                    std::ceil(secondsLeft_)),
                .hints = hints};
    }

    [[nodiscard]] Point measureBody() override { return {720, 370}; }

    void drawBody(const Canvas& canvas, Rect body) const override {
        const std::optional<PadControl> asked = survey_.asked();
        if (!asked) return;
        canvas.textIn(body.cutTop(30), pad_.name,
                      {.colour = canvas.palette().dim, .size = 13, .align = Align::Centre});
        canvas.bar(body.cutBottom(8).inset(120, 0), survey_.progress(), canvas.palette().frame);
        canvas.textIn(body.cutBottom(64), Label{"{}, and let go", requestFor(*asked)},
                      {.colour = render::white, .size = 16, .align = Align::Centre});
        Table<PadControl, float> travel;
        travel[*asked] = 0.7F + 0.3F * std::sin(5 * frame->clockSeconds);
        drawPadPicture(canvas, body.inset(0, 6), travel);
    }

    Borrowed<Preferences> preferences;
    std::size_t number_;
    input::PadReport pad_;
    input::PadSurvey survey_;
    float secondsLeft_ = patienceSeconds;
};

} // namespace

void openPadWizard(Frame& frame, Preferences& preferences, std::size_t pad) {
    if (frame.input.snapshot().pads[pad]) frame.open<PadWizard>(preferences, pad);
}

void welcomeUnknownPads(Frame& frame, Preferences& preferences) {
    if (!frame.screens.top().allowsShortcuts()) return;
    for (std::size_t number = 0; number < input::maxPads; ++number) {
        const std::optional<input::Pad>& pad = frame.input.pads()[number];
        if (!pad || !pad->wantsLayout() || frame.screens.changing()) continue;
        if (preferences.recallPadLayout(*frame.input.snapshot().pads[number]))
            frame.notices.tell(
                "This pad has the layout that you chose before. Settings → Devices can change it.");
        else if (frame.screens.top().isFlight())
            frame.notices.tell(
                "This pad is new here. Pause, and press its button again to set it up.");
        else
            openPadWizard(frame, preferences, number);
    }
}

} // namespace twinwake::ui
