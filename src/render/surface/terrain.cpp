#include "surface/terrain.hpp"

#include "twinwake/render/hull.hpp"

namespace twinwake::render {
namespace {

using surface::Cell;

constexpr Colour deckTimber{168, 122, 80};
constexpr Colour cobbles{150, 140, 132};

/// Fields of four tiles by four, each with its own crop and furrows.
Colour cropOn(Cell cell, const surface::Planet& planet, const Colouring& colours) {
    Random field = Random::stream(planet.seed, Cell::at(cell.x / 4, cell.z / 4).index());
    const Colour crop = field.pick(std::array{Colour{232, 200, 92}, Colour{146, 102, 62},
                                              colours.foliage[1], colours.patches});
    const int furrow = field.below(2) == 0 ? cell.x : cell.z;
    return dimmed(crop, furrow % 2 == 0 ? 1 : 0.86F);
}

} // namespace

Terrain::Terrain(const surface::Planet& planet, const surface::Rules& rules,
                 const model::Library& meshes)
    : colours_{colouringOf(planet, rules)},
      tiles_(std::size_t{surface::tilesRound} * surface::tilesRound), fours_(tiles_.size() / 4) {
    for (const surface::Scenery& row : rules.scenery)
        props_.emplace_back(row, meshes.shared(rules.scenery.refTo(row)), colours_);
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
    for (std::size_t index = tiles_.size(); index-- > 0;) {
        const bool endsRow = (index + 1) % surface::tilesRound == 0;
        const int further = endsRow ? 0 : std::min<int>(tiles_[index + 1].toScenery, 200);
        tiles_[index].toScenery =
            static_cast<std::uint8_t>(tiles_[index].scenery ? 0 : further + 1);
    }
}

void Terrain::flood(Cell cell, Colour water) {
    const Tile& tile = tiles_[cell.index()];
    int wetCorners = 0;
    for (const int corner : {0, 1, 2, 3})
        wetCorners += at(cell.x + corner % 2, cell.z + corner / 2).bed < 0 ? 1 : 0;
    FourTiles& four = fours_[cell.index() / 4];
    const std::size_t lane = cell.x % 4;
    const Colour colour = wetCorners > 0 ? water : tile.land;
    four.height[lane] = std::max(tile.bed, 0.F);
    four.colour[lane] = colour.red | colour.green << 8U | colour.blue << 16U;
    if (wetCorners == 0) return;

    // Both waves fit the planet's circumference, so that the sea has no seam.
    const int swell = 9 * cell.x + 28 * cell.z + tile.quirk * 3 / 8;
    const Point phase = heading(2 * pi * static_cast<float>(swell) / surface::tilesRound);
    four.wet[lane] = 1;
    four.swellCosine[lane] = phase.x;
    four.swellSine[lane] = phase.y;
    four.coast[lane] = wetCorners < 4 ? 1 : 0;
}

void Terrain::paint(const surface::Planet& planet, Cell cell) {
    Tile& tile = tiles_[cell.index()];
    tile.quirk = static_cast<std::uint8_t>(scrambled(planet.seed + cell.index()));
    tile.scenery = sceneryAt(planet, cell);
    if (tile.scenery && prop(*tile.scenery).row.owner == surface::Owner::Wreckers)
        lures_.push_back(cell);

    const float patchiness = static_cast<float>(tile.quirk % 4) / 3;
    const float height = (tile.bed + at(cell.x + 1, cell.z + 1).bed) / (2 * tileSide);
    const float band = height < 0.7F ? (height - 0.2F) * 2 : 1 + (height - 0.7F) / 2.6F;
    Colour land = mixed(along(colours_.land, band), colours_.patches,
                        0.3F * patchiness * std::clamp(band, 0.4F, 1.F));
    if (onPad(planet, cell)) {
        land = deckTimber;
    } else if (height > 0.45F) {
        switch (landUseAt(planet, cell)) {
        case surface::LandUse::Wild:
        case surface::LandUse::Kelp: break;
        case surface::LandUse::Wood: land = dimmed(land, 0.9F); break;
        case surface::LandUse::Farm:
            land = mixed(land, cropOn(cell, planet, colours_), 0.7F);
            break;
        case surface::LandUse::Town:
            if (cell.x % surface::streetSpacing == 0 || cell.z % surface::streetSpacing == 0)
                land = mixed(land, cobbles, 0.72F);
        }
    }

    // Slopes are exaggerated, because most are too gentle to show by their light alone.
    const glm::vec3 normal =
        glm::normalize(glm::vec3{tile.bed - at(cell.x + 1, cell.z).bed, tileSide * 0.7F,
                                 tile.bed - at(cell.x, cell.z + 1).bed});
    tile.land = lit(paintOf(land), glm::dot(normal, daylight));
    flood(cell, mixed(colours_.shallows, colours_.deeps, -height / 1.3F + 0.08F * patchiness));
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
    return {std::max(bed, 0.0), bed < 0};
}

} // namespace twinwake::render
