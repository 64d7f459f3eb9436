#include "play/play_screen.hpp"

#include "frame/context.hpp"
#include "play/pause_menu.hpp"

namespace twinwake::ui {

void PlayScreen::onTop() {
    context.input.resetControls();
    context.input.lendJoinKey(!keepsJoinKey());
}

void PlayScreen::update(float elapsedSeconds) {
    const input::Input& input = context.input;
    if (input.pressed(input::Action::Pause) || input.snapshot().focusLost ||
        input.seating().firstLost()) {
        context.open<PauseMenu>([this] { return pauseRows(); }, card());
        return;
    }

    frame(elapsedSeconds);
    const float paceAtStart = pace();
    clock_.add(elapsedSeconds, paceAtStart);
    while (!context.screens.changing() && pace() >= paceAtStart && clock_.take())
        tick(context.input.tick());
    clock_.dropDebt();
}

} // namespace twinwake::ui
