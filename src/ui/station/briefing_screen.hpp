#pragma once

#include "common/toolkit.hpp"
#include "twinwake/game/missions.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// A message from the Navy, a page at a time.
class BriefingScreen : public PageScreen {
public:
    BriefingScreen(Frame& host, const model::Library& meshes, game::Message message);

    [[nodiscard]] std::string_view name() const override { return "Briefing"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    const model::Library& meshes_;
    game::Message message_;
    std::size_t page_{};
};

} // namespace twinwake::ui
