#include "frame/context.hpp"
#include "settings/input_test_screen.hpp"
#include "settings/pane.hpp"

namespace twinwake::ui {
namespace {

class DevicesPane final : public Pane {
public:
    using Pane::Pane;

    [[nodiscard]] std::string_view title() const override { return "Devices"; }

    [[nodiscard]] Rows rows() override {
        Rows rows = settingRows(context, "devices");
        rows.insert(rows.begin(),
                    action(
                        "Test the keyboard and pads", [this] { context.open<InputTestScreen>(); },
                        "See what the game sees, and which keys your keyboard drops."));
        return rows;
    }

    void drawAside(const Canvas& canvas, Rect area) override {
        std::string words;
        for (std::size_t number = 0; number < input::maxPads; ++number) {
            const std::optional<input::Pad>& pad = context.input.pads()[number];
            if (!pad) continue;
            const input::PadModel model = pad->model();
            words += fmt::format("Pad {} ({:04x}:{:04x}): {} layout\n", number + 1, model.vendor,
                                 model.product,
                                 nameOf(context.settings.controls.drivers[makeOf(model)]));
        }
        if (words.empty()) words = "None. Plug one in at any time.\n";
        drawNote(canvas, context, area, "Pads plugged in",
                 words + "\nIf a pad is unplugged in flight, the game pauses and keeps its seat. "
                         "Plug it in again, or press a button on another.");
    }
};

} // namespace

std::unique_ptr<Pane> devicesPane(Context& context) {
    return std::make_unique<DevicesPane>(context);
}

} // namespace twinwake::ui
