#pragma once

#include "common/toolkit.hpp"
#include "play/crew.hpp"

namespace twinwake::ui {

using Viewports = FixedList<Rect, flight::maxSeats>;

/// The seats that have a view, and each one's share of the picture.
class SeatViews {
public:
    SeatViews(Frame& host, const Seats& seatsWithViews) : viewers{seatsWithViews}, frame{host} {}

    /// Shares `area` out as the theme has it, and rests the mouse on its pilot's sights.
    void layOut(const Rect& area);
    /// In the order of `viewers`.
    [[nodiscard]] const Viewports& viewports() const { return viewports_; }

    Seats viewers;

protected:
    Borrowed<Frame> frame;

private:
    Viewports viewports_;
};

/// Large words across a view, with a smaller line below.
void drawBanner(const Canvas& canvas, const Rect& viewport, std::string_view words,
                std::string_view detail, render::Colour colour);

} // namespace twinwake::ui
