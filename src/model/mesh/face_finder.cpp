#include "face_finder.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace twinwake::model {
namespace {

/// Whole-number coordinates leave a decal up to this far off its face. A tiny face allows less.
constexpr float decalReach = 2.0F;
/// The cosine of the most that a decal may lean from its face.
constexpr float decalLean = 0.8F;
/// Only a heap of faces in one place has more, and no picture of that could be right.
constexpr std::size_t mostCandidates = 128;

float reachOf(const Outline& face) {
    return std::min(decalReach, std::sqrt(face.area) / 4);
}

/// How far a mark is from a face's plane, if it is near enough and turned the same way.
std::optional<float> gapBetween(const Outline& mark, const Outline& face) {
    if (mark.area >= face.area) return std::nullopt;
    if (mark.points.size() > 2 && glm::dot(mark.plane.normal, face.plane.normal) < decalLean)
        return std::nullopt;
    float gap = 0;
    for (const glm::vec3 point : mark.points)
        gap = std::max(gap, std::abs(face.heightOf(point)));
    if (gap > reachOf(face) + face.warp) return std::nullopt;
    return gap;
}

bool isOver(const Outline& mark, const Outline& face) {
    if (mark.points.size() > 2) return face.covers(mark.centre);
    return std::ranges::all_of(mark.points,
                               [&](glm::vec3 point) { return face.covers(point, reachOf(face)); });
}

} // namespace

FaceFinder::FaceFinder(std::span<const Outline> faces) : faces_{faces} {
    for (std::size_t face = 0; face < faces.size(); ++face) {
        Box box{faces[face].points};
        const float margin = 2 * (reachOf(faces[face]) + faces[face].warp);
        box.low -= margin;
        box.high += margin;
        entries_.push_back({face, box, box});
    }
    arrange(entries_);
}

void FaceFinder::arrange(std::span<Entry> run) {
    if (run.empty()) return;
    Box whole = run.front().own;
    for (const Entry& entry : run) {
        whole.low = glm::min(whole.low, entry.own.low);
        whole.high = glm::max(whole.high, entry.own.high);
    }
    const glm::vec3 sides = whole.high - whole.low;
    const int axis = sides.x >= std::max(sides.y, sides.z) ? 0 : sides.y >= sides.z ? 1 : 2;
    const std::size_t half = run.size() / 2;
    std::nth_element(run.data(), run.data() + half, run.data() + run.size(),
                     [axis](const Entry& a, const Entry& b) {
                         return a.own.low[axis] + a.own.high[axis] <
                                b.own.low[axis] + b.own.high[axis];
                     });
    run[half].reach = whole;
    arrange(run.first(half));
    arrange(run.subspan(half + 1));
}

void FaceFinder::collect(std::span<const Entry> run, glm::vec3 point,
                         std::vector<std::size_t>& found) {
    if (run.empty() || found.size() == mostCandidates) return;
    const std::size_t half = run.size() / 2;
    const Entry& entry = run[half];
    if (!entry.reach.holds(point)) return;
    if (entry.own.holds(point)) found.push_back(entry.face);
    collect(run.first(half), point, found);
    collect(run.subspan(half + 1), point, found);
}

std::optional<std::size_t> FaceFinder::under(const Outline& mark, const Filter& allowed) const {
    std::vector<std::size_t> near;
    collect(entries_, mark.points.size() == 2 ? mark.points[0] : mark.centre, near);
    std::vector<std::pair<float, std::size_t>> byGap;
    for (const std::size_t face : near)
        if (!allowed || allowed(face))
            if (const auto gap = gapBetween(mark, faces_[face])) byGap.emplace_back(*gap, face);
    std::sort(byGap.begin(), byGap.end());
    for (const auto& [gap, face] : byGap)
        if (isOver(mark, faces_[face])) return face;
    return std::nullopt;
}

} // namespace twinwake::model
