#include "support/files.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/storage/duel_options.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {

TEST_CASE("a duel set-up of format 1 loads whole, and comes back as it was saved") {
    const DuelOptions options = loadDuelOptions({test::fixture("duel")});
    CHECK(options.crew ==
          game::Crew{std::nullopt, flight::PilotKind::Ace, flight::PilotKind::Rookie});
    CHECK(options.ruleSet == RuleSet::Classic);
    CHECK(options.bestOf == 5);
    CHECK(options.arena == game::Arena::Station);
    CHECK(options.teams == Teams::OneAndThree);
    CHECK(options.friendlyFire);
    CHECK(options.hitsToWin[0] == 20);
    CHECK(options.loadouts[0] == flight::Loadout{flight::ShipType::Viper,
                                                 frontAndRear(flight::Laser::Beam),
                                                 flight::EnergyUnit::Naval, 4, false});

    const test::ScratchFolder folder;
    CHECK(loadDuelOptions({folder.path()}) == DuelOptions{});
    saveDuelOptions(options, {folder.path()});
    CHECK(loadDuelOptions({folder.path()}) == options);
}

TEST_CASE("a duel set-up with a mistake is refused by place, and left as it is") {
    const DuelOptions sound = loadDuelOptions({test::fixture("duel")});
    for (const auto& [right, wrong, place] : {std::array{"\"viper\"", "\"coriolis\"", "ship"},
                                              {"\"best_of\": 5", "\"best_of\": 4", "best_of"},
                                              {"\"ace\"", "\"wizard\"", "computer"},
                                              {"\"format\": 1", "\"format\": 2", "format"}}) {
        std::string text = readFile(test::fixture("duel/duel.json"), kilobyte);
        text.replace(text.find(right), std::string_view{right}.size(), wrong);
        const test::ScratchFolder folder;
        const auto file = folder.write("duel.json", text);
        CHECK_THROWS_WITH_AS(saveDuelOptions(sound, {folder.path()}), doctest::Contains{place},
                             FileError);
        CHECK(readFile(file, kilobyte) == text);
    }
}

} // namespace twinwake::storage
