#pragma once

#include "station/desk.hpp"
#include "station/next_step.hpp"
#include "widgets/tabs.hpp"

namespace twinwake::ui {

/// The career's tabs, with the commander's purse above them. By itself it is the ship's screens in
/// flight, and StationScreen adds what goes with being docked.
class TabbedScreen : public Screen {
public:
    /// `career` is not looked at until the screen first comes to the top.
    TabbedScreen(Context& shared, game::Career& career, Tab first);

    [[nodiscard]] std::string_view name() const override { return nameOf(desk.tab); }
    void onTop() override;
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

protected:
    [[nodiscard]] virtual std::unique_ptr<Panel> makePanel(Tab tab);
    virtual void goBack();
    /// Starts afresh on a tab, with the charts pointing at the destination.
    void reopen(Tab tab);

    Desk desk;

private:
    [[nodiscard]] std::optional<Tab> tabChosen();
    void show(Tab tab);
    void drawPurse(const Canvas& canvas, Rect area) const;
    void drawNextStep(const Canvas& canvas, Rect area) const;

    std::unique_ptr<Panel> panel_;
    Tabs tabs_;
    NextStep step_;
    std::optional<game::Commander> stepIsFor_;
};

} // namespace twinwake::ui
