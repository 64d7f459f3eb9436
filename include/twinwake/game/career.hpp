#pragma once

#include "twinwake/flight/world.hpp"
#include "twinwake/game/commands.hpp"
#include "twinwake/game/descent.hpp"
#include "twinwake/game/missions.hpp"
#include "twinwake/game/mode.hpp"
#include "twinwake/game/refusals.hpp"
#include "twinwake/game/school.hpp"
#include "twinwake/game/tick_events.hpp"

// A career in play. Nothing changes one but `step` and `apply`.

namespace twinwake::game {

inline constexpr flight::SeatIndex commandersSeat = 0;
inline constexpr Length bodyRadius = Length::of(24'576); ///< Of every planet and sun.

enum class Phase : std::uint8_t {
    Docked,
    Flying,
    Descended, ///< Over the planet's surface.
    Escaping,  ///< In the lifeboat, watching the empty ship go. It ends with a docking.
    Lost,      ///< It can be stepped on, to watch the wreck, until Restart.
    Graduated, ///< From flight school.
};
constexpr auto namesOf(Phase) {
    return names("docked", "flying", "descended", "escaping", "lost", "graduated");
}

/// Whoever has a seat: the commander, or a wingman.
struct CrewMember {
    bool present{};  ///< A wingman who leaves keeps their place and tally.
    bool shotDown{}; ///< Until the next docking.
    int kills{};
    Credits bounties;

    static constexpr void fields(auto& field) {
        field("present", &CrewMember::present);
        field("shot_down", &CrewMember::shotDown);
        field("kills", &CrewMember::kills, anyCount);
        field("bounties", &CrewMember::bounties, anySum);
    }
};

/// The two bodies of a system, in the world's frame. Neither moves.
struct Bodies {
    Vector planet;
    Vector sun;

    static constexpr void fields(auto& field) {
        field("planet", &Bodies::planet);
        field("sun", &Bodies::sun);
    }
};

struct Countdown {
    galaxy::Jump jump;
    bool crossing{};
    Ticks left;

    static constexpr void fields(auto& field) {
        field("jump", &Countdown::jump);
        field("crossing", &Countdown::crossing);
        field("left", &Countdown::left, between(Ticks{}, seconds(120)));
    }
};

/// A ship that a job wants destroyed.
struct Quarry {
    flight::Handle ship;
    int job{}; ///< Its place in Commander::jobs.

    static constexpr void fields(auto& field) {
        field("ship", &Quarry::ship);
        field("job", &Quarry::job, {0, mostJobs - 1});
    }
};

/// What decides who turns up.
struct Encounters {
    Ticks untilCheck;
    int lull{}; ///< Checks still to pass before the next draw.
    FixedList<Quarry, largestGroup> quarry;

    static constexpr void fields(auto& field) {
        field("until_check", &Encounters::untilCheck);
        field("lull", &Encounters::lull);
        field("quarry", &Encounters::quarry);
    }
};

struct CareerSetup {
    Commander commander;
    std::uint64_t seed{};
    bool school{};

    bool operator==(const CareerSetup&) const = default;

    static constexpr void fields(auto& field) {
        field("commander", &CareerSetup::commander);
        field("seed", &CareerSetup::seed);
        field("school", &CareerSetup::school);
    }
};

/// A plain value: a copy, given the same commands and controls, does the same bit for bit.
struct Career {
    static constexpr std::string_view modeName = "career";
    using Command = CareerCommand;

    CareerSetup setup;
    Commander commander;
    Commander atLaunch; ///< What Restart goes back to.
    Phase phase = Phase::Docked;
    Random lanes;  ///< Decides jumps and markets, so that no fight on the way changes a price.
    Random random; ///< Decides the rest. It is drawn from `lanes` at each launch.

    galaxy::Cargo boughtHere; ///< Since docking.
    Jobs finishedHere;        ///< By the latest docking, and already paid.

    flight::World world;
    FixedList<CrewMember, flight::maxSeats> crew; ///< By seat.
    std::optional<Bodies> bodies;                 ///< None while astray.
    std::optional<galaxy::Jump> astray; ///< The rest of a jump that a false lamp has broken.
    Encounters encounters;
    std::optional<Countdown> countdown;
    bool harbourPilot{}; ///< Whether it has the helm.
    Ticks untilRescue;
    std::optional<ShipLost> loss;
    Descent descent;
    std::optional<Schooling> school;

    static constexpr void fields(auto& field) {
        field("setup", &Career::setup);
        field("commander", &Career::commander);
        field("at_launch", &Career::atLaunch);
        field("phase", &Career::phase);
        field("lanes", &Career::lanes);
        field("random", &Career::random);
        field("bought_here", &Career::boughtHere, anyAmount);
        field("finished_here", &Career::finishedHere);
        field("world", &Career::world);
        field("crew", &Career::crew);
        field("bodies", &Career::bodies);
        field("astray", &Career::astray);
        field("encounters", &Career::encounters);
        field("countdown", &Career::countdown);
        field("harbour_pilot", &Career::harbourPilot);
        field("until_rescue", &Career::untilRescue);
        field("loss", &Career::loss);
        field("descent", &Career::descent);
        field("school", &Career::school);
    }
};

[[nodiscard]] CareerSetup schoolSetup(const Content& content);
[[nodiscard]] std::optional<std::string> faultIn(const CareerSetup& setup, const Content& content);

/// Docked at the commander's system. That is not a docking, so it finishes no job.
[[nodiscard]] Career start(const CareerSetup& setup, const Content& content);

/// Advances one tick, and adds what happened to `events`. Time does not pass while docked.
void step(Career& career, const flight::SeatControls& controls, const Content& content,
          TickEvents& events);

[[nodiscard]] WhyNot whyNot(const Career& career, const CareerCommand& command,
                            const Content& content);
/// Gives the same answer as `whyNot`, and changes nothing when it refuses.
WhyNot apply(Career& career, const CareerCommand& command, const Content& content,
             TickEvents& events);
/// For whoever has no use for the news.
WhyNot apply(Career& career, const CareerCommand& command, const Content& content);

/// Only flight school has an end.
[[nodiscard]] std::optional<Result> resultOf(const Career& career);

[[nodiscard]] inline surface::World* visitedSurface(Career& career) {
    return career.descent.underWay ? &career.descent.world : nullptr;
}
[[nodiscard]] inline const surface::World* visitedSurface(const Career& career) {
    return career.descent.underWay ? &career.descent.world : nullptr;
}

void storeShown(auto& file, Career& career) {
    file.value(career.commander.system);
    file.value(career.commander.cash);
    file.value(career.commander.fuel);
    file.value(career.phase);
    file.value(career.crew);
    file.value(career.bodies);
    file.value(career.astray);
    file.value(career.countdown);
    file.value(career.harbourPilot);
    file.value(career.loss);
    file.value(career.descent.underWay);
}

/// The commander's system or, while astray, half way along the lane from it.
[[nodiscard]] galaxy::ChartPoint chartPosition(const Career& career, const Content& content);

/// The next jump towards the commander's destination, whether or not there is fuel for it. While
/// astray it is the rest of the broken one, for which there always is.
[[nodiscard]] std::optional<galaxy::Jump> jumpTarget(const Career& career, const Content& content);

/// What stands in the way of a crossing from this system, in harbour or out of it.
[[nodiscard]] WhyNot whyNotCross(const Commander& commander, const Content& content);

/// Whether the commander is parked on a planet's pad, where TradeAtPost works.
[[nodiscard]] bool atTradingPost(const Career& career);

[[nodiscard]] bool isQuarry(const Career& career, flight::Handle ship);

} // namespace twinwake::game
