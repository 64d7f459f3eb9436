#include "support/careers.hpp"
#include "twinwake/game/equipment.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {

TEST_CASE("ranks and standings change at their thresholds") {
    const Content& content = test::standard();
    CHECK(rankOf(2, content).id == "passenger");
    CHECK(rankOf(3, content).id == "bailer");
    CHECK(nextRank(3, content)->kills == 12);
    CHECK(rankOf(70'000, content).id == "leading_light");
    CHECK(nextRank(600, content) == nullptr);
    CHECK(standingOf(0, content).id == "in_good_odour");
    CHECK(standingOf(29, content).id == "in_the_book");
    CHECK(standingOf(30, content).id == "posted");
}

TEST_CASE("one row adds a rank, in its place on the ladder") {
    const Content& content = test::withPack("[ranks.cook]\ntitle = \"Cook\"\nkills = 6");
    CHECK(nextRank(3, content)->id == "cook");
    CHECK(rankOf(11, content).id == "cook");
    CHECK(rankOf(12, content).id == "deckhand");
}

TEST_CASE("each illegal cargo counts by its own score") {
    Commander commander = test::skipper();
    for (const char* id : {"moonrake", "false_lamps", "tea"})
        stow(commander, test::ref<Goods>(id), 3);
    CHECK(contraband(commander, test::standard()) == 3 * 1 + 3 * 3);
}

TEST_CASE("what was paid is shared out without overflow") {
    Commander commander = test::skipper();
    const Ref<Goods> tea = test::ref<Goods>("tea");
    stow(commander, tea, 1'000'000, mostCash);
    unload(commander, tea, 750'000);
    CHECK(commander.paid[tea] == mostCash / 4);
}

TEST_CASE("a commander in a hull that cannot fly, or on a hunt with no quarry, is refused") {
    Commander commander = test::skipper();
    CHECK_FALSE(faultIn(commander, test::standard()));
    commander.jobs.add({.mission = test::ref<Mission>("mailbag"), .left = 1});
    CHECK(faultIn(commander, test::standard()));
    commander = test::skipper();
    commander.boat.hull = test::ref<flight::Hull>("lamp_tower");
    CHECK(faultIn(commander, test::standard()));
}

TEST_CASE("career content that could not be played is a fault of its pack") {
    const auto faulty = [](std::string_view toml, std::string_view cause) {
        const std::string faults = test::faultsOf(toml);
        CAPTURE(faults);
        CHECK(faults.find(cause) != std::string::npos);
    };
    faulty("[ranks.passenger]\nkills = 1", "a rank at 0 kills");
    faulty("[career]\ncatalogue = \"none\"", "a standing at 0 offences");
    faulty("[career.start]\nhull = \"cask\"", "can be flown");
    faulty("[career.harbour]\ntower = \"coble\"", "station family");
    faulty("[outfits.bolt]\nhold = 3", "nothing else");
    faulty("[encounters.x]\nships = [{ spawns = [] }]", "some weight");
    faulty("[encounters.x]\nships = [{ spawns = [{ hull = \"lamp_tower\" }] }]", "cannot turn up");
    faulty("[missions.x]\ntitle = \"X\"\nboard = true", "needs a `to`");
    faulty("[missions.x]\ntitle = \"X\"\nto = { jumps = 3, most_jumps = 2 }", "no less than");
    faulty("[missions.x]\ntitle = \"X\"\nbrief = \"To {too}\"", "too");
    faulty("[lessons.x]\ntitle = \"X\"\nexercises = [{ aim = \"fight\" }]", "needs a `hull`");
}

} // namespace twinwake::game
