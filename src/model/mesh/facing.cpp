#include "twinwake/model/facing.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace twinwake::model {
namespace {

/// In the axes of a Mesh, whose x is the file's reversed.
glm::vec3 directionOf(Axis axis) {
    const int number = static_cast<int>(axis);
    glm::vec3 direction{};
    direction[number / 2] = number % 2 == 0 ? 1.0F : -1.0F;
    return {-direction.x, direction.y, direction.z};
}

} // namespace

Shape turned(Shape shape, const Facing& facing) {
    // A nose along y is a sign of an editor in which z is up.
    const glm::vec3 nose = directionOf(facing.nose);
    const Axis up = facing.roof.value_or(nose.y == 0 ? Axis::PlusY : Axis::PlusZ);
    const glm::vec3 roof = directionOf(up);
    if (glm::dot(nose, roof) != 0)
        throw ShapeError{fmt::format("cannot have its nose along {} and its roof along {}",
                                     nameOf(facing.nose), nameOf(up))};
    const auto turn = [&, right = glm::cross(roof, nose)](glm::vec3 point) {
        // Adding nothing makes a zero positive.
        return glm::vec3{glm::dot(point, right), glm::dot(point, roof), glm::dot(point, nose)} +
               0.0F;
    };
    std::ranges::transform(shape.vertices, shape.vertices.begin(), turn);
    if (shape.gun) shape.gun = turn(*shape.gun);
    return shape;
}

} // namespace twinwake::model
