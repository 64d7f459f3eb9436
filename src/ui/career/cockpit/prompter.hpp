#pragma once

#include "career/cockpit/prompt.hpp"
#include "common/toolkit.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::ui {

/// Where the commander is bound.
struct FlightPlan {
    std::optional<galaxy::Jump> jump; ///< Kept here because a route is too dear to find each frame.
    bool inbound{};                   ///< Come by hyperspace, and so looking for the station.
    bool hurrying{};
};

/// Writes prompts for one seat, with the bindings that it has now.
class Prompter {
public:
    Prompter(const Frame& frame, const game::Career& career, flight::SeatIndex seat)
        : input_{frame.input}, career_{career}, seat_{seat} {}

    [[nodiscard]] Prompt forCommander(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forWingman() const;
    [[nodiscard]] Prompt forDocking(const flight::Ship& station) const;

    [[nodiscard]] Hint hint(input::Action action, std::string meaning) const;
    [[nodiscard]] Hint steering() const;

private:
    [[nodiscard]] const flight::Ship& ship() const { return career_.world.shipOf(seat_); }
    [[nodiscard]] bool facing(const Vector& place, Angle slack) const;
    [[nodiscard]] bool aboutToRam(const flight::Ship& station) const;
    [[nodiscard]] Prompt turnAway(std::string words, const Vector& body) const;
    [[nodiscard]] std::optional<Prompt> forTraffic() const;
    [[nodiscard]] std::optional<Prompt> forDanger() const;
    [[nodiscard]] Prompt forFight(const flight::Ship& threat) const;
    [[nodiscard]] Prompt forWitchspace(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forDeparture(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forCruise(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forStation(const flight::Ship& station, const FlightPlan& plan) const;
    /// Under the docking computer.
    [[nodiscard]] Prompt forPassenger(const FlightPlan& plan) const;
    [[nodiscard]] Hint chartHint() const;
    [[nodiscard]] Hint hurryHint(const FlightPlan& plan) const;
    void addHaste(Hints& hints, const FlightPlan& plan) const;

    const input::Input& input_;
    const game::Career& career_;
    flight::SeatIndex seat_;
};

} // namespace twinwake::ui
