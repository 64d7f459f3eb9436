#pragma once

#include "twinwake/game/duel.hpp"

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

    bool operator==(const ScenarioShip&) const = default;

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
    std::optional<flight::Deflection> yaw;
    std::optional<bool> simpleSteering;

    bool operator==(const HeldInput&) const = default;

    static constexpr void fields(auto& field) {
        field("seat", &HeldInput::seat, flight::seatLimits);
        field("from", &HeldInput::from);
        field("to", &HeldInput::to);
        field("roll", &HeldInput::roll, flight::deflectionLimits);
        field("pitch", &HeldInput::pitch, flight::deflectionLimits);
        field("throttle", &HeldInput::throttle, flight::deflectionLimits);
        field("buttons", &HeldInput::buttons);
        field("yaw", &HeldInput::yaw, flight::deflectionLimits);
        field("simple_steering", &HeldInput::simpleSteering);
    }
};

/// Ships placed by hand, with no countdown, boundary or end. Its seats run from 0 without a gap.
struct ScenarioSetup {
    std::uint64_t seed{};
    std::vector<ScenarioShip> ships; ///< In slot order.
    std::vector<HeldInput> inputs;

    bool operator==(const ScenarioSetup&) const = default;

    static constexpr void fields(auto& field) {
        field("seed", &ScenarioSetup::seed);
        field("ships", &ScenarioSetup::ships);
        field("inputs", &ScenarioSetup::inputs);
    }
};

struct Scenario {
    static constexpr std::string_view modeName = "scenario";

    ScenarioSetup setup;
    flight::World world;
    /// Each seat's inputs merged, which stand until one of them begins or ends.
    std::array<HeldInput, flight::maxSeats> held{};
    Ticks nextChange;

    static constexpr void fields(auto& field) {
        field("setup", &Scenario::setup);
        field("world", &Scenario::world);
        field("held", &Scenario::held);
        field("next_change", &Scenario::nextChange);
    }
};

[[nodiscard]] std::optional<std::string> faultIn(const ScenarioSetup& setup,
                                                 const Content& content);

/// People fly the seats whose pilot is idle.
[[nodiscard]] Crew crewOf(const ScenarioSetup& setup);

[[nodiscard]] Scenario start(const ScenarioSetup& setup, const Content& content);
/// Lays the inputs that are held over `controls`.
void step(Scenario& scenario, const flight::SeatControls& controls, const Content& content,
          flight::Events& events);

[[nodiscard]] inline std::optional<Result> resultOf(const Scenario& /*scenario*/) {
    return std::nullopt;
}

[[nodiscard]] inline Random pilotStream(const Scenario& scenario, flight::SeatIndex seat) {
    return pilotStream(scenario.setup.seed, {.number = seat});
}

void storeShown(auto& /*file*/, Scenario& /*scenario*/) {}

} // namespace twinwake::game
