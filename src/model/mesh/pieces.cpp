#include "pieces.hpp"

#include "twinwake/model/painting_order.hpp"

#include <glm/geometric.hpp>

#include <numeric>

namespace twinwake::model {
namespace {

/// The search for cuts is cubic at worst, and faces this many are small enough to sort by depth.
constexpr std::size_t mostFacesToCut = 160;
constexpr float planeThickness = 0.05F;

struct Extent {
    bool inFront{}, behind{};
};

Extent extentOf(const Outline& face, const Outline& cut) {
    const float thickness = planeThickness + 2 * cut.warp;
    Extent extent;
    for (const glm::vec3 point : face.points) {
        const float height = cut.heightOf(point);
        extent.inFront = extent.inFront || height > thickness;
        extent.behind = extent.behind || height < -thickness;
    }
    return extent;
}

Index addPiece(Partition& partition, std::span<const Outline> faces, Index first, Index count) {
    const auto index = static_cast<Index>(partition.pieces.size());
    partition.pieces.push_back({.kind = Piece::Kind::Convex, .first = first, .count = count});
    const std::span run = std::span{partition.order}.subspan(first, count);

    for (const std::size_t candidate : run) {
        const Outline& cut = faces[candidate];
        // A face stays behind its own plane however it is warped, so every cut makes progress.
        const auto inFront = [&, candidate](std::size_t face) {
            return face != candidate && extentOf(faces[face], cut).inFront;
        };
        const auto isSplit = [&](std::size_t face) {
            return inFront(face) && extentOf(faces[face], cut).behind;
        };
        const auto ahead = static_cast<Index>(std::ranges::count_if(run, inFront));
        if (ahead == 0) continue;
        partition.pieces[index].kind = Piece::Kind::Tangled;
        if (std::ranges::any_of(run, isSplit)) continue;

        std::stable_partition(run.begin(), run.end(), inFront);
        const Index front = addPiece(partition, faces, first, ahead);
        const Index back = addPiece(partition, faces, static_cast<Index>(first + ahead),
                                    static_cast<Index>(count - ahead));
        partition.pieces[index] = {Piece::Kind::Cut, first, count, cut.plane, front, back};
        break;
    }
    return index;
}

bool facesEye(const Plane& plane, glm::vec3 eye) {
    return glm::dot(plane.normal, eye) > plane.offset;
}

float squaredRange(const Mesh& mesh, Index face, glm::vec3 eye) {
    glm::vec3 sum{};
    for (const Index corner : mesh.cornersOf(mesh.faces[face]))
        sum += mesh.vertices[corner];
    const glm::vec3 gap = sum / static_cast<float>(mesh.faces[face].count) - eye;
    return glm::dot(gap, gap);
}

Index* listFaces(const Mesh& mesh, const Piece& piece, glm::vec3 eye, Index* out) {
    if (piece.kind == Piece::Kind::Cut) {
        const bool ahead = facesEye(piece.cut, eye);
        out = listFaces(mesh, mesh.pieces[ahead ? piece.behind : piece.inFront], eye, out);
        return listFaces(mesh, mesh.pieces[ahead ? piece.inFront : piece.behind], eye, out);
    }
    Index* const start = out;
    for (Index face = piece.first; face < piece.first + piece.count; ++face)
        if (facesEye(mesh.planes[face], eye)) *out++ = face;
    if (piece.kind == Piece::Kind::Tangled)
        std::ranges::sort(start, out, {}, [&](Index face) {
            return std::pair{-squaredRange(mesh, face, eye), face};
        });
    return out;
}

} // namespace

Partition cutIntoPieces(std::span<const Outline> faces) {
    Partition partition{.order = std::vector<std::size_t>(faces.size())};
    std::iota(partition.order.begin(), partition.order.end(), std::size_t{});
    const auto count = static_cast<Index>(faces.size());
    if (faces.size() > mostFacesToCut)
        partition.pieces.push_back({.kind = Piece::Kind::Tangled, .count = count});
    else
        addPiece(partition, faces, 0, count);
    return partition;
}

std::span<const Index> paintingOrder(const Mesh& mesh, glm::vec3 eye, std::span<Index> room) {
    if (mesh.pieces.empty()) return {};
    return {room.data(), listFaces(mesh, mesh.pieces.front(), eye, room.data())};
}

} // namespace twinwake::model
