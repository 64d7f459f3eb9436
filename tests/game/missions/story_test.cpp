#include "support/careers.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/game/story.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

std::vector<Job> chaptersOffered(const Commander& commander) {
    std::vector<Job> board = jobBoard(commander, test::standard());
    std::erase_if(board, [](const Job& job) { return !missionOf(job, test::standard()).story; });
    return board;
}

/// In any harbour of any reach, broke and wanted, 31 days after being hated by all.
void fallOnHardTimes(Commander& commander, Random& random) {
    const galaxy::Chart& chart = test::standard().chart;
    commander.system = random.pick(chart.systemsOf(random.between(1, 9))).id;
    commander.cash = {};
    commander.offences = worstOffences;
    commander.goodwill.values.fill(-mostGoodwill);
    for (int day = 0; day < 31; ++day, ++commander.jumps)
        forgive(commander);
    ageLanes(commander, test::standard());
}

} // namespace

TEST_CASE("no chapter is lost by being failed or given up, wherever and however the skipper is") {
    const Content& content = test::standard();
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random = Random::stream(seed);
        test::Mooring mooring;
        Commander& commander = mooring.commander();
        for (int chapter = 0; chapter < 21; ++chapter) {
            CAPTURE(seed);
            CAPTURE(chapter);
            CHECK(storyOf(commander, content).done == chapter);
            fallOnHardTimes(commander, random);
            const std::vector<Job> offers = chaptersOffered(commander);
            REQUIRE_FALSE(offers.empty());
            const Ref<Mission> mission = offers[seed % offers.size()].mission;
            CHECK(nextInStory(commander, content).find(content.career.missions[mission].title) !=
                  std::string::npos);
            REQUIRE(mooring.reply(AcceptJob{mission}) == "done");
            REQUIRE(mooring.reply(GiveUpJob{0}) == "done");
            REQUIRE(mooring.reply(AcceptJob{mission}) == "done");
            commander.jobs[0].failed = true;
            finishJobs(commander, content);
            REQUIRE(mooring.reply(AcceptJob{mission}) == "done");
            commander.jobs[0].left = 0;
            commander.system = commander.jobs[0].to.value();
            finishJobs(commander, content);
        }
        CHECK(storyOf(commander, content).total == 21);
        CHECK(chaptersOffered(commander).empty());
        CHECK(nextInStory(commander, content).starts_with("The story is told."));
        // One ending lights every lane for good, and the other leaves them to be kept by hand.
        commander.jumps = 400;
        CHECK(ageLanes(commander, content).has_value() == (seed % 2 == 0));
    }
}

TEST_CASE("the lesson in trading is set where there is a profit to be made") {
    const Content& content = test::standard();
    for (const galaxy::Jump& first : jumpsFrom(content.chart, content.chart.start)) {
        Commander commander = test::skipper();
        commander.done.add(test::ref<Mission>("ticket"));
        commander.system = first.to;
        const galaxy::SystemId to = chaptersOffered(commander).at(0).to.value();
        CHECK(content.chart[to].economy != content.chart[first.to].economy);
    }
}

TEST_CASE("the journal says how long to wait when the story has nothing yet") {
    Commander commander = test::skipper();
    for (const std::string_view id : {"ticket", "first_cargo", "old_fairway", "first_moths"})
        commander.done.add(test::ref<Mission>(id));
    commander.jumps = 5;
    CHECK(nextInStory(commander, test::standard()).ends_with("will send word in 3 jumps."));
}

} // namespace twinwake::game
