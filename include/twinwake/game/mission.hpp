#pragma once

#include "twinwake/game/encounter.hpp"
#include "twinwake/game/marks.hpp"

namespace twinwake::game {

inline constexpr int mostKills = 1'000'000'000;
inline constexpr int worstOffences = 255;
inline constexpr int mostWork = 100;
inline constexpr int furthestJob = 12; ///< In jumps.

/// The systems that will do for something. What is left out does not matter.
struct PlaceFilter {
    std::optional<int> jumps;     ///< From where the job is offered, by the shortest way.
    std::optional<int> mostJumps; ///< With `jumps`, makes a range of it.
    Flags<galaxy::Danger> danger;
    int leastTech = 1;
    int mostTech = 99;

    static constexpr void fields(auto& field) {
        field("jumps", &PlaceFilter::jumps, {1, furthestJob});
        field("most_jumps", &PlaceFilter::mostJumps, {1, furthestJob});
        field("danger", &PlaceFilter::danger);
        field("least_tech", &PlaceFilter::leastTech, {1, 99});
        field("most_tech", &PlaceFilter::mostTech, {1, 99});
    }
};

/// When a mission is on a board. All of it must hold.
struct OfferConditions {
    int percent = 100; ///< Of the boards at which the rest holds.
    int leastKills{};
    int mostOffences = worstOffences;
    int leastJumps{};
    Goodwill goodwill;                ///< The least with each patron that is named.
    std::vector<Ref<Mission>> after;  ///< Each has been done.
    std::vector<Ref<Mission>> unless; ///< None has been done, or is in hand.
    Flags<Ability> fitted;
    PlaceFilter at; ///< Its jumps play no part.
    bool once{};

    static constexpr void fields(auto& field) {
        field("percent", &OfferConditions::percent, {0, 100});
        field("least_kills", &OfferConditions::leastKills, {0, mostKills});
        field("most_offences", &OfferConditions::mostOffences, {0, worstOffences});
        field("least_jumps", &OfferConditions::leastJumps, {0, 1'000'000});
        field("goodwill", &OfferConditions::goodwill, anyGoodwill);
        field("after", &OfferConditions::after);
        field("unless", &OfferConditions::unless);
        field("fitted", &OfferConditions::fitted);
        field("at", &OfferConditions::at);
        field("once", &OfferConditions::once);
    }
};

/// Ships that must be destroyed. They wait in the open waters of the job's system.
struct Hunt {
    flight::Spawn quarry;
    int count = 1;
    std::vector<ShipGroup> escort;
    std::optional<flight::Spawn> charge; ///< A ship that they are after. With it the job is lost.

    static constexpr void fields(auto& field) {
        field("", &Hunt::quarry);
        field("count", &Hunt::count, {1, largestGroup});
        field("escort", &Hunt::escort);
        field("charge", &Hunt::charge);
    }
};

enum class CourseKind : std::uint8_t {
    Soundings, ///< Rings to fly through, along an old wake that can be ridden.
    Wreckage,  ///< Each piece must be come up to slowly.
    Lamps,     ///< In a dark lane. Two ships must pass each, one soon after the other.
};
constexpr auto namesOf(CourseKind) {
    return names("soundings", "wreckage", "lamps");
}

/// Marks to be flown to in turn.
struct JobCourse {
    CourseKind kind{};
    int marks = 1;
    std::vector<ShipGroup> company; ///< It turns up half way round.

    static constexpr void fields(auto& field) {
        field("kind", &JobCourse::kind);
        field("marks", &JobCourse::marks, {1, maxMarks});
        field("company", &JobCourse::company);
    }
};

enum class LandingKind : std::uint8_t { Rescue, FalseLamps };
constexpr auto namesOf(LandingKind) {
    return names("rescue", "false_lamps");
}

/// Work for the lander, on the planet of the job's system.
struct Landing {
    LandingKind kind{};
    int count = 1; ///< Of people to bring to the pad, or of lamps to shoot out.

    static constexpr void fields(auto& field) {
        field("kind", &Landing::kind);
        field("count", &Landing::count, {1, mostWork});
    }
};

/// Who may turn up at each check in open waters, for as long as the job is in hand.
struct Pursuit {
    Ref<Encounter> encounter;
    int percent = 20;

    static constexpr void fields(auto& field) {
        field("encounter", &Pursuit::encounter, required);
        field("percent", &Pursuit::percent, {0, 100});
    }
};

/// A job that follows at once upon another.
struct Sequel {
    Ref<Mission> mission;
    std::optional<galaxy::SystemId> to; ///< Otherwise any harbour, or for a hunt this system.

    static constexpr void fields(auto& field) {
        field("mission", &Sequel::mission, required);
        field("to", &Sequel::to);
    }
};

/// What comes of finishing a job, besides its pay.
struct Reward {
    std::vector<Ref<Outfit>> outfits;
    int kills{};
    bool pardon{};
    Goodwill goodwill;
    int darkens{};   ///< So many lanes near by.
    bool steadies{}; ///< Every lane is lit, and none goes dark again.
    std::optional<Sequel> next;

    static constexpr void fields(auto& field) {
        field("outfits", &Reward::outfits);
        field("kills", &Reward::kills, {0, 100'000});
        field("pardon", &Reward::pardon);
        field("goodwill", &Reward::goodwill, anyGoodwill);
        field("darkens", &Reward::darkens, {0, 8});
        field("steadies", &Reward::steadies);
        field("next", &Reward::next);
    }
};

/// The pattern of a job. A delivery is done on docking at `to`. One with work to do there, which is
/// a hunt, a course, a landing or a sale, is paid at any harbour once that is done.
struct Mission {
    static constexpr std::size_t mostRows = 1'024;

    std::string id;
    std::string title;
    bool board{};
    bool story{}; ///< Offered once, and counted in the story's progress.
    OfferConditions when;
    std::optional<PlaceFilter> to;
    int tonnes{};              ///< Of the hold, while it is in hand.
    int passengers{};          ///< They pay less for each blow, boost, drift and burn.
    int contraband{};          ///< What goes on the record, if the pickets at `to` find it.
    std::optional<Ticks> rush; ///< Of flight, for each jump. Later, it pays little.
    int sale{};                ///< Tonnes of the skipper's own goods, to be sold at `to`.
    std::optional<Hunt> hunt;
    std::optional<JobCourse> course;
    std::optional<Landing> landing;
    std::optional<Pursuit> pursuit;
    Credits pay;
    Credits payPerJump;
    Reward reward;

    // The last two are prose, which may also hold {skipper}, {from}, {to} and {pay}.
    std::string sender;
    std::string brief;
    std::string debrief;

    /// How many ships, marks, people, lamps or tonnes there are to see to.
    [[nodiscard]] int work() const {
        return hunt ? hunt->count : (course ? course->marks : (landing ? landing->count : sale));
    }
    [[nodiscard]] bool relights() const { return course && course->kind == CourseKind::Lamps; }
    /// Whether something of it is aboard, and so goes down with the ship.
    [[nodiscard]] bool isAboard() const { return tonnes + passengers + contraband > 0 || rush; }

    static constexpr void fields(auto& field) {
        field("id", &Mission::id);
        field("title", &Mission::title, titleLength.required());
        field("board", &Mission::board);
        field("story", &Mission::story);
        field("when", &Mission::when);
        field("to", &Mission::to);
        field("tonnes", &Mission::tonnes, {0, 1'000});
        field("passengers", &Mission::passengers, {0, 100});
        field("contraband", &Mission::contraband, {0, worstOffences});
        field("rush_seconds", &Mission::rush,
              between(seconds(1), seconds(3'600)).per(ticksPerSecond));
        field("sale", &Mission::sale, {0, mostWork});
        field("hunt", &Mission::hunt);
        field("course", &Mission::course);
        field("landing", &Mission::landing);
        field("pursuit", &Mission::pursuit);
        field("pay", &Mission::pay, wholeCredits);
        field("pay_per_jump", &Mission::payPerJump, wholeCredits);
        field("reward", &Mission::reward);
        field("sender", &Mission::sender, {0, 100});
        field("brief", &Mission::brief, proseLength);
        field("debrief", &Mission::debrief, proseLength);
    }
};

} // namespace twinwake::game
