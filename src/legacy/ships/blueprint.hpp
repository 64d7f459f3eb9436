#pragma once

#include "model_terms.hpp"
#include "rings.hpp"

namespace twinwake::legacy {

/// Not a face: an edge that names it is always seen.
inline constexpr int noFace = 15;
/// The original stores a vertex's number multiplied by this.
inline constexpr int vertexStride = 4;

struct BlueprintEdge {
    std::array<int, 2> ends{};
    std::array<int, 2> faces{};
};

/// A ship as the original holds it: a wireframe whose faces are only normals.
struct Blueprint {
    std::string name;
    std::vector<Whole> points;
    std::vector<BlueprintEdge> edges;
    std::vector<Whole> normals;
    int gun{};       ///< A vertex, though it may name none that exists.
    bool borrowed{}; ///< Its edges are another ship's.

    [[nodiscard]] Index gunVertex() const {
        return static_cast<Index>(gun >= 0 && gun < std::ssize(points) ? gun : 0);
    }
    [[nodiscard]] Counts counts() const { return {points.size(), edges.size(), normals.size()}; }
};

/// Why a blueprint is not valid. Empty if it is.
[[nodiscard]] std::string_view faultIn(const Blueprint& blueprint);

struct BlueprintReading {
    Blueprint blueprint;
    std::string_view fault;

    [[nodiscard]] bool valid() const { return fault.empty(); }
};

/// Whether the bytes there look like a header whose three lists follow it with no gap.
[[nodiscard]] bool isPackedBlueprint(std::string_view file, std::size_t position);

/// Takes the whole file, as a blueprint may point at edges far outside itself.
[[nodiscard]] BlueprintReading readBlueprint(std::string_view file, std::size_t position);

[[nodiscard]] inline int byteAt(std::string_view bytes, std::size_t position) {
    return static_cast<unsigned char>(bytes[position]);
}

[[nodiscard]] inline int wordAt(std::string_view bytes, std::size_t position) {
    return byteAt(bytes, position) | byteAt(bytes, position + 1) << 8;
}

} // namespace twinwake::legacy
