#include "support/content.hpp"
#include "support/library.hpp"
#include "twinwake/storage/duel_options.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

DuelOptions soundOptions() {
    return loadDuelOptions(Library{{test::fixture("duel")}}, test::standard());
}

std::string editedOptions(std::string_view right, std::string_view wrong) {
    std::string text = readFile(test::fixture("duel/duel.json"), kilobyte);
    return text.replace(text.find(right), right.size(), wrong);
}

TEST_CASE_FIXTURE(test::Shelf, "a duel set-up of format 2 loads whole, and comes back as saved") {
    const DuelOptions options = soundOptions();
    CHECK(options.crew ==
          game::Crew{std::nullopt, flight::PilotKind::Ace, flight::PilotKind::Rookie});
    CHECK(options.ruleSet == "classic");
    CHECK(options.bestOf == 5);
    CHECK(options.arena == test::ref<game::Arena>("lamp_foot"));
    CHECK(options.teams == Teams::OneAndThree);
    CHECK(options.friendlyFire);
    CHECK(options.hitsToWin[0] == 20);
    CHECK(options.loadouts[0] ==
          flight::Loadout{.hull = test::ref<flight::Hull>("cutter"),
                          .weapons = frontAndRear(test::ref<flight::Weapon>("auger")),
                          .recharge = flight::Energy::of(3),
                          .missiles = 4});

    CHECK(loadDuelOptions(library, test::standard()) == defaultDuelOptions(test::standard()));
    saveDuelOptions(options, library, test::standard());
    CHECK(loadDuelOptions(library, test::standard()) == options);
}

TEST_CASE_FIXTURE(test::Shelf, "a hull that duels do not offer gives way, and the file stays") {
    DuelOptions expected = soundOptions();
    expected.loadouts[0].hull = test::ref<flight::Hull>("coble");
    for (const char* hull : {"dart", "lamp_tower"}) {
        const std::string text = editedOptions("cutter", hull);
        const auto file = folder.write("duel.json", text);
        CHECK(loadDuelOptions(library, test::standard()) == expected);
        saveDuelOptions(expected, library, test::standard());
        CHECK(readFile(file, kilobyte) == text);
    }
}

TEST_CASE_FIXTURE(test::Shelf, "a duel set-up with a mistake is refused by place, and left") {
    for (const auto& [right, wrong, place] : {std::array{"\"cutter\"", "7", "seats[0].hull"},
                                              {"\"best_of\": 5", "\"best_of\": 4", "best_of"},
                                              {"\"ace\"", "\"wizard\"", "computer"},
                                              {"\"format\": 2", "\"format\": 3", "format"}}) {
        const std::string text = editedOptions(right, wrong);
        const auto file = folder.write("duel.json", text);
        CHECK_THROWS_WITH_AS(saveDuelOptions(soundOptions(), library, test::standard()),
                             doctest::Contains{place}, FileError);
        CHECK(readFile(file, kilobyte) == text);
    }
}

} // namespace
} // namespace twinwake::storage
