#include "play/play_screen.hpp"

#include "play/pause_menu.hpp"

namespace twinwake::ui {

PlayScreen::PlayScreen(Frame& host, Services& shared, std::shared_ptr<LiveGame> game)
    : Screen{host}, services{shared}, live_{std::move(game)} {}

void PlayScreen::onTop() {
    frame->input.resetControls();
    frame->input.lendJoinKey(!keepsJoinKey());
}

std::optional<music::Occasion> PlayScreen::occasion() const {
    return live().heard ? std::optional{occasionOf(live().runner().game())} : std::nullopt;
}

void PlayScreen::pause() {
    frame->open<PauseMenu>(
        services, [this] { return pauseRows(); }, card(), live().view.sharedContent());
}

void PlayScreen::playNext(std::shared_ptr<LiveGame> game) {
    live_->keep();
    live_ = std::move(game);
}

bool PlayScreen::interrupted() {
    const input::Input& input = frame->input;
    const bool stopped = input.pressed(input::Action::Pause) || input.snapshot().focusLost ||
                         input.seating().firstLost();
    if (stopped) pause();
    return stopped;
}

void PlayScreen::update(float elapsedSeconds) {
    if (interrupted()) return;
    beforeTicks(elapsedSeconds);
    const float paceAtStart = pace();
    clock_.add(elapsedSeconds, paceAtStart);
    while (!frame->screens.changing() && pace() >= paceAtStart && clock_.take()) {
        flight::SeatControls people = frame->input.tick();
        beforeTick(people);
        if (frame->screens.changing()) break;
        live_->step(people);
        if (isFlight()) rumbleFor(live_->events(), frame->input);
        frame->input.followDrifts(live_->events());
        afterTick();
    }
    clock_.dropDebt();
}

} // namespace twinwake::ui
