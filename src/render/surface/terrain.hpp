#pragma once

#include "surface/props.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/render/particles.hpp"

namespace twinwake::render {

inline constexpr float tileSide = as<float>(surface::tile);

struct Tile {
    float bed{}; ///< The height of its near left corner, which is below zero under the sea.
    Colour land; ///< Lit.
    std::uint8_t quirk{};     ///< Random bits, to vary whatever is there.
    std::uint8_t toScenery{}; ///< The columns from here to the next that has some, at the least.
    std::optional<Ref<surface::Scenery>> scenery;
};

template <class Value>
using Four = std::array<Value, 4>;

/// Neighbours in a row, laid out so that the processor can work on all four at once.
struct FourTiles {
    Four<float> height{};         ///< Of the land or the sea, at the near left corner.
    Four<std::uint32_t> colour{}; ///< The water's, if any corner is wet. Red is the lowest byte.
    Four<float> wet{};            ///< 1 or 0.
    Four<float> swellSine{}, swellCosine{}; ///< Of its phase, or 0 if it is dry.
    Four<std::uint32_t> coast{};            ///< 1 if it is only partly wet.
};

/// A planet surveyed for drawing: every tile's height and colour, and its scenery's shapes.
class Terrain : public Ground {
public:
    Terrain(const surface::Planet& planet, const surface::Rules& rules,
            const model::Library& meshes);

    [[nodiscard]] const Colouring& colours() const { return colours_; }
    [[nodiscard]] const Tile& at(int x, int z) const {
        return tiles_[surface::Cell::at(x, z).index()];
    }
    /// `x` must be a multiple of four.
    [[nodiscard]] const FourTiles& fourAt(int x, int z) const {
        return fours_[surface::Cell::at(x, z).index() / 4];
    }
    [[nodiscard]] const Prop& prop(Ref<surface::Scenery> scenery) const {
        return props_[scenery.raw];
    }
    /// The cells that hold, or held, something of the Wreckers'.
    [[nodiscard]] std::span<const surface::Cell> lures() const { return lures_; }

    /// The surface as it is drawn, flat between the corners of the tiles.
    [[nodiscard]] Spot below(const glm::dvec3& position) const override;

private:
    void paint(const surface::Planet& planet, surface::Cell cell);
    void flood(surface::Cell cell, Colour water);

    Colouring colours_;
    std::vector<Tile> tiles_;
    std::vector<FourTiles> fours_;
    std::vector<Prop> props_;
    std::vector<surface::Cell> lures_;
};

} // namespace twinwake::render
