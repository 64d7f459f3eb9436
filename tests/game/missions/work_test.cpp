#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::game {
namespace {

using galaxy::credits;

/// Just launched, with one job for the next system that pays 1,000.
struct Employed : test::Sortie {
    explicit Employed(std::string_view id, const Commander& skipper = test::skipper())
        : Sortie{skipper} {
        assignJob(commander(), test::ref<Mission>(id), test::firstJump().to, content,
                  credits(1'000));
    }

    Job& job() { return commander().jobs[0]; }
    void arrive() { arriveAt(test::firstJump().to); }

    void passMark(int speed, flight::SeatIndex seat = 0) {
        own(seat).pose.position = career.marks[0].place;
        own(seat).speed = flight::Speed::of(speed);
        run(beats(1));
    }

    Credits payAtDocking() {
        const Credits before = commander().cash;
        dock();
        CHECK(commander().jobs.empty());
        return commander().cash - before;
    }
};

/// With the first lane dark, and the job of relighting it.
Commander lamplighter() {
    Commander commander = test::skipper();
    darken(commander, {commander.system, test::firstJump().to}, test::standard());
    test::Mooring mooring{commander};
    REQUIRE(mooring.reply(AcceptJob{test::ref<Mission>("dark_lane")}) == "done");
    return mooring.commander();
}

/// Sends an encounter at the first check in open water, and nothing else.
test::Sortie meeting(std::string_view encounter, int tea = 0) {
    const Content& content = test::withPack(
        "[missions.bait]\ntitle = \"Bait\"\npursuit = { percent = 100, encounter = \"" +
        std::string{encounter} + "\" }\n");
    test::Sortie sortie{test::skipper({}, content), 1, content};
    stow(sortie.commander(), test::ref<Goods>("tea", content), tea);
    assignJob(sortie.commander(), test::ref<Mission>("bait", content), {}, content);
    sortie.arriveAt(test::firstJump().to);
    sortie.quiet = false;
    sortie.runUntil([&] { return sortie.career.encounters.affair.underWay(); }, seconds(60));
    sortie.quiet = true;
    return sortie;
}

} // namespace

TEST_CASE("the boards hold ten kinds of work, apart from the story") {
    std::set<JobKind> kinds;
    for (const Mission& mission : test::standard().career.missions)
        if (mission.board && !mission.story) kinds.insert(kindOf(mission));
    using enum JobKind;
    for (const JobKind kind : {Freight, Rush, Passengers, Escort, Bounty, Salvage, Survey, Rescue,
                               Smuggling, Relighting})
        CHECK(kinds.contains(kind));
}

TEST_CASE("rush post that is late pays 30%") {
    for (const auto& [allowed, pay] : {std::pair{60, 1'000}, std::pair{1, 300}}) {
        Employed sortie{"rush_post"};
        sortie.job().due = seconds(allowed).raw;
        sortie.arrive();
        sortie.run(seconds(2));
        CHECK(sortie.payAtDocking() == credits(pay));
    }
}

TEST_CASE("passengers need berths, and pay less after a fright") {
    CHECK(test::refusedAs<Shortfall>(
        whyNotCarry(test::skipper(), test::standard().career.missions[test::ref<Mission>("choir")],
                    test::standard())));
    Employed sortie{"passenger"};
    sortie.arrive();
    sortie.place("cobble", vectorOf(0, 0, 200));
    sortie.runUntil([&] { return sortie.job().upset > 0; }, seconds(20));
    const Credits fare = sortie.payAtDocking();
    CHECK((fare <= credits(970) && fare >= credits(400)));
}

TEST_CASE("soundings are flown through at any speed, and wreckage must be crept up on") {
    Employed survey{"soundings"};
    survey.arrive();
    for (int ring = 0; ring < 6; ++ring)
        survey.passMark(28);
    CHECK(survey.payAtDocking() == credits(1'000));

    Employed salvage{"wreck"};
    salvage.arrive();
    salvage.passMark(28);
    CHECK(salvage.job().left == 4);
    salvage.passMark(4);
    CHECK(salvage.job().left == 3);
    salvage.dock();
    CHECK(salvage.job().left == 3);
}

TEST_CASE("the lander can go down to a job while the harbour pilot has the helm") {
    Employed sortie{"cocklers", test::skipper({"pilots_ticket"})};
    sortie.arrive();
    REQUIRE_FALSE(sortie.order(ToggleHarbourPilot{}));
    sortie.runUntil(
        [&] { return !sortie.order(Descend{}) || sortie.career.phase == Phase::Docked; });
    CHECK(sortie.career.descent.job == 0);
    CHECK_FALSE(sortie.career.harbourPilot);
}

TEST_CASE("an escort fails with the ship that it was to keep") {
    Employed sortie{"lone_collier"};
    sortie.arrive();
    sortie.shootDown(*sortie.career.world.find(sortie.career.encounters.affair.charge));
    CHECK(sortie.job().failed);
    CHECK(sortie.payAtDocking() == Credits{});
}

TEST_CASE("pickets search a smuggler who lingers in their reach") {
    Employed sortie{"garden_ornaments"};
    sortie.arrive();
    sortie.runUntil([&] {
        sortie.order(Skip{});
        sortie.controls[0] = flyToDock(sortie.career, 0, sortie.content);
        return !sortie.career.marks.empty();
    });
    REQUIRE(sortie.career.marks.size() == 3);
    sortie.runUntil(
        [&] {
            if (sortie.career.marks.empty()) return true;
            sortie.own().pose.position = sortie.career.marks[0].place + vectorOf(900, 0, 0);
            return false;
        },
        seconds(3));
    CHECK(sortie.commander().offences == 14);
    CHECK(sortie.payAtDocking() == Credits{});
}

TEST_CASE("a dark lane is gone round by all but a pair of ships that are to relight it") {
    const galaxy::SystemId to = test::firstJump().to;
    Commander stranger = lamplighter();
    stranger.jobs.clear();
    CHECK(routeTo(stranger, to, test::standard()).value().size() > 1);

    Employed sortie{"mailbag", lamplighter()};
    CHECK(refusedFor(sortie.order(StartJump{}), Hindrance::NeedsTwo));
    REQUIRE_FALSE(sortie.order(Join{1}));
    REQUIRE_FALSE(sortie.order(StartJump{}));
    sortie.runUntil([&] { return inDarkLane(sortie.career); }, seconds(5));
    for (int left = 5; left > 0; --left) {
        sortie.passMark(20);
        CHECK(sortie.job().left == left);
        sortie.own().pose.position += vectorOf(0, 900, 0);
        sortie.passMark(20, 1);
    }
    CHECK(sortie.commander().darkLanes.empty());
    sortie.run(seconds(4));
    CHECK(sortie.commander().system == to);
}

TEST_CASE("a hired partner is enough to relight a lane") {
    Commander commander = lamplighter();
    commander.partner = true;
    Runner runner{test::shared(test::standard()), CareerSetup{commander, 1}};
    CHECK_FALSE(travel(runner, test::firstJump().to));
    CHECK(runner.state<Career>().commander.darkLanes.empty());
}

TEST_CASE("lanes go dark as the days pass, and never cut a harbour off") {
    const Content& content = test::standard();
    for (std::int64_t luck = 1; luck <= 4; ++luck) {
        Commander commander = test::skipper();
        commander.luck = luck;
        for (; commander.jumps < 200; ++commander.jumps)
            ageLanes(commander, content);
        CHECK(commander.darkLanes.size() == 14);
        const auto away = jumpCountsFrom(content.chart, commander.system, commander.darkLanes);
        for (const galaxy::System& system : content.chart.systemsOf(1))
            CHECK(away[system.id.index]);
    }
}

TEST_CASE("a toll takes a quarter of the cargo, or else of the cash, and ends the matter") {
    for (const int tea : {0, 8}) {
        test::Sortie sortie = meeting("toll", tea);
        REQUIRE_FALSE(sortie.order(AnswerDemand{true}));
        CHECK(holdUsed(sortie.commander(), sortie.content) == tea * 3 / 4);
        CHECK(sortie.commander().cash == credits(tea == 0 ? 180 : 240));
        CHECK(nearestThreat(sortie.career.world, 0) == nullptr);
        CHECK(refusedFor(sortie.order(AnswerDemand{true}), Hindrance::NoDemand));
    }
}

TEST_CASE("those who ask a toll hold their fire for ten seconds") {
    test::Sortie sortie = meeting("toll");
    sortie.run(seconds(9));
    CHECK(tollAsked(sortie.career, sortie.content));
    CHECK(sortie.career.world.seats[0].tally.damageTaken == 0);
    sortie.run(seconds(2));
    CHECK_FALSE(tollAsked(sortie.career, sortie.content));
    CHECK(nearestThreat(sortie.career.world, 0) != nullptr);
}

TEST_CASE("a ship that called for help pays for it, and its faction remembers") {
    test::Sortie sortie = meeting("collier_in_trouble");
    for (const auto raiders = sortie.career.encounters.affair.quarry; const auto raider : raiders)
        sortie.shootDown(*sortie.career.world.find(raider));
    CHECK(sortie.heard<Thanked>().at(0).pay == credits(120));
    CHECK(sortie.commander().goodwill[test::ref<Patron>("carriers", sortie.content)] == 4);
}

} // namespace twinwake::game
