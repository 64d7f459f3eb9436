#include "surface/terrain.hpp"

#include "twinwake/assets/assets.hpp"
#include "twinwake/model/obj.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::render {
namespace {

using surface::Cell;

template <class Kind>
Table<Kind, model::Mesh> loadSurfaceMeshes() {
    const auto asset = [](const std::string& name) {
        return std::string{assets::text("surface/" + name)};
    };
    Table<Kind, model::Mesh> meshes;
    for (const Kind kind : every<Kind>)
        meshes[kind] =
            buildMesh(model::readObj(asset(fmt::format("{}.obj", nameOf(kind))), asset).shape);
    return meshes;
}

glm::vec3 paintOf(Colour colour) {
    return glm::vec3{colour.red, colour.green, colour.blue} / 255.F;
}

/// Pure green in a shape's file stands for that shade of the planet's foliage.
Table<surface::Scenery, model::Mesh> sceneryIn(Colour foliage) {
    static const auto plain = loadSurfaceMeshes<surface::Scenery>();
    auto meshes = plain;
    for (model::Mesh& mesh : meshes) {
        for (model::Polygon& face : mesh.faces) {
            glm::vec3& colour = face.paint.colour;
            if (colour.r == 0 && colour.b == 0) colour = paintOf(foliage) * (colour.g * 1.15F);
        }
    }
    return meshes;
}

/// Fields of four tiles by four, each with its own crop and furrows.
Colour cropOn(Cell cell, const surface::Planet& planet, const Colouring& colours) {
    Random field = Random::stream(planet.seed, Cell::at(cell.x / 4, cell.z / 4).index());
    const Colour crop = field.pick(std::array{Colour{232, 200, 92}, Colour{146, 102, 62},
                                              colours.foliage[1], colours.patches});
    const int furrow = field.below(2) == 0 ? cell.x : cell.z;
    return dimmed(crop, furrow % 2 == 0 ? 1 : 0.86F);
}

} // namespace

const model::Mesh& meshOf(Prop prop) {
    static const auto props = loadSurfaceMeshes<Prop>();
    return props[prop];
}

Terrain::Terrain(const surface::Planet& planet)
    : colours_{colouringOf(planet)}, molten_{planet.land.climate == surface::Climate::Volcanic},
      tiles_(std::size_t{surface::tilesRound} * surface::tilesRound) {
    const auto eachCell = [](auto visit) {
        for (int index = 0; index < surface::tilesRound * surface::tilesRound; ++index)
            visit(Cell::at(index, index / surface::tilesRound));
    };
    eachCell(
        [&](Cell cell) { tiles_[cell.index()].bed = as<float>(bedAt(planet, cell.corner())); });
    // A pad's far and right corners belong to the cells beyond it.
    for (const surface::Pad& pad : planet.pads)
        for (int z = 0; z <= surface::padSize; ++z)
            for (int x = 0; x <= surface::padSize; ++x)
                tiles_[Cell::at(pad.corner.x + x, pad.corner.z + z).index()].bed =
                    as<float>(surface::padHeight);
    eachCell([&](Cell cell) { paint(planet, cell); });
    std::ranges::transform(colours_.foliage, scenery_.begin(), sceneryIn);
}

void Terrain::paint(const surface::Planet& planet, Cell cell) {
    Tile& tile = tiles_[cell.index()];
    tile.quirk = static_cast<std::uint8_t>(scrambled(planet.seed + cell.index()));
    tile.scenery = sceneryAt(planet, cell);
    const float patchiness = static_cast<float>(tile.quirk % 4) / 3;
    const float height = (tile.bed + at(cell.x + 1, cell.z + 1).bed) / (2 * tileSide);
    tile.water = mixed(colours_.shallows, colours_.deeps, -height / 1.3F + 0.08F * patchiness);

    const float band = height < 0.7F ? (height - 0.2F) * 2 : 1 + (height - 0.7F) / 2.6F;
    Colour land = mixed(along(colours_.land, band), colours_.patches,
                        colours_.chequer * patchiness * std::clamp(band, 0.4F, 1.F));
    if (onPad(planet, cell)) {
        land = (cell.x + cell.z) % 2 == 0 ? Colour{96, 101, 116} : Colour{88, 93, 108};
    } else if (height > 0.45F) {
        switch (landUseAt(planet, cell)) {
        case surface::LandUse::Wild: break;
        case surface::LandUse::Wood: land = dimmed(land, 0.9F); break;
        case surface::LandUse::Farm:
            land = mixed(land, cropOn(cell, planet, colours_), 0.7F);
            break;
        case surface::LandUse::Town:
            land = cell.x % 4 == 0 || cell.z % 4 == 0 ? mixed(land, {70, 72, 84}, 0.75F)
                                                      : mixed(land, {176, 172, 168}, 0.3F);
        }
    }

    // Slopes are exaggerated, because most are too gentle to show by their light alone.
    const glm::vec3 normal =
        glm::normalize(glm::vec3{tile.bed - at(cell.x + 1, cell.z).bed, tileSide * 0.7F,
                                 tile.bed - at(cell.x, cell.z + 1).bed});
    tile.land = lit(paintOf(land), glm::dot(normal, daylight));
}

Ground::Spot Terrain::below(const glm::dvec3& position) const {
    const double across = position.x / tileSide;
    const double ahead = position.z / tileSide;
    const int x = static_cast<int>(std::floor(across));
    const int z = static_cast<int>(std::floor(ahead));
    const auto alongRow = [&](int row) {
        return at(x, row).bed + (at(x + 1, row).bed - at(x, row).bed) * (across - x);
    };
    const double bed = alongRow(z) + (alongRow(z + 1) - alongRow(z)) * (ahead - z);
    return {std::max(bed, 0.0), bed < 0 && !molten_};
}

} // namespace twinwake::render
