#include "sky/engraver.hpp"

#include "canvas/clip.hpp"
#include "canvas/hues.hpp"
#include "canvas/in_place.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

constexpr float dashShare = 0.55F;

// Where a point is, as bits.
constexpr unsigned pastLeft = 1;
constexpr unsigned pastRight = 2;
constexpr unsigned pastTop = 4;
constexpr unsigned pastBottom = 8;
constexpr unsigned pastViewer = 16;

/// A quadrilateral, which gains at most two corners from each cut even if it is twisted.
struct Patch {
    std::array<Tinted<Point>, 12> corners;
    int count;
};

/// One step of Sutherland-Hodgman. What is kept is on the side of `limit` that `sign` gives.
template <int Axis>
void cutPatch(const Patch& patch, Patch& kept, float limit, float sign) {
    const auto crossing = [limit](const Tinted<Point>& in, const Tinted<Point>& out) {
        const float share = (limit - in.place[Axis]) / (out.place[Axis] - in.place[Axis]);
        Tinted<Point> point{in.place + (out.place - in.place) * share,
                            Blend{out.colour, share}(in.colour)};
        point.place[Axis] = limit;
        return point;
    };
    const auto inside = [=](const Tinted<Point>& corner) {
        return (corner.place[Axis] - limit) * sign >= 0;
    };
    int count = 0;
    const Tinted<Point>* last = &patch.corners[std::max(patch.count - 1, 0)];
    bool wasIn = inside(*last);
    for (const Tinted<Point>& corner : std::span{patch.corners}.first(std::min(patch.count, 8))) {
        const bool isIn = inside(corner);
        if (isIn != wasIn)
            kept.corners[count++] = isIn ? crossing(corner, *last) : crossing(*last, corner);
        if (isIn) kept.corners[count++] = corner;
        last = &corner;
        wasIn = isIn;
    }
    kept.count = count;
}

Shape* addCutPatch(Shape* next, std::array<Patch, 2>& room, unsigned crossed, const Rect& clip) {
    Patch* patch = room.data();
    Patch* other = &room[1];
    const auto cutIf = [&](unsigned side, auto cut, float limit, float sign) {
        if ((crossed & side) == 0) return;
        cut(*patch, *other, limit, sign);
        std::swap(patch, other);
    };
    cutIf(pastLeft, cutPatch<0>, clip.left, 1);
    cutIf(pastRight, cutPatch<0>, clip.right(), -1);
    cutIf(pastTop, cutPatch<1>, clip.top, 1);
    cutIf(pastBottom, cutPatch<1>, clip.bottom(), -1);
    for (int i = 2; i < patch->count; ++i)
        setShaded(*next++, patch->corners[0], patch->corners[i - 1], patch->corners[i]);
    return next;
}

} // namespace

struct Engraver::Spots {
    alignas(16) std::array<float, Run::longest> x, y;
    alignas(16) std::array<unsigned, Run::longest> past;

    [[nodiscard]] Point at(int i) const { return {x[i], y[i]}; }
};

Engraver::Engraver(const Projector& projector, const glm::mat3& toViewer)
    : projector_{projector}, toViewer_{toViewer}, clip_{projector.canvas().inPixels().bounds()},
      clear_{clip_.inset(std::max(Projector::widestPen * projector.canvas().pixelsPerUnit(), 1.F) /
                         2)} {
    const Lens& lens = projector.lens();
    const float focal = lens.focalLength();
    toPixels_ = glm::mat3{{focal, 0, 0}, {0, -focal, 0}, {lens.centre(), 1}} * toViewer;
}

void Engraver::project(const Run::Side& __restrict side, int count, Spots& __restrict spots) const {
    const glm::mat3 m = toPixels_;
    const Point first = clear_.at(0, 0);
    const Point last = clear_.at(1, 1);
    // The compiler needs to see that there are whole fours.
    const int rounded = (count + 3) / 4 * 4;
    for (int i = 0; i < rounded; ++i) {
        const auto row = [&](int r) {
            return m[0][r] * side.x[i] + m[1][r] * side.y[i] + m[2][r] * side.z[i];
        };
        const float depth = row(2) + 1e-3F;
        const float x = row(0) / depth;
        const float y = row(1) / depth;
        const auto bit = [](bool set, unsigned value) {
            return -static_cast<unsigned>(set) & value;
        };
        spots.x[i] = x;
        spots.y[i] = y;
        const unsigned sides = bit(x < first.x, pastLeft) | bit(x > last.x, pastRight) |
                               bit(y < first.y, pastTop) | bit(y > last.y, pastBottom);
        spots.past[i] = bit(depth < 1, pastViewer) | bit(depth >= 1, sides);
    }
}

[[gnu::flatten]] void Engraver::draw(const Run& run) const {
    if (clear_.width <= 0 || clear_.height <= 0) return;
    Spots edges;
    project(run.edge, run.count, edges);
    if (run.washed) wash(run, edges);
    if (run.nib.width > 0) ink(run, edges);
}

void Engraver::wash(const Run& run, const Spots& edges) const {
    constexpr std::size_t mostTriangles = 10; // Of a patch.
    Spots inners;
    project(run.inner, run.count, inners);
    Shapes& shapes = projector_.canvas().shapes();
    Shape* next = claim(shapes, run.count * mostTriangles);
    unsigned allCrossed = 0;
    std::array<Patch, 2> room;
    for (int i = 1; i < run.count; ++i) {
        const unsigned crossed =
            edges.past[i - 1] | edges.past[i] | inners.past[i - 1] | inners.past[i];
        const Tinted<Point> a{edges.at(i - 1), run.edge.wash[i - 1]};
        const Tinted<Point> b{edges.at(i), run.edge.wash[i]};
        const Tinted<Point> c{inners.at(i), run.inner.wash[i]};
        const Tinted<Point> d{inners.at(i - 1), run.inner.wash[i - 1]};
        if (crossed == 0) {
            setShaded(*next++, a, b, c);
            setShaded(*next++, a, c, d);
        } else if ((edges.past[i - 1] & edges.past[i] & inners.past[i - 1] & inners.past[i]) == 0) {
            allCrossed |= crossed;
            if ((crossed & pastViewer) != 0) continue;
            room[0].count = 4;
            std::ranges::copy(std::array{a, b, c, d}, room[0].corners.begin());
            next = addCutPatch(next, room, crossed, clip_);
        }
    }
    giveBack(shapes, next);
    for (int i = 1; (allCrossed & pastViewer) != 0 && i < run.count; ++i)
        if (((edges.past[i - 1] | edges.past[i] | inners.past[i - 1] | inners.past[i]) &
             pastViewer) != 0)
            washPastViewer(run, i);
}

void Engraver::ink(const Run& run, const Spots& edges) const {
    const float width = std::max(run.nib.width * projector_.canvas().pixelsPerUnit(), 1.F);
    const float share = run.nib.dashed ? dashShare : 1;
    Shapes& shapes = projector_.canvas().shapes();
    Shape* next = claim(shapes, run.count);
    for (int i = 1; i < run.count; ++i) {
        Point from = edges.at(i - 1);
        Point to = edges.at(i);
        if (share < 1) to = from + (to - from) * share;
        if (const unsigned crossed = edges.past[i - 1] | edges.past[i]; crossed != 0) {
            if ((edges.past[i - 1] & edges.past[i]) != 0) continue;
            if ((crossed & pastViewer) != 0) {
                giveBack(shapes, next);
                inkPastViewer(run, i);
                next = claim(shapes, run.count);
                continue;
            }
            if (!clipLine(from, to, clear_)) continue;
        }
        *next = {Shape::Kind::Line, run.nib.glows, run.ink[i - 1], width, from, to};
        if (std::bit_cast<std::uint32_t>(run.ink[i - 1]) !=
            std::bit_cast<std::uint32_t>(run.ink[i]))
            next->shades = std::array{run.ink[i], run.ink[i]};
        ++next;
    }
    giveBack(shapes, next);
}

[[gnu::noinline]] void Engraver::washPastViewer(const Run& run, int i) const {
    const auto corner = [this](const Run::Side& side, int at) {
        return Tinted<glm::vec3>{toViewer_ * side.at(at), side.wash[at]};
    };
    projector_.shade(std::array{corner(run.edge, i - 1), corner(run.edge, i), corner(run.inner, i),
                                corner(run.inner, i - 1)});
}

[[gnu::noinline]] void Engraver::inkPastViewer(const Run& run, int i) const {
    projector_.strand(toViewer_ * run.edge.at(i - 1), toViewer_ * run.edge.at(i),
                      {run.ink[i - 1], run.nib.width, run.nib.glows}, run.ink[i]);
}

} // namespace twinwake::render
