#include "pieces.hpp"

#include "twinwake/model/painting_order.hpp"

#include <glm/geometric.hpp>

#include <numeric>

namespace twinwake::model {
namespace {

/// The search for cuts is cubic at worst, and faces this many are small enough to sort by depth.
constexpr std::size_t mostFacesToCut = 160;
constexpr float planeThickness = 0.05F;

/// A plane to cut by, and the face that lies in it, if any.
struct Knife {
    Plane plane;
    float thickness = planeThickness;
    std::optional<std::size_t> face;
};

struct Extent {
    bool inFront{}, behind{};
};

class Cutter {
public:
    Cutter(std::span<const Outline> faces, Partition& partition)
        : faces_{faces}, partition_{partition} {}

    Index addPiece(Index first, Index count) {
        const auto index = static_cast<Index>(partition_.pieces.size());
        const std::span run = std::span{partition_.order}.subspan(first, count);
        const auto kind = isConvex(run) ? Piece::Kind::Convex : Piece::Kind::Tangled;
        partition_.pieces.push_back({.kind = kind, .first = first, .count = count});
        const auto knife = kind == Piece::Kind::Convex ? std::nullopt : knifeFor(run);
        if (!knife) return index;

        const auto rest = std::ranges::stable_partition(
            run, [&](std::size_t face) { return extentOf(face, *knife).inFront; });
        const auto behind = static_cast<Index>(rest.size());
        const auto ahead = static_cast<Index>(count - behind);
        const Index front = addPiece(first, ahead);
        const Index back = addPiece(static_cast<Index>(first + ahead), behind);
        partition_.pieces[index] = {Piece::Kind::Cut, first, count, knife->plane, front, back};
        return index;
    }

private:
    using Run = std::span<const std::size_t>;

    [[nodiscard]] Knife along(std::size_t face) const {
        return {faces_[face].plane, planeThickness + 2 * faces_[face].warp, face};
    }

    [[nodiscard]] Extent extentOf(std::size_t face, const Knife& knife) const {
        Extent extent;
        // A face stays behind its own plane however it is warped.
        if (face == knife.face) return extent;
        for (const glm::vec3 point : faces_[face].points) {
            const float height = glm::dot(knife.plane.normal, point) - knife.plane.offset;
            extent.inFront = extent.inFront || height > knife.thickness;
            extent.behind = extent.behind || height < -knife.thickness;
        }
        return extent;
    }

    [[nodiscard]] bool isConvex(Run run) const {
        return std::ranges::none_of(run, [&](std::size_t wall) {
            return std::ranges::any_of(
                run, [&](std::size_t face) { return extentOf(face, along(wall)).inFront; });
        });
    }

    /// Whether it leaves some faces on each side, and passes through none.
    [[nodiscard]] bool cutsCleanly(Run run, const Knife& knife) const {
        std::size_t ahead = 0;
        for (const std::size_t face : run) {
            const Extent extent = extentOf(face, knife);
            if (extent.inFront && extent.behind) return false;
            ahead += extent.inFront ? 1 : 0;
        }
        return ahead > 0 && ahead < run.size();
    }

    /// The plane of a face or, failing that, one square to an axis, as between hull and float.
    [[nodiscard]] std::optional<Knife> knifeFor(Run run) const {
        for (const std::size_t face : run)
            if (cutsCleanly(run, along(face))) return along(face);
        for (const std::size_t face : run) {
            const Box box{faces_[face].points};
            for (int axis = 0; axis < 3; ++axis) {
                Knife knife{.plane{.offset = box.high[axis]}};
                knife.plane.normal[axis] = 1;
                if (cutsCleanly(run, knife)) return knife;
            }
        }
        return std::nullopt;
    }

    std::span<const Outline> faces_;
    Partition& partition_;
};

bool facesEye(const Plane& plane, glm::vec3 eye) {
    return glm::dot(plane.normal, eye) > plane.offset;
}

float squaredRange(const Mesh& mesh, Index face, glm::vec3 eye) {
    const glm::vec3 gap = mesh.middles[face] - eye;
    return glm::dot(gap, gap);
}

Index* listFaces(const Mesh& mesh, const Piece& piece, const glm::vec3& eye, Index* out) {
    if (piece.kind == Piece::Kind::Cut) {
        const bool ahead = facesEye(piece.cut, eye);
        out = listFaces(mesh, mesh.pieces[ahead ? piece.behind : piece.inFront], eye, out);
        return listFaces(mesh, mesh.pieces[ahead ? piece.inFront : piece.behind], eye, out);
    }
    Index* const start = out;
    const Plane* const planes = mesh.planes.data();
    for (int face = piece.first, end = face + piece.count; face < end; ++face)
        if (facesEye(planes[face], eye)) *out++ = static_cast<Index>(face);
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
        Cutter{faces, partition}.addPiece(0, count);
    return partition;
}

std::span<const Index> paintingOrder(const Mesh& mesh, glm::vec3 eye, std::span<Index> room) {
    if (mesh.pieces.empty()) return {};
    return {room.data(), listFaces(mesh, mesh.pieces.front(), eye, room.data())};
}

} // namespace twinwake::model
