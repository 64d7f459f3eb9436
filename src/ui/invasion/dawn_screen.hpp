#pragma once

#include "common/toolkit.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/game/invasion.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// The ending of a lamp defence, and the choice between going home and playing on without end.
class DawnScreen final : public PageScreen {
public:
    /// `invasion` must outlive it. It closes before it calls `done` with the crew's answer.
    DawnScreen(Frame& host, const game::Invasion& invasion,
               std::function<void(flight::Button)> done);

    [[nodiscard]] std::string_view name() const override { return "dawn"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe();

    const game::Invasion& invasion_;
    std::function<void(flight::Button)> done_;
    Menu menu_;
    TriggerGuard guard_;
};

} // namespace twinwake::ui
