#pragma once

#include "twinwake/flight/wake.hpp"

#include <glm/mat3x3.hpp>

namespace twinwake::render {

/// How a ship has been turned, for as long as a wake can last. The core keeps only where it went;
/// this lets the two strands of a wake leave the drives, and keep the twist of every roll.
class Trail {
public:
    struct Attitude {
        glm::vec3 side, roof;
    };

    /// As if it had always been turned so.
    void restart(Ticks now, const glm::mat3& axes, const std::array<glm::vec3, 2>& drives);
    /// Call on each tick after that.
    void note(Ticks now, const glm::mat3& axes);

    /// Lets the latest second of it settle a little, so that a twitch of the stick leaves no kink.
    void settle();

    /// At any moment, in ticks by the same clock.
    [[nodiscard]] Attitude at(float moment) const;
    /// In the ship's own frame.
    [[nodiscard]] const std::array<glm::vec3, 2>& drives() const { return drives_; }

private:
    static constexpr std::int64_t interval = 8;
    static constexpr std::size_t length =
        flight::maxWakePoints * flight::wakeInterval.raw / interval;

    /// Of the first sample that is taken at or after a tick.
    [[nodiscard]] static std::size_t indexOf(std::int64_t tick);

    std::array<Attitude, length> ring_{};
    std::array<glm::vec3, 2> drives_{};
    Ticks latest_;
};

} // namespace twinwake::render
