#include "twinwake/model/obj.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <map>
#include <ranges>

namespace twinwake::model {
namespace {

std::string vertexLine(glm::vec3 vertex) {
    return fmt::format("v {} {} {}\n", 0 - vertex.x, vertex.y, vertex.z);
}

std::string materialName(const Paint& paint) {
    const glm::ivec3 bytes{glm::round(paint.colour * 255.0F)};
    return fmt::format("{}_{:02x}{:02x}{:02x}", paint.glows ? "glow" : "paint", bytes.x, bytes.y,
                       bytes.z);
}

std::string materialText(const std::string& name, const Paint& paint) {
    const glm::vec3 linear = glm::convertSRGBToLinear(paint.colour);
    const std::string colour = fmt::format("{:.5f} {:.5f} {:.5f}\n", linear.x, linear.y, linear.z);
    return fmt::format("newmtl {}\nKd {}{}\n", name, colour, paint.glows ? "Ke " + colour : "");
}

} // namespace

ObjText writeObj(const Shape& shape, std::string_view materialFile) {
    ObjText text{.obj = fmt::format("mtllib {}\no hull\n", materialFile)};
    for (const glm::vec3 vertex : shape.vertices)
        text.obj += vertexLine(vertex);

    std::map<std::string, Paint> paints;
    std::string inUse;
    for (const Facet& facet : shape.facets) {
        const Paint paint = facet.paint.value_or(Paint{});
        if (const std::string name = materialName(paint); name != inUse) {
            paints.try_emplace(name, paint);
            text.obj += fmt::format("usemtl {}\n", name);
            inUse = name;
        }
        text.obj += 'f';
        for (const auto corner : std::views::reverse(facet.ring))
            text.obj += fmt::format(" {}", corner + 1);
        text.obj += '\n';
    }
    for (const auto& [from, to] : shape.lines)
        text.obj += fmt::format("l {} {}\n", from + 1, to + 1);

    if (shape.gun) {
        // Editors may drop a lone vertex, so the gun point is the tip of a short line.
        const std::size_t last = shape.vertices.size();
        text.obj +=
            fmt::format("o muzzle\n{}{}l {} {}\n", vertexLine(*shape.gun - glm::vec3{0, 0, 2}),
                        vertexLine(*shape.gun), last + 1, last + 2);
    }
    for (const auto& [name, paint] : paints)
        text.mtl += materialText(name, paint);
    return text;
}

} // namespace twinwake::model
