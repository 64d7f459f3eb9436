#pragma once

#include "station/next_step.hpp"
#include "station/tab_state.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/tabs.hpp"

namespace twinwake::ui {

/// The career's tabs, with the commander's purse above them. By itself it is the ship's screens in
/// flight, and StationScreen adds what goes with being docked.
class TabbedScreen : public PageScreen {
public:
    TabbedScreen(Frame& host, std::shared_ptr<LiveGame> career, Tab first);

    [[nodiscard]] std::string_view name() const override { return nameOf(state.tab); }
    void onTop() override;
    void update(float elapsedSeconds) override;

protected:
    [[nodiscard]] virtual std::unique_ptr<Panel> makePanel(Tab tab);
    virtual void goBack();
    /// Starts afresh on a tab, with the charts pointing at the destination.
    void reopen(Tab tab);

    std::shared_ptr<LiveGame> live;
    TabState state;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;
    void drawHeading(const Canvas& canvas, Rect area) const override;

    [[nodiscard]] std::optional<Tab> tabChosen();
    void show(Tab tab);

    void drawNextStep(const Canvas& canvas, Rect area) const;

    std::unique_ptr<Panel> panel_;
    Rect nextStep_;
    Tabs tabs_;
    NextStep step_;
    std::optional<game::Commander> stepIsFor_;
};

} // namespace twinwake::ui
