#pragma once

#include "common/services.hpp"
#include "station/tabbed_screen.hpp"
#include "twinwake/storage/save_slot.hpp"

namespace twinwake::ui {

/// The root of a career in play. It saves the career, lends it to the flight screen, and keeps the
/// replay of the whole sitting.
class StationScreen : public TabbedScreen {
public:
    /// For a career that has never been saved.
    StationScreen(Frame& host, Services& shared, const storage::SavedCareer& career);
    StationScreen(Frame& host, Services& shared, const storage::SavedCareer& career,
                  storage::SaveSlot slot);

    void update(float elapsedSeconds) override;
    void onTop() override;
    void onClose() override;
    [[nodiscard]] std::optional<music::Occasion> occasion() const override {
        return music::Occasion::Port;
    }

    [[nodiscard]] LiveGame& game() { return *live; }

private:
    [[nodiscard]] std::unique_ptr<Panel> makePanel(Tab tab) override;
    void goBack() override;

    [[nodiscard]] storage::SavedCareer career() const;
    bool save(storage::SaveKind kind = storage::SaveKind::Milestone);
    /// Whether saving has met another program's save, and the player has yet to be told.
    [[nodiscard]] bool displaced() const { return slot_.name() != state.commander().name; }
    void takeNewName();
    void carryOnAs(const storage::SavedCareer& fresh);
    void takeUpReloadedPacks();
    void welcome();
    void debrief();
    /// What Restart is about to do.
    [[nodiscard]] std::string wayHome() const;
    void launch();
    void saveAndQuit();

    Borrowed<Services> services;
    bool away_{};             ///< From a launch until this screen is on top again.
    std::size_t debriefed_{}; ///< Of the jobs that have been finished since docking.
    int reloadsSeen_;
    storage::SaveSlot slot_;
    game::Commander lastTried_; ///< So that a save that fails is not tried again every frame.
    bool lastSaved_{};
};

} // namespace twinwake::ui
