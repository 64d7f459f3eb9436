#pragma once

#include "widgets/menu.hpp"

namespace twinwake::ui {

struct Column {
    std::string_view heading;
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

/// A menu drawn as a table. The menu's rows give the cursor, the help and the actions.
struct Sheet {
    std::vector<Column> columns;
    std::function<Cells(int row)> cellsOf;
    /// Draws in the last column, for what is not text.
    std::function<void(int row, const Rect& box)> drawLast;
    float tallestRow = 38;
};

/// Rows shrink so that all of them fit, down to a legible size. Past that, it scrolls.
void drawSheet(const Canvas& canvas, const Context& context, Rect area, Menu& menu,
               const Sheet& sheet);

struct Fact {
    std::string label;
    Cell value;
};

/// Labels on the left and values on the right, cut from the top of `area`.
void drawFacts(const Canvas& canvas, const Context& context, Rect& area,
               const std::vector<Fact>& facts, float rowHeight = 32);

} // namespace twinwake::ui
