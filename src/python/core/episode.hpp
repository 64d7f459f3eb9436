#pragma once

#include "setup.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/render/effects.hpp"
#include "twinwake/sight/sight.hpp"

namespace twinwake::python {

inline constexpr auto actionNames =
    names("roll", "pitch", "yaw", "throttle", "fire", "boost", "drift", "burn", "missile");
/// What a reward can be made of. Each is of one decision.
inline constexpr auto measureNames =
    names("won", "lost", "damage_dealt", "damage_taken", "kills", "score", "riding", "aim");

using Action = std::span<const float, actionNames.size()>;
using Measures = std::array<float, measureNames.size()>;

/// What every game of a batch has in common.
struct Plan {
    sim::Setup setup; ///< The first `agents` entrants are flown from outside.
    sim::Packs packs;
    game::Setup game;
    std::size_t agents{};
    Ticks longest;
    bool simpleSteering{};
    std::optional<model::Library> meshes; ///< If frames are wanted.
};

/// One game, taken a decision at a time.
class Episode {
public:
    /// `plan` must outlive it.
    Episode(const Plan& plan, std::uint64_t seed);

    /// An action for each agent in, and eight ticks are played.
    void decide(std::span<const float> actions);
    /// Each agent's features, and its measures since the last call.
    void observe(std::span<float> features, std::span<float> measures);

    [[nodiscard]] bool terminated() const { return runner_.finished(); }
    [[nodiscard]] bool truncated() const {
        return !terminated() && runner_.now() >= plan_->longest;
    }
    [[nodiscard]] bool over() const { return terminated() || truncated(); }
    [[nodiscard]] const game::Runner& runner() const { return runner_; }
    [[nodiscard]] const sim::Sight& sightOf(std::size_t agent) const;

    /// The plan must have meshes.
    [[nodiscard]] std::vector<std::uint8_t> frame(std::size_t agent, int width, int height) const;

private:
    [[nodiscard]] Measures totalsOf(flight::SeatIndex seat) const;

    const Plan* plan_;
    game::Runner runner_;
    std::vector<sim::Sight> sights_;
    std::array<Measures, flight::maxSeats> totals_{};
    std::unique_ptr<render::Effects> effects_;
};

} // namespace twinwake::python
