#pragma once

#include "career/cockpit/prompt.hpp"
#include "common/toolkit.hpp"
#include "twinwake/game/equipment.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::ui {

/// Where the commander is bound.
struct FlightPlan {
    std::optional<galaxy::Jump> jump; ///< Kept here because a route is too dear to find each frame.
    bool inbound{};                   ///< Come by a lane, and so looking for the harbour.
    bool hurrying{};
    bool stranded{}; ///< With too little fuel to leave, and nothing to buy more with.
};

/// Writes prompts for one seat, with the bindings that it has now.
class Prompter {
public:
    Prompter(const Frame& frame, const game::Career& career, const game::Content& content,
             flight::SeatIndex seat)
        : input_{frame.input}, career_{career}, content_{content}, seat_{seat} {}

    [[nodiscard]] Prompt forCommander(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forWingman(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forDocking(const flight::Ship& tower) const;

    [[nodiscard]] Hint hint(input::Action action, std::string meaning) const;
    [[nodiscard]] Hint steering() const;
    /// Whether this seat has to roll in order to turn.
    [[nodiscard]] bool rolls() const;

private:
    [[nodiscard]] const flight::Ship& ship() const { return career_.world.shipOf(seat_); }
    [[nodiscard]] bool can(game::Ability ability) const {
        return game::can(career_.commander, ability, content_);
    }
    [[nodiscard]] game::WhyNot whyNot(const game::CareerCommand& command) const {
        return game::whyNot(career_, command, content_);
    }
    [[nodiscard]] bool facing(const Vector& place, Angle slack) const;
    [[nodiscard]] bool aboutToRam(const flight::Ship& tower) const;
    [[nodiscard]] Prompt turnAway(std::string words, const Vector& body) const;
    [[nodiscard]] std::optional<Prompt> forTraffic() const;
    [[nodiscard]] std::optional<Prompt> forDanger() const;
    [[nodiscard]] Prompt forFight(const flight::Ship& threat) const;
    [[nodiscard]] Prompt forCourse(const game::PlayMark& mark) const;
    /// For a job's work in these waters, unless a fight comes first.
    [[nodiscard]] std::optional<Prompt> forWork() const;
    [[nodiscard]] Prompt forAstray(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forDeparture(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forFreeFuel(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forCruise(const FlightPlan& plan) const;
    [[nodiscard]] Prompt forHarbour(const flight::Ship& tower, const FlightPlan& plan) const;
    [[nodiscard]] Prompt forFollowingIn(const flight::Ship& tower) const;
    /// Under the harbour pilot.
    [[nodiscard]] Prompt forPassenger(const FlightPlan& plan) const;
    [[nodiscard]] Hint chartHint() const;
    [[nodiscard]] Hint jumpHint(const galaxy::Jump& jump) const;
    [[nodiscard]] Hint hurryHint(const FlightPlan& plan) const;
    void addHaste(Hints& hints, const FlightPlan& plan) const;

    const input::Input& input_;
    const game::Career& career_;
    const game::Content& content_;
    flight::SeatIndex seat_;
};

} // namespace twinwake::ui
