#pragma once

#include "space/reach.hpp"

namespace twinwake::render {

/// Draws a scene's wakes and lanes for one camera, a reach at a time, so that each can be painted
/// in its turn.
class Wakes {
public:
    static constexpr std::size_t mostReaches = flight::maxWakes * flight::maxWakePoints;

    Wakes(const Projector& projector, const Scene& scene, const Camera& camera);

    /// Those that are in view.
    [[nodiscard]] std::size_t reaches() const { return reachCount_; }
    [[nodiscard]] float distanceTo(std::size_t reach) const { return reaches_[reach].distance(); }
    void draw(std::size_t index) const;

private:
    void addReachesOf(const flight::Wake& wake);

    WakeView view_;
    std::array<Reach, mostReaches> reaches_;
    std::size_t reachCount_{};
};

} // namespace twinwake::render
