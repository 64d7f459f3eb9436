#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

namespace twinwake::render {

/// Smooth, within -1 to 1, and with about one hill or hollow to a unit.
[[nodiscard]] float noiseAt(const glm::vec3& place, std::uint32_t seed);

/// Three octaves of noise over the unit sphere, stirred as if by a current. Within -1 to 1.
[[nodiscard]] float swirlAt(const glm::vec3& way, std::uint32_t seed, float frequency);

/// A point of a face of the cube about the unit sphere. `place` is from -1 to 1 each way.
struct OnCube {
    int face;
    glm::vec2 place;

    [[nodiscard]] static OnCube towards(const glm::vec3& way) {
        const float x = std::abs(way.x);
        const float y = std::abs(way.y);
        const float z = std::abs(way.z);
        if (x >= y && x >= z) return {way.x < 0 ? 3 : 0, glm::vec2{way.y, way.z} * (1 / way.x)};
        if (y >= z) return {way.y < 0 ? 4 : 1, glm::vec2{way.z, way.x} * (1 / way.y)};
        return {way.z < 0 ? 5 : 2, glm::vec2{way.x, way.y} * (1 / way.z)};
    }
    /// A unit vector.
    [[nodiscard]] glm::vec3 way() const;
};

/// Heights over a sphere, kept at the corners of a grid on each face of a cube.
class Relief {
public:
    static constexpr int cells = 64; ///< Along a face's edge.

    /// `heightAt` is given unit vectors.
    explicit Relief(const std::function<float(const glm::vec3&)>& heightAt);

    [[nodiscard]] float atCorner(int face, int across, int down) const {
        return heights_[(face * (cells + 1) + down) * (cells + 1) + across];
    }
    /// `way` may be of any length but 0.
    [[nodiscard]] float at(const glm::vec3& way) const {
        const auto [face, place] = OnCube::towards(way);
        const glm::vec2 grid = (place * 0.99999F + 1.F) * (cells / 2.F);
        const int x = static_cast<int>(grid.x);
        const int y = static_cast<int>(grid.y);
        const auto onRow = [&, side = face](int row) {
            const float first = atCorner(side, x, row);
            return first + (atCorner(side, x + 1, row) - first) * (grid.x - static_cast<float>(x));
        };
        return onRow(y) + (onRow(y + 1) - onRow(y)) * (grid.y - static_cast<float>(y));
    }
    /// Points uphill from a unit vector. Its length is the rise in a radian.
    [[nodiscard]] glm::vec3 slopeAt(const glm::vec3& way) const;

private:
    std::vector<float> heights_;
};

} // namespace twinwake::render
