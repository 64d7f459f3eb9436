#include "twinwake/render/options.hpp"

namespace twinwake::render {

FixedList<Rect, 4> splitScreen(const Rect& whole, std::size_t views, Split split) {
    const int columns = views > 2 || (views == 2 && split == Split::SideBySide) ? 2 : 1;
    const int rows = views > 2 || (views == 2 && split == Split::Stacked) ? 2 : 1;
    FixedList<Rect, 4> viewports;
    for (int i = 0; i < static_cast<int>(views); ++i)
        viewports.add(whole.row(i / columns, rows).column(i % columns, columns));
    return viewports;
}

} // namespace twinwake::render
