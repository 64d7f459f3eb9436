#pragma once

#include "twinwake/game/career_news.hpp"
#include "twinwake/game/missions.hpp"
#include "twinwake/game/rules.hpp"

// A career in play. While it is docked, the commands of station.hpp act on its commander. The
// commands here take it through space, and like those they change nothing when they refuse.

namespace twinwake::game {

inline constexpr flight::SeatIndex commandersSeat = 0;
inline constexpr Length bodyRadius = Length::of(24'576); ///< Of every planet and sun.

enum class Phase : std::uint8_t {
    Docked,
    Flying,
    Escaping, ///< In the pod, watching the empty ship go. It ends with a docking.
    Lost,     ///< The career is over. It can be stepped on, to watch the wreck.
};

/// Whoever has a seat: the commander, or a wingman.
struct CrewMember {
    bool present{};  ///< A wingman who leaves keeps their place and tally.
    bool shotDown{}; ///< Until the next docking.
    int kills{};
    Credits bounties;
};

/// The two bodies of a system, in the world's frame. Neither moves.
struct Bodies {
    Vector planet;
    Vector sun;
};

struct Countdown {
    galaxy::Jump jump;
    bool galactic{};
    Ticks left;
};

/// The clocks that decide who turns up.
struct Encounters {
    Ticks untilCheck;
    int lull{}; ///< Checks still to pass before the next attack.
};

/// A plain value: a copy, given the same commands and controls, does the same bit for bit.
struct Career {
    Commander commander;
    Phase phase = Phase::Docked;
    Random random;
    /// Brought by the latest docking. Whoever shows it clears it.
    std::optional<Briefing> briefing;

    /// Set `world.conditions.friendlyFire` at any time. The rest is the career's to change.
    flight::World world;
    FixedList<CrewMember, flight::maxSeats> crew; ///< By seat.
    std::optional<Bodies> bodies;                 ///< None in witchspace.
    Encounters encounters;
    std::optional<Countdown> countdown;
    bool computerDocking{};
    Ticks untilRescue;
    std::optional<ShipLost> loss;
};

/// Docked at the commander's system. Loading a commander is not a docking, so it brings no
/// briefing.
[[nodiscard]] Career beginCareer(Commander commander, std::uint64_t seed, const Rules& rules);

/// Advances one tick, and adds what happened to `events`. Time does not pass while docked.
void step(Career& career, const flight::SeatControls& controls, const Rules& rules,
          CareerEvents& events);

void hashInto(Hasher& hasher, const Career& career);

// Commands.

WhyNotFly launch(Career& career, const Rules& rules);

/// Starts the countdown to `hyperspaceTarget`.
WhyNotFly hyperspace(Career& career);

[[nodiscard]] WhyNotFly whyNotGalacticJump(const Career& career);
WhyNotFly galacticJump(Career& career);

[[nodiscard]] WhyNotFly whyNotInSystemJump(const Career& career);
WhyNotFly inSystemJump(Career& career, const Rules& rules);

/// Hands the commander's stick and throttle to the docking computer, or takes them back.
WhyNotFly toggleDockingComputer(Career& career);

WhyNotFly launchEscapePod(Career& career);

/// Gives the flight up for lost: the last way out of witchspace with a dry tank.
WhyNotFly abandon(Career& career);

/// Puts a wingman in `seat`, which is not the commander's, and in flight brings them alongside.
WhyNotFly join(Career& career, flight::SeatIndex seat, const Rules& rules);
void leave(Career& career, flight::SeatIndex seat);

// Questions.

[[nodiscard]] inline bool inWitchspace(const Career& career) {
    return career.phase != Phase::Docked && !career.bodies;
}

/// The commander's system, or in witchspace a point some way off it.
[[nodiscard]] galaxy::ChartPoint chartPosition(const Career& career);

/// The next jump towards the commander's destination, whether or not there is fuel for it. From
/// witchspace, if that is out of reach, it is the nearest system instead.
[[nodiscard]] std::optional<galaxy::Jump> hyperspaceTarget(const Career& career);

enum class Condition : std::uint8_t { Docked, Green, Yellow, Red };
constexpr auto namesOf(Condition) {
    return names("Docked", "Green", "Yellow", "Red");
}

[[nodiscard]] Condition conditionOf(const Career& career);

} // namespace twinwake::game
