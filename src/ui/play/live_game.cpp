#include "play/live_game.hpp"

#include "twinwake/storage/recent_replays.hpp"

#include <utility>

namespace twinwake::ui {

LiveGame::LiveGame(Frame& frame, Resources& resources, game::Runner runner, const Seats& viewers)
    : view{frame, runner.sharedContent(), resources.meshesOf(runner.sharedContent()), viewers},
      frame_{frame}, resources_{resources}, runner_{std::move(runner)} {
    view.restart(runner_.game());
}

void LiveGame::record(std::vector<std::string> names) {
    runner_.record(std::move(names));
    unkept_ = true;
}

void LiveGame::keep() {
    constexpr Ticks worthKeeping = seconds(5);
    if (!std::exchange(unkept_, false)) return;
    if (runner_.finished() || runner_.now() >= worthKeeping)
        frame_->attempt([this] { storage::keepReplay(resources_->data(), runner_.recording()); });
}

void LiveGame::step(const flight::SeatControls& people) {
    runner_.step(people);
    view.observe(runner_.game(), runner_.events(), heard);
}

void LiveGame::showCommand() {
    view.follow(runner_.game());
    if (!events().space.empty() || !events().ground.empty())
        view.observe(runner_.game(), events(), heard);
}

void LiveGame::switchTo(game::Runner runner) {
    keep();
    if (runner.sharedContent() != runner_.sharedContent())
        view = {frame_, runner.sharedContent(), resources_->meshesOf(runner.sharedContent()),
                view.viewers};
    runner_ = std::move(runner);
    view.restart(runner_.game());
}

std::shared_ptr<LiveGame> startLiveGame(Frame& frame, Resources& resources,
                                        game::SharedContent content, const game::Setup& setup,
                                        const Crew& crew, const Seats& viewers) {
    auto live = std::make_shared<LiveGame>(frame, resources,
                                           game::Runner{std::move(content), setup, crew}, viewers);
    live->record(namesIn(frame, crew));
    return live;
}

} // namespace twinwake::ui
