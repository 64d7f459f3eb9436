#pragma once

#include "twinwake/render/space.hpp"

namespace twinwake::render {

/// Watches a kill from beside the ship that is lost, circling slowly and backing off from the
/// blast. It looks past the victim at the attacker unless another side has a clearer view.
class ReplayCamera {
public:
    ReplayCamera() = default;
    /// The nose of `towardsBlow` points from the victim to what struck it.
    ReplayCamera(flight::SeatIndex victim, const glm::mat3& towardsBlow)
        : victim_{victim}, towardsBlow_{towardsBlow} {}

    /// Notes what is in the way from each side. Call it at several moments of what will be shown.
    void study(const Scene& scene, Ticks sinceKill);
    /// From the best side so far.
    [[nodiscard]] Camera at(const Scene& scene, Ticks sinceKill) const;

private:
    static constexpr std::size_t sides = 32;

    [[nodiscard]] Stance from(std::size_t side, const Scene& scene, Ticks sinceKill) const;

    flight::SeatIndex victim_{};
    glm::mat3 towardsBlow_{1};
    std::array<float, sides> clutter_{};
};

} // namespace twinwake::render
