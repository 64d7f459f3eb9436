#pragma once

#include "surface/colouring.hpp"
#include "twinwake/model/mesh.hpp"
#include "twinwake/render/particles.hpp"

namespace twinwake::render {

inline constexpr float tileSide = as<float>(surface::tile);

/// From above, a little to the left, and enough from the camera's side to light the walls.
inline const glm::vec3 daylight = glm::normalize(glm::vec3{-0.42F, 0.8F, -0.43F});

/// The shapes that are not scenery.
enum class Prop : std::uint8_t { Lander, Rock, Sails, Stump, Ruin };
constexpr auto namesOf(Prop) {
    return names("lander", "rock", "sails", "stump", "ruin");
}

[[nodiscard]] const model::Mesh& meshOf(Prop prop);

struct Tile {
    float bed{}; ///< The height of its near left corner, which is below zero under the sea.
    Colour land; ///< Lit.
    Colour water;
    std::uint8_t quirk{}; ///< Random bits, to vary whatever is there.
    std::optional<surface::Scenery> scenery;
};

/// A planet surveyed for drawing: every tile's height and colour, and its scenery's shapes.
class Terrain : public Ground {
public:
    explicit Terrain(const surface::Planet& planet);

    [[nodiscard]] const Colouring& colours() const { return colours_; }
    [[nodiscard]] const Tile& at(int x, int z) const {
        return tiles_[surface::Cell::at(x, z).index()];
    }
    /// In one of the planet's colours of foliage.
    [[nodiscard]] const model::Mesh& sceneryOn(const Tile& tile) const {
        return scenery_[tile.quirk % scenery_.size()][*tile.scenery];
    }

    /// The surface as it is drawn, flat between the corners of the tiles.
    [[nodiscard]] Spot below(const glm::dvec3& position) const override;

private:
    void paint(const surface::Planet& planet, surface::Cell cell);

    Colouring colours_;
    bool molten_; ///< Its seas are lava, which throws up no spray.
    std::vector<Tile> tiles_;
    std::array<Table<surface::Scenery, model::Mesh>, 3> scenery_;
};

} // namespace twinwake::render
