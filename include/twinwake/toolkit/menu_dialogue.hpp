#pragma once

#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::toolkit {

/// A short menu over the screen below, for a question. Choosing a row, or Back, closes it.
class MenuDialogue : public BoxScreen {
public:
    MenuDialogue(Frame& host, std::string title, std::string message, MenuRows rows);

    [[nodiscard]] std::string_view name() const override { return title_; }

    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    [[nodiscard]] Point measureBody() override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] render::TextStyle wordsStyle() const;
    [[nodiscard]] float wordsHeight() const;

    std::string title_;
    std::string message_;
    MenuRows rows_;
    Menu menu_;
};

} // namespace twinwake::toolkit
