#include "legacy/old_content.hpp"
#include "support/careers.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

const Content& oldCareerContent() {
    return test::oldContent("standard");
}

galaxy::SystemId oldSystem(std::string_view name) {
    return systemNamed(oldCareerContent().chart, 1, name).value();
}

struct OldMooring : test::Mooring {
    explicit OldMooring(std::string_view system = "Lave", int cash = 100)
        : Mooring{newCommander(oldCareerContent()), 1, oldCareerContent()} {
        commander().system = oldSystem(system);
        commander().cash = galaxy::credits(cash);
    }

    [[nodiscard]] Ref<Goods> goods(std::string_view id) const {
        return test::ref<Goods>(id, content);
    }
    [[nodiscard]] Equip item(std::string_view typed, flight::View mount = {}) const {
        return {outfitNamed(typed, content).value(), mount};
    }
};

} // namespace

TEST_CASE("0.1's commander starts at Lave with 100 credits, a pulse laser and three missiles") {
    const Content& content = oldCareerContent();
    const Commander commander = newCommander(content);
    CHECK(commander.name == "Jameson");
    CHECK(commander.system == oldSystem("Lave"));
    CHECK(commander.cash == Credits{1'000});
    CHECK(commander.boat.missiles == 3);
    CHECK(commander.boat.weapons == flight::Mounts{{test::ref<flight::Weapon>("pulse", content)}});
    CHECK(holdSize(commander, content) == 20);
}

TEST_CASE("0.1's ship has a trade-in value, and its weapon the name that its chandler gives it") {
    const Content& content = oldCareerContent();
    const Commander commander = newCommander(content);
    CHECK(costToChange(commander, commander.boat, test::ref<flight::Hull>("lugger", content),
                       content) == galaxy::credits(9'000 - 2'400));
    CHECK(titleOf(test::ref<flight::Weapon>("pulse", content), content) == "Pulse Laser");
}

TEST_CASE("0.1's ranks and legal statuses change at its thresholds") {
    const Content& content = oldCareerContent();
    CHECK(rankOf(7, content).title == "Harmless");
    CHECK(rankOf(8, content).title == "Mostly Harmless");
    CHECK(rankOf(511, content).title == "Competent");
    CHECK(rankOf(6'400, content).title == "Elite");
    CHECK(standingOf(49, content).title == "Offender");
    CHECK(standingOf(50, content).title == "Fugitive");
}

TEST_CASE("0.1's market does not restock, and refuses in its own words") {
    OldMooring harbour;
    const Ref<Goods> food = harbour.goods("food");
    CHECK_FALSE(harbour.order(Buy{food, 10}));
    CHECK(harbour.commander().cash == Credits{640});
    CHECK_FALSE(harbour.order(Sell{food, 10}));
    CHECK(harbour.reply(Buy{food, 7}) == "This station has only 6 t of Food for sale, not 7 t.");
    CHECK(harbour.reply(Buy{harbour.goods("luxuries"), 2}) ==
          "That costs 188.8 Cr and you have 100.0 Cr.");
    CHECK(roomFor(harbour.commander(), harbour.goods("alien_items"), harbour.content) == 199);
}

TEST_CASE("Lave sells the first six of 0.1's items, and Zaonce all thirteen") {
    OldMooring lave{"Lave", 10'000};
    OldMooring zaonce{"Zaonce", 20'000};
    zaonce.commander().boat.weapons = {};
    const std::vector<Ref<Outfit>> items = outfitsOnSale(lave.content);
    REQUIRE(items.size() == 13);
    std::size_t mounts = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        CHECK(test::refusedAs<NotSoldHere>(whyNot(lave.career, Equip{items[i]}, lave.content)) ==
              (i >= 6));
        const Outfit& item = lave.content.career.outfits[items[i]];
        const Equip order =
            zaonce.item(item.title, every<flight::View>[item.weapon ? mounts++ : 0]);
        CHECK_FALSE(zaonce.order(order));
        CHECK(zaonce.order(order));
    }
    CHECK(zaonce.commander().cash == galaxy::credits(20'000 - 19'155));
    CHECK(holdSize(zaonce.commander(), zaonce.content) == 35);
}

TEST_CASE("0.1 refunds a laser in full, and its items are named as people typed them") {
    OldMooring harbour{"Zaonce", 1'000};
    CHECK_FALSE(harbour.order(harbour.item("beam")));
    CHECK(harbour.commander().cash == galaxy::credits(400));
    for (const auto& [typed, id] : {std::pair{"ecm", "ecm"},
                                    {"missiles", "missile"},
                                    {"cargo bay", "large_cargo_bay"},
                                    {"energy-unit", "extra_energy_unit"}})
        CHECK(harbour.item(typed).outfit == test::ref<Outfit>(id, harbour.content));
    CHECK_FALSE(outfitNamed("laser", harbour.content));
}

TEST_CASE("0.1's second mission runs on as two jobs, and pays its naval energy unit") {
    const Content& content = oldCareerContent();
    Commander commander = test::skipper({"extra_energy_unit"}, content);
    assignJob(commander, test::ref<Mission>("old_summons", content), galaxy::SystemId{3, 83},
              content);
    for (const int index : {36, 83, 36}) {
        CHECK(commander.kills == 0);
        commander.system = {3, index};
        finishJobs(commander, content);
    }
    CHECK(commander.kills == 256);
    CHECK(loadoutOf(commander.boat, content).recharge == flight::Energy::of(3));
    CHECK(inTheWayOf(commander.boat, test::ref<Outfit>("extra_energy_unit", content), {}, content));
}

TEST_CASE("a first voyage finds the market that it found in 0.1") {
    const Content& content = oldCareerContent();
    Runner runner{test::shared(content), CareerSetup{newCommander(content), 1}};
    REQUIRE_FALSE(travel(runner, oldSystem("Leesti")));
    const Commander& commander = runner.state<Career>().commander;
    CHECK(commander.fuel == Leagues{70 - 38});
    CHECK(priceHere(commander, test::ref<Goods>("food", content), content) == Credits{60});
}

} // namespace twinwake::game
