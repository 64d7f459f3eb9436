#include "surface/props.hpp"

#include "twinwake/render/hull.hpp"
#include "view/lights.hpp"

#include <glm/trigonometric.hpp>

namespace twinwake::render {

Colour litPaint(const model::Paint& paint, float cosine, Colour foliage, Colour paintwork) {
    glm::vec3 colour = paint.colour;
    if (colour.r == 0 && colour.b == 0)
        colour = paintOf(foliage) * (colour.g * 1.15F);
    else if (colour.r == 0 && colour.g == 0)
        colour = paintOf(paintwork) * (colour.b * 1.15F);
    // Brighter than the ground, or the walls that face the camera would be drab.
    return paint.glows ? colourOfPaint(colour) : lit(colour, cosine, 1.14F);
}

Prop::Prop(surface::Scenery scenery, std::shared_ptr<const model::Mesh> shape,
           const Colouring& colours)
    : row{std::move(scenery)}, mesh{std::move(shape)} {
    for (const glm::vec3& vertex : mesh->vertices)
        if (vertex.y > summit.y) summit = vertex;
    for (std::size_t face = 0; face <= mesh->faces.size(); ++face)
        firstDecal.push_back(std::ranges::lower_bound(mesh->decals, face, {}, &model::Decal::face) -
                             mesh->decals.begin());
    for (const model::Polygon& face : mesh->faces)
        triangles += mesh->cornersOf(face).size() - 2;
    for (const model::Decal& decal : mesh->decals)
        triangles += mesh->cornersOf(decal).size() - 2;

    constexpr std::array turns{-0.8F, 0.5F, -0.15F, 0.85F, -0.5F, 0.2F};
    for (std::size_t i = 0; i < coats.size(); ++i) {
        Coat& coat = coats[i];
        coat.facing =
            rotation({0, 1, 0}, glm::radians(static_cast<float>(row.turnDegrees)) * turns[i]);
        const auto colourOn = [&](const model::Polygon& polygon, std::size_t face) {
            return litPaint(polygon.paint,
                            glm::dot(coat.facing * mesh->planes[face].normal, daylight),
                            colours.foliage[i % colours.foliage.size()], colours.paintwork[i]);
        };
        for (const model::Polygon& face : mesh->faces)
            coat.faces.push_back(colourOn(face, coat.faces.size()));
        for (const model::Decal& decal : mesh->decals)
            coat.decals.push_back(colourOn(decal, decal.face));
    }
}

} // namespace twinwake::render
