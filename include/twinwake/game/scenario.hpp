#pragma once

#include "twinwake/flight/pilot.hpp"
#include "twinwake/game/content.hpp"

#include <vector>

namespace twinwake::game {

struct ScenarioShip {
    flight::Loadout loadout; ///< Without a seat, only the hull and the jammer count.
    Pose pose;
    flight::Speed speed;

    std::optional<flight::SeatIndex> seat;
    flight::PilotKind pilot = flight::PilotKind::Idle;
    int team{};

    bool hostile{}; ///< Without a seat: even if its hull is peaceful.
    int aggression{};
    std::optional<Ref<flight::Faction>> faction; ///< In place of the hull's.

    static constexpr void fields(auto& field) {
        field("loadout", &ScenarioShip::loadout);
        field("pose", &ScenarioShip::pose);
        field("speed", &ScenarioShip::speed, flight::limits::speed);
        field("seat", &ScenarioShip::seat, flight::seatLimits);
        field("pilot", &ScenarioShip::pilot);
        field("team", &ScenarioShip::team, flight::teamLimits);
        field("hostile", &ScenarioShip::hostile);
        field("aggression", &ScenarioShip::aggression, {0, flight::fullAggression});
        field("faction", &ScenarioShip::faction);
    }
};

/// Controls that are held from one tick up to, not including, another. An axis that is given takes
/// the place of the pilot's.
struct HeldInput {
    flight::SeatIndex seat{};
    Ticks from;
    Ticks to;
    std::optional<flight::Deflection> roll, pitch, throttle;
    flight::Buttons buttons;

    static constexpr void fields(auto& field) {
        field("seat", &HeldInput::seat, flight::seatLimits);
        field("from", &HeldInput::from);
        field("to", &HeldInput::to);
        field("roll", &HeldInput::roll, flight::deflectionLimits);
        field("pitch", &HeldInput::pitch, flight::deflectionLimits);
        field("throttle", &HeldInput::throttle, flight::deflectionLimits);
        field("buttons", &HeldInput::buttons);
    }
};

/// Ships placed by hand, with no countdown, boundary or end. Its seats run from 0 without a gap.
struct Scenario {
    std::uint64_t seed{};
    std::vector<ScenarioShip> ships; ///< In slot order.
    std::vector<HeldInput> inputs;

    static constexpr void fields(auto& field) {
        field("seed", &Scenario::seed);
        field("ships", &Scenario::ships);
        field("inputs", &Scenario::inputs);
    }
};

[[nodiscard]] flight::World startingWorld(const Scenario& scenario, const Content& content);

/// The controls that a scenario gives its seats: their pilots', with its inputs laid over them.
class ScenarioScript {
public:
    explicit ScenarioScript(const Scenario& scenario);

    /// Called once a tick. `people` fly the seats whose pilot is idle.
    [[nodiscard]] flight::SeatControls controls(const flight::World& world, const Content& content,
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
