#pragma once

#include "play/controls_card.hpp"
#include "widgets/menu.hpp"

namespace twinwake::ui {

class PauseMenu final : public Screen {
public:
    PauseMenu(Context& shared, std::function<Rows()> gameRows, Card card);

    [[nodiscard]] std::string_view name() const override { return "pause"; }
    [[nodiscard]] bool isOverlay() const override { return true; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    [[nodiscard]] Rows describe();
    [[nodiscard]] std::optional<input::Device> freeKeys() const;

    std::function<Rows()> gameRows_;
    Card card_;
    Menu menu_;
};

/// A switch that is one of the settings, and is stored as soon as it changes.
[[nodiscard]] Row settingSwitch(Context& context, std::string_view name, bool& setting,
                                std::string help);

} // namespace twinwake::ui
