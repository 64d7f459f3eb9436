#include "blueprint.hpp"

namespace twinwake::legacy {
namespace {

constexpr int headerBytes = 20;
constexpr int vertexBytes = 6;
constexpr int edgeBytes = 4;
constexpr int faceBytes = 4;

/// Sizes and offsets are in bytes, the offsets from the start of the header.
struct Header {
    int vertexList{}, edgeList{}, faceList{};
    int edgeOffset{}, faceOffset{};
    int gun{};
};

Header headerOf(std::string_view bytes) {
    const auto offset = [&](std::size_t low, std::size_t high) {
        return static_cast<std::int16_t>(byteAt(bytes, low) | byteAt(bytes, high) << 8);
    };
    return {.vertexList = byteAt(bytes, 8),
            .edgeList = byteAt(bytes, 9) * edgeBytes,
            .faceList = byteAt(bytes, 12),
            .edgeOffset = offset(3, 16),
            .faceOffset = offset(4, 17),
            .gun = byteAt(bytes, 6) / vertexStride};
}

/// Three magnitudes, whose signs are the top three bits of another byte.
Whole signedTriple(std::string_view list, std::size_t magnitudes, std::size_t signs) {
    Whole triple{};
    for (int axis = 0; axis < 3; ++axis) {
        const int magnitude = byteAt(list, magnitudes + axis);
        triple[axis] = (byteAt(list, signs) & 0x80 >> axis) != 0 ? -magnitude : magnitude;
    }
    return triple;
}

BlueprintEdge edgeAt(std::string_view list, std::size_t at) {
    const auto vertex = [](int byte) {
        return byte % vertexStride == 0 ? byte / vertexStride : -1;
    };
    return {.ends{vertex(byteAt(list, at + 2)), vertex(byteAt(list, at + 3))},
            .faces{byteAt(list, at + 1) & 15, byteAt(list, at + 1) >> 4}};
}

} // namespace

std::string_view faultIn(const Blueprint& blueprint) {
    const Counts counts = blueprint.counts();
    if (counts.vertices < 3 || counts.vertices > 42) return "it needs 3 to 42 vertices";
    if (counts.edges < 3) return "it needs at least 3 edges";
    if (counts.faces < 1 || counts.faces > noFace) return "it needs 1 to 15 faces";
    for (const BlueprintEdge& edge : blueprint.edges) {
        for (const int end : edge.ends)
            if (end < 0 || end >= std::ssize(blueprint.points))
                return "an edge names a vertex that does not exist";
        for (const int face : edge.faces)
            if (face != noFace && (face < 0 || face >= std::ssize(blueprint.normals)))
                return "an edge names a face that does not exist";
    }
    return {};
}

bool isPackedBlueprint(std::string_view file, std::size_t position) {
    if (position + headerBytes > file.size()) return false;
    const Header header = headerOf(file.substr(position));
    return header.edgeOffset == headerBytes + header.vertexList &&
           header.faceOffset == header.edgeOffset + header.edgeList;
}

BlueprintReading readBlueprint(std::string_view file, std::size_t position) {
    if (position + headerBytes > file.size()) return {.fault = "it lies outside the file"};
    Header header = headerOf(file.substr(position));
    if (header.vertexList % vertexBytes != 0 || header.faceList % faceBytes != 0)
        return {.fault = "its header does not hold whole numbers of vertices and faces"};

    const int afterVertices = headerBytes + header.vertexList;
    BlueprintReading reading{{.gun = header.gun, .borrowed = header.edgeOffset != afterVertices}};
    // One of the original's borrowers has a wrong face offset, so none is believed.
    if (reading.blueprint.borrowed) header.faceOffset = afterVertices;

    const auto list = [&](int offset, int length) -> std::optional<std::string_view> {
        const std::ptrdiff_t start = static_cast<std::ptrdiff_t>(position) + offset;
        if (start < 0 || start + length > std::ssize(file)) return std::nullopt;
        return file.substr(start, length);
    };
    const auto vertices = list(headerBytes, header.vertexList);
    const auto edges = list(header.edgeOffset, header.edgeList);
    const auto faces = list(header.faceOffset, header.faceList);
    if (!vertices || !edges || !faces) return {.fault = "part of it lies outside the file"};

    Blueprint& blueprint = reading.blueprint;
    for (std::size_t at = 0; at < vertices->size(); at += vertexBytes)
        blueprint.points.push_back(signedTriple(*vertices, at, at + 3));
    for (std::size_t at = 0; at < edges->size(); at += edgeBytes)
        blueprint.edges.push_back(edgeAt(*edges, at));
    for (std::size_t at = 0; at < faces->size(); at += faceBytes)
        blueprint.normals.push_back(signedTriple(*faces, at + 1, at));
    reading.fault = faultIn(blueprint);
    return reading;
}

} // namespace twinwake::legacy
