#pragma once

#include "session.hpp"
#include "twinwake/flight/world.hpp"

namespace twinwake::cli {

/// Players that weave and fire, with mixed hostile ships 2,500 to 7,000 ahead of them, under the
/// classic rules. It starts again before anyone can die.
class StagedFight {
public:
    static constexpr Ticks length = beats(40);

    StagedFight(game::SharedContent content, int players, int hostiles,
                std::int64_t playersApart = 400);
    /// Every slot is taken.
    [[nodiscard]] static StagedFight fullBattle(game::SharedContent content);

    void tick();

    [[nodiscard]] const flight::Rules& rules() const { return content_->flight; }
    [[nodiscard]] const flight::World& world() const { return world_; }
    [[nodiscard]] const flight::Events& events() const { return events_; }

private:
    game::SharedContent content_;
    flight::World start_;
    flight::World world_;
    flight::Events events_;
};

/// The packs in use, under the rules that a staged fight needs.
[[nodiscard]] game::SharedContent stagedContent(const Session& session);

} // namespace twinwake::cli
