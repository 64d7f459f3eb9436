#pragma once

#include "play/play_screen.hpp"
#include "replays/watching.hpp"

namespace twinwake::ui {

/// Whether any key, mouse button or control of a pad went down in this frame.
[[nodiscard]] bool anythingPressed(const Frame& frame);

/// Computer pilots play one live game after another, until anything is pressed.
class DemoScreen final : public PlayScreen {
public:
    /// One that starts by itself stays quiet.
    DemoScreen(Frame& host, Services& shared, bool heard);

    [[nodiscard]] std::string_view name() const override { return "demo"; }
    [[nodiscard]] bool allowsShortcuts() const override { return false; }
    [[nodiscard]] bool isFlight() const override { return false; }
    void layOut() override;
    void draw(const Canvas& canvas) const override;

private:
    bool interrupted() override;
    void afterTick() override;
    [[nodiscard]] Vantage vantage() const;

    std::size_t gamesPlayed_{};
    Ticks sinceFinish_;
    std::vector<std::string> names_;
};

} // namespace twinwake::ui
