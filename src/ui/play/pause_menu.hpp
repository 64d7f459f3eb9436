#pragma once

#include "common/services.hpp"
#include "play/controls_card.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

class PauseMenu final : public BoxScreen {
public:
    PauseMenu(Frame& host, Services& shared, std::function<MenuRows()> gameRows, Card card,
              game::SharedContent content);

    [[nodiscard]] std::string_view name() const override { return "pause"; }
    [[nodiscard]] bool isStill() const override { return true; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    [[nodiscard]] Point measureBody() override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe();
    [[nodiscard]] std::optional<input::Device> freeKeys() const;

    Borrowed<Services> services;
    std::function<MenuRows()> gameRows_;
    Card card_;
    game::SharedContent content_;
    Menu menu_;
};

/// A switch that is one of the settings, and is stored as soon as it changes.
[[nodiscard]] MenuRow settingSwitch(Preferences& preferences, std::string_view name, bool& setting,
                                    std::string help);

} // namespace twinwake::ui
