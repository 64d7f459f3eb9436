#include "sky/relief.hpp"

#include "twinwake/render/camera.hpp"

namespace twinwake::render {
namespace {

/// From -1 to 1.
float latticeValue(std::uint32_t key) {
    key = (key ^ key >> 15) * 0x2C1B3C6D;
    key = (key ^ key >> 12) * 0x297A2D39;
    return static_cast<float>(static_cast<int>(key >> 8)) / (1 << 23) - 1;
}

} // namespace

float noiseAt(const glm::vec3& place, std::uint32_t seed) {
    constexpr std::array<std::uint32_t, 3> strides{0x8DA6B343, 0xD8163841, 0xCB1AB31F};
    std::uint32_t key = seed * 0x9E3779B9;
    std::array<float, 3> shares{};
    for (int axis = 0; axis < 3; ++axis) {
        const float below = std::floor(place[axis]);
        const float past = place[axis] - below;
        key += static_cast<std::uint32_t>(static_cast<int>(below)) * strides[axis];
        shares[axis] = past * past * (3 - 2 * past);
    }
    const auto blend = [](float a, float b, float share) { return a + (b - a) * share; };
    const auto row = [&](std::uint32_t first) {
        return blend(latticeValue(first), latticeValue(first + strides[0]), shares[0]);
    };
    const auto sheet = [&](std::uint32_t first) {
        return blend(row(first), row(first + strides[1]), shares[1]);
    };
    return blend(sheet(key), sheet(key + strides[2]), shares[2]);
}

float swirlAt(const glm::vec3& way, std::uint32_t seed, float frequency) {
    // Each octave is turned from the last, lest the lattice show.
    const glm::mat3 turn{0, 0.8F, 0.6F, -0.8F, 0.36F, -0.48F, -0.6F, -0.48F, 0.64F};
    glm::vec3 place = turn * way * frequency;
    const float current = noiseAt(place * 0.9F, seed + 1);
    place += 0.42F * glm::vec3{std::sin(place.y * 2.1F + current * 3), current * 1.5F,
                               std::sin(place.x * 1.7F - current * 2)};
    float sum = 0;
    for (const float weight : {0.6F, 0.28F, 0.12F}) {
        sum += weight * noiseAt(place, seed);
        place = turn * place * 2.07F;
    }
    return sum;
}

glm::vec3 OnCube::way() const {
    glm::vec3 point{};
    point[face % 3] = 1;
    point[(face + 1) % 3] = place.x;
    point[(face + 2) % 3] = place.y;
    return glm::normalize(face < 3 ? point : -point);
}

Relief::Relief(const std::function<float(const glm::vec3&)>& heightAt) {
    for (int face = 0; face < 6; ++face)
        for (int down = 0; down <= cells; ++down)
            for (int across = 0; across <= cells; ++across)
                heights_.push_back(
                    heightAt(OnCube{face, glm::vec2{across, down} * (2.F / cells) - 1.F}.way()));
}

glm::vec3 Relief::slopeAt(const glm::vec3& way) const {
    constexpr float step = 1.5F / cells;
    const glm::mat3 axes = axesFacing(way);
    const auto part = [&](const glm::vec3& axis) {
        return axis * ((at(way + axis * step) - at(way - axis * step)) / (2 * step));
    };
    return part(axes[0]) + part(axes[1]);
}

} // namespace twinwake::render
