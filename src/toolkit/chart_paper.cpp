#include "twinwake/toolkit/ornaments.hpp"

#include <array>
#include <cmath>

namespace twinwake::toolkit {
namespace {

constexpr std::size_t shorePoints = 56;
constexpr std::size_t depths = 4;
using Shore = std::array<Point, shorePoints>;

/// Shallows that lie half off the sheet, so that the middle stays clear.
struct Bank {
    Point place;                        ///< As a share of the sheet.
    std::array<Shore, depths> shores{}; ///< About that place, from the deepest.
};

Bank bankAt(Point place, Point radii, float phase) {
    Bank bank{place};
    for (std::size_t depth = 0; depth < depths; ++depth) {
        const auto level = static_cast<float>(depth);
        for (std::size_t i = 0; i < shorePoints; ++i) {
            const float angle = 2 * render::pi * static_cast<float>(i) / shorePoints;
            const float swell = 0.16F * std::sin(3 * angle + phase) +
                                0.08F * std::sin(5 * angle + 2 * phase + level * 0.5F) +
                                0.035F * std::sin(8 * angle + level * 1.1F);
            bank.shores[depth][i] =
                render::heading(angle) * radii * (1 - 0.2F * level) * (1 + swell);
        }
    }
    return bank;
}

void drawBank(const Canvas& canvas, const Bank& bank) {
    const render::Palette& palette = canvas.palette();
    const Point middle = canvas.bounds().at(bank.place.x, bank.place.y);
    float shallowness = 0;
    for (Shore shore : bank.shores) {
        shallowness += 0.8F / depths;
        const render::Colour water = mixed(palette.paper, palette.shoal, shallowness);
        for (Point& point : shore)
            point += middle;
        for (std::size_t i = 0; i < shorePoints; ++i)
            canvas.fill(std::array{middle, shore[i], shore[(i + 1) % shorePoints]}, water);
        canvas.outline(shore, {mixed(water, palette.faint, 0.4F), 1, false});
    }
    for (std::size_t i = 0; i < shorePoints; i += 4) {
        const std::size_t depth = i / 4 % 2;
        const Point between = (bank.shores[depth][i] + bank.shores[depth + 1][i]) / 2.F;
        if (canvas.bounds().inset(24).contains(middle + between))
            canvas.text(middle + between, Label{"{}", 18 - 9 * depth + i % 7},
                        {.colour = mixed(palette.shoal, palette.faint, 0.45F),
                         .size = 8,
                         .align = Align::Centre});
    }
}

void drawRhumbLines(const Canvas& canvas, Point from) {
    constexpr int lines = 16;
    const render::Pen pen{faded(canvas.palette().faint, 0.2F), 1, false};
    const float reach = canvas.bounds().width + canvas.bounds().height;
    for (int line = 0; line < lines; ++line) {
        const Point way = render::heading(2 * render::pi * static_cast<float>(line) / lines);
        canvas.line(from, from + way * reach, pen);
    }
}

} // namespace

void drawChartPaper(const Canvas& canvas) {
    static const std::array banks{bankAt({0.06F, 0.98F}, {520, 330}, 0.9F),
                                  bankAt({0.93F, 0.02F}, {470, 280}, 2.6F)};
    const render::Palette& palette = canvas.palette();
    const Rect sheet = canvas.bounds();
    canvas.fill(sheet, palette.paper);
    for (const Bank& bank : banks)
        drawBank(canvas, bank);
    const Point rose = sheet.at(1, 1) - Point{230, 220};
    drawRhumbLines(canvas, rose);
    drawCompassRose(canvas, rose, 150, mixed(palette.paper, palette.faint, 0.3F));
    drawNeatline(canvas, sheet.inset(4), palette.faint);
}

} // namespace twinwake::toolkit
