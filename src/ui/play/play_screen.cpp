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
    return live().heard ? std::optional{occasionOf(live().game())} : std::nullopt;
}

void PlayScreen::pause() {
    const auto rows = [this] {
        return services->company != nullptr ? services->company->pauseRows() : pauseRows();
    };
    frame->open<PauseMenu>(services, rows, card(), live().view.sharedContent());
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

float PlayScreen::paceNow() const {
    return live().session() != nullptr ? live().session()->pace() : pace();
}

void PlayScreen::beginFrame(float elapsedSeconds) {
    if (live().session() == nullptr || isOnTop() || live().runner().finished()) return;
    clock_.add(elapsedSeconds, paceNow());
    while (clock_.take())
        live_->step(controlsWhileCovered());
}

void PlayScreen::update(float elapsedSeconds) {
    if (interrupted()) return;
    beforeTicks(elapsedSeconds);
    const float paceAtStart = paceNow();
    clock_.add(elapsedSeconds, paceAtStart);
    while (!frame->screens.changing() && paceNow() >= paceAtStart && clock_.take()) {
        flight::SeatControls people = frame->input.tick();
        beforeTick(people);
        if (frame->screens.changing()) break;
        if (!live_->step(people)) continue;
        if (isFlight()) rumbleFor(live_->events(), frame->input);
        frame->input.followDrifts(live_->events());
        afterTick();
    }
    clock_.dropDebt();
}

} // namespace twinwake::ui
