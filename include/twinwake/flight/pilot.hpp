#pragma once

#include "twinwake/flight/goal.hpp"
#include "twinwake/flight/world.hpp"

#include <memory>

namespace twinwake::flight {

/// Seven pilots with names, then the levels from 1 to 10.
enum class PilotKind : std::uint8_t { Idle, Turret, Classic, Rookie, Veteran, Expert, Ace, Level1 };
constexpr auto namesOf(PilotKind) {
    return names("idle", "turret", "classic", "rookie", "veteran", "expert", "ace", "1", "2", "3",
                 "4", "5", "6", "7", "8", "9", "10");
}

inline constexpr int pilotLevels = 10;

/// From 1 to `pilotLevels`.
[[nodiscard]] constexpr PilotKind pilotAt(int level) {
    return static_cast<PilotKind>(static_cast<int>(PilotKind::Level1) + level - 1);
}
/// A rookie is level 3, a veteran 6, an expert 8 and an ace 10. The other three have none.
[[nodiscard]] std::optional<int> levelOf(PilotKind kind);

/// Those that menus and tournaments list.
inline constexpr auto namedPilots = [] {
    using enum PilotKind;
    return std::array{Idle, Turret, Classic, Rookie, Veteran, Expert, Ace};
}();

/// Flies a seat through the same controls as a person. Its memory and randomness are its own and
/// no part of the world, so a recording plays back without it.
class Pilot {
public:
    virtual ~Pilot() = default;

    /// Called once a tick.
    [[nodiscard]] virtual Controls fly(const World& world, SeatIndex seat, const Rules& rules) = 0;

    /// With its memory, so that the copy flies as this one would.
    [[nodiscard]] virtual std::unique_ptr<Pilot> copy() const = 0;

    /// What to fly for from now on, in place of a plain fight. Only pilots with a level heed it.
    void setGoal(const Goal& wanted) { goal_ = wanted; }

protected:
    [[nodiscard]] const Goal& currentGoal() const { return goal_; }

private:
    Goal goal_;
};

[[nodiscard]] std::unique_ptr<Pilot> makePilot(PilotKind kind, Random random);

} // namespace twinwake::flight
