#include "sky/sun.hpp"

#include "canvas/hues.hpp"

namespace twinwake::render {
namespace {

struct Rose {
    const Globe& globe;
    Colour colour, afterglow;
    Point north;
    float spare; ///< Scales all that is outside the disc, which a near sun has less room for.

    [[nodiscard]] glm::vec3 at(Point way, float out) const {
        return globe.rim(way, 1 + out * spare);
    }

    /// Every `every`th of `points`, but for those that are longer still. Each has a bright half
    /// and a dark one.
    [[gnu::flatten]] void drawPoints(int points, int every, float seconds) const {
        const float pitch = 2 * pi / static_cast<float>(points);
        const int stride = std::min(every * 2, 4);
        const Point step = heading(pitch * static_cast<float>(stride));
        const Point half = heading(pitch * (every == 1 ? 0.45F : 0.65F));
        const float reach = (0.3F + 0.42F * static_cast<float>(every)) *
                            (1 + 0.05F * std::sin(seconds * 1.3F + static_cast<float>(every) * 2));
        Needle ribbon = globe.needle();
        Point way = turnedBy(north, heading(pitch * static_cast<float>(every)));
        for (int i = 0; i < points; i += stride, way = turnedBy(way, step)) {
            const glm::vec3 root = at(way, -0.1F);
            const auto shoulder = [&](Point turn, Colour wash) {
                return Stitch{at(turnedBy(way, turn), 0), root, veiled(colour, 0.7F),
                              veiled(wash, 0.65F), veiled(wash, 0.7F)};
            };
            ribbon.add(shoulder(half, colour));
            for (const Colour wash : {colour, afterglow})
                ribbon.add({at(way, reach), root, veiled(colour, 0.45F), veiled(wash, 0.3F),
                            veiled(wash, 0.7F)});
            ribbon.add(shoulder({half.x, -half.y}, afterglow));
            ribbon.finish();
        }
    }

    /// Two circles, with every other division between them tinted.
    void drawCard() const {
        const Colour ink = veiled(colour, 0.4F);
        for (const float out : {1.25F, 1.4F})
            globe.encircle(std::max(globe.sides(), 32), {}, [&](Point way) {
                return Stitch{at(way, out), {}, ink};
            });
        const int divisions = spare < 0.6F && globe.grain() == Grain::Fine ? 128 : 32;
        const Point step = heading(2 * pi / static_cast<float>(divisions));
        Needle ribbon = globe.needle({0});
        Point way = north;
        for (int i = 0; i < divisions; ++i, way = turnedBy(way, step)) {
            ribbon.add({at(way, 1.25F), at(way, 1.4F), unpainted, ink, ink});
            if (i % 2 == 1) ribbon.finish();
        }
    }

    void drawDisc(Colour limb, Colour core) const {
        globe.encircle(globe.sides(), {2.2F, true}, [&](Point way) {
            return Stitch{globe.rim(way), globe.rim(way, 0), colour, limb, core};
        });
    }

    /// A near sun has contours too, which rise to its middle and slowly seethe.
    void drawContours(float strength, float seconds) const {
        const int shells = globe.grain() == Grain::Fine ? 7 : 2;
        const float pitch = 1 / static_cast<float>(shells + 1);
        const Colour wash = veiled(colour, 0.2F * strength);
        for (int shell = 1; shell <= shells; ++shell) {
            const float depth = static_cast<float>(shell) * pitch;
            const Point slow = heading(depth * 4 + seconds * 0.11F) * 0.09F;
            const Point fast = heading(depth * 9 - seconds * 0.17F) * 0.035F;
            globe.encircle(globe.sides(), {}, [&](Point way) {
                const Point own = turnedBy(way, {north.x, -north.y});
                const Point twice = turnedBy(own, own);
                const Point thrice = turnedBy(twice, own);
                const float swell = glm::dot(thrice, slow) +
                                    glm::dot(turnedBy(turnedBy(thrice, twice), twice), fast);
                const float out = (1 - depth * std::sqrt(depth)) * (1 + swell * std::sqrt(depth));
                return Stitch{globe.rim(way, out), globe.rim(way, std::max(out - pitch, 0.F)),
                              veiled(colour, 0.45F * strength), wash, veiled(colour, 0)};
            });
        }
    }
};

} // namespace

void drawSun(const Globe& globe, Colour colour, const glm::mat3& turn, float seconds) {
    const Colour afterglow = mixed(colour, {205, 58, 24}, 0.72F);
    const float spare = std::min(0.09F / globe.size(), 1.F);
    const Rose rose{globe, colour, afterglow, heading(std::atan2(turn[1].y, turn[1].x)), spare};
    globe.glow({}, 1 + (sunlightReach - 1) * spare, faded(mixed(colour, afterglow, 0.5F), 0.55F));
    if (!globe.inView(1 + 2.2F * spare)) return;
    globe.encircle(globe.sides() / 2, {0}, [&](Point way) {
        return Stitch{rose.at(way, -0.1F), rose.at(way, 1.3F), unpainted, veiled(afterglow, 0.45F),
                      veiled(afterglow, 0)};
    });
    rose.drawCard();
    for (const int every : {1, 2, 4})
        rose.drawPoints(spare < 0.6F ? (globe.grain() == Grain::Fine ? 64 : 32) : 16, every,
                        seconds);
    // A sun that fills the view burns lower, so that ships still show against it.
    const float blaze = std::clamp(1.5F - 4.5F * globe.size(), 0.F, 1.F);
    rose.drawDisc(mixed(dimmed(afterglow, 0.72F), colour, blaze),
                  mixed(dimmed(afterglow, 0.8F), mixed(colour, white, 0.85F), blaze));
    if (blaze < 1) rose.drawContours(1 - blaze, seconds);
}

} // namespace twinwake::render
