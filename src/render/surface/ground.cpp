#include "canvas/clip.hpp"
#include "surface/vantage.hpp"

namespace twinwake::render {
namespace {

/// The outermost tiles fade out, or from high up the ground would have a saw edge.
constexpr float fringe = 7;
constexpr float tallestHill = 11 * tileSide;

glm::vec3 cornerSpot(const Vantage& view, int x, int z) {
    return {x * double{tileSide} - view.origin().x, view.terrain.at(x, z).bed,
            z * double{tileSide} - view.origin().z};
}

/// Near ground is pale, and far ground dark.
Colour atRange(const Vantage& view, Colour colour, const glm::vec3& spot) {
    colour = mixed(colour, white, std::min(0.07F - spot.z / (110 * tileSide), 0.16F));
    colour = mixed(colour, view.terrain.colours().distance, Vantage::hazeAt(spot));
    return faded(colour, (sightRadius - Vantage::rangeOf(spot)) / fringe);
}

Colour rippling(const Tile& tile, int x, int z, float seconds) {
    // Both waves fit the planet's circumference, so that the sea has no seam.
    const float swell = static_cast<float>(9 * x + 28 * z) * (2 * pi / surface::tilesRound);
    const float ripple = std::sin(swell + seconds * 1.3F + static_cast<float>(tile.quirk) / 110);
    return mixed(tile.water, white, 0.045F * (1 + ripple));
}

/// The part of a tile that stands above the sea, so that a coast runs through tiles, not round
/// them.
void drawShore(const Vantage& view, const std::array<glm::vec3, 4>& spots, Colour colour) {
    std::array<glm::vec3, 8> room;
    const auto dry = clipPolygon<glm::vec3>(spots, room, [](const glm::vec3& p) { return p.y; });
    for (glm::vec3& corner : dry)
        corner = view.place(corner);
    view.projector.fill(dry, colour);
}

/// A corner of the surface as it is seen, worked out once for the tiles on either side of it.
struct TileCorner {
    glm::vec3 spot; ///< On the bed of the sea, where there is sea.
    glm::vec3 placed;
    bool seen;
    Point pixel;

    TileCorner(const Vantage& view, int x, int z)
        : spot{cornerSpot(view, x, z)}, placed{view.place({spot.x, std::max(spot.y, 0.F), spot.z})},
          seen{view.projector.sees(placed)},
          pixel{seen ? view.projector.lens().project(placed) : Point{}} {}
};

/// Near left, near right, far right and far left.
using TileCorners = std::array<const TileCorner*, 4>;

/// Its corners then run clockwise in the picture.
bool facesAway(const TileCorner& a, const TileCorner& b, const TileCorner& c) {
    const Point first = b.pixel - a.pixel;
    const Point second = c.pixel - a.pixel;
    return first.x * second.y > first.y * second.x;
}

void drawTile(const Vantage& view, const TileCorners& corners, int x, int z, float seconds) {
    const auto& [a, b, c, d] = corners;
    const bool whole = a->seen && b->seen && c->seen && d->seen;
    // A tile that faces away is behind a hill or the horizon.
    if (whole ? facesAway(*a, *b, *c) && facesAway(*a, *c, *d)
              : view.projector.lens().clearance(a->placed) < -2 * tileSide)
        return;

    const Tile& tile = view.terrain.at(x, z);
    const auto submerged =
        std::ranges::count_if(corners, [](const TileCorner* corner) { return corner->spot.y < 0; });
    const Colour colour =
        atRange(view, submerged > 0 ? rippling(tile, x, z, seconds) : tile.land, a->spot);
    if (whole) {
        Shapes& shapes = view.projector.canvas().shapes();
        shapes.push_back({Shape::Kind::Triangle, false, colour, 0, a->pixel, b->pixel, c->pixel});
        shapes.push_back({Shape::Kind::Triangle, false, colour, 0, a->pixel, c->pixel, d->pixel});
    } else {
        view.projector.fill(std::array{a->placed, b->placed, c->placed, d->placed}, colour);
    }
    if (submerged > 0 && submerged < 4)
        drawShore(view, {a->spot, b->spot, c->spot, d->spot}, atRange(view, tile.land, a->spot));
}

/// The paint on one row of a pad's tiles. It goes down with the row, under whatever stands on it.
void drawPadRow(const Vantage& view, const glm::vec3& centre, int row, Colour colour) {
    const Colour paint = mixed(colour, view.terrain.colours().distance, Vantage::hazeAt(centre));
    const float nearEdge = static_cast<float>(row) - surface::padSize / 2.F;
    const auto stripe = [&](const std::array<Point, 4>& corners, Colour ink) {
        std::array<Point, 8> first;
        std::array<Point, 8> second;
        const auto beyond =
            clipPolygon<Point>(corners, first, [&](Point p) { return p.y - nearEdge; });
        FixedList<glm::vec3, 8> placed;
        for (const Point p :
             clipPolygon<Point>(beyond, second, [&](Point q) { return nearEdge + 1 - q.y; }))
            placed.add(view.place(centre + glm::vec3{p.x, 0, p.y} * tileSide));
        view.projector.fill(placed, ink);
    };
    const auto band = [&](int sides, float turn, float inner, float outer, Colour ink) {
        const float step = 2 * pi / static_cast<float>(sides);
        for (int side = 0; side < sides; ++side) {
            const Point from = heading(turn + step * static_cast<float>(side));
            const Point to = heading(turn + step * static_cast<float>(side + 1));
            stripe({from * inner, from * outer, to * outer, to * inner}, ink);
        }
    };
    band(4, pi / 4, 5.35F, 5.55F, faded(mixed(paint, white, 0.6F), 0.7F));
    band(24, 0, 2.05F, 2.3F, paint);
    band(4, 0, 0.45F, 0.7F, paint);

    if (row != 0 && row != surface::padSize - 1) return;
    const float beat = view.scene.seconds() - std::floor(view.scene.seconds());
    for (const float side : {-3.85F, 3.85F}) {
        const glm::vec3 lamp =
            view.place(centre + glm::vec3{side, 0.1F, row == 0 ? -3.85F : 3.85F} * tileSide);
        if (view.projector.sees(lamp))
            view.projector.dot(lamp, view.projector.apparentSize(tileSide / 10, lamp.z),
                               mixed(white, colour, beat * 2), true);
    }
}

void drawStanding(const Vantage& view, const Tile& tile, const glm::vec3& foot) {
    using surface::Scenery;
    const Scenery kind = *tile.scenery;
    const float quirk = static_cast<float>(tile.quirk);
    if (Vantage::rangeOf(foot) < 26)
        view.roundShadow(foot, tileSide * (kind == Scenery::Rocket ? 0.4F : 0.62F));

    // Buildings keep square to their streets, and the wild things face any way.
    const glm::mat3 facing = isBuilding(kind) ? glm::mat3{1} : rotation({0, 1, 0}, quirk);
    view.draw(view.terrain.sceneryOn(tile), foot, facing, {.thrust = 0.7F});
    if (kind == Scenery::Windmill)
        view.draw(meshOf(Prop::Sails), foot + glm::vec3{0, 1.45F, -0.42F} * tileSide,
                  rotation({0, 0, 1}, quirk + view.scene.seconds()));
}

} // namespace

TileRow tileRowAt(const Vantage& view, int z) {
    const float ahead = cornerSpot(view, 0, z).z;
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

int drawTiles(const Vantage& view, const TileRow& row) {
    const float seconds = view.scene.seconds();
    TileCorner nearLeft{view, row.first, row.z};
    TileCorner farLeft{view, row.first, row.z + 1};
    int seen = 0;
    for (int x = row.first; x <= row.last; ++x) {
        const TileCorner nearRight{view, x + 1, row.z};
        const TileCorner farRight{view, x + 1, row.z + 1};
        drawTile(view, {&nearLeft, &nearRight, &farRight, &farLeft}, x, row.z, seconds);
        seen += nearLeft.seen ? 1 : 0;
        nearLeft = nearRight;
        farLeft = farRight;
    }
    return seen;
}

void drawPadMarkings(const Vantage& view, int z) {
    const surface::World& world = view.scene.world;
    const Palette& palette = view.projector.canvas().palette();
    for (std::size_t index = 0; index < world.planet.pads.size(); ++index) {
        const surface::Pad& pad = world.planet.pads[index];
        const glm::vec3 centre = view.spotOf(pad.centre());
        const int row = surface::Cell::at(0, z - pad.corner.z).z;
        if (row >= surface::padSize || Vantage::rangeOf(centre) > sightRadius - fringe) continue;
        const auto* owner = std::ranges::find(world.craft, index, &surface::Craft::pad);
        const bool contested = world.planet.pads.size() > 1 && owner != world.craft.end();
        drawPadRow(view, centre, row,
                   contested ? palette.seats[owner - world.craft.begin()].colour : palette.frame);
    }
}

void drawScenery(const Vantage& view, const TileRow& row) {
    for (int x = row.first; x <= row.last; ++x) {
        const Tile& tile = view.terrain.at(x, row.z);
        if (!tile.scenery) continue;
        const glm::vec3 foot =
            view.dropped(cornerSpot(view, x, row.z) + glm::vec3{tileSide / 2, 0, tileSide / 2});
        if (Vantage::rangeOf(foot) > sightRadius - fringe) continue;
        if (view.scene.world.wrecks.has(surface::Cell::at(x, row.z))) {
            const bool broad =
                isBuilding(*tile.scenery) && tile.scenery != surface::Scenery::Rocket;
            view.roundShadow(foot, tileSide * 0.7F);
            view.draw(meshOf(broad ? Prop::Ruin : Prop::Stump), foot, glm::mat3{1});
        } else {
            drawStanding(view, tile, foot);
        }
    }
}

} // namespace twinwake::render
