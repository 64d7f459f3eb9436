#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::cli {

/// Players that weave and fire, with mixed hostile ships 2,500 to 7,000 ahead of them, under the
/// classic rules. It starts again before anyone can die.
class StagedFight {
public:
    static constexpr Ticks length = beats(40);

    StagedFight(int players, int hostiles, std::int64_t playersApart = 400);
    /// Every slot is taken.
    [[nodiscard]] static StagedFight fullBattle();

    void tick();

    [[nodiscard]] const flight::World& world() const { return world_; }
    [[nodiscard]] const flight::Events& events() const { return events_; }

private:
    const flight::Rules* rules_;
    flight::World start_;
    flight::World world_;
    flight::Events events_;
};

} // namespace twinwake::cli
