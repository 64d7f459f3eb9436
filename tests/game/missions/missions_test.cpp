#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"
#include "twinwake/game/goodwill.hpp"
#include "twinwake/game/story.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::game {
namespace {

constexpr std::string_view errands = R"(
[missions.letter]
title = "A letter"
board = true
to = { jumps = 1 }
pay = 777

[missions.crates]
title = "Crates"
board = true
to = { jumps = 3, danger = ["low", "moderate"] }
tonnes = 15
pay = 10
pay_per_jump = 100
brief = "{skipper}: from {from} to {to} for {pay}."

[missions.pests]
title = "Pests"
board = true
story = true
when = { after = ["letter"], least_kills = 1 }
to = { jumps = 1 }
hunt = { hull = "gaff", count = 2 }
pay = 50
reward = { outfits = ["trawl"], kills = 10, pardon = true, next = { mission = "thanks" } }

[missions.thanks]
title = "Thanks"
pay = 5
pursuit = { encounter = "moths", percent = 100 }
)";

/// A career with those errands on the boards, which flies by leaps.
struct ErrandRunner : test::Sortie {
    ErrandRunner()
        : Sortie{test::skipper({}, test::withPack(errands)), 1, test::withPack(errands)} {
        dock();
    }

    [[nodiscard]] Ref<Mission> mission(std::string_view id) const {
        return test::ref<Mission>(id, content);
    }
    std::optional<Job> offer(std::string_view id) {
        return offerOf(mission(id), commander(), content);
    }
    Job accept(std::string_view id) {
        REQUIRE(reply(AcceptJob{mission(id)}) == "done");
        return commander().jobs.back();
    }
    void sailTo(galaxy::SystemId system) {
        order(Launch{});
        arriveAt(system);
        dock();
    }
    const flight::Ship& quarry() {
        return *nearestTo(career.world, {}, [this](const flight::Ship& ship) {
            return isQuarry(career, ship.handle);
        });
    }
};

} // namespace

TEST_CASE("a job pays a quarter more for each jump, for each step of danger at its goal") {
    ErrandRunner runner;
    std::set<galaxy::Danger> seen;
    for (runner.commander().jumps = 0; runner.commander().jumps < 20; ++runner.commander().jumps) {
        const Job job = runner.offer("crates").value();
        const galaxy::Danger danger = runner.content.chart[job.to.value()].danger;
        CHECK(job.pay == galaxy::credits(danger == galaxy::Danger::Low ? 310 : 385));
        seen.insert(danger);
    }
    CHECK(seen.size() == 2);
}

TEST_CASE("a job with no conditions is on every board that is open to the skipper") {
    const Content& content = test::withPack(errands);
    Commander commander = test::skipper({}, content);
    for (int index = 0; index < content.chart.systemsPerGalaxy; index += 7) {
        commander.system = {2, index};
        const std::vector<Job> board = jobBoard(commander, content);
        const auto job =
            std::ranges::find(board, test::ref<Mission>("letter", content), &Job::mission);
        const std::vector<galaxy::Jump> neighbours = jumpsFrom(content.chart, commander.system);
        REQUIRE((job != board.end()) == isOpenTo(commander, commander.system, content));
        if (job == board.end()) continue;
        CHECK(job->pay == galaxy::credits(777));
        CHECK(std::ranges::count(neighbours, job->to.value(), &galaxy::Jump::to) == 1);
    }
}

TEST_CASE("a board usually holds five to eight jobs, and the first has a choice") {
    const Content& content = test::standard();
    Commander commander = test::skipper();
    CHECK(jobBoard(commander, content).size() >= 3);
    int jobs = 0;
    int thin = 0;
    for (int index = 0; index < 100; ++index) {
        commander.system = {1, index};
        const auto count = static_cast<int>(jobBoard(commander, content).size());
        jobs += count;
        thin += count < 2 ? 1 : 0;
    }
    CHECK(jobs >= 500);
    CHECK(jobs <= 800);
    CHECK(thin <= 15);
}

TEST_CASE("taking a job sets the course, unless there is one") {
    ErrandRunner runner;
    const Job first = runner.accept("letter");
    CHECK(runner.commander().destination == first.to);
    runner.accept("crates");
    CHECK(runner.commander().destination == first.to);
}

TEST_CASE("a delivery is paid on docking where it was bound, and nowhere else") {
    ErrandRunner runner;
    const Job job = runner.accept("letter");
    CHECK(refusedFor(runner.order(AcceptJob{job.mission}), Hindrance::NotOnBoard));
    runner.sailTo(job.from);
    CHECK(runner.commander().cash == galaxy::credits(240));
    runner.sailTo(job.to.value());
    CHECK(runner.commander().cash == galaxy::credits(240 + 777));
    CHECK(runner.commander().jobsDone == 1);
    CHECK(runner.commander().jobs.empty());
    CHECK(runner.career.finishedHere == Jobs{job});
    CHECK(runner.offer("letter"));
}

TEST_CASE("a board is the same after a reload, and whatever other jobs there are") {
    ErrandRunner runner;
    const test::Mooring reloaded{runner.commander(), 99, runner.content};
    std::vector<Job> board = jobBoard(runner.commander(), runner.content);
    CHECK(jobBoard(reloaded.career.commander, runner.content) == board);
    std::erase_if(board, [&](const Job& job) { return job.mission >= runner.mission("letter"); });
    CHECK(jobBoard(runner.commander(), test::standard()) == board);
}

TEST_CASE("a job's place meets its filter, and its cargo takes up the hold until it is given up") {
    ErrandRunner runner;
    const Ref<Goods> kelp = test::ref<Goods>("kelp");
    stow(runner.commander(), kelp, 4);
    CHECK(test::refusedAs<HoldTooSmall>(runner.order(AcceptJob{runner.mission("crates")})));
    unload(runner.commander(), kelp, 1);
    const Job letter = runner.accept("letter");
    const Job job = runner.accept("crates");
    const galaxy::Chart& chart = runner.content.chart;
    const galaxy::System& to = chart[job.to.value()];
    CHECK(route(chart, job.from, to.id).value().size() == 3);
    CHECK(to.danger <= galaxy::Danger::Moderate);
    CHECK(taskOf(job, runner.commander(), runner.content) == "Take 15 t to " + to.name + ".");
    CHECK(wordsFor(runner.content.career.missions[job.mission].brief, job, runner.commander(),
                   runner.content) == "Skipper: from " + chart[job.from].name + " to " + to.name +
                                          " for " + chart.textOf(job.pay) + ".");
    CHECK(roomFor(runner.commander(), kelp, runner.content) == 0);

    CHECK_FALSE(runner.order(GiveUpJob{1}));
    CHECK(runner.commander().jobs == Jobs{letter});
    CHECK(roomFor(runner.commander(), kelp, runner.content) == 15);
}

TEST_CASE("only so many jobs can be in hand") {
    ErrandRunner runner;
    std::size_t taken = 0;
    while (assignJob(runner.commander(), runner.mission("thanks"), {}, runner.content))
        ++taken;
    CHECK(taken == 12);
    CHECK(refusedFor(runner.order(AcceptJob{runner.mission("letter")}), Hindrance::TooManyJobs));
}

TEST_CASE("a hunt waits for its conditions, needs every kill, and pays its rewards anywhere") {
    ErrandRunner runner;
    Commander& commander = runner.commander();
    commander.kills = 1;
    CHECK_FALSE(runner.offer("pests"));
    runner.sailTo(runner.accept("letter").to.value());
    const Job job = runner.accept("pests");

    runner.order(Launch{});
    runner.arriveAt(job.to.value());
    CHECK(runner.heard<QuarrySighted>().size() == 1);
    runner.shootDown(runner.quarry());
    runner.dock();
    CHECK(commander.jobs[0].left == 1);

    runner.order(Launch{});
    runner.arriveAt(job.to.value());
    runner.shootDown(runner.quarry());
    CHECK(taskOf(commander.jobs[0], commander, runner.content) == "Report at any harbour.");
    runner.arriveAt(job.from);
    const Credits before = commander.cash;
    commander.offences = 20;
    runner.dock();
    CHECK(commander.cash == before + galaxy::credits(50));
    CHECK(commander.kills == 1 + 2 + 10);
    CHECK(commander.offences == 0);
    CHECK(can(commander, Ability::Scoops, runner.content));
    CHECK(commander.jobs[0].mission == runner.mission("thanks"));
    CHECK(storyOf(commander, runner.content).done == 1);
    CHECK_FALSE(runner.offer("pests"));
}

TEST_CASE("an assigned job may be bound for another galaxy, and draws its pursuers") {
    ErrandRunner runner;
    constexpr galaxy::SystemId farAway{5, 9};
    assignJob(runner.commander(), runner.mission("thanks"), farAway, runner.content,
              galaxy::credits(60));
    runner.order(Launch{});
    runner.arriveAt(farAway);
    runner.quiet = false;
    runner.run(seconds(15));
    CHECK(test::countFlying(runner.career.world, test::ref<flight::Hull>("moth")) >= 2);
    runner.dock();
    CHECK(runner.commander().cash == galaxy::credits(300));
}

TEST_CASE("the lifeboat leaves a job's cargo behind, but not a letter") {
    ErrandRunner runner;
    fit(runner.commander().boat, test::ref<Outfit>("lifeboat"), {}, runner.content);
    const Job letter = runner.accept("letter");
    runner.accept("crates");
    runner.order(Launch{});
    REQUIRE_FALSE(runner.order(TakeToLifeboat{}));
    runner.runUntilDown();
    CHECK(runner.commander().jobs == Jobs{letter});
}

} // namespace twinwake::game
