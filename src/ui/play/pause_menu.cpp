#include "play/pause_menu.hpp"

#include "common/services.hpp"
#include "play/controls_card.hpp"
#include "settings/settings_screen.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

PauseMenu::PauseMenu(Frame& host, Services& shared, std::function<MenuRows()> gameRows, Card card,
                     game::SharedContent content)
    : BoxScreen{host}, services{shared}, gameRows_{std::move(gameRows)}, card_{card},
      content_{std::move(content)}, menu_{host, [this] { return describe(); }} {}

std::optional<input::Device> PauseMenu::freeKeys() const {
    for (const input::Device keys : {input::leftKeys, input::rightKeys})
        if (!frame->input.seating().seatOf(keys)) return keys;
    return std::nullopt;
}

MenuRows PauseMenu::describe() {
    const auto lost = frame->input.seating().firstLost();
    MenuRows rows{action("Resume", [this] { frame->screens.close(*this); })};
    if (lost) {
        rows.front().enabled = false;
        rows.front().help =
            fmt::format("Player {}'s pad is unplugged. Plug one in and press a button.", *lost + 1);
        if (const auto keys = freeKeys())
            rows.push_back(
                action(fmt::format("Fly player {} by keyboard", *lost + 1),
                       [this, lost, keys] { frame->input.seating().assign(*lost, *keys); }));
    }
    rows.push_back(action("Controls and steering",
                          [this] { frame->open<ControlsReminder>(services, card_, content_); }));
    rows.push_back(action("Settings", [this] { openSettings(frame, services); }));
    for (MenuRow& row : gameRows_())
        rows.push_back(std::move(row));
    return rows;
}

void PauseMenu::update(float /*elapsedSeconds*/) {
    menu_.update();
    const bool resume =
        frame->pressed(input::MenuAction::Back) || frame->input.pressed(input::Action::Pause);
    if (resume && !frame->input.seating().firstLost()) frame->screens.close(*this);
}

Page PauseMenu::page() const {
    const char* usual = services->company != nullptr ? "The game goes on" : "Paused";
    return {.title = frame->input.seating().firstLost() ? "Pad lost" : usual,
            .help = menu_.help(),
            .hints = menuHints("Select", "Resume")};
}

Point PauseMenu::measureBody() {
    return {560,
            MenuStyle{}.rowHeight * std::min(static_cast<float>(menu_.refresh().size()), 10.F)};
}

void PauseMenu::layOutBody(Rect& body) {
    menu_.layOut(body.inset(60, 0), {.align = Align::Centre});
}

void PauseMenu::drawBody(const Canvas& canvas, Rect /*body*/) const {
    menu_.draw(canvas);
}

MenuRow settingSwitch(Preferences& preferences, std::string_view name, bool& setting,
                      std::string help) {
    const auto flip = [&preferences, &setting] {
        setting = !setting;
        preferences.apply();
    };
    return action(fmt::format("Turn {} {}", name, setting ? "off" : "on"), flip, std::move(help));
}

} // namespace twinwake::ui
