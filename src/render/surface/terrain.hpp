#pragma once

#include "surface/props.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/render/particles.hpp"

namespace twinwake::render {

inline constexpr float tileSide = as<float>(surface::tile);
/// The phases of the swell that a tile of sea may be at.
inline constexpr int rippleSteps = 32;

struct Tile {
    float bed{}; ///< The height of its near left corner, which is below zero under the sea.
    Colour land; ///< Lit.
    Colour water;
    std::uint8_t quirk{}; ///< Random bits, to vary whatever is there.
    std::uint8_t wetCorners{};
    std::uint8_t ripple{};
    std::optional<Ref<surface::Scenery>> scenery;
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
    [[nodiscard]] const Prop& prop(Ref<surface::Scenery> scenery) const {
        return props_[scenery.raw];
    }
    /// The cells that hold, or held, something of the Wreckers'.
    [[nodiscard]] std::span<const surface::Cell> lures() const { return lures_; }

    /// The surface as it is drawn, flat between the corners of the tiles.
    [[nodiscard]] Spot below(const glm::dvec3& position) const override;

private:
    void paint(const surface::Planet& planet, surface::Cell cell);

    Colouring colours_;
    std::vector<Tile> tiles_;
    std::vector<Prop> props_;
    std::vector<surface::Cell> lures_;
};

} // namespace twinwake::render
