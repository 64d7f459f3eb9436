#include "common/services.hpp"
#include "settings/input_test_screen.hpp"
#include "settings/pad_wizard.hpp"
#include "settings/pane.hpp"

namespace twinwake::ui {
namespace {

class DevicesPane final : public Pane {
public:
    using Pane::Pane;

    [[nodiscard]] std::string_view title() const override { return "Devices"; }

    [[nodiscard]] MenuRows rows() override {
        MenuRows rows = settingRows(services->preferences.settings, "devices");
        rows.insert(rows.begin(),
                    action(
                        "Test the keyboard and pads", [this] { frame->open<InputTestScreen>(); },
                        "See what the game sees, and which keys your keyboard drops."));
        for (std::size_t number = 0; number < input::maxPads; ++number)
            if (frame->input.pads()[number])
                rows.push_back(action(
                    fmt::format("Set up pad {}", number + 1),
                    [this, number] { openPadWizard(frame, services->preferences, number); },
                    "If its buttons are mixed up, press each in turn to say which is which."));
        return rows;
    }

    void drawAside(const Canvas& canvas, Rect area) const override {
        std::string words;
        for (std::size_t number = 0; number < input::maxPads; ++number) {
            if (const auto& pad = frame->input.snapshot().pads[number])
                words += fmt::format("Pad {}: {}{}\n", number + 1, pad->name,
                                     pad->mapped ? "" : " (not set up)");
        }
        if (words.empty()) words = "None. Plug one in at any time.\n";
        drawNote(canvas, frame, area, "Pads plugged in",
                 words + "\nIf a pad is unplugged in flight, the game pauses and keeps its seat. "
                         "Plug it in again, or press a button on another.");
    }
};

} // namespace

std::unique_ptr<Pane> devicesPane(Frame& frame, Services& services) {
    return std::make_unique<DevicesPane>(frame, services);
}

} // namespace twinwake::ui
