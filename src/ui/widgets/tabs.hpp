#pragma once

#include "frame/screen.hpp"

#include <string>
#include <vector>

namespace twinwake::ui {

/// A row of headings, of which one is selected: by the tab controls, the Tab key or a click.
class Tabs {
public:
    std::vector<std::string> titles;
    std::size_t selected{};

    void update(Context& context);
    /// With the tab controls' names at either end.
    void draw(const Canvas& canvas, Context& context, Rect area);

private:
    [[nodiscard]] Rect boxOf(std::size_t tab) const;

    Rect area_;
};

} // namespace twinwake::ui
