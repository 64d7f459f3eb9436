#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using namespace twinwake::game;
using test::systemCalled;

namespace {

const Rules& classic() {
    return storage::builtInRules(storage::RuleSet::Classic);
}

Commander veteranAt(galaxy::SystemId system, int kills, Mission mission) {
    Commander commander{
        .system = system, .cash = galaxy::credits(9'000), .kills = kills, .mission = mission};
    commander.ship = {.lasers = flight::frontAndRear(flight::Laser::Military),
                      .energyUnit = flight::EnergyUnit::Extra,
                      .missiles = 4};
    return commander;
}

/// Flies real voyages along the safest route, and like a player goes back to a save when killed.
void journey(Career& career, galaxy::SystemId goal) {
    for (int legs = 0; career.commander.system != goal; ++legs) {
        REQUIRE(legs < 300);
        for (const Item item : {Item::Fuel, Item::Missile, Item::Ecm, Item::EnergyBomb})
            equip(career.commander, item);
        const Commander saved = career.commander;
        const auto route = galaxy::route(saved.system, goal, galaxy::RouteKind::Safest);
        if (travel(career, route.value().front().to, classic()))
            career = beginCareer(saved, career.random.next(), classic());
    }
}

} // namespace

TEST_CASE("the Constrictor mission plays from its briefing to its reward") {
    Career career = beginCareer(veteranAt(systemCalled("Usleri", 2), 256, {}), 3, classic());
    CHECK(!career.briefing); // Loading is not a docking.
    const galaxy::SystemId neighbour = galaxy::jumpsFrom(orarra).front().to;
    journey(career, galaxy::jumpsFrom(career.commander.system).front().to);
    REQUIRE(career.briefing == Briefing::Hunt);

    Commander before;
    for (int visits = 0; career.commander.mission == Mission::Hunting; ++visits) {
        REQUIRE(visits < 200);
        journey(career, neighbour);
        before = career.commander;
        journey(career, orarra);
    }
    CHECK(career.briefing == Briefing::HuntReward);
    CHECK(career.commander.mission == Mission::HuntPaid);
    CHECK(career.commander.kills >= before.kills + 257);
    CHECK(career.commander.cash > before.cash + galaxy::credits(3'400)); // Less the shopping.
}

TEST_CASE("the Thargoid plans mission plays from its summons to its reward") {
    const galaxy::SystemId neighbour = galaxy::jumpsFrom(ceerdi).front().to;
    Career career = beginCareer(veteranAt(ceerdi, 1'280, Mission::HuntPaid), 3, classic());
    journey(career, neighbour);
    REQUIRE(career.briefing == Briefing::Summons);
    CHECK(missionLogOf(career.commander).goal == ceerdi);
    journey(career, ceerdi);
    REQUIRE(career.briefing == Briefing::Plans);
    journey(career, birera);
    CHECK(career.briefing == Briefing::PlansReward);
    CHECK(career.commander.ship.energyUnit == flight::EnergyUnit::Naval);
    CHECK(career.commander.kills > 1'280 + 256);
    CHECK(missionLogOf(career.commander).received.size() == 5);
}

TEST_CASE("missions wait for enough kills in the right galaxy, and pay exactly") {
    const auto due = [](int galaxy, int kills, Mission mission) {
        Commander commander = veteranAt({galaxy, 0}, kills, mission);
        return advanceMissions(commander);
    };
    CHECK(!due(1, 255, Mission::NotBegun));
    CHECK(due(1, 256, Mission::NotBegun) == Briefing::Hunt);
    CHECK(!due(3, 9'000, Mission::NotBegun));
    CHECK(!due(3, 1'279, Mission::HuntPaid));
    CHECK(!due(2, 9'000, Mission::HuntPaid));

    Commander commander = veteranAt({3, 0}, 2'000, Mission::ConstrictorDestroyed);
    CHECK(advanceMissions(commander) == Briefing::HuntReward);
    CHECK(commander.cash == galaxy::credits(14'000));
    CHECK(commander.kills == 2'256);
    CHECK(commander.mission == Mission::HuntPaid); // One step a docking.
}

TEST_CASE("the log tells a pilot who already has the kills to dock") {
    const auto task = [](int kills) {
        return missionLogOf(veteranAt({1, 0}, kills, Mission::NotBegun)).task;
    };
    CHECK(task(255).ends_with("256 kills (you have 255)."));
    CHECK(task(256).ends_with("when you next dock in this galaxy."));
}

TEST_CASE("the gossip leads from Xeer to Orarra, and only during the hunt") {
    struct Lead {
        int galaxy;
        std::string_view at, mentions;
    };
    for (const Lead& lead : {Lead{1, "Xeer", "Reesdice"},
                             {1, "Reesdice", "Arexe"},
                             {1, "Arexe", "galactic"},
                             {2, "Cearso", "Errius"},
                             {2, "Errius", "Inbibe"},
                             {2, "Inbibe", "Ausar"},
                             {2, "Ausar", "Usleri"},
                             {2, "Usleri", "Orarra"},
                             {2, "Orarra", "this system"}}) {
        Commander commander = veteranAt(systemCalled(lead.at, lead.galaxy), 256, Mission::Hunting);
        CHECK(gossipFor(commander).value().find(lead.mentions) != std::string::npos);
        if (lead.at == "Arexe" || lead.at == "Orarra")
            CHECK(!leadFor(commander));
        else
            CHECK(leadFor(commander) == systemCalled(lead.mentions, lead.galaxy));
        CHECK(!missionLogOf(commander).goal);
        commander.mission = Mission::HuntPaid;
        CHECK(!gossipFor(commander));
    }
}

TEST_CASE("the latest lead is remembered away from the trail, and older news does not replace it") {
    Commander commander = veteranAt(galaxy::lave, 256, Mission::Hunting);
    const auto goalAfterDocking = [&commander](std::string_view name, int galaxy) {
        commander.system = systemCalled(name, galaxy);
        advanceMissions(commander);
        return missionLogOf(commander).goal;
    };
    CHECK(goalAfterDocking("Lave", 1) == reesdice);
    CHECK(goalAfterDocking("Reesdice", 1) == systemCalled("Arexe", 1));
    CHECK(goalAfterDocking("Lave", 1) == systemCalled("Arexe", 1));
    CHECK(missionLogOf(commander).task.find("from Reesdice") != std::string::npos);
    CHECK_FALSE(goalAfterDocking("Arexe", 1));
    CHECK_FALSE(goalAfterDocking("Lave", 1));
    commander.system = {2, 0};
    CHECK(missionLogOf(commander).task.find("somewhere in galaxy 2") != std::string::npos);
    CHECK(goalAfterDocking("Cearso", 2) == systemCalled("Errius", 2));
    CHECK(goalAfterDocking("Ausar", 2) == systemCalled("Usleri", 2));
    CHECK(goalAfterDocking("Cearso", 2) == systemCalled("Usleri", 2));
    CHECK_FALSE(goalAfterDocking("Orarra", 2));
    CHECK(goalAfterDocking("Usleri", 2) == orarra);
}

TEST_CASE("a Constrictor that gets away is not a Constrictor destroyed") {
    test::Sortie sortie{veteranAt(orarra, 256, Mission::Hunting)};
    sortie.place(flight::ShipType::Constrictor, vectorOf(80'000, 0, 0));
    sortie.run(beats(1));
    CHECK(countFlying(sortie.career.world, flight::ShipType::Constrictor) == 0);
    CHECK(sortie.career.commander.mission == Mission::Hunting);
}
