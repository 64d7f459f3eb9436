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

constexpr unsigned tooNear = 16;

// The loops of four below have no branches, so that each becomes one run of vector instructions.

inline unsigned bitIf(bool set, unsigned bit) {
    return (0U - static_cast<unsigned>(set)) & bit;
}

inline int fourBelow(int x) {
    return x & ~3;
}

inline std::size_t wrappedColumn(int x) {
    return static_cast<std::uint8_t>(x);
}

inline Colour unpacked(std::uint32_t bytes) {
    static_assert(std::endian::native == std::endian::little);
    return std::bit_cast<Colour>(bytes);
}

/// Takes a channel paler by `light`, and then towards `distance` by `haze`.
inline float weathered(float channel, float light, float haze, float distance) {
    const float paled = channel + (255 - channel) * light;
    return paled + (distance - paled) * haze;
}

inline float opacityAt(float range) {
    return heldWithin((sightRadius - range) * (255 / fringe), 0, 255);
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

GroundPainter::GroundPainter(const Vantage& view)
    : view_{view}, pixels_{view.projector.canvas().inPixels().bounds()},
      swell_{heading(view.scene.seconds() * 1.3F)} {}

void GroundPainter::survey(Edge& edge, int z, int first, int last) const {
    if (first > last) return;
    const Lens lens = view_.projector.lens();
    const Point half = lens.spread() * lens.focalLength();
    const glm::mat3 axes = view_.axes();
    const glm::vec3 eye = view_.eye();
    glm::vec3 spot = view_.cornerSpot(fourBelow(first), z);
    // The camera only tilts, so x needs no turning, and z is the same all along an edge.
    const Point level{(spot.z - eye.z) * axes[1].z - eye.y * axes[1].y,
                      (spot.z - eye.z) * axes[2].z - eye.y * axes[2].y};
    for (int x = fourBelow(first); x <= last; x += 4, spot.x += 4 * tileSide) {
        const Four<float> heights = view_.terrain.fourAt(x, z).height;
        const std::size_t column = wrappedColumn(x);
        for (int i = 0; i < 4; ++i) {
            const float across = spot.x + static_cast<float>(i) * tileSide;
            const float range = Vantage::rangeOf({across, 0, spot.z});
            const float height = heights[i] - Vantage::dropAt(range);
            const float depth = level.y + height * axes[2].y;
            const float scale = lens.focalLength() / atLeast(depth, tileSide / 2);
            const float right = across * scale;
            const float up = (level.x + height * axes[1].y) * scale;
            edge.range[column + i] = range;
            edge.x[column + i] = lens.centre().x + right;
            edge.y[column + i] = lens.centre().y - up;
            edge.outside[column + i] = bitIf(right < -half.x, 1) | bitIf(right > half.x, 2) |
                                       bitIf(up > half.y, 4) | bitIf(up < -half.y, 8) |
                                       bitIf(depth < tileSide / 2, tooNear);
        }
    }
    edge.x[surface::tilesRound] = edge.x[0];
    edge.y[surface::tilesRound] = edge.y[0];
    edge.outside[surface::tilesRound] = edge.outside[0];
}

void GroundPainter::moveTo(const TileRow& row) {
    std::swap(near_, far_);
    const int last = row.last + 1;
    if (done_.z == row.z + 1 && done_.first <= done_.last) {
        survey(edges_[far_], row.z + 1, row.first, std::min(fourBelow(done_.first) - 1, last));
        survey(edges_[far_], row.z + 1, std::max(fourBelow(done_.last + 1) + 4, row.first), last);
    } else {
        survey(edges_[far_], row.z + 1, row.first, last);
    }
    survey(edges_[near_], row.z, row.first, last);
    done_ = row;
}

inline GroundPainter::Verdicts GroundPainter::judge(std::size_t column,
                                                    const FourTiles& tiles) const {
    const Edge& front = edges_[near_];
    const Edge& back = edges_[far_];
    Verdicts verdicts;
    for (std::size_t i = 0; i < 4; ++i) {
        const std::size_t left = column + i;
        const std::size_t right = left + 1;
        const unsigned all =
            front.outside[left] & front.outside[right] & back.outside[left] & back.outside[right];
        const unsigned any =
            front.outside[left] | front.outside[right] | back.outside[left] | back.outside[right];
        // If both halves run clockwise in the picture, it is behind a hill or the horizon.
        const float dx = back.x[right] - front.x[left];
        const float dy = back.y[right] - front.y[left];
        const unsigned away =
            bitIf((front.x[right] - front.x[left]) * dy > (front.y[right] - front.y[left]) * dx,
                  1) &
            bitIf(dx * (back.y[left] - front.y[left]) > dy * (back.x[left] - front.x[left]), 1);
        verdicts.whole[i] = bitIf(any == 0, 1);
        verdicts.hidden[i] = all | (verdicts.whole[i] & away);
        verdicts.awkward[i] = any | tiles.coast[i];
    }
    return verdicts;
}

inline Four<std::uint32_t> GroundPainter::coloursOf(std::size_t column, const FourTiles& tiles,
                                                    float paleness) const {
    const glm::vec3 distance = channelsOf(view_.terrain.colours().distance);
    Four<std::uint32_t> colours;
    for (std::size_t i = 0; i < 4; ++i) {
        const float range = edges_[near_].range[column + i];
        const float haze = Vantage::hazeAt(range);
        const float light = paleness + 0.045F * (tiles.wet[i] + tiles.swellSine[i] * swell_.x +
                                                 tiles.swellCosine[i] * swell_.y);
        const auto channel = [&](unsigned shift, float towards) {
            const auto plain = static_cast<int>(tiles.colour[i] >> shift & 0xFFU);
            const float seen = weathered(static_cast<float>(plain), light, haze, towards);
            return static_cast<std::uint32_t>(static_cast<int>(seen)) << shift;
        };
        colours[i] = channel(0, distance.r) | channel(8, distance.g) | channel(16, distance.b) |
                     static_cast<std::uint32_t>(static_cast<int>(opacityAt(range))) << 24U;
    }
    return colours;
}

void GroundPainter::finish(const Awkward& tile, int z, float paleness) const {
    const int x = tile.x;
    const std::size_t left = wrappedColumn(x);
    const Edge& front = edges_[near_];
    const Edge& back = edges_[far_];
    const bool coast = view_.terrain.fourAt(fourBelow(x), z).coast[left % 4] != 0;
    const bool passesTheEye = ((front.outside[left] | front.outside[left + 1] | back.outside[left] |
                                back.outside[left + 1]) &
                               tooNear) != 0;
    if (!tile.whole && !passesTheEye)
        fillClipped(view_.projector.canvas().shapes(),
                    std::array<Point, 4>{{{front.x[left], front.y[left]},
                                          {front.x[left + 1], front.y[left + 1]},
                                          {back.x[left + 1], back.y[left + 1]},
                                          {back.x[left], back.y[left]}}},
                    tile.colour, pixels_);
    if (!coast && !passesTheEye) return;

    const std::array spots{view_.cornerSpot(x, z), view_.cornerSpot(x + 1, z),
                           view_.cornerSpot(x + 1, z + 1), view_.cornerSpot(x, z + 1)};
    if (passesTheEye) view_.fillOnGround(spots, tile.colour);
    if (!coast) return;
    const Blend haze{view_.terrain.colours().distance, Vantage::hazeAt(front.range[left])};
    Colour shore = haze(Blend{white, paleness}(view_.terrain.at(x, z).land));
    shore.alpha = tile.colour.alpha;
    drawShore(view_, spots, shore);
}

int GroundPainter::draw(const TileRow& row) {
    if (row.first > row.last) return 0;
    moveTo(row);
    const Edge& front = edges_[near_];
    const Edge& back = edges_[far_];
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
    for (int x = fourBelow(row.first); x <= row.last; x += 4) {
        const std::size_t column = wrappedColumn(x);
        const FourTiles& tiles = view_.terrain.fourAt(x, row.z);
        Verdicts verdicts = judge(column, tiles);
        for (int i = 0; i < 4; ++i)
            verdicts.hidden[i] |= bitIf(x + i < row.first, 1) | bitIf(x + i > row.last, 1);
        const Four<std::uint32_t> colours = coloursOf(column, tiles, paleness);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < 4; ++i) {
            if (verdicts.hidden[i] != 0) continue;
            const Colour colour = unpacked(colours[i]);
            if (verdicts.awkward[i] != 0) {
                awkward_.add({x + static_cast<int>(i), verdicts.whole[i] != 0, colour});
                if (verdicts.whole[i] == 0) continue;
            }
            const std::size_t left = column + i;
            const Point a{front.x[left], front.y[left]};
            const Point c{back.x[left + 1], back.y[left + 1]};
            setTriangle(*next++, colour, a, {front.x[left + 1], front.y[left + 1]}, c);
            setTriangle(*next++, colour, a, c, {back.x[left], back.y[left]});
        }
    }
    shapes.erase(shapes.begin() + (next - shapes.data()), shapes.end());
    for (const Awkward& tile : awkward_)
        finish(tile, row.z, paleness);
    return columnsInView(row);
}

/// Along a row, those that are in view are nearly always one run.
int GroundPainter::columnsInView(const TileRow& row) const {
    const auto outside = [this](int x) { return edges_[near_].outside[wrappedColumn(x)] != 0; };
    int first = row.first;
    int last = row.last;
    while (first <= last && outside(first))
        ++first;
    while (first <= last && outside(last))
        --last;
    return last - first + 1;
}

} // namespace twinwake::render
