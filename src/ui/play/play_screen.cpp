#include "play/play_screen.hpp"

#include "common/services.hpp"
#include "play/pause_menu.hpp"

namespace twinwake::ui {

void PlayScreen::onTop() {
    frame->input.resetControls();
    frame->input.lendJoinKey(!keepsJoinKey());
}

void PlayScreen::update(float elapsedSeconds) {
    const input::Input& input = frame->input;
    if (input.pressed(input::Action::Pause) || input.snapshot().focusLost ||
        input.seating().firstLost()) {
        frame->open<PauseMenu>(
            services, [this] { return pauseRows(); }, card());
        return;
    }

    beforeTicks(elapsedSeconds);
    const float paceAtStart = pace();
    clock_.add(elapsedSeconds, paceAtStart);
    while (!frame->screens.changing() && pace() >= paceAtStart && clock_.take())
        tick(frame->input.tick());
    clock_.dropDebt();
}

} // namespace twinwake::ui
