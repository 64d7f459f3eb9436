#pragma once

#include "twinwake/toolkit/menu.hpp"

namespace twinwake::toolkit {

struct Column {
    std::string heading;
    float width{}; ///< Against the other columns'.
    Align align = Align::Left;
};

struct Cell {
    Cell(std::string_view words = {}, std::optional<render::Colour> ink = {})
        : text{words}, colour{ink} {}

    std::string text;
    std::optional<render::Colour> colour;
};
using Cells = std::vector<Cell>;

struct SheetPlan {
    std::vector<Column> columns;
    std::function<Cells(int row)> cellsOf;
    float tallestRow = 38;
};

/// A menu drawn as a table. The menu's rows give the cursor, the help and the actions.
class Sheet : public Menu {
public:
    using Menu::Menu;

    /// Rows shrink so that all of them fit, down to a legible size. Past that, it scrolls.
    void layOut(Rect area, const SheetPlan& plan);
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): never drawn as a Menu.
    void draw(const Canvas& canvas) const;

    /// A row's last column, for what is not text.
    [[nodiscard]] Rect lastBoxOf(int row) const;

private:
    std::vector<Column> columns_;
    std::vector<Cells> cells_; ///< Of the rows that show.
    Rect headings_;
    float textSize_{};
};

struct Fact {
    std::string label;
    Cell value;
};

/// Labels on the left and values on the right, cut from the top of `area`.
void drawFacts(const Canvas& canvas, const Frame& frame, Rect& area, const std::vector<Fact>& facts,
               float rowHeight = 32);

} // namespace twinwake::toolkit
