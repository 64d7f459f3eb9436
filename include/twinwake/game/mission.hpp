#pragma once

#include "twinwake/game/encounter.hpp"

namespace twinwake::game {

struct Mission;

inline constexpr int mostKills = 1'000'000'000;
inline constexpr int worstOffences = 255;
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
    std::vector<Ref<Mission>> after; ///< Each has been done.
    Flags<Ability> fitted;
    PlaceFilter at; ///< Its jumps play no part.
    bool once{};

    static constexpr void fields(auto& field) {
        field("percent", &OfferConditions::percent, {0, 100});
        field("least_kills", &OfferConditions::leastKills, {0, mostKills});
        field("most_offences", &OfferConditions::mostOffences, {0, worstOffences});
        field("after", &OfferConditions::after);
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

    static constexpr void fields(auto& field) {
        field("", &Hunt::quarry);
        field("count", &Hunt::count, {1, largestGroup});
        field("escort", &Hunt::escort);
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
    std::optional<Sequel> next;

    static constexpr void fields(auto& field) {
        field("outfits", &Reward::outfits);
        field("kills", &Reward::kills, {0, 100'000});
        field("pardon", &Reward::pardon);
        field("next", &Reward::next);
    }
};

/// The pattern of a job. A delivery is done on docking at `to`. A hunt is done at any docking once
/// its quarry is destroyed, and so is a job with nowhere to go.
struct Mission {
    static constexpr std::size_t mostRows = 1'024;

    std::string id;
    std::string title;
    bool board{};
    bool story{}; ///< Offered once, and counted in the story's progress.
    OfferConditions when;
    std::optional<PlaceFilter> to;
    int tonnes{}; ///< Of the hold, while it is in hand.
    std::optional<Hunt> hunt;
    std::optional<Pursuit> pursuit;
    Credits pay;
    Credits payPerJump;
    Reward reward;

    // The last two are prose, which may also hold {skipper}, {from}, {to} and {pay}.
    std::string sender;
    std::string brief;
    std::string debrief;

    static constexpr void fields(auto& field) {
        field("id", &Mission::id);
        field("title", &Mission::title, titleLength.required());
        field("board", &Mission::board);
        field("story", &Mission::story);
        field("when", &Mission::when);
        field("to", &Mission::to);
        field("tonnes", &Mission::tonnes, {0, 1'000});
        field("hunt", &Mission::hunt);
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
