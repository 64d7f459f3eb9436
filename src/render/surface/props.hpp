#pragma once

#include "surface/colouring.hpp"
#include "twinwake/model/mesh.hpp"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include <memory>

namespace twinwake::render {

/// From above, a little to the left, and enough from the camera's side to light the walls.
inline const glm::vec3 daylight = glm::normalize(glm::vec3{-0.42F, 0.8F, -0.43F});

/// A row of scenery, made ready for one planet.
struct Prop {
    /// One way that it is turned and painted. The light never moves, so the colours are lit.
    struct Coat {
        glm::mat3 facing{1};
        std::vector<Colour> faces, decals;
    };

    Prop(surface::Scenery scenery, std::shared_ptr<const model::Mesh> shape,
         const Colouring& colours);

    surface::Scenery row;
    std::shared_ptr<const model::Mesh> mesh;
    glm::vec3 summit{};                  ///< Where its smoke comes from.
    std::vector<std::size_t> firstDecal; ///< Of each face, and one more for the end.
    std::size_t triangles{};             ///< In all its faces and decals.
    std::array<Coat, 6> coats;
};

/// In a shape's file, pure green stands for that shade of `foliage`, and pure blue of `paintwork`.
[[nodiscard]] Colour litPaint(const model::Paint& paint, float cosine, Colour foliage,
                              Colour paintwork);

} // namespace twinwake::render
