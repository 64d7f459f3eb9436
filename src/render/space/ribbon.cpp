#include "space/reach.hpp"
#include "twinwake/flight/wakes.hpp"

namespace twinwake::render {
namespace {

/// Of the two strands about each other once they are clear of the ship, in radians a tick.
constexpr float twistRate = 0.019F;

/// A thread runs beside each strand, at shares of the way out to it and of a quarter turn round.
struct Thread {
    float out, round, strength;
};
/// In the order that they are added as a wake nears.
constexpr std::array fineThreads{Thread{0.74F, -0.28F, 0.55F}, Thread{0.48F, -0.42F, 0.4F},
                                 Thread{0.9F, -0.13F, 0.66F}};
constexpr Thread hem{0.2F, -0.44F, 0};

/// A cut across the ribbon.
struct Rib {
    glm::vec3 middle;
    glm::vec3 arm;    ///< From there to a strand.
    glm::vec3 beside; ///< The same, a quarter turn on.
    float opened;     ///< From 0 at the drives to 1.
    float width;
    Colour strand, veil;

    [[nodiscard]] glm::vec3 offsetOf(const Thread& thread) const {
        const float parted = std::min(opened * 2.5F, 1.F);
        return arm * (1 - (1 - thread.out) * parted) + beside * (thread.round * parted);
    }
};

/// The same hue, sunk towards the blue of deep water.
Colour deepened(Colour colour) {
    const auto squared = [](int part) { return static_cast<std::uint8_t>(part * part / 255); };
    return mixed({squared(colour.red), squared(colour.green), squared(colour.blue)}, {50, 60, 255},
                 0.2F);
}

class Ribbon {
public:
    Ribbon(const WakeView& view, const Reach& reach)
        : view_{view}, reach_{reach}, wake_{*reach.wake},
          trail_{view.scene.effects.trailOf(wake_.owner)},
          own_{wake_.owner == view.camera.pilotOf} {
        const Palette& palette = view.projector.canvas().palette();
        colour_ = wake_.fireFrom ? palette.danger
                  : wake_.seat   ? palette.seats[*wake_.seat].colour
                                 : dimmed(palette.ship, 0.7F);
        deep_ = wake_.fireFrom ? colour_ : deepened(colour_);
        const flight::Ship* ship = view.scene.world.find(wake_.owner);
        if (const ShipEffects* shown = ship != nullptr ? view.scene.effects.of(*ship) : nullptr)
            boost_ = shown->boost;
        if (!headOf(view.scene.world, wake_))
            headless_ = as<float>(wake_.ageOf(0, view.scene.world.tick));
    }

    void draw() const {
        // How broad it looks says how much of it is worth drawing.
        const float size = view_.projector.apparentSize(as<float>(wake_.breadth),
                                                        std::max(reach_.distance(), 1.F));
        const int pieces = size > 260 ? 4 : size > 110 ? 3 : size > 36 ? 2 : 1;
        const auto fine = std::span{fineThreads}.first(size > 100  ? 3
                                                       : size > 50 ? 2
                                                       : size > 28 ? 1
                                                                   : 0);
        Rib from = ribAt(reach_.young);
        if (reach_.young.age == 0) drawDrives(from);
        std::array<Plots, 2> plots;
        plot(from, fine, plots[0]);
        for (int piece = 1; piece <= pieces; ++piece) {
            const Rib to = ribAt(reach_.at(static_cast<float>(piece) / static_cast<float>(pieces)));
            plot(to, fine, plots[piece % 2]);
            if (from.strand.alpha + to.strand.alpha > 4)
                drawBetween(from, to, plots[1 - piece % 2], plots[piece % 2], fine);
            from = to;
        }
        if (size > 70 && !own_ && !wake_.fireFrom) drawMotes();
    }

private:
    /// The ship's axes as it passed a place, in the camera's frame.
    [[nodiscard]] glm::mat3 axesWhenLaid(const WakeKnot& knot) const {
        if (trail_ == nullptr) return view_.axesAt(knot);
        const Trail::Attitude then = trail_->at(view_.scene.seconds() * ticksPerSecond - knot.age);
        const glm::vec3 side = then.side * view_.camera.stance.axes;
        const glm::vec3 roof = then.roof * view_.camera.stance.axes;
        return {side, roof, glm::cross(side, roof)};
    }

    [[nodiscard]] Rib ribAt(const WakeKnot& knot) const {
        constexpr std::array unknownDrives{glm::vec3{-22, 0, 0}, glm::vec3{22, 0, 0}};
        const auto& [port, starboard] = trail_ != nullptr ? trail_->drives() : unknownDrives;
        const glm::vec3 half = (starboard - port) / 2.F;
        const float apart = std::max(glm::length(Point{half}), 0.01F);
        // A slow ship's strands stay close, or they would wrap it in a ball.
        const float run = knot.age * glm::length(knot.slope);
        const float opened = run / (run + 480);
        const float radius =
            glm::mix(apart, std::max(as<float>(wake_.breadth) * 0.62F, apart), opened);
        const Point turn = heading(twistRate * knot.age * knot.age / (knot.age + 90));
        const Point way = turnedBy(Point{half}, turn) * (radius / apart);
        const glm::mat3 axes = axesWhenLaid(knot);
        Rib rib{.middle = knot.place + axes * (port + half),
                .arm = axes[0] * way.x + axes[1] * way.y,
                .beside = axes[1] * way.x - axes[0] * way.y,
                .opened = opened};
        light(rib, knot);
        return rib;
    }

    /// White hot at the drives, then the seat's colour, and at last deep and faint.
    void light(Rib& rib, const WakeKnot& knot) const {
        const float life = std::max(1 - knot.age / as<float>(wake_.lasts), 0.F);
        const float cooled = 1 + knot.age / (36 + 150 * boost_);
        const float heat = 1 / (cooled * cooled);
        // With its ship gone, it has no hard end.
        const float head = headless_ ? std::clamp((knot.age - *headless_) / 50, 0.F, 1.F) : 1;
        // A ship that is hardly moving would be left sitting in a ring.
        const float underWay = std::min(1.2F * glm::dot(knot.slope, knot.slope), 1.F);
        const float strength = underWay * head * std::min(life * 1.7F, 1.F) *
                               WakeView::clarityAt(rib.middle, own_ ? 130 : 90);
        // Seen end on, its turns pile up over whatever it leads to.
        const float along = glm::dot(knot.slope, knot.place);
        const float endOn =
            along * along /
            (glm::dot(knot.slope, knot.slope) * glm::dot(knot.place, knot.place) + 1);
        const Colour body = mixed(deep_, colour_, life * 1.5F - 0.3F);
        rib.strand = faded(mixed(body, white, 0.3F * life + 0.7F * heat), strength);
        rib.veil = faded(mixed(deep_, body, 0.5F), strength * (1 - 0.5F * endOn * endOn));
        rib.width = std::clamp((1.2F + life + heat * (0.8F + boost_)) * 1400 /
                                   std::max(rib.middle.z, 1400.F),
                               1.2F, Projector::widestPen);
    }

    /// On each side of the middle: the strand, the hem of its veil, and then its threads.
    using Plots = std::array<std::array<Projector::Plot, 2 + fineThreads.size()>, 2>;

    void plot(const Rib& rib, std::span<const Thread> fine, Plots& plots) const {
        const auto plotPair = [&](std::size_t index, const glm::vec3& offset) {
            plots[0][index] = view_.projector.plot(rib.middle + offset);
            plots[1][index] = view_.projector.plot(rib.middle - offset);
        };
        plotPair(0, rib.arm);
        plotPair(1, rib.offsetOf(hem));
        for (std::size_t i = 0; i < fine.size(); ++i)
            plotPair(2 + i, rib.offsetOf(fine[i]));
    }

    void drawBetween(const Rib& from, const Rib& to, const Plots& starts, const Plots& ends,
                     std::span<const Thread> fine) const {
        const Projector& projector = view_.projector;
        const std::array veil{faded(from.veil, 0.36F), faded(to.veil, 0.36F)};
        for (std::size_t side = 0; side < 2; ++side)
            projector.veil(starts[side][0], ends[side][0], starts[side][1], ends[side][1], veil[0],
                           veil[1]);
        const auto drawPair = [&](std::size_t index, const Pen& pen, Colour last) {
            projector.strand(starts[0][index], ends[0][index], pen, last);
            projector.strand(starts[1][index], ends[1][index], pen, last);
        };
        for (std::size_t i = 0; i < fine.size(); ++i)
            drawPair(2 + i, {faded(from.veil, fine[i].strength), 1},
                     faded(to.veil, fine[i].strength));
        drawPair(0, {from.strand, from.width}, to.strand);
    }

    void drawDrives(const Rib& rib) const {
        for (const float side : {-1.F, 1.F})
            view_.projector.halo(
                rib.middle + rib.arm * side, 34 + 40 * boost_,
                faded(mixed(colour_, white, 0.35F), 0.85F * WakeView::clarityAt(rib.middle, 200)));
    }

    /// Specks that hang at the edge of what can be ridden.
    void drawMotes() const {
        constexpr float goldenAngle = 2.39996F;
        constexpr std::int64_t ticksApart = 4;
        const glm::mat3 axes = view_.axesAt(reach_.old);
        const float life = 1 - reach_.old.age / as<float>(wake_.lasts);
        const Colour colour = faded(mixed(colour_, white, 0.3F), life * 0.9F);
        const float span = reach_.old.age - reach_.young.age;
        // Each belongs to the tick on which its place was passed, so it stays there.
        const std::int64_t laid =
            view_.scene.world.tick.raw - std::lround(reach_.old.age + 1 - view_.scene.blend);
        for (std::int64_t tick = 0; static_cast<float>(tick) < span; tick += ticksApart) {
            const Point way =
                heading(static_cast<float>((laid + tick) / ticksApart % 89) * goldenAngle);
            const float along = static_cast<float>(tick) / span;
            const glm::vec3 place = reach_.old.place +
                                    (reach_.young.place - reach_.old.place) * along +
                                    axes * glm::vec3{way * as<float>(wake_.breadth), 0};
            if (view_.projector.sees(place))
                view_.projector.dot(place, std::clamp(1500 / place.z, 0.7F, 2.F),
                                    faded(colour, (reach_.old.age - along * span) / 60), true);
        }
    }

    const WakeView& view_;
    const Reach& reach_;
    const flight::Wake& wake_;
    const Trail* trail_;
    bool own_;
    Colour colour_, deep_;
    float boost_{};
    std::optional<float> headless_; ///< The age of its newest point, if its ship has left it.
};

} // namespace

[[gnu::flatten]] void drawRibbon(const WakeView& view, const Reach& reach) {
    Ribbon{view, reach}.draw();
}

} // namespace twinwake::render
