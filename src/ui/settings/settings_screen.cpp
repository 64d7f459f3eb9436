#include "settings/settings_screen.hpp"

#include "frame/context.hpp"
#include "settings/pane.hpp"
#include "widgets/page.hpp"
#include "widgets/tabs.hpp"

namespace twinwake::ui {
namespace {

/// A change is in force at once, and stored on leaving.
class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(Context& shared) : Screen{shared}, atOpening_{shared.settings} {
        for (const auto make :
             {faultsPane, picturePane, generalPane, bindingsPane, seatsPane, devicesPane})
            if (auto pane = make(shared)) panes_.push_back(std::move(pane));
        for (const auto& pane : panes_)
            tabs_.titles.emplace_back(pane->title());
    }

    [[nodiscard]] std::string_view name() const override { return "settings"; }

    void update(float elapsedSeconds) override {
        tabs_.update(context);
        pane().menu.update();
        pane().update(elapsedSeconds);
        context.input.setOptions(context.settings.controls);
        context.closeOnBack(*this);
    }

    void onClose() override {
        // With no file yet, this makes one for the player to edit.
        std::error_code unknown;
        if (context.settings != atOpening_ || !exists(context.data.settings(), unknown))
            context.applySettings();
    }

    void draw(const Canvas& canvas) override {
        Menu& menu = pane().menu;
        const Rows& rows = menu.rows();
        Hints hints = menuHints();
        if (rows[menu.cursor()].step) hints[1] = {"←→", "Change"};
        Rect body =
            drawPage(canvas, context, {.title = "SETTINGS", .help = menu.help(), .hints = hints});
        tabs_.draw(canvas, context, body.cutTop(38));
        body.cutTop(14);
        menu.draw(canvas, body.cutLeft(560), {.rowHeight = 38, .textSize = 15});
        body.cutLeft(30);
        pane().drawAside(canvas, body.inset(0, 2));
    }

private:
    [[nodiscard]] Pane& pane() const { return *panes_[tabs_.selected]; }

    storage::Settings atOpening_;
    std::vector<std::unique_ptr<Pane>> panes_;
    Tabs tabs_;
};

} // namespace

void openSettings(Context& context) {
    context.open<SettingsScreen>();
}

} // namespace twinwake::ui
