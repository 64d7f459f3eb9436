#pragma once

#include "common/services.hpp"
#include "play/tick_clock.hpp"
#include "replays/spectator.hpp"

#include <functional>

namespace twinwake::ui {

/// Whether any key, mouse button or control of a pad went down in this frame.
[[nodiscard]] bool anythingPressed(const Frame& frame);

/// Computer pilots play one live game after another, until anything is pressed.
class DemoScreen final : public Screen {
public:
    /// One that starts by itself stays quiet.
    DemoScreen(Frame& host, Services& shared, bool heard);

    [[nodiscard]] std::string_view name() const override { return "demo"; }
    [[nodiscard]] bool allowsShortcuts() const override { return false; }
    void update(float elapsedSeconds) override;
    void layOut() override;
    void draw(const Canvas& canvas) const override;

    [[nodiscard]] const game::Game& game() const { return game_; }

private:
    void startGame();
    void tick();

    Borrowed<Services> services;
    bool heard_;
    game::Rules rules_;
    Random random_;
    int gamesStarted_{};

    game::Game game_;
    std::function<flight::SeatControls(const game::Game&)> pilots_;
    game::Happenings happenings_;
    std::optional<Spectator> spectator_;
    TickClock clock_;
    Ticks played_;
    Ticks sinceFinish_;
};

} // namespace twinwake::ui
