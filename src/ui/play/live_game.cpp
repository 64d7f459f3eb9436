#include "play/live_game.hpp"

#include "twinwake/base/unicode.hpp"
#include "twinwake/programs/pilots.hpp"
#include "twinwake/storage/recent_replays.hpp"

#include <utility>

namespace twinwake::ui {

LiveGame::LiveGame(Frame& frame, Resources& resources, game::Runner runner, const Seats& viewers)
    : view{frame, runner.sharedContent(), resources.meshesOf(runner.sharedContent()), viewers},
      frame_{frame}, resources_{resources}, own_{std::move(runner)} {
    view.restart(game());
}

LiveGame::LiveGame(Frame& frame, Resources& resources, net::Session& session)
    : view{frame, session.content(), resources.meshesOf(session.content()), session.ownSeats()},
      frame_{frame}, resources_{resources}, session_{&session}, shared_{session.game()},
      unkept_{true} {
    view.restart(game());
}

void LiveGame::record(std::vector<std::string> names) {
    own_->record(std::move(names));
    unkept_ = true;
}

void LiveGame::keep() {
    if (!std::exchange(unkept_, false)) return;
    if (runner().finished() || runner().now() >= worthKeeping)
        frame_->attempt([this] { storage::keepReplay(resources_->data(), runner().recording()); });
}

bool LiveGame::step(const flight::SeatControls& people) {
    if (own_) {
        own_->step(people);
    } else {
        if (session_->game() != shared_ || !session_->tick(people)) return false;
        if (shared_->corrected()) view.expectCorrection();
    }
    view.observe(game(), events(), heard);
    return true;
}

void LiveGame::showCommand() {
    view.follow(game());
    if (!events().space.empty() || !events().ground.empty()) view.observe(game(), events(), heard);
}

void LiveGame::switchTo(game::Runner runner) {
    keep();
    if (runner.sharedContent() != own_->sharedContent())
        view = {frame_, runner.sharedContent(), resources_->meshesOf(runner.sharedContent()),
                view.viewers};
    own_ = std::move(runner);
    view.restart(game());
}

std::shared_ptr<LiveGame> startLiveGame(Frame& frame, Resources& resources,
                                        game::SharedContent content, const game::Setup& setup,
                                        const Crew& crew, const Seats& viewers) {
    game::Runner runner{std::move(content), setup, crew};
    const auto warn = [&frame](const std::string& fault) {
        frame.notices.warn("A computer pilot takes over: " + printable(fault));
    };
    for (const flight::SeatIndex seat : allSeats(crew.size()))
        if (isProgram(frame, crew, seat) && game::spaceOf(runner.game()) != nullptr)
            runner.seat(seat, programs::promptPilot({*crew[seat], frame.programs[seat]},
                                                    runner.game(), seat, warn));
    auto live = std::make_shared<LiveGame>(frame, resources, std::move(runner), viewers);
    live->record(namesIn(frame, crew));
    return live;
}

} // namespace twinwake::ui
