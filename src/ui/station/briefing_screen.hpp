#pragma once

#include "frame/screen.hpp"
#include "twinwake/game/missions.hpp"

namespace twinwake::ui {

/// A message from the Navy, a page at a time.
class BriefingScreen : public Screen {
public:
    BriefingScreen(Context& shared, game::Message message);

    [[nodiscard]] std::string_view name() const override { return "Briefing"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    game::Message message_;
    std::size_t page_{};
};

} // namespace twinwake::ui
