#pragma once

#include "widgets/menu.hpp"

namespace twinwake::ui {

/// A short menu over the screen below, for a question. Choosing a row, or Back, closes it.
class MenuDialogue : public Screen {
public:
    MenuDialogue(Context& shared, std::string title, std::string message, Rows rows);

    [[nodiscard]] std::string_view name() const override { return title_; }
    [[nodiscard]] bool isOverlay() const override { return true; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    std::string title_;
    std::string message_;
    Rows rows_;
    Menu menu_;
};

} // namespace twinwake::ui
