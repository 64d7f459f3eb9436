#pragma once

#include "twinwake/flight/world.hpp"
#include "twinwake/game/commands.hpp"
#include "twinwake/game/descent.hpp"
#include "twinwake/game/lanes.hpp"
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

/// Whoever has a seat: the commander, a friend or a partner.
struct CrewMember {
    bool present{};  ///< A person has it.
    bool shotDown{}; ///< Until the next jump or docking.
    bool hired{};    ///< The computer flies it. It is never `present`.

    static constexpr void fields(auto& field) {
        field("present", &CrewMember::present);
        field("shot_down", &CrewMember::shotDown);
        field("hired", &CrewMember::hired);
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

/// What is being played out in this stretch of space: a job's work, a call for help or a demand.
struct Affair {
    std::optional<int> job; ///< Its place in Commander::jobs.
    std::optional<Ref<Encounter>> encounter;
    FixedList<flight::Handle, std::size_t{2} * largestGroup>
        quarry;            ///< Those that are to be destroyed.
    flight::Handle charge; ///< The one that is to be kept alive.
    Ticks patience;        ///< For which a demand still stands.

    [[nodiscard]] bool underWay() const { return job || encounter; }

    static constexpr void fields(auto& field) {
        field("job", &Affair::job, {0, mostJobs - 1});
        field("encounter", &Affair::encounter);
        field("quarry", &Affair::quarry);
        field("charge", &Affair::charge);
        field("patience", &Affair::patience);
    }
};

/// What decides who turns up.
struct Encounters {
    Ticks untilCheck;
    int lull{};     ///< Checks still to pass before the next draw.
    bool inbound{}; ///< The ship has come down a lane, and not out of the harbour.
    Affair affair;
    FixedList<flight::Handle, 3> pickets;
    Ticks searched; ///< For how long a picket has had the ship within reach.

    static constexpr void fields(auto& field) {
        field("until_check", &Encounters::untilCheck);
        field("lull", &Encounters::lull);
        field("inbound", &Encounters::inbound);
        field("affair", &Encounters::affair);
        field("pickets", &Encounters::pickets);
        field("searched", &Encounters::searched);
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

    Jobs finishedHere; ///< Since the latest docking, with what they paid.

    flight::World world;
    FixedList<CrewMember, flight::maxSeats> crew; ///< By seat.
    std::optional<Bodies> bodies;                 ///< None while astray.
    std::optional<galaxy::Jump> astray; ///< The rest of a jump, at a false lamp or in a dark lane.
    Encounters encounters;
    Marks marks; ///< What is left of a job's course, the next first; or else the pickets' reach.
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
        field("finished_here", &Career::finishedHere);
        field("world", &Career::world);
        field("crew", &Career::crew);
        field("bodies", &Career::bodies);
        field("astray", &Career::astray);
        field("encounters", &Career::encounters);
        field("marks", &Career::marks);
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
    storeShown(file, career.marks, flight::maxSeats);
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

/// The job in hand that has work for the lander on this system's planet, by its place in the list.
[[nodiscard]] std::optional<int> jobOnTheGround(const Commander& commander, const Content& content);

/// Whether the crew is in a dark lane, to relight it.
[[nodiscard]] inline bool inDarkLane(const Career& career) {
    const std::optional<int>& job = career.encounters.affair.job;
    return career.astray && job && career.commander.jobs[*job].lane;
}
/// What the harbour pilot would charge at the quay, if she will come: never more than the cash.
[[nodiscard]] std::optional<Credits> pilotageFor(const Career& career, const Content& content);
/// Whether Restart would be a tow.
[[nodiscard]] bool needsTow(const Career& career, const Content& content);

/// Whether a jump would be made with a second ship.
[[nodiscard]] bool hasConsort(const Career& career);

/// What those who are making a demand would take: some of the cargo, or else some of the cash.
struct Toll {
    galaxy::Cargo goods;
    Credits cash;
};
[[nodiscard]] std::optional<Toll> tollAsked(const Career& career, const Content& content);

} // namespace twinwake::game
