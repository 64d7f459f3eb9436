#pragma once

#include "twinwake/flight/pilot.hpp"
#include "twinwake/game/rules.hpp"

#include <vector>

namespace twinwake::game {

struct ScenarioShip {
    flight::Loadout loadout; ///< Without a seat, only the type and the E.C.M. count.
    Pose pose;
    flight::Speed speed;

    std::optional<flight::SeatIndex> seat;
    flight::PilotKind pilot = flight::PilotKind::Idle;
    int team{};

    bool hostile{}; ///< Without a seat: even if its type is peaceful.
    int aggression{};
};

/// Controls that are held from one tick up to, not including, another. An axis that is given takes
/// the place of the pilot's.
struct HeldInput {
    flight::SeatIndex seat{};
    Ticks from;
    Ticks to;
    std::optional<flight::Deflection> roll, pitch, throttle;
    flight::Buttons buttons;
};

/// Ships placed by hand, with no countdown, boundary or end. Its seats run from 0 without a gap.
struct Scenario {
    std::uint64_t seed{};
    Rules rules;
    std::vector<ScenarioShip> ships; ///< In slot order.
    std::vector<HeldInput> inputs;
};

[[nodiscard]] flight::World startingWorld(const Scenario& scenario);

/// The controls that a scenario gives its seats: their pilots', with its inputs laid over them.
class ScenarioScript {
public:
    explicit ScenarioScript(const Scenario& scenario);

    /// Called once a tick. `people` fly the seats whose pilot is idle.
    [[nodiscard]] flight::SeatControls controls(const flight::World& world, const Rules& rules,
                                                const flight::SeatControls& people = {});

private:
    void gatherHeld(Ticks now);

    std::array<std::unique_ptr<flight::Pilot>, flight::maxSeats> pilots_;
    std::vector<HeldInput> inputs_;
    /// Each seat's inputs merged, which stand until one of them begins or ends.
    std::array<HeldInput, flight::maxSeats> held_;
    Ticks nextChange_;
};

} // namespace twinwake::game
