#include "space/coasts.hpp"

#include "effects/chance.hpp"

namespace twinwake::render {
namespace {

constexpr int landMasses = 400;
/// The sine of the angle that a land mass reaches from its middle, at the planet's centre.
constexpr float widestLand = 0.5F;
/// Anything that looks smaller, in the canvas's units, is not drawn yet.
constexpr float firstSeenAt = 7;
constexpr float nearEnough = 70;

struct Land {
    glm::vec3 middle;
    float reach;
};

/// A ring made ragged by a few waves, each finer and slighter than the last.
void drawCoast(const Globe& globe, const glm::mat3& axes, float reach, Random random,
               const Pen& pen) {
    constexpr std::array waves{2.F, 3.F, 5.F, 9.F, 14.F, 23.F};
    std::array<float, waves.size()> phases{};
    for (float& phase : phases)
        phase = between(random, 0, 2 * pi);
    const int corners = reach > widestLand / 4 ? 100 : 50;
    const auto corner = [&](int index) {
        const float angle = 2 * pi * static_cast<float>(index) / static_cast<float>(corners);
        float out = 0.66F;
        for (std::size_t i = 0; i < waves.size(); ++i)
            out += 0.36F / waves[i] * std::sin(waves[i] * angle + phases[i]);
        const Point aside = heading(angle) * (out * reach);
        return axes * glm::vec3{aside, std::sqrt(1 - glm::dot(aside, aside))};
    };
    glm::vec3 last = corner(0);
    for (int i = 1; i <= corners; ++i) {
        const glm::vec3 next = corner(i);
        globe.line(std::exchange(last, next), next, pen);
    }
}

} // namespace

void drawCoasts(const Globe& globe, const glm::mat3& turn, std::uint32_t seed, Colour colour) {
    const float nearness = std::min(globe.apparentRadius() / nearEnough - 1, 1.F);
    if (nearness <= 0) return;
    Random random = Random::stream(seed);
    FixedList<Land, landMasses> lands;
    // The largest come first, and the rest fit into the seas between them.
    for (int i = 0; i < landMasses; ++i) {
        const Land land{glm::normalize(inBall(random)),
                        widestLand / std::pow(1 + static_cast<float>(i) / 16, 0.85F)};
        const auto touches = [&land](const Land& other) {
            return glm::distance(land.middle, other.middle) < land.reach + other.reach;
        };
        if (std::ranges::any_of(lands, touches)) continue;
        lands.add(land);

        const float size = land.reach * globe.apparentRadius() / firstSeenAt;
        if (size <= 1) return;
        const glm::mat3 axes = turn * axesFacing(land.middle, {0, 1, 0});
        if (axes[2].z < land.reach - globe.size())
            drawCoast(globe, axes, land.reach, Random::stream(seed, i + 1),
                      {faded(colour, 0.6F * std::min(nearness, size - 1)), 1.2F, false});
    }
}

} // namespace twinwake::render
