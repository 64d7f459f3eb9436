#include "sky/seamarks.hpp"

#include "canvas/hues.hpp"
#include "effects/chance.hpp"
#include "sky/plate.hpp"
#include "sky/relief.hpp"

namespace twinwake::render {
namespace {

/// A spiral of stars, seen aslant.
void etchWhirl(const Plate& plate) {
    const auto at = [](float angle, float out) { return heading(angle) * Point{out, out * 0.46F}; };
    const Colour heart = mixed(plate.colour, {255, 235, 200}, 0.75F);
    plate.glow({}, 0.5F, faded(plate.colour, 0.4F));
    Random random = Random::stream(plate.seed, 3);
    for (int line = 0; line < 8; ++line) {
        const int lag = line / 2; // Each of the two arms has a bold line, and three behind it.
        const float start = pi * static_cast<float>(line % 2) + 0.3F * static_cast<float>(lag);
        const float sweep = 8.6F - 0.5F * static_cast<float>(lag);
        const auto outAt = [&](float share) { return 0.04F * std::exp(0.335F * share * sweep); };
        plate.ribbon(72, {lag == 0 ? 1.5F : 1, lag == 0}, [&](float share) {
            const Colour colour = mixed(heart, plate.colour, share * 1.7F);
            const float strength = std::min((1 - share) * 3.5F, 1.F);
            const float angle = start + share * sweep;
            return Etch{at(angle, outAt(share)), at(angle, outAt(share) * 0.6F),
                        faded(colour, strength * (lag == 0 ? 0.6F : 0.4F)),
                        faded(colour, lag == 0 ? strength * 0.42F : 0), faded(colour, 0)};
        });
        for (int star = 0; star < 5; ++star) {
            const float share = between(random, 0.5F, 0.97F);
            plate.spark(at(start + share * sweep, outAt(share) * 0.95F),
                        between(random, 0.004F, 0.011F), plate.colour);
        }
    }
    plate.spark({}, 0.12F, faded(heart, 0.85F));
}

/// With two tails: a broad one that curves, and a thin straight one.
void etchComet(const Plate& plate) {
    const Point head{-0.3F, -0.1F};
    const Colour pale = mixed(plate.colour, white, 0.55F);
    plate.glow(head + Point{0.06F, 0.01F}, 0.3F, faded(plate.colour, 0.45F));
    Random random = Random::stream(plate.seed, 3);
    const auto tail = [&](int lines, float bend, float breadth, Colour colour) {
        for (int line = -lines; line <= lines; ++line) {
            const float side = (static_cast<float>(line) + 0.01F) / static_cast<float>(lines);
            const float length = between(random, 0.8F, 1.15F) - 0.25F * std::abs(side);
            plate.ribbon(22, {1.1F}, [&](float share) {
                const float out = share * share * length;
                const auto at = [&](float across) {
                    return head + Point{out - 0.03F * std::abs(side),
                                        bend * out * out + across * breadth * (share * 0.6F + out)};
                };
                const Colour tint = mixed(pale, colour, share * 1.6F);
                return Etch{at(side), at(side * 0.3F), faded(tint, 0.24F * (1 - share * share)),
                            faded(tint, 0.3F * (1 - share)), faded(tint, 0)};
            });
        }
    };
    tail(4, 0.36F, 0.12F, plate.colour);
    tail(2, -0.1F, 0.025F, hueTurned(plate.colour, 1.1F));
    plate.spark(head, 0.075F, pale);
}

/// The shells that a star has thrown off.
void etchEye(const Plate& plate) {
    constexpr int shells = 9;
    const bool warm = plate.colour.red > plate.colour.blue;
    const Colour iris = warm ? Colour{70, 170, 255} : Colour{255, 120, 190};
    plate.glow({}, 0.55F, faded(plate.colour, 0.2F));
    plate.glow({}, 0.2F, faded(iris, 0.35F));
    const auto at = [&](float angle, float depth) {
        const Point way = heading(angle);
        const float ragged = noiseAt({way * 3.2F, depth * 2.2F}, plate.seed);
        const float lids = depth * depth * 0.75F * std::pow(std::abs(way.x), 5.F);
        return way * ((0.06F + 0.17F * depth) * (1 + lids + 0.13F * depth * ragged));
    };
    for (int shell = 0; shell < shells; ++shell) {
        const float depth = static_cast<float>(shell) / (shells - 1);
        const Colour colour = mixed(iris, plate.colour, depth * 3 - 0.7F);
        const bool bold = shell % 2 == 0;
        plate.ribbon(40 + shell * 5, {bold ? 1.4F : 1, shell == 4}, [&](float share) {
            const float angle = share * 2 * pi;
            return Etch{at(angle, depth), at(angle, depth - 0.22F),
                        faded(colour, bold ? 0.55F : 0.3F),
                        faded(colour, bold ? 0.26F - 0.12F * depth : 0), faded(colour, 0)};
        });
    }
    Random random = Random::stream(plate.seed, 3);
    for (int ray = 0; ray < 32; ++ray) {
        const float reach = between(random, 0.25F, 0.5F);
        plate.ribbon(1, {}, [&](float share) {
            return Etch{.edge = at(static_cast<float>(ray) * pi / 16, share * reach),
                        .ink = faded(iris, 0.55F * (1 - share))};
        });
    }
    plate.spark({}, 0.04F, mixed(iris, white, 0.5F));
}

} // namespace

SeamarkPicture::SeamarkPicture(const game::ArenaLook& look, Grain grain) {
    Random random = Random::stream(look.seed, 4);
    const float tilt = between(random, 0.18F, 0.45F);
    const Plate plate{*this,
                      axesFacing(seamarkWay) *
                          rotation({0, 0, 1}, tilt * static_cast<float>(random.sign())),
                      rgb(look.seamarkColour), static_cast<std::uint32_t>(look.seed), grain};
    switch (look.seamark) {
    case game::Seamark::Giant: etchGiant(plate); break;
    case game::Seamark::Moons: etchMoons(plate); break;
    case game::Seamark::Whirl: etchWhirl(plate); break;
    case game::Seamark::Comet: etchComet(plate); break;
    case game::Seamark::Eclipse: etchEclipse(plate); break;
    case game::Seamark::Eye: etchEye(plate); break;
    case game::Seamark::Arch: etchArch(plate); break;
    }
}

void SeamarkPicture::draw(const Outlook& outlook) const {
    const auto shine = [&](std::span<const Gleam> gleams) {
        for (const Gleam& gleam : gleams)
            if (outlook.shows({gleam.way, gleam.radius}))
                outlook.projector.halo(gleam.way * outlook.axes * skyDistance,
                                       gleam.radius * skyDistance, gleam.colour);
    };
    shine(behind);
    lines.draw(outlook);
    shine(before);
}

} // namespace twinwake::render
