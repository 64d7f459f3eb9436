#include "twinwake/render/trail.hpp"

#include <algorithm>
#include <cmath>

namespace twinwake::render {

std::size_t Trail::indexOf(std::int64_t tick) {
    constexpr std::int64_t lap = interval * std::int64_t{length};
    return static_cast<std::size_t>((tick + lap + interval - 1) / interval) % length;
}

void Trail::restart(Ticks now, const glm::mat3& axes, const std::array<glm::vec3, 2>& drives) {
    ring_.fill({axes[0], axes[1]});
    drives_ = drives;
    latest_ = now;
}

void Trail::note(Ticks now, const glm::mat3& axes) {
    ring_[indexOf(now.raw)] = {axes[0], axes[1]};
    latest_ = now;
}

void Trail::settle() {
    constexpr float rate = 0.05F;
    constexpr std::size_t samples = ticksPerSecond / interval;
    const std::size_t newest = indexOf(latest_.raw) + length;
    for (std::size_t i = newest - samples; i < newest; ++i) {
        const Attitude& before = ring_[(i - 1) % length];
        const Attitude& after = ring_[(i + 1) % length];
        Attitude& here = ring_[i % length];
        here.side += (before.side + after.side - here.side * 2.F) * rate;
        here.roof += (before.roof + after.roof - here.roof * 2.F) * rate;
    }
}

Trail::Attitude Trail::at(float moment) const {
    const auto before = static_cast<std::int64_t>(std::floor(moment / interval)) * interval;
    const std::int64_t after = std::min<std::int64_t>(before + interval, latest_.raw);
    const Attitude& last = ring_[indexOf(after)];
    if (after <= before) return last;
    const Attitude& first = ring_[indexOf(before)];
    const float share =
        std::min((moment - static_cast<float>(before)) / static_cast<float>(after - before), 1.F);
    return {first.side + (last.side - first.side) * share,
            first.roof + (last.roof - first.roof) * share};
}

} // namespace twinwake::render
