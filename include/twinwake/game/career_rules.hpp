#pragma once

#include "twinwake/game/lesson.hpp"
#include "twinwake/game/mission.hpp"

namespace twinwake::game {

struct Content;

struct Rank {
    static constexpr std::size_t mostRows = 256;

    std::string id;
    std::string title;
    std::string catalogue; ///< See CareerRules::catalogue.
    int kills{};           ///< The least that earn it.

    static constexpr void fields(auto& field) {
        field("id", &Rank::id);
        field("title", &Rank::title, titleLength.required());
        field("catalogue", &Rank::catalogue, {0, 64});
        field("kills", &Rank::kills, {0, mostKills});
    }
};

/// What the law makes of a record.
struct Standing {
    static constexpr std::size_t mostRows = 64;

    std::string id;
    std::string title;
    std::string catalogue;
    int offences{}; ///< The least that earn it.

    static constexpr void fields(auto& field) {
        field("id", &Standing::id);
        field("title", &Standing::title, titleLength.required());
        field("catalogue", &Standing::catalogue, {0, 64});
        field("offences", &Standing::offences, {0, worstOffences});
    }
};

/// What a new commander has.
struct StartRules {
    std::string name = "Skipper";
    Credits cash;
    Ref<flight::Hull> hull;
    Ref<flight::Weapon> weapon; ///< On the front mount.
    int missiles{};
    std::vector<Ref<Outfit>> outfits;

    static constexpr void fields(auto& field) {
        field("name", &StartRules::name, {1, 16});
        field("cash", &StartRules::cash, wholeCredits);
        field("hull", &StartRules::hull);
        field("weapon", &StartRules::weapon);
        field("missiles", &StartRules::missiles, {0, flight::maxMissiles});
        field("outfits", &StartRules::outfits);
    }
};

/// The boat that a friend starts with.
struct WingmanRules {
    Ref<flight::Hull> hull;
    Ref<flight::Weapon> weapon;
    int missiles{};

    static constexpr void fields(auto& field) {
        field("hull", &WingmanRules::hull);
        field("weapon", &WingmanRules::weapon);
        field("missiles", &WingmanRules::missiles, {0, flight::maxMissiles});
    }
};

/// The computer's seat, for hire.
struct PartnerRules {
    std::string name = "Partner";
    Ref<flight::Hull> hull;
    Credits wage; ///< For each jump, or as much of it as the skipper has.

    static constexpr void fields(auto& field) {
        field("name", &PartnerRules::name, {1, 16});
        field("hull", &PartnerRules::hull);
        field("wage", &PartnerRules::wage, wholeCredits);
    }
};

/// What moves prices. A day is a jump.
struct MarketRules {
    int slipPerMille{};     ///< Off a price, for each unit that is sold.
    int floorPercent = 100; ///< Below which selling cannot push it.
    int recoveryPercent{};  ///< Of what has been sold, forgotten each day.
    Odds news;              ///< That something befalls a system, in each spell of `newsDays`.
    int newsDays = 1;

    static constexpr void fields(auto& field) {
        field("slip_per_mille", &MarketRules::slipPerMille, {0, 500});
        field("floor_percent", &MarketRules::floorPercent, {1, 100});
        field("recovery_percent", &MarketRules::recoveryPercent, {0, 100});
        field("news", &MarketRules::news);
        field("news_days", &MarketRules::newsDays, {1, 1'000});
    }
};

inline constexpr int mostDarkLanes = 64;

struct LaneRules {
    std::optional<int> darkenEvery; ///< In days.
    int darkenFrom{};
    int mostDark = 1; ///< Beyond this, the wardens relight the oldest.

    static constexpr void fields(auto& field) {
        field("darken_every", &LaneRules::darkenEvery, {1, 1'000});
        field("darken_from", &LaneRules::darkenFrom, {0, 1'000'000});
        field("most_dark", &LaneRules::mostDark, {1, mostDarkLanes / 2});
    }
};

struct LossRules {
    bool rewinds{};    ///< To the launch, in place of a tow.
    int towPercent{};  ///< Of what the boat would fetch.
    int mostPercent{}; ///< Of the cash.

    static constexpr void fields(auto& field) {
        field("rewinds", &LossRules::rewinds);
        field("tow_percent", &LossRules::towPercent, {0, 100});
        field("most_percent", &LossRules::mostPercent, {0, 100});
    }
};

struct JobRules {
    int latePercent = 100; ///< Of a rush job's pay.
    int upsetPercent{};    ///< Off a fare, for each fright.
    int mostUpsetPercent{};
    int sharePercent{};    ///< Of the pay, to each friend who is there.
    int goodwillPercent{}; ///< On top of a patron's pay, at the most goodwill.
    int dangerPercent{};   ///< On top of the pay for each jump, for each step of the goal's danger.
    /// A board that has been seen takes so long to fill again with work that is not always there.
    int refillDays = 1;
    flight::Spawn picket;

    static constexpr void fields(auto& field) {
        field("late_percent", &JobRules::latePercent, {0, 100});
        field("upset_percent", &JobRules::upsetPercent, {0, 100});
        field("most_upset_percent", &JobRules::mostUpsetPercent, {0, 100});
        field("share_percent", &JobRules::sharePercent, {0, 33});
        field("goodwill_percent", &JobRules::goodwillPercent, {0, 400});
        field("danger_percent", &JobRules::dangerPercent, {0, 100});
        field("refill_days", &JobRules::refillDays, {1, 1'000});
        field("picket", &JobRules::picket);
    }
};

struct PortRules {
    std::string noun = "harbour";           ///< What a market calls the place.
    Credits fuelPrice = galaxy::credits(1); ///< For one of the chart's units.
    int cabinRoom = 100;                    ///< For each of the goods that take no hold.
    bool restocks = true;      ///< Goods that are sold back before launching go on sale again.
    int tradeInPercent = 100;  ///< Of its price, for a weapon or a hull that is replaced.
    Credits unlistedHullPrice; ///< Stands for the price of a hull that no yard sells.
    int postMarginPercent{};   ///< By which a planet's trading post betters the harbour.
    int goodwillPercent{};     ///< Off outfits and hulls, at the most goodwill with its patron.

    static constexpr void fields(auto& field) {
        field("noun", &PortRules::noun, {1, 32});
        field("fuel_price", &PortRules::fuelPrice,
              between(galaxy::credits(1), galaxy::credits(10'000)).per(10));
        field("cabin_room", &PortRules::cabinRoom, {0, 10'000});
        field("restocks", &PortRules::restocks);
        field("trade_in_percent", &PortRules::tradeInPercent, {0, 100});
        field("unlisted_hull_price", &PortRules::unlistedHullPrice, wholeCredits);
        field("post_margin_percent", &PortRules::postMarginPercent, {0, 50});
        field("goodwill_percent", &PortRules::goodwillPercent, {0, 50});
    }
};

/// The terms on which a lamp tower takes a ship in. To any other ship its mouth is a wall.
struct HarbourRules {
    Ref<flight::Hull> tower;
    flight::Speed speedLimit = flight::Speed::of(10);
    int headingLimitDegrees = 25;
    /// For being brought in without a pilot's ticket. With none, the pilot will not come.
    std::optional<Credits> pilotage;

    [[nodiscard]] constexpr Angle headingLimit() const { return degrees(headingLimitDegrees); }

    static constexpr void fields(auto& field) {
        field("tower", &HarbourRules::tower);
        field("speed_limit", &HarbourRules::speedLimit,
              between(flight::Speed::of(4), flight::Speed::of(100)));
        field("heading_limit_degrees", &HarbourRules::headingLimitDegrees, {10, 80});
        field("pilotage", &HarbourRules::pilotage, wholeCredits);
    }
};

/// How a ship with the right outfit gets from one galaxy to another.
enum class CrossingKind : std::uint8_t {
    Headlands, ///< From a headland to the one that it faces, on a full tank.
    Leap,      ///< From anywhere to the next galaxy. It uses the outfit up, and clears the record.
};
constexpr auto namesOf(CrossingKind) {
    return names("headlands", "leap");
}

struct VoyageRules {
    Ticks countdown = seconds(5);
    CrossingKind crossing{};
    Length skip = Length::of(50'000);
    Length skipClearance = Length::of(90'000); ///< From a planet or sun ahead, when a skip ends.
    /// A skip at the planet ends this far from its centre, in place of being refused.
    std::optional<Length> offing;
    bool fixedLuck{}; ///< It follows from the skipper's seed and jumps, and not from the sitting.
    bool sunFuel{};   ///< Scoops take fuel from close to a sun.
    Odds falseLamp;   ///< That a jump is drawn off its lane.
    Ticks falseLampHold; ///< For which its keepers then stop the ship from jumping on.
    Ticks checkInterval = seconds(15); ///< Between draws from the spawn table.
    Ticks rescueWait = seconds(5);
    Odds wreckage; ///< That a blow through the shields wrecks a given cargo or fragile outfit.
    std::optional<Ref<Encounter>> answersFlare;

    static constexpr void fields(auto& field) {
        constexpr Limits wait = between(seconds(1), seconds(120)).per(ticksPerSecond);
        field("countdown_seconds", &VoyageRules::countdown, wait);
        constexpr Limits stretch = between(Length::of(30'000), Length::of(200'000));
        field("crossing", &VoyageRules::crossing);
        field("skip", &VoyageRules::skip, stretch);
        field("skip_clearance", &VoyageRules::skipClearance, stretch);
        field("offing", &VoyageRules::offing, between(Length::of(56'000), Length::of(90'000)));
        field("fixed_luck", &VoyageRules::fixedLuck);
        field("sun_fuel", &VoyageRules::sunFuel);
        field("false_lamp", &VoyageRules::falseLamp);
        field("false_lamp_seconds", &VoyageRules::falseLampHold, wait);
        field("check_seconds", &VoyageRules::checkInterval, wait);
        field("rescue_seconds", &VoyageRules::rescueWait, wait);
        field("wreckage", &VoyageRules::wreckage);
        field("answers_flare", &VoyageRules::answersFlare);
    }
};

struct LawRules {
    int wantedFrom = worstOffences; ///< The record at which patrols attack on sight.
    int forKillingLaw{};
    int forKillingInnocent{};
    int keptPercent{}; ///< Of the record, after a jump.
    Credits fine;      ///< For each point of it.
    bool lifeboatPardons{};

    static constexpr void fields(auto& field) {
        field("wanted_from", &LawRules::wantedFrom, {1, worstOffences});
        field("for_killing_law", &LawRules::forKillingLaw, {0, worstOffences});
        field("for_killing_innocent", &LawRules::forKillingInnocent, {0, worstOffences});
        field("kept_percent", &LawRules::keptPercent, {0, 100});
        field("fine", &LawRules::fine, wholeCredits);
        field("lifeboat_pardons", &LawRules::lifeboatPardons);
    }
};

/// The `[career]` table.
struct CareerFigures {
    /// Only the outfits, ranks and standings of this catalogue are in use. A pack that wants its
    /// own in place of the game's, not beside them, gives them all a catalogue and names it here.
    std::string catalogue;
    StartRules start;
    WingmanRules wingman;
    PartnerRules partner;
    PortRules port;
    MarketRules market;
    JobRules jobs;
    LaneRules lanes;
    LossRules loss;
    HarbourRules harbour;
    VoyageRules voyage;
    LawRules law;

    static constexpr void fields(auto& field) {
        field("catalogue", &CareerFigures::catalogue, {0, 64});
        field("start", &CareerFigures::start);
        field("wingman", &CareerFigures::wingman);
        field("partner", &CareerFigures::partner);
        field("port", &CareerFigures::port);
        field("market", &CareerFigures::market);
        field("jobs", &CareerFigures::jobs);
        field("lanes", &CareerFigures::lanes);
        field("loss", &CareerFigures::loss);
        field("harbour", &CareerFigures::harbour);
        field("voyage", &CareerFigures::voyage);
        field("law", &CareerFigures::law);
    }
};

/// The career's part of the content.
struct CareerRules {
    CareerFigures figures;
    Rows<Outfit> outfits;
    Rows<Rank> ranks;
    Rows<Standing> standings;
    Rows<Patron> patrons;
    Rows<Encounter> encounters;
    Rows<Tiding> tidings;
    Rows<Salvage> salvage;
    Rows<Mission> missions;
    Rows<Lesson> lessons;

    static constexpr void fields(auto& field) {
        field("career", &CareerRules::figures);
        field("outfits", &CareerRules::outfits);
        field("ranks", &CareerRules::ranks);
        field("standings", &CareerRules::standings);
        field("patrons", &CareerRules::patrons);
        field("encounters", &CareerRules::encounters);
        field("tidings", &CareerRules::tidings);
        field("salvage", &CareerRules::salvage);
        field("missions", &CareerRules::missions);
        field("lessons", &CareerRules::lessons);
    }
};

/// What limits cannot express, in `content.career`. The chart need not have been grown.
void findCareerFaults(const Content& content, RowFaults& faults);

} // namespace twinwake::game
