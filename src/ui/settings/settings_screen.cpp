#include "settings/settings_screen.hpp"

#include "common/services.hpp"
#include "settings/pane.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/tabs.hpp"

namespace twinwake::ui {
namespace {

/// A change is in force at once, and stored on leaving.
class SettingsScreen final : public PageScreen {
public:
    SettingsScreen(Frame& host, Services& shared)
        : PageScreen{host}, services{shared}, atOpening_{shared.preferences.settings} {
        for (const auto make :
             {faultsPane, picturePane, generalPane, bindingsPane, seatsPane, devicesPane})
            if (auto pane = make(host, shared)) panes_.push_back(std::move(pane));
        for (const auto& pane : panes_)
            tabs_.titles.emplace_back(pane->title());
    }

    [[nodiscard]] std::string_view name() const override { return "settings"; }

    void update(float elapsedSeconds) override {
        tabs_.update(frame);
        pane().menu.update();
        pane().update(elapsedSeconds);

        frame->closeOnBack(*this);
    }

    void onClose() override {
        // With no file yet, this makes one for the player to edit.
        std::error_code unknown;
        if (services->preferences.settings != atOpening_ ||
            !exists(services->resources.data().settings(), unknown))
            services->preferences.apply();
        const bool imports = services->preferences.settings.importedShips;
        if (imports != atOpening_.importedShips) services->resources.reloadShips();
    }

private:
    [[nodiscard]] Page page() const override {
        const Menu& menu = pane().menu;
        Hints hints = menuHints();
        if (menu.rows()[menu.cursor()].step) hints[1] = {"←→", "Change"};
        return {.title = "Settings", .help = menu.help(), .hints = hints};
    }

    void layOutBody(Rect& body) override {
        services->preferences.enforce(); // Here, as a dialogue above can change them too.
        tabs_.layOut(frame, body.cutTop(38));
        body.cutTop(14);
        pane().menu.layOut(body.cutLeft(560), {.rowHeight = 38, .textSize = 15});
        body.cutLeft(30);
    }

    void drawBody(const Canvas& canvas, Rect body) const override {
        tabs_.draw(canvas, frame);
        pane().menu.draw(canvas);
        pane().drawAside(canvas, body.inset(0, 2));
    }

    [[nodiscard]] Pane& pane() { return *panes_[tabs_.selected]; }
    [[nodiscard]] const Pane& pane() const { return *panes_[tabs_.selected]; }

    Borrowed<Services> services;
    storage::Settings atOpening_;
    std::vector<std::unique_ptr<Pane>> panes_;
    Tabs tabs_;
};

} // namespace

void openSettings(Frame& frame, Services& services) {
    frame.open<SettingsScreen>(services);
}

} // namespace twinwake::ui
