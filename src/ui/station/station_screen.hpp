#pragma once

#include "common/services.hpp"
#include "station/tabbed_screen.hpp"
#include "twinwake/storage/saved_career.hpp"

namespace twinwake::ui {

/// The root of a career in play. It saves the career, lends it to the flight screen, and keeps the
/// replay of the whole sitting.
class StationScreen : public TabbedScreen {
public:
    StationScreen(Frame& host, Services& shared, const storage::SavedCareer& career);

    void update(float elapsedSeconds) override;
    void onTop() override;
    void onClose() override;

    [[nodiscard]] LiveGame& game() { return *live; }

private:
    [[nodiscard]] std::unique_ptr<Panel> makePanel(Tab tab) override;
    void goBack() override;

    [[nodiscard]] storage::SavedCareer career() const;
    bool save();
    void takeUpReloadedPacks();
    void welcome();
    void launch();
    void saveAndQuit();

    Borrowed<Services> services;
    bool away_{}; ///< From a launch until this screen is on top again.
    int reloadsSeen_;
    std::optional<game::Commander> saved_;
};

} // namespace twinwake::ui
