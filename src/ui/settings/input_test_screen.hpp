#pragma once

#include "common/toolkit.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// Shows every key and pad control as the game sees it. A key that is held but stays dark is one
/// that the keyboard has dropped.
class InputTestScreen final : public PageScreen {
public:
    using PageScreen::PageScreen;

    [[nodiscard]] std::string_view name() const override { return "input test"; }
    [[nodiscard]] bool allowsShortcuts() const override { return false; }
    void update(float elapsedSeconds) override;

    [[nodiscard]] std::size_t mostKeysAtOnce() const { return mostKeys_; }

private:
    [[nodiscard]] Page page() const override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    void drawKeys(const Canvas& canvas, const Rect& area) const;
    void drawPads(const Canvas& canvas, const Rect& area) const;

    std::size_t mostKeys_{};
    float backHeldSeconds_{};
};

} // namespace twinwake::ui
