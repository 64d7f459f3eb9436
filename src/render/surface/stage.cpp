#include "canvas/clip.hpp"
#include "surface/vantage.hpp"

namespace twinwake::render {
namespace {

constexpr float halfPad = surface::padSize / 2.F;

/// One row of a pad's tiles. Its paint goes down with the row, under whatever stands on it.
struct DeckRow {
    const Vantage& view;
    glm::vec3 centre;
    float nearEdge{}; ///< In tiles from the centre, as corners are.
    Blend haze{view.terrain.colours().distance, Vantage::hazeAt(centre)};

    [[gnu::always_inline]] void paint(const std::array<Point, 4>& corners, Colour ink) const {
        const float nearest =
            std::min(std::min(corners[0].y, corners[1].y), std::min(corners[2].y, corners[3].y));
        const float furthest =
            std::max(std::max(corners[0].y, corners[1].y), std::max(corners[2].y, corners[3].y));
        if (furthest > nearEdge && nearest < nearEdge + 1)
            paintPart(corners, nearest, furthest, ink);
    }
    void paintPart(const std::array<Point, 4>& corners, float nearest, float furthest,
                   Colour ink) const {
        std::array<Point, 8> first;
        std::array<Point, 8> second;
        std::span<const Point> part = corners;
        if (nearest < nearEdge)
            part = clipPolygon<Point>(part, first, [&](Point p) { return p.y - nearEdge; });
        if (furthest > nearEdge + 1)
            part = clipPolygon<Point>(part, second, [&](Point p) { return nearEdge + 1 - p.y; });
        std::array<glm::vec3, 8> placed;
        for (std::size_t i = 0; i < part.size(); ++i)
            placed[i] = view.place(centre + glm::vec3{part[i].x, 0, part[i].y} * tileSide);
        Colour hazed = haze(ink);
        hazed.alpha = ink.alpha;
        view.projector.fill({placed.data(), part.size()}, hazed);
    }
    void paint(Point from, Point to, Colour ink) const {
        paint({from, {to.x, from.y}, to, {from.x, to.y}}, ink);
    }
};

/// Two planks to a row, each with a butt joint, inside a tarred kerb.
void drawPlanks(const DeckRow& deck, int row) {
    constexpr Colour seam{52, 32, 24, 120};
    constexpr Colour kerb{58, 44, 44};
    for (int plank = 0; plank < 2; ++plank) {
        const float edge = deck.nearEdge + static_cast<float>(plank) / 2;
        const auto grain = static_cast<int>(scrambled(2 * row + plank + 1) % 60);
        const float joint = static_cast<float>(grain) / 10 - 3;
        deck.paint({-halfPad, edge}, {joint, edge + 0.5F},
                   grain % 2 == 0 ? Colour{255, 226, 170, 30} : Colour{40, 20, 10, 30});
        deck.paint({-halfPad, edge}, {halfPad, edge + 0.05F}, seam);
    }
    for (const float side : {-1.F, 1.F}) {
        deck.paint({side * halfPad, -halfPad}, {side * (halfPad - 0.25F), halfPad}, kerb);
        deck.paint({-halfPad, side * halfPad}, {halfPad, side * (halfPad - 0.25F)}, kerb);
    }
}

/// The ring to land in, round a compass rose.
void drawRose(const DeckRow& deck, Colour colour) {
    static const auto ways = [] {
        std::array<Point, 25> round{};
        for (std::size_t i = 0; i < round.size(); ++i)
            round[i] = heading(static_cast<float>(i) * pi / 12);
        return round;
    }();
    for (std::size_t i = 0; i + 1 < ways.size(); ++i)
        deck.paint({ways[i] * 2.1F, ways[i] * 2.3F, ways[i + 1] * 2.3F, ways[i + 1] * 2.1F},
                   colour);
    for (const std::size_t i : {3, 9, 15, 21, 0, 6, 12, 18}) {
        const Point tip = ways[i] * (i % 6 == 0 ? 3.3F : 1.9F);
        const Point side = Point{-ways[i].y, ways[i].x} * 0.36F;
        deck.paint({{{}, ways[i] * 0.36F + side, tip, tip}}, {244, 234, 208});
        deck.paint({{{}, ways[i] * 0.36F - side, tip, tip}}, {214, 84, 58});
    }
}

} // namespace

void drawPadMarkings(const Vantage& view, int z) {
    const surface::World& world = view.scene.world;
    const Palette& palette = view.projector.canvas().palette();
    for (std::size_t index = 0; index < world.planet.pads.size(); ++index) {
        const surface::Pad& pad = world.planet.pads[index];
        const int row = surface::Cell::at(0, z - pad.corner.z).z;
        if (row >= surface::padSize) continue;
        const glm::vec3 centre = view.spotOf(pad.centre());
        if (Vantage::rangeOf(centre) > sightRadius - fringe ||
            view.projector.lens().clearance(view.place(centre)) < -surface::padSize * tileSide)
            continue;
        const auto* owner = std::ranges::find(world.craft, index, &surface::Craft::pad);
        const bool contested = world.planet.pads.size() > 1 && owner != world.craft.end();
        const DeckRow deck{view, centre, static_cast<float>(row) - halfPad};
        drawPlanks(deck, row);
        drawRose(deck,
                 contested ? palette.seats[owner - world.craft.begin()].colour : palette.frame);
    }
}

} // namespace twinwake::render
