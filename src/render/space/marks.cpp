#include "space/marks.hpp"

#include "twinwake/render/emblems.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

using game::MarkKind;
using game::PlayMark;

constexpr Colour unlitIron{150, 160, 180};
/// From its carrier: slung under the stern, clear of the sights.
constexpr glm::vec3 slungLantern{0, -75, -110};

/// One cut of a shape that is turned on a lathe, in shares of its size.
struct LatheCut {
    float height, radius;
};
constexpr auto lanternCage =
    std::to_array<LatheCut>({{1.25F, 0.12F}, {0.75F, 0.72F}, {-0.6F, 0.55F}, {-0.85F, 0.7F}});
constexpr auto caskStaves =
    std::to_array<LatheCut>({{1, 0.55F}, {0.4F, 0.78F}, {-0.4F, 0.78F}, {-1, 0.55F}});
constexpr auto lampBuoy = std::to_array<LatheCut>({{1.1F, 0},
                                                   {0.55F, 0.62F},
                                                   {-0.5F, 0.5F},
                                                   {-0.75F, 0.22F},
                                                   {-1.9F, 0.3F},
                                                   {-2.1F, 0.85F},
                                                   {-2.7F, 0}});
constexpr auto greatLampHouse = std::to_array<LatheCut>({{1.5F, 0},
                                                         {1.1F, 0.12F},
                                                         {0.65F, 0.85F},
                                                         {0.55F, 0.62F},
                                                         {-0.55F, 0.62F},
                                                         {-0.65F, 1},
                                                         {-0.85F, 0.4F},
                                                         {-1.9F, 0.5F},
                                                         {-3, 0.7F},
                                                         {-3.5F, 0}});

/// A mark in a viewer's frame, and the strokes that every kind is made of.
struct MarkView {
    const Projector& projector;
    const Scene& scene;
    const Camera& camera;
    const PlayMark& mark;
    glm::vec3 centre;
    Colour colour;

    [[nodiscard]] float reach() const { return as<float>(mark.reach); }
    [[nodiscard]] Colour seatColour(flight::SeatIndex seat) const {
        return projector.canvas().palette().seats[seat].colour;
    }
    [[nodiscard]] glm::vec3 shipOf(flight::SeatIndex seat) const {
        return place(camera.stance, scene.stanceOf(scene.world.shipOf(seat)).position);
    }
    [[nodiscard]] glm::mat3 seen(const glm::mat3& axes) const {
        return place(camera.stance, Stance{{}, axes}).axes;
    }
    /// With the nose along the way through it.
    [[nodiscard]] glm::mat3 facingAxes() const {
        const glm::vec3 way = toGlm(mark.facing);
        if (glm::length(way) < 0.5F) return seen(glm::mat3{1});
        return seen(
            axesFacing(way, std::abs(way.y) < 0.95F ? glm::vec3{0, 1, 0} : glm::vec3{1, 0, 0}));
    }
    [[nodiscard]] glm::mat3 turningAxes() const {
        return seen(rotation({0, 1, 0}, scene.seconds() * 0.6F));
    }
    /// It clears as the camera comes within a few times `size`, so that it never hides the fight.
    [[nodiscard]] float clarity(float size) const {
        return std::clamp(glm::length(centre) / (size * 3) - 0.5F, 0.F, 1.F);
    }

    /// `share` of a circle in the plane of the first two axes, which are as long as its radius.
    void ring(const glm::mat3& axes, const Pen& pen, float share = 1, bool dashed = false) const {
        constexpr float sides = 32;
        const auto at = [&](float side) {
            const Point way = heading(2 * pi * side / sides);
            return centre + axes[0] * way.y + axes[1] * way.x;
        };
        for (int side = 0; static_cast<float>(side) < share * sides; ++side) {
            const auto from = static_cast<float>(side);
            const float to = std::min(from + (dashed ? 0.45F : 1), share * sides);
            projector.strand(at(from), at(to), pen, pen.colour);
        }
    }

    /// About the second axis.
    void lathe(std::span<const LatheCut> cuts, const glm::mat3& axes, const Pen& pen) const {
        constexpr int sides = 6;
        const auto at = [&](const LatheCut& cut, int side) {
            const Point way = heading(2 * pi * static_cast<float>(side) / sides) * cut.radius;
            return centre + axes * glm::vec3{way.x, cut.height, way.y};
        };
        const auto stroke = [&](const glm::vec3& from, const glm::vec3& to) {
            const bool beyond = glm::dot(from + to - centre * 2.F, centre) > 0;
            const Colour shade = faded(pen.colour, beyond ? 0.35F : 1);
            projector.strand(from, to, {shade, pen.width}, shade);
        };
        for (std::size_t cut = 0; cut < cuts.size(); ++cut) {
            for (int side = 0; side < sides; ++side) {
                stroke(at(cuts[cut], side), at(cuts[cut], side + 1));
                if (cut > 0) stroke(at(cuts[cut - 1], side), at(cuts[cut], side));
            }
        }
    }

    /// However far off, it never shrinks to nothing.
    void flame(float size, float strength) const {
        if (!projector.sees(centre)) return;
        const float least = 5 / projector.apparentSize(1, centre.z);
        projector.halo(centre, std::max(size, least) * 3, faded(colour, 0.65F * strength));
        const float core = std::clamp(projector.apparentSize(size * 0.3F, centre.z), 2.F, 16.F);
        projector.dot(centre, core, faded(mixed(colour, white, 0.55F), strength), true);
    }

    /// Beads of light that run from the mark to whoever is taking it.
    void claimThread() const {
        if (!mark.claimant) return;
        constexpr int beads = 9;
        const glm::vec3 taker = shipOf(*mark.claimant);
        const float run = glm::fract(scene.seconds() * 2);
        for (int bead = 0; bead < beads; ++bead) {
            const float along = (static_cast<float>(bead) + run) / beads;
            projector.dot(glm::mix(centre, taker, along), 2, seatColour(*mark.claimant), true);
        }
    }
};

void drawLanternMark(const MarkView& view) {
    const bool aboard =
        view.mark.holder && view.scene.world.seats[*view.mark.holder].ship == view.camera.pilotOf;
    const float size = aboard ? 26.F : view.mark.holder ? 55.F : 95.F;
    const float clarity = view.clarity(size);
    view.flame(size, clarity);
    view.lathe(lanternCage, view.turningAxes() * size, {faded(markAmber, clarity), 1.5F});
    view.claimThread();
    if (!view.mark.holder)
        view.ring(glm::mat3{view.reach()},
                  {faded(markAmber, 0.5F * view.clarity(view.reach())), 1.2F}, 1, true);
}

void drawCargoMark(const MarkView& view) {
    constexpr float size = 85;
    const PlayMark& mark = view.mark;
    const bool waiting = !mark.holder && view.scene.world.tick < mark.freeFrom;
    const float strength = view.clarity(size * 1.6F) * (waiting ? 0.4F : 1);
    const glm::mat3 axes = mark.holder ? view.facingAxes() : view.turningAxes();
    view.flame(size * 0.6F, strength * 0.8F);
    view.lathe(caskStaves, glm::mat3{axes[0], axes[2], axes[1]} * size,
               {faded(markAmber, strength), 1.6F});
    view.claimThread();
    if (!mark.holder)
        return view.ring(glm::mat3{view.reach()}, {faded(markAmber, 0.5F * strength), 1.2F}, 1,
                         true);
    const Colour line = view.seatColour(*mark.holder);
    view.projector.strand(view.shipOf(*mark.holder), view.centre + axes[2] * size, {line, 1.6F},
                          faded(line, strength));
}

/// For a mark that can be entered from any side: one bold hoop, and two faint ones across it.
void drawHoops(const MarkView& view, const glm::mat3& axes, float boldWidth, float faintness) {
    const Pen faint{faded(view.colour, faintness), 1.2F};
    view.ring(axes, {view.colour, boldWidth});
    view.ring({axes[0], axes[2], axes[1]}, faint, 1, true);
    view.ring({axes[2], axes[1], axes[0]}, faint, 1, true);
}

/// Three hoops, with a buoy wherever two cross.
void drawHarbourMark(const MarkView& view) {
    const glm::mat3 axes = view.facingAxes() * view.reach();
    drawHoops(view, axes, 2.4F, 0.55F);
    for (int axis = 0; axis < 3; ++axis)
        for (const float side : {-1.F, 1.F})
            view.projector.dot(view.centre + axes[axis] * side, 3, markAmber, true);
    view.flame(110, 0.7F * view.clarity(200));
}

void drawLampMark(const MarkView& view) {
    constexpr float size = 105;
    const PlayMark& mark = view.mark;
    const float clarity = view.clarity(size);
    view.flame(mark.holder ? size * 1.2F : size * 0.4F,
               (0.25F * clarity + 0.75F * view.clarity(size * 5)) * (mark.holder ? 1 : 0.6F));
    view.lathe(lampBuoy, view.turningAxes() * size,
               {faded(mark.holder ? view.colour : unlitIron, clarity), 1.5F});
    const glm::mat3 upright = view.seen(glm::mat3{view.reach()});
    const Pen faint{faded(view.colour, 0.5F), 1.2F};
    view.ring({upright[0], upright[2], upright[1]}, faint, 1, true);
    view.ring(glm::mat3{view.reach()}, faint, 1, true);
    if (mark.claimant)
        view.ring(glm::mat3{size * 3.2F}, {faded(view.seatColour(*mark.claimant), clarity), 3},
                  as<float>(mark.progress));
    view.claimThread();
}

/// Two beams go round, as long as the light is strong. The ring is as near as a raider must come.
void drawGreatLampMark(const MarkView& view) {
    constexpr float size = 170;
    const auto light = as<float>(view.mark.progress);
    const float clarity = view.clarity(size * 0.8F);
    const glm::mat3 axes = view.turningAxes();
    view.lathe(greatLampHouse, axes * size,
               {faded(mixed(unlitIron, markAmber, light), clarity), 1.6F});
    const glm::mat3 upright = view.seen(glm::mat3{view.reach()});
    view.ring({upright[0], upright[2], upright[1]}, {faded(markAmber, 0.45F), 1.2F}, 1, true);
    if (light <= 0) return;
    view.flame(size * (0.5F + light * 1.1F), clarity * (0.5F + light / 2));
    const float length = view.reach() * (0.4F + light * 1.4F);
    for (const float side : {-1.F, 1.F}) {
        for (const float fan : {-0.1F, -0.05F, 0.F, 0.05F, 0.1F}) {
            const glm::vec3 way = axes[0] * side + axes[1] * fan;
            view.projector.strand(view.centre + way * size * 0.6F, view.centre + way * length,
                                  {faded(markAmber, 0.6F * clarity), 1.5F}, faded(markAmber, 0));
        }
    }
}

/// Beads of light that run from the lamp, which is the first mark, to whatever drains it.
void drawDrainMark(const MarkView& view) {
    constexpr int beads = 7;
    const glm::vec3 lamp = place(view.camera.stance, view.scene.marks.front().place);
    const float run = glm::fract(view.scene.seconds() * 2);
    for (int bead = 0; bead < beads; ++bead) {
        const float along = (static_cast<float>(bead) + run) / beads;
        view.projector.dot(glm::mix(lamp, view.centre, along), 1.8F,
                           mixed(markAmber, view.colour, along), true);
    }
}

void drawLifeboatMark(const MarkView& view) {
    const auto seat = view.mark.holder;
    if (seat && view.scene.world.seats[*seat].ship == view.camera.pilotOf) return;
    view.flame(45, view.clarity(60));
    view.ring(glm::mat3{view.reach()}, {faded(view.colour, 0.7F), 1.4F}, 1, true);
}

/// Three hoops round a ship, and a ring that closes while it searches.
void drawPicketMark(const MarkView& view) {
    drawHoops(view, view.facingAxes() * view.reach(), 2.2F, 0.45F);
    if (view.mark.progress > Ratio{})
        view.ring(glm::mat3{view.reach() / 4}, {view.colour, 3}, as<float>(view.mark.progress));
}

/// Vanes that sweep in towards a gate's mouth, to show the way through.
void drawVanes(const MarkView& view, const glm::mat3& axes, float strength) {
    constexpr int vanes = 8;
    for (int vane = 0; vane < vanes; ++vane) {
        const Point way = heading(2 * pi * (static_cast<float>(vane) + 0.5F) / vanes);
        const glm::vec3 out = axes[0] * way.x + axes[1] * way.y;
        const glm::vec3 round = axes[1] * way.x - axes[0] * way.y;
        const Colour colour = faded(markAmber, strength);
        for (const float side : {-0.13F, 0.13F})
            view.projector.strand(view.centre + out,
                                  view.centre + out * 1.3F + round * side - axes[2] * 0.45F,
                                  {colour, 1.6F}, faded(colour, 0.3F));
        view.projector.dot(view.centre + out, 3 * strength, mixed(colour, white, 0.4F), true);
    }
}

/// Lights that run on to the next gate, so that the turn can be begun in time.
void drawWayOn(const MarkView& view, const PlayMark& next) {
    constexpr int lights = 14;
    const glm::vec3 to = place(view.camera.stance, next.place);
    const float run = glm::fract(view.scene.seconds());
    for (int light = 0; light < lights; ++light)
        view.projector.dot(glm::mix(view.centre, to, (static_cast<float>(light) + run) / lights),
                           1.8F, faded(markAmber, 0.8F), true);
}

/// A pilot's next gate is bright, the one after less so, and the rest are faint.
void drawGateMark(const MarkView& view, std::size_t index) {
    const std::span gates = view.scene.marks;
    const flight::Ship* pilot = view.scene.world.find(view.camera.pilotOf);
    const auto next =
        pilot != nullptr && pilot->seat ? view.scene.sought[*pilot->seat] : std::nullopt;
    const std::size_t ahead = next ? (index + gates.size() - *next) % gates.size() : 1;
    const glm::mat3 axes = view.facingAxes() * view.reach();
    if (ahead > 1) return view.ring(axes, {faded(unlitIron, 0.5F), 1.2F}, 1, true);
    const float strength = ahead == 0 ? 1 : 0.45F;
    view.ring(axes, {faded(markAmber, strength), ahead == 0 ? 3 : 1.5F});
    drawVanes(view, axes, strength);
    if (ahead == 0 && gates.size() > 1) drawWayOn(view, gates[(index + 1) % gates.size()]);
}

} // namespace

Vector shownPlaceOf(const Scene& scene, const PlayMark& mark) {
    if (!mark.holder || (mark.kind != MarkKind::Lantern && mark.kind != MarkKind::Cargo))
        return mark.place;
    const flight::Ship& carrier = scene.world.shipOf(*mark.holder);
    const Stance stance = scene.stanceOf(carrier);
    if (mark.kind == MarkKind::Cargo) return mark.place + (stance.position - carrier.pose.position);
    const Vector slung = stance.position + toVector(stance.axes * slungLantern);
    if (!mark.claimant) return slung;
    return mix(slung, scene.stanceOf(scene.world.shipOf(*mark.claimant)).position,
               mark.progress * mark.progress);
}

Colour colourOfMark(const PlayMark& mark, const Palette& palette) {
    return Emblem{mark.kind, mark.holder}.colourIn(palette);
}

void drawMark(const Projector& projector, const Scene& scene, const Camera& camera,
              std::size_t index) {
    const PlayMark& mark = scene.marks[index];
    const MarkView view{projector,
                        scene,
                        camera,
                        mark,
                        place(camera.stance, shownPlaceOf(scene, mark)),
                        colourOfMark(mark, projector.canvas().palette())};
    switch (mark.kind) {
    case MarkKind::Lantern: return drawLanternMark(view);
    case MarkKind::Gate: return drawGateMark(view, index);
    case MarkKind::Cargo: return drawCargoMark(view);
    case MarkKind::Harbour: return drawHarbourMark(view);
    case MarkKind::Lamp: return drawLampMark(view);
    case MarkKind::GreatLamp: return drawGreatLampMark(view);
    case MarkKind::Drain: return drawDrainMark(view);
    case MarkKind::Lifeboat: return drawLifeboatMark(view);
    case MarkKind::Picket: return drawPicketMark(view);
    }
}

} // namespace twinwake::render
