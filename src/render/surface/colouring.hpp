#pragma once

#include "canvas/hues.hpp"
#include "twinwake/surface/rules.hpp"

#include <glm/vec3.hpp>

#include <bit>

namespace twinwake::render {

/// One planet's colours.
struct Colouring {
    Colour deeps, shallows;
    std::array<Colour, 4> land; ///< The shore, the lowlands, the uplands and the peaks.
    Colour patches;             ///< Tiles are chequered with this.
    std::array<Colour, 3> foliage;
    std::array<Colour, 6> paintwork; ///< Of houses and boats.
    Colour distance;                 ///< What the ground darkens towards.
    std::array<Colour, 3> sky;       ///< From the horizon up.
};

/// The climate's colours, with the hues turned a little way that is the planet's own.
[[nodiscard]] Colouring colouringOf(const surface::Planet& planet, const surface::Rules& rules);

[[nodiscard]] inline glm::vec3 paintOf(Colour colour) {
    return glm::vec3{colour.red, colour.green, colour.blue} / 255.F;
}

/// Takes colours a share of the way, from 0 to 1, towards one. It is `mixed` with all four channels
/// in one multiplication, for the tens of thousands that a view needs.
class Blend {
public:
    Blend(Colour towards, float share)
        : weight_{static_cast<std::uint32_t>(static_cast<int>(share * 256))},
          added_{spread(towards) * weight_} {}

    Colour operator()(Colour colour) const {
        const std::uint64_t sum = (spread(colour) * (256 - weight_) + added_) >> 8 & lanes;
        return std::bit_cast<Colour>(static_cast<std::uint32_t>(sum | sum >> 24));
    }

private:
    static constexpr std::uint64_t lanes = 0x00FF'00FF'00FF'00FF;

    static std::uint64_t spread(Colour colour) {
        const std::uint64_t bytes = std::bit_cast<std::uint32_t>(colour);
        return (bytes | bytes << 24) & lanes;
    }

    std::uint64_t weight_, added_;
};

} // namespace twinwake::render
