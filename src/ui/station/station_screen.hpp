#pragma once

#include "common/services.hpp"
#include "station/tabbed_screen.hpp"

namespace twinwake::ui {

/// The root of a career in play. It owns the career, saves it, and lends it to the flight screen.
class StationScreen : public TabbedScreen {
public:
    StationScreen(Frame& host, Services& shared, game::Commander commander);

    void onTop() override;
    void onClose() override;

    [[nodiscard]] game::Career& career() { return career_; }

private:
    [[nodiscard]] std::unique_ptr<Panel> makePanel(Tab tab) override;
    void goBack() override;

    void begin(game::Commander commander);
    bool save();
    void launch();
    void saveAndQuit();

    game::Rules rules_;
    game::Career career_;
    /// Set from a launch until the ship is back, or lost: then this is where the career resumes.
    std::optional<game::Commander> atLaunch_;
    std::optional<game::Commander> saved_;
};

} // namespace twinwake::ui
