#include "sky/nebulae.hpp"

#include "canvas/font.hpp"
#include "canvas/hues.hpp"
#include "canvas/in_place.hpp"
#include "effects/chance.hpp"
#include "sky/contours.hpp"

#include <string>

namespace twinwake::render {
namespace {

/// No brighter than `most`, out of 255, so that ships show against it. A pure blue or red counts
/// for more than its luma.
Colour subdued(int hex, float most) {
    const glm::vec3 parts = channelsOf(rgb(hex));
    const float brightness = glm::dot(parts, glm::vec3{0.21F, 0.41F, 0.08F}) +
                             0.3F * std::max({parts.r, parts.g, parts.b});
    return dimmed(rgb(hex), most / std::max(brightness, most));
}

struct ChartInks {
    Colour water, banks, deeps;

    explicit ChartInks(const game::ArenaLook& look)
        : water{subdued(look.water, 27)}, banks{subdued(look.banks, 58)},
          deeps{subdued(look.deeps, 50)} {}
};

/// The same hue at full strength, and a little paler.
Colour luminous(Colour colour) {
    const float most = std::max({colour.red, colour.green, colour.blue, std::uint8_t{1}});
    return mixed(colourFrom(channelsOf(colour) * (255 / most)), white, 0.14F);
}

/// Banks gather along one great circle, as a reef does, so that the sky has a lie to it.
Relief chartRelief(std::uint32_t seed) {
    Random random = Random::stream(seed, 1);
    const glm::vec3 pole = glm::normalize(inBall(random) * 0.9F + glm::vec3{0, 1, 0});
    const float frequency = between(random, 1.9F, 2.5F);
    return Relief{[=](const glm::vec3& way) {
        const float off = glm::dot(way, pole);
        const float height =
            1.45F * swirlAt(way, seed, frequency) + 0.4F / (1 + 22 * off * off) - 0.14F;
        return std::clamp(height, -1.F, 1.F);
    }};
}

struct Isobath {
    float height;
    float ink;  ///< The opacity of its line.
    float wash; ///< And of the tint inside it.
    bool dashed{};
};

/// A small view keeps this line, and those that have a wash.
constexpr float outermostBank = 0.03F;
constexpr std::array<Isobath, 10> isobaths{{{-0.66F, 0.24F, 0.09F},
                                            {-0.48F, 0.2F, 0, true},
                                            {-0.3F, 0.22F, 0.08F},
                                            {outermostBank, 0.2F, 0, true},
                                            {0.15F, 0.3F, 0.11F},
                                            {0.27F, 0.15F, 0},
                                            {0.39F, 0.26F, 0.09F},
                                            {0.51F, 0.17F, 0},
                                            {0.63F, 0.28F, 0.09F},
                                            {0.8F, 0.3F, 0.09F}}};

void engraveIsobath(Engraving& chart, const Relief& relief, const Isobath& isobath, Colour colour,
                    Grain grain) {
    const bool dashed = isobath.dashed;
    const float reach = isobath.wash > 0 ? std::copysign(0.055F, isobath.height) : 0;
    std::vector<Stitch> ribbon;
    for (const Contour& contour : contoursOf(relief, isobath.height,
                                             grain == Grain::Fine ? (dashed ? 0.024F : 0.042F)
                                                                  : (dashed ? 0.055F : 0.14F))) {
        ribbon.clear();
        const Contour inner = uphillFrom(relief, contour, reach);
        for (std::size_t i = 0; i < contour.size(); ++i)
            ribbon.push_back({contour[i], inner[i], faded(colour, isobath.ink),
                              faded(colour, isobath.wash), faded(colour, 0)});
        chart.add(ribbon, {.dashed = dashed});
    }
}

/// In sloping figures, upright to a ship that flies level.
void engraveSounding(Engraving& chart, const glm::vec3& way, int fathoms, Colour ink) {
    constexpr float size = 0.0125F / capitalHeight;
    const glm::mat3 axes = axesFacing(way);
    const std::string figures = std::to_string(fathoms);
    float left = -10;
    const auto stitchAt = [&](Point p) {
        return Stitch{.edge = axes * glm::vec3{Point{left + p.x + p.y * 0.25F, p.y - 7} * size, 1},
                      .ink = ink};
    };
    for (std::string_view rest = figures; !rest.empty();) {
        const Glyph& glyph = takeGlyph(rest);
        std::vector<Stitch> stroke;
        for (const Piece& piece : glyph.pieces) {
            if (stroke.empty() || stroke.back().edge != stitchAt(piece.from).edge) {
                chart.add(stroke);
                stroke = {stitchAt(piece.from)};
            }
            if (piece.curved)
                stroke.push_back(stitchAt((piece.from + piece.to) / 4.F + piece.corner / 2.F));
            stroke.push_back(stitchAt(piece.to));
        }
        chart.add(stroke);
        left += glyph.width + letterGap;
    }
}

/// Only in open water, where there are no contours to cross.
void engraveSoundings(Engraving& chart, const Relief& relief, Random random, Colour ink) {
    std::vector<glm::vec3> taken;
    for (int attempt = 0; attempt < 500 && taken.size() < 60; ++attempt) {
        const glm::vec3 way = glm::normalize(inBall(random));
        const float height = relief.at(way);
        const float margin = glm::length(relief.slopeAt(way)) * 0.02F;
        const auto crosses = [&](const Isobath& line) {
            return std::abs(line.height - height) < margin;
        };
        const auto crowds = [&](const glm::vec3& other) {
            return glm::distance(way, other) < 0.2F;
        };
        if (height > 0.1F || std::ranges::any_of(isobaths, crosses) ||
            std::ranges::any_of(taken, crowds))
            continue;
        taken.push_back(way);
        engraveSounding(chart, way, static_cast<int>(14 - height * 70), ink);
    }
}

} // namespace

Nebulae::Nebulae(const game::ArenaLook& look) : relief_{chartRelief(look.seed)} {
    const ChartInks inks{look};
    const std::array stops{inks.deeps,
                           mixed(inks.water, inks.deeps, 0.72F),
                           mixed(inks.water, inks.deeps, 0.36F),
                           mixed(inks.water, inks.deeps, 0.06F),
                           inks.water,
                           mixed(inks.water, inks.banks, 0.22F),
                           mixed(inks.water, inks.banks, 0.52F),
                           mixed(inks.water, inks.banks, 0.82F),
                           inks.banks};
    for (std::size_t i = 0; i < tints_.size(); ++i)
        tints_[i] = along(stops, static_cast<float>(i * (stops.size() - 1)) / 255);

    for (const Isobath& isobath : isobaths) {
        const Colour colour = luminous(isobath.height > 0 ? inks.banks : inks.deeps);
        engraveIsobath(fine_, relief_, isobath, colour, Grain::Fine);
        if (isobath.wash > 0 || isobath.height == outermostBank)
            engraveIsobath(coarse_, relief_, isobath, colour, Grain::Coarse);
        if (isobath.wash > 0)
            engraveIsobath(plain_, relief_, {isobath.height, isobath.ink, 0}, colour,
                           Grain::Coarse);
    }
    engraveSoundings(fine_, relief_, Random::stream(look.seed, 2),
                     faded(mixed(luminous(inks.banks), white, 0.3F), 0.2F));
}

void Nebulae::draw(const Outlook& outlook, bool plain) const {
    drawWater(outlook.projector, outlook.axes);
    (grainOf(outlook.projector) == Grain::Fine ? fine_ : (plain ? plain_ : coarse_)).draw(outlook);
}

/// A grid on the screen, which needs no clipping, tinted by what lies behind each corner.
[[gnu::flatten]] void Nebulae::drawWater(const Projector& projector,
                                         const glm::mat3& viewerAxes) const {
    constexpr int mostCells = 48;
    const float cellAngle = grainOf(projector) == Grain::Fine ? 0.06F : 0.11F;
    const Rect view = projector.canvas().inPixels().bounds();
    if (view.width <= 0 || view.height <= 0) return;
    const Lens& lens = projector.lens();
    const glm::ivec2 cells{
        glm::clamp(view.size() / (lens.focalLength() * cellAngle), 1.F, float{mostCells})};
    const Point cell = view.size() / Point{cells};

    std::array<std::array<Tinted<Point>, mostCells + 1>, 2> rows;
    Shapes& shapes = projector.canvas().shapes();
    Shape* next = claim(shapes, std::size_t{2} * cells.x * cells.y);
    for (int y = 0; y <= cells.y; ++y) {
        auto& row = rows[y % 2];
        const auto& above = rows[1 - y % 2];
        const Point start = view.at(0, 0) + cell * Point{0, y};
        const Point off = start - lens.centre();
        glm::vec3 way = viewerAxes * glm::vec3{off.x, -off.y, lens.focalLength()};
        for (int x = 0; x <= cells.x; ++x, way += viewerAxes[0] * cell.x)
            row[x] = {start + cell * Point{x, 0},
                      tints_[static_cast<int>((relief_.at(way) + 1) * 127.4F)]};
        for (int x = 0; y > 0 && x < cells.x; ++x) {
            setShaded(*next++, above[x], above[x + 1], row[x + 1]);
            setShaded(*next++, above[x], row[x], row[x + 1]);
        }
    }
}

} // namespace twinwake::render
