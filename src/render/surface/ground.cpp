#include "surface/ground.hpp"

#include "canvas/clip.hpp"

namespace twinwake::render {
namespace {

constexpr float tallestHill = 11 * tileSide;

/// The part of a tile that stands above the sea, so that a coast runs through tiles, not round
/// them.
void drawShore(const Vantage& view, const std::array<glm::vec3, 4>& spots, Colour colour) {
    std::array<glm::vec3, 8> room;
    const auto dry = clipPolygon<glm::vec3>(spots, room, [](const glm::vec3& p) { return p.y; });
    for (glm::vec3& corner : dry)
        corner = view.place(corner);
    view.projector.fill(dry, colour);
}

/// Paled by `light`, and then darkened towards `distance`.
inline Colour atRange(Colour colour, float light, float range, Colour distance) {
    if (light > 0) colour = Blend{white, light}(colour);
    colour = Blend{distance, Vantage::hazeAt(range)}(colour);
    return range < sightRadius - fringe ? colour : faded(colour, (sightRadius - range) / fringe);
}

/// Its corners then run clockwise in the picture.
bool facesAway(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
}

} // namespace

TileRow tileRowAt(const Vantage& view, int z) {
    const float ahead = view.cornerSpot(0, z).z;
    const float chord = sightRadius * sightRadius - (ahead / tileSide) * (ahead / tileSide);
    const auto belowTheView = [&](float height) {
        const glm::vec3 at = view.place({0, height, ahead});
        return at.y < -at.z * view.projector.lens().spread().y - 2 * tileSide;
    };
    if (chord <= 0 || (belowTheView(0) && belowTheView(std::min(tallestHill, view.eye().y))))
        return {z, 0, -1};

    const float depth = view.place({0, -tallestHill / 2, ahead}).z;
    const float half = std::min(std::sqrt(chord) / Vantage::squeeze,
                                depth * view.projector.lens().spread().x / tileSide + 2);
    const double middle = view.origin().x / tileSide;
    return {z, static_cast<int>(std::floor(middle - half)),
            static_cast<int>(std::floor(middle + half))};
}

GroundPainter::GroundPainter(const Vantage& view) : view_{view} {
    const float seconds = view.scene.seconds();
    for (std::size_t step = 0; step < ripples_.size(); ++step)
        ripples_[step] =
            0.045F *
            (1 + std::sin(2 * pi * static_cast<float>(step) / rippleSteps + seconds * 1.3F));
}

void GroundPainter::survey(Edge& edge, int z, int first, int last) const {
    if (first > last) return;
    const Lens lens = view_.projector.lens();
    const Point half = lens.spread() * lens.focalLength();
    const glm::mat3 axes = view_.axes();
    const glm::vec3 eye = view_.eye();
    const Tile* tiles = &view_.terrain.at(0, z);
    glm::vec3 spot = view_.cornerSpot(first, z);
    // The camera only tilts, so x needs no turning, and z is the same all along an edge.
    const Point level{(spot.z - eye.z) * axes[1].z - eye.y * axes[1].y,
                      (spot.z - eye.z) * axes[2].z - eye.y * axes[2].y};
    for (int x = first; x <= last; ++x, spot.x += tileSide) {
        Corner& corner = edge[x];
        corner.range = Vantage::rangeOf(spot);
        const float height =
            std::max(tiles[static_cast<std::uint8_t>(x)].bed, 0.F) - Vantage::dropAt(corner.range);
        corner.placed = {spot.x, level.x + height * axes[1].y, level.y + height * axes[2].y};
        const Point offset = Point{spot.x, -corner.placed.y} *
                             (lens.focalLength() / std::max(corner.placed.z, tileSide / 2));
        corner.pixel = lens.centre() + offset;
        corner.outside = corner.placed.z < tileSide / 2 ? 16 : 0;
        if (std::abs(offset.x) > half.x) corner.outside |= offset.x < 0 ? 1 : 2;
        if (std::abs(offset.y) > half.y) corner.outside |= offset.y < 0 ? 4 : 8;
    }
}

void GroundPainter::moveTo(const TileRow& row) {
    std::swap(near_, far_);
    const int last = row.last + 1;
    if (done_.z == row.z + 1 && done_.first <= done_.last) {
        survey(edges_[far_], row.z + 1, row.first, std::min(done_.first - 1, last));
        survey(edges_[far_], row.z + 1, std::max(done_.last + 2, row.first), last);
    } else {
        survey(edges_[far_], row.z + 1, row.first, last);
    }
    survey(edges_[near_], row.z, row.first, last);
    done_ = row;
}

void GroundPainter::finish(const Awkward& tile, int z) const {
    const int x = tile.x;
    if (!tile.whole)
        view_.projector.fill(std::array{edges_[near_][x].placed, edges_[near_][x + 1].placed,
                                        edges_[far_][x + 1].placed, edges_[far_][x].placed},
                             tile.colour);
    if (view_.terrain.at(x, z).wetCorners % 4 != 0)
        drawShore(view_,
                  {view_.cornerSpot(x, z), view_.cornerSpot(x + 1, z),
                   view_.cornerSpot(x + 1, z + 1), view_.cornerSpot(x, z + 1)},
                  tile.shore);
}

int GroundPainter::draw(const TileRow& row) {
    if (row.first > row.last) return 0;
    moveTo(row);
    const Edge& nearSide = edges_[near_];
    const Edge& farSide = edges_[far_];
    const Tile* tiles = &view_.terrain.at(0, row.z);
    const Colour distance = view_.terrain.colours().distance;
    Shapes& shapes = view_.projector.canvas().shapes();
    // Near ground is pale, and far ground dark.
    const float paleness =
        std::clamp(0.07F - view_.cornerSpot(0, row.z).z / (110 * tileSide), 0.F, 0.16F);

    // Most tiles are two plain triangles, written without checks. The rest wait until they are
    // done.
    awkward_.clear();
    const std::size_t start = shapes.size();
    shapes.resize(start + 2 * static_cast<std::size_t>(row.last - row.first + 1));
    Shape* next = shapes.data() + start;
    int seen = 0;
    for (int x = row.first; x <= row.last; ++x) {
        const Corner& a = nearSide[x];
        const Corner& b = nearSide[x + 1];
        const Corner& c = farSide[x + 1];
        const Corner& d = farSide[x];
        if ((a.outside & b.outside & c.outside & d.outside) != 0) continue;
        seen += a.outside == 0 ? 1 : 0;
        const bool whole = (a.outside | b.outside | c.outside | d.outside) == 0;
        // A tile that faces away is behind a hill or the horizon.
        if (whole && facesAway(a.pixel, b.pixel, c.pixel) && facesAway(a.pixel, c.pixel, d.pixel))
            continue;

        const Tile& tile = tiles[static_cast<std::uint8_t>(x)];
        const bool wet = tile.wetCorners > 0;
        const Colour colour =
            atRange(wet ? tile.water : tile.land, wet ? paleness + ripples_[tile.ripple] : paleness,
                    a.range, distance);
        if (whole) {
            *next++ = {Shape::Kind::Triangle, false, colour, 0, a.pixel, b.pixel, c.pixel};
            *next++ = {Shape::Kind::Triangle, false, colour, 0, a.pixel, c.pixel, d.pixel};
        }
        if (!whole || (wet && tile.wetCorners < 4))
            awkward_.add({x, whole, colour, atRange(tile.land, paleness, a.range, distance)});
    }
    shapes.erase(shapes.begin() + (next - shapes.data()), shapes.end());
    for (const Awkward& tile : awkward_)
        finish(tile, row.z);
    return seen;
}

} // namespace twinwake::render
