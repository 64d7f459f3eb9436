#include "surface/vantage.hpp"
#include "twinwake/model/painting_order.hpp"
#include "view/lights.hpp"
#include "view/tracers.hpp"

namespace twinwake::render {
namespace {

using surface::Trait;

/// Windows and rigging appear once a tile covers this much of the canvas.
constexpr float tileForDetail = 9;
constexpr float shadowRange = 24;

/// Flat colour with no outlines, for a town's worth of meshes in each view. `colourOf` is given a
/// face and, for a decal, its number too.
template <class Tracer>
void paintThrough(const Projector& projector, const Prop& prop, const Placement& placement,
                  const Pen& edge, auto colourOf) {
    const model::Mesh& mesh = *prop.mesh;
    const float size = projector.apparentSize(tileSide, std::max(placement.position.z, tileSide));
    const bool detailed = size >= tileForDetail;
    const Tracer tracer{
        projector,
        {{mesh.vertices.data(), detailed ? mesh.vertices.size() : mesh.hullVertices},
         mesh.verticesInFours.data()},
        placement};
    const auto all = [](const auto& /*edge*/) { return true; };
    if (edge.width > 0) tracer.edges(std::span{mesh.edges}.first(mesh.hullEdges), edge, all);
    const Pen rigging{{44, 32, 34, 210}, std::min(size / 26, Projector::widestPen), false};
    if (detailed && !mesh.lines.empty()) tracer.edges(std::span{mesh.lines}, rigging, all);

    std::array<model::Index, model::maxFaces> room;
    const auto order = paintingOrder(mesh, -placement.position * placement.axes, room);
    tracer.inColours(prop.triangles, [&](auto fill) {
        for (const model::Index face : order) {
            fill(mesh.cornersOf(mesh.faces[face]), colourOf(face));
            for (std::size_t i = prop.firstDecal[face]; detailed && i < prop.firstDecal[face + 1];
                 ++i)
                fill(mesh.cornersOf(mesh.decals[i]), colourOf(face, i));
        }
    });
    for (const model::Light& light : mesh.lights)
        drawLight(projector, light, placement);
}

void paintProp(const Projector& projector, const Prop& prop, const Placement& placement,
               const Pen& edge, auto colourOf) {
    if (projector.seesAllOf(placement.position, prop.mesh->radius))
        paintThrough<WholeTracer>(projector, prop, placement, edge, colourOf);
    else if (projector.lens().clearance(placement.position) > -prop.mesh->radius)
        paintThrough<ClippingTracer>(projector, prop, placement, edge, colourOf);
}

/// Puffs that lean downwind, each taking the place of the one above.
void drawSmoke(const Vantage& view, const glm::vec3& chimney, float time) {
    constexpr int puffs = 4;
    for (int puff = 0; puff < puffs; ++puff) {
        const float age = (static_cast<float>(puff) + time - std::floor(time)) / puffs;
        const glm::vec3 at = view.place(chimney + glm::vec3{age * age, age * 1.3F, 0} * tileSide);
        view.projector.dot(at, view.projector.apparentSize((0.08F + 0.26F * age) * tileSide, at.z),
                           faded({226, 222, 226}, 0.5F * (1 - age)));
    }
}

/// A diamond that spreads over the ground, so that a lookout is not told by its colour alone.
void drawLure(const Vantage& view, const glm::vec3& foot, float time) {
    const float age = time - std::floor(time);
    const Pen pen{faded(view.projector.canvas().palette().danger, 1.2F - age), 2.2F, false};
    const float reach = (0.8F + age) * tileSide;
    const std::array<glm::vec3, 5> ways{{{-1, 0, 0}, {0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}}};
    for (std::size_t i = 1; i < ways.size(); ++i)
        view.projector.line(view.place(foot + ways[i - 1] * reach),
                            view.place(foot + ways[i] * reach), pen);
}

/// A false lamp is meant to be seen from far off, and outshines the honest ones.
void drawGlare(const Vantage& view, const Prop& prop, const glm::vec3& foot,
               const glm::mat3& facing, float time) {
    for (const model::Light& light : prop.mesh->lights) {
        const glm::vec3 at = view.place(foot + facing * light.centre);
        const float radius = view.projector.apparentSize(light.radius, std::max(at.z, tileSide));
        for (const float reach : {2.2F, 3.6F + 0.5F * std::sin(time * 2)})
            view.projector.dot(at, radius * reach, faded(colourOfPaint(light.colour), 0.16F));
    }
}

void drawStanding(const Vantage& view, const Prop& prop, std::uint8_t quirk, glm::vec3 foot) {
    const Prop::Coat& coat = prop.coats[quirk % prop.coats.size()];
    const float time = view.scene.seconds() + static_cast<float>(quirk) / 37;
    if (prop.row.traits.has(Trait::Floats)) foot.y += std::sin(time * 1.4F) * tileSide / 30;
    if (prop.row.traits.has(Trait::Shades) && Vantage::rangeOf(foot) < shadowRange)
        view.roundShadow(foot, tileSide * 0.66F);
    if (prop.row.owner == surface::Owner::Wreckers) drawLure(view, foot, time / 2);

    const Blend haze{view.terrain.colours().distance, Vantage::hazeAt(foot)};
    paintProp(view.projector, prop, view.place(foot, coat.facing), {.width = 0},
              [&](model::Index face, std::optional<std::size_t> decal = {}) {
                  if (!decal) return haze(coat.faces[face]);
                  return prop.mesh->decals[*decal].paint.glows ? coat.decals[*decal]
                                                               : haze(coat.decals[*decal]);
              });
    if (prop.row.owner == surface::Owner::Wreckers) drawGlare(view, prop, foot, coat.facing, time);
    if (prop.row.traits.has(Trait::Smokes))
        drawSmoke(view, foot + coat.facing * prop.summit, time * 0.6F);
}

} // namespace

void drawLoose(const Vantage& view, const Prop& prop, const glm::vec3& spot, const glm::mat3& axes,
               const Finish& finish) {
    const model::Mesh& mesh = *prop.mesh;
    const glm::vec3 light = daylight * axes;
    const Blend haze{view.terrain.colours().distance, Vantage::hazeAt(spot)};
    // A dark edge, drawn underneath, keeps it from being lost against snow or a town.
    paintProp(view.projector, prop, view.place(spot, axes), {{10, 10, 22}, 2.2F, false},
              [&](model::Index face, std::optional<std::size_t> decal = {}) {
                  const model::Paint& paint =
                      decal ? mesh.decals[*decal].paint : mesh.faces[face].paint;
                  const Colour colour = litPaint(paint, glm::dot(mesh.planes[face].normal, light),
                                                 finish.colour, finish.colour);
                  return paint.glows ? mixed(colour, white, finish.thrust * 0.7F)
                                     : mixed(haze(colour), white, finish.flash * 0.8F);
              });
}

void drawScenery(const Vantage& view, const TileRow& row) {
    const Terrain& terrain = view.terrain;
    for (int x = row.first; x <= row.last; x += 1 + terrain.at(x + 1, row.z).toScenery) {
        const Tile& tile = terrain.at(x, row.z);
        if (!tile.scenery) continue;
        glm::vec3 foot = view.cornerSpot(x, row.z) + glm::vec3{tileSide / 2, 0, tileSide / 2};
        foot.y = std::max((tile.bed + terrain.at(x + 1, row.z + 1).bed) / 2, 0.F);
        if (Vantage::rangeOf(foot) > sightRadius - fringe ||
            view.projector.lens().clearance(view.place(foot)) < -3 * tileSide)
            continue;
        const Prop& prop = terrain.prop(*tile.scenery);
        if (!view.scene.world.wrecks.has(surface::Cell::at(x, row.z)))
            drawStanding(view, prop, tile.quirk, foot);
        else if (prop.row.remains)
            drawStanding(view, terrain.prop(*prop.row.remains), tile.quirk, foot);
    }
}

} // namespace twinwake::render
