#include "sky/sun.hpp"

namespace twinwake::render {
namespace {

struct Rose {
    const Globe& globe;
    Colour colour, afterglow;
    float turn;  ///< To north.
    float spare; ///< Scales all that is outside the disc, which a near sun has less room for.

    [[nodiscard]] glm::vec3 at(float angle, float out) const {
        return globe.rim(heading(turn + angle), 1 + out * spare);
    }

    /// A point has a bright half and a dark one.
    void drawPoint(float angle, float reach, float breadth) const {
        const glm::vec3 tip = at(angle, reach);
        const glm::vec3 root = at(angle, -0.1F);
        for (const float side : {-1.F, 1.F}) {
            const Colour wash = side < 0 ? colour : afterglow;
            globe.draw(std::array{
                Stitch{at(angle + side * breadth, 0), root, faded(colour, 0.8F), faded(wash, 0.6F),
                       faded(wash, 0.8F)},
                Stitch{tip, tip, faded(colour, 0.45F), faded(wash, 0.3F), faded(wash, 0.3F)}});
        }
    }

    void drawPoints(float seconds) const {
        const int points = spare < 0.6F ? 64 : 16;
        const float pitch = 2 * pi / static_cast<float>(points);
        for (const int every : {1, 2, 4}) {
            for (int i = 0; i < points; i += every) {
                if (every < 4 && i % (every * 2) == 0) continue;
                const auto place = static_cast<float>(i);
                const float breath = 1 + 0.06F * std::sin(seconds * 1.3F + place * 2.4F);
                drawPoint(place * pitch, (0.3F + 0.42F * static_cast<float>(every)) * breath,
                          pitch * (every == 1 ? 0.45F : 0.65F));
            }
        }
    }

    void drawCard() const {
        constexpr int ticks = 64;
        for (const float out : {1.2F, 1.42F}) {
            globe.encircle(std::max(globe.sides(), 48), {}, [&](Point way) {
                return Stitch{.edge = globe.rim(way, 1 + out * spare), .ink = faded(colour, 0.4F)};
            });
        }
        for (int i = 0; i < ticks; ++i) {
            const float angle = 2 * pi * static_cast<float>(i) / ticks;
            const Colour ink = faded(colour, 0.45F);
            globe.draw(
                std::array{Stitch{.edge = at(angle, 1.42F), .ink = ink},
                           Stitch{.edge = at(angle, i % 4 == 0 ? 1.2F : 1.32F), .ink = ink}});
        }
    }

    /// `blaze` is 1 for a far sun. One that fills the view burns lower, so that ships show against
    /// it.
    void drawDisc(float blaze) const {
        const Colour limb = mixed(dimmed(afterglow, 0.8F), colour, blaze);
        const Colour core = mixed(dimmed(mixed(afterglow, colour, 0.5F), 0.85F),
                                  mixed(colour, white, 0.85F), blaze);
        constexpr std::array outs{1.F, 0.95F, 0.85F, 0.68F, 0.42F, 0.F};
        const std::size_t step = blaze < 1 ? 1 : outs.size() - 1;
        for (std::size_t i = 0; i + step < outs.size(); i += step) {
            const auto tint = [&](std::size_t ring) {
                return mixed(limb, core, static_cast<float>(ring) / 4);
            };
            globe.encircle(globe.sides(), {i == 0 ? 2.2F : 1, i == 0}, [&](Point way) {
                return Stitch{globe.rim(way, outs[i]), globe.rim(way, outs[i + step]),
                              faded(colour, i == 0 ? 1 : 0.4F), tint(i), tint(i + step)};
            });
        }
    }
};

} // namespace

void drawSun(const Globe& globe, Colour colour, const glm::vec3& north, float seconds) {
    const Colour afterglow = mixed(colour, {225, 60, 20}, 0.65F);
    const float spare = std::min(0.09F / globe.size(), 1.F);
    const Rose rose{globe, colour, afterglow, std::atan2(north.y, north.x), spare};
    globe.glow({}, 1 + (sunlightReach - 1) * spare, faded(mixed(colour, afterglow, 0.5F), 0.55F));
    if (!globe.inView(coronaReach * 1.3F)) return;
    globe.encircle(globe.sides(), {0}, [&](Point way) {
        return Stitch{globe.rim(way), globe.rim(way, 1 + 1.3F * spare), unpainted,
                      faded(afterglow, 0.45F), faded(afterglow, 0)};
    });
    rose.drawCard();
    rose.drawPoints(seconds);
    rose.drawDisc(std::clamp(1.4F - 3 * globe.size(), 0.F, 1.F));
}

} // namespace twinwake::render
