#include "play/pause_menu.hpp"

#include "frame/context.hpp"
#include "play/controls_card.hpp"
#include "settings/settings_screen.hpp"
#include "widgets/page.hpp"

namespace twinwake::ui {

PauseMenu::PauseMenu(Context& shared, std::function<Rows()> gameRows, Card card)
    : Screen{shared}, gameRows_{std::move(gameRows)}, card_{card},
      menu_{shared, [this] { return describe(); }} {}

std::optional<input::Device> PauseMenu::freeKeys() const {
    for (const input::Device keys : {input::leftKeys, input::rightKeys})
        if (!context.input.seating().seatOf(keys)) return keys;
    return std::nullopt;
}

Rows PauseMenu::describe() {
    const auto lost = context.input.seating().firstLost();
    Rows rows{action("Resume", [this] { context.screens.close(*this); })};
    if (lost) {
        rows.front().enabled = false;
        rows.front().help =
            fmt::format("Player {}'s pad is unplugged. Plug one in and press a button.", *lost + 1);
        if (const auto keys = freeKeys())
            rows.push_back(
                action(fmt::format("Fly player {} by keyboard", *lost + 1),
                       [this, lost, keys] { context.input.seating().assign(*lost, *keys); }));
    }
    rows.push_back(action("Show the controls", [this] { context.open<ControlsReminder>(card_); }));
    rows.push_back(action("Settings", [this] { openSettings(context); }));
    for (Row& row : gameRows_())
        rows.push_back(std::move(row));
    return rows;
}

void PauseMenu::update(float /*elapsedSeconds*/) {
    menu_.update();
    const bool resume =
        context.pressed(input::MenuAction::Back) || context.input.pressed(input::Action::Pause);
    if (resume && !context.input.seating().firstLost()) context.screens.close(*this);
}

void PauseMenu::draw(const Canvas& canvas) {
    const MenuStyle style{.align = Align::Centre};
    const float height = style.rowHeight * std::min(static_cast<float>(menu_.rows().size()), 10.F);
    const bool lost = context.input.seating().firstLost().has_value();
    const Rect body = drawDialogue(canvas, context, {560, height},
                                   {.title = lost ? "PAD LOST" : "PAUSED",
                                    .help = menu_.help(),
                                    .hints = menuHints("Select", "Resume")});
    menu_.draw(canvas, body.inset(60, 0), style);
}

Row settingSwitch(Context& context, std::string_view name, bool& setting, std::string help) {
    const auto flip = [&context, &setting] {
        setting = !setting;
        context.applySettings();
    };
    return action(fmt::format("Turn {} {}", name, setting ? "off" : "on"), flip, std::move(help));
}

} // namespace twinwake::ui
