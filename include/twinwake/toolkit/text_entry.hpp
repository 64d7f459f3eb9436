#pragma once

#include "twinwake/input/input.hpp"
#include "twinwake/toolkit/page.hpp"

#include <functional>
#include <string>

namespace twinwake::toolkit {

/// What the grid offers. Every one has the same number.
inline constexpr std::string_view lettersOfNames = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.0123456789/ ";
inline constexpr std::string_view lettersOfAddresses = "1234567890.:[]-abcdefghijklmnopqrstuvwxyz";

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
    std::string_view letters = lettersOfNames;
};

/// Asks for a line of text, which is typed, or picked from a grid of letters by pad or mouse.
class TextEntry : public BoxScreen {
public:
    TextEntry(Frame& host, Question question);

    [[nodiscard]] std::string_view name() const override { return question_.title; }

    [[nodiscard]] bool allowsShortcuts() const override { return false; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    [[nodiscard]] Point measureBody() override { return {700, 280}; }
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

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
    Rect grid_;
};

} // namespace twinwake::toolkit
