#pragma once

#include "common/resources.hpp"
#include "twinwake/storage/recent_replays.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/sheet.hpp"

namespace twinwake::ui {

/// Who won, or how far a game for points came, even one that was left early.
[[nodiscard]] std::string howItCameOut(const storage::ReplaySummary& summary);

/// The recent replays, newest first.
class ReplayList final : public PageScreen {
public:
    ReplayList(Frame& host, Resources& resources);

    [[nodiscard]] std::string_view name() const override { return "replays"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    void readFolder();
    [[nodiscard]] MenuRow rowFor(const storage::RecentReplay& replay);

    Borrowed<Resources> resources_;
    std::vector<storage::RecentReplay> replays_;
    MenuRows rows_;
    Sheet menu_;
};

} // namespace twinwake::ui
