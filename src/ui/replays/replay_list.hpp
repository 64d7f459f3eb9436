#pragma once

#include "twinwake/storage/recent_replays.hpp"
#include "widgets/menu.hpp"

namespace twinwake::ui {

/// The recent replays, newest first.
class ReplayList final : public Screen {
public:
    explicit ReplayList(Context& shared);

    [[nodiscard]] std::string_view name() const override { return "replays"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    void readFolder();
    [[nodiscard]] Row rowFor(const storage::RecentReplay& replay);

    std::vector<storage::RecentReplay> replays_;
    Rows rows_;
    Menu menu_;
};

} // namespace twinwake::ui
