#pragma once

#include "twinwake/toolkit/screen.hpp"

#include <string>
#include <vector>

namespace twinwake::toolkit {

/// A row of headings, of which one is selected: by the tab controls, the Tab key or a click.
class Tabs {
public:
    std::vector<std::string> titles;
    std::size_t selected{};

    void update(Frame& frame);
    /// With the tab controls' names at either end.
    void layOut(Frame& frame, Rect area);
    void draw(const Canvas& canvas, const Frame& frame) const;

private:
    [[nodiscard]] Rect boxOf(std::size_t tab) const;

    Rect area_;
    Rect previous_;
    Rect next_;
};

} // namespace twinwake::toolkit
