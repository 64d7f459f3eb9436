#pragma once

#include "twinwake/render/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace twinwake::render {

/// An arc that fills from one angle towards another.
struct ArcGauge {
    float radius;
    float empty, full;
    float share;
    Colour colour;
    bool alarming{}; ///< Its empty part is in danger's colour.

    [[nodiscard]] float angleAt(float part) const { return std::lerp(empty, full, part); }
};

inline void drawArcGauge(const Canvas& canvas, Point centre, const ArcGauge& gauge) {
    const auto stroke = [&](float share, const Pen& pen) {
        const float end = gauge.angleAt(std::min(share, 1.F));
        canvas.arc(centre, Point{gauge.radius}, std::min(gauge.empty, end),
                   std::max(gauge.empty, end), pen);
    };
    const Palette& palette = canvas.palette();
    stroke(1, {faded(black, 0.6F), 6, false});
    stroke(1, {dimmed(gauge.alarming ? palette.danger : palette.dim, 0.55F), 1.2F, false});
    if (gauge.share > 0.01F) stroke(gauge.share, {gauge.colour, 3.2F, false});
}

} // namespace twinwake::render
