#pragma once

#include "frame/screen.hpp"
#include "twinwake/input/input.hpp"

#include <functional>
#include <string>

namespace twinwake::ui {

struct Question {
    std::string title;
    std::string suggestion;   ///< Stands if nothing is typed.
    std::size_t longest = 24; ///< In letters.

    struct Verdict {
        bool acceptable = true;
        std::string remark;
    };
    /// Asked of the text as it stands, so that the player sees what will come of it.
    std::function<Verdict(const std::string&)> judge;
    std::function<void(const std::string&)> answer;
};

/// Asks for a line of text, which is typed, or picked from a grid of letters by pad or mouse.
class TextEntry : public Screen {
public:
    TextEntry(Context& shared, Question question);

    [[nodiscard]] std::string_view name() const override { return question_.title; }
    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] bool allowsShortcuts() const override { return false; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    [[nodiscard]] std::string answer() const;
    void handle(const input::MenuEvent& event);
    void pressKey();
    void type(std::string_view letters);
    void rubOut();
    void finish();
    void drawField(const Canvas& canvas, const Rect& box) const;
    [[nodiscard]] Rect boxOfKey(int key) const;

    Question question_;
    std::string text_;
    Question::Verdict verdict_;
    int key_{};
    Rect grid_; ///< As last drawn.
};

} // namespace twinwake::ui
