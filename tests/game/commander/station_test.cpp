#include "support/careers.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/game/trade_runs.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using galaxy::credits;

using test::refusedAs;

/// At the most advanced harbour of the first galaxy, with 30 of everything on sale.
test::Mooring atBestHarbour(Credits cash, const Content& content = test::standard()) {
    Commander commander = test::skipper({}, content);
    commander.system =
        std::ranges::max_element(content.chart.systemsOf(1), {}, &galaxy::System::techLevel)->id;
    commander.cash = cash;
    for (const Ref<Goods> goods : content.chart.goods)
        commander.market.stock[goods] = 30;
    return test::Mooring{commander, 1, content};
}

Equip purchaseOf(std::string_view id, flight::View mount = flight::View::Front) {
    return {test::ref<Outfit>(id), mount};
}

CareerCommand anyHarbourCommand(Random& random, const Content& content) {
    const auto anyRow = [&random](const auto& rows) {
        return static_cast<std::uint16_t>(random.below(static_cast<int>(rows.size()) + 1));
    };
    const int kind = random.below(40);
    const int amount = random.between(-1, 12);
    if (kind == 0) return Equip{{anyRow(content.career.outfits)}, random.pick(every<flight::View>)};
    if (kind == 1) return BuyHull{{anyRow(content.flight.hulls)}};
    if (kind == 2) return AcceptJob{{anyRow(content.career.missions)}};
    if (kind == 3) return GiveUpJob{amount};
    if (kind == 4) return BuyFuel{Leagues{amount}};
    if (kind == 5) return SetCourse{galaxy::SystemId{amount, amount * 30}};
    if (kind < 24) return Buy{{anyRow(content.galaxy.goods)}, amount};
    return Sell{{anyRow(content.galaxy.goods)}, amount};
}

} // namespace

TEST_CASE("buying moves cash, stock and cargo, and only a change of mind restocks") {
    test::Mooring harbour = atBestHarbour(credits(5'000));
    Commander& commander = harbour.commander();
    const Ref<Goods> kelp = test::ref<Goods>("kelp");
    const Credits each = priceHere(commander, kelp, harbour.content);
    stow(commander, kelp, 4);
    CHECK_FALSE(harbour.order(Buy{kelp, 10}));
    CHECK(commander.cash == credits(5'000) - each * 10);
    CHECK(commander.market.stock[kelp] == 20);
    CHECK(holdUsed(commander, harbour.content) == 14);
    const Credits forFour = Quote{each}.toSell(4, harbour.content);
    CHECK(profitOn(commander, kelp, harbour.content) == forFour);
    CHECK_FALSE(harbour.order(Sell{kelp, 14}));
    CHECK(commander.cash == credits(5'000) + forFour);
    CHECK(commander.market.stock[kelp] == 30);
}

TEST_CASE("a purchase is tested for amount, stock, room and cash, in that order") {
    test::Mooring harbour = atBestHarbour({});
    const Ref<Goods> tea = test::ref<Goods>("tea");
    CHECK(refusedFor(harbour.order(Buy{tea, -1}), Hindrance::NoAmount));
    CHECK(harbour.reply(Buy{tea, 31}) == "This harbour has only 30 t of Tea for sale, not 31 t.");
    CHECK(harbour.reply(Buy{tea, 21}) == "There is room for only 18 t of Tea, not 21 t.");
    CHECK(refusedAs<TooDear>(harbour.order(Buy{tea, 1})));
    CHECK(harbour.reply(Sell{tea, 1}) == "You have no Tea to sell.");
    harbour.commander().cash = priceHere(harbour.commander(), tea, harbour.content);
    CHECK(mostToBuy(harbour.commander(), tea, harbour.content) == 1);
    CHECK_FALSE(harbour.order(Buy{tea, 1}));
}

TEST_CASE("small goods go in the cabin, however full the hold is") {
    Commander commander = test::skipper();
    stow(commander, test::ref<Goods>("kelp"), 18);
    CHECK(roomFor(commander, test::ref<Goods>("ore"), test::standard()) == 0);
    CHECK(roomFor(commander, test::ref<Goods>("star_amber"), test::standard()) == 60);
}

TEST_CASE("a harbour's business is done only in harbour") {
    test::Sortie sortie;
    for (const CareerCommand& command :
         std::vector<CareerCommand>{Buy{}, Sell{}, BuyFuel{}, Equip{}, BuyHull{}, PayFine{},
                                    AcceptJob{}, GiveUpJob{}, Launch{}})
        CHECK(refusedFor(sortie.order(command), Hindrance::NotDocked));
}

TEST_CASE("a ship's abilities follow from what is fitted") {
    test::Mooring harbour = atBestHarbour(credits(50'000));
    Commander& commander = harbour.commander();
    commander.boat.hull = test::ref<flight::Hull>("hoy");
    CHECK_FALSE(abilitiesOf(commander.boat, harbour.content).any());
    for (const std::string_view id :
         {"missiles", "missiles", "pilots_ticket", "deck_nets", "deck_nets", "deck_nets",
          "false_bottom", "trawl", "lifeboat", "underwriting", "fenders", "fenders",
          "donkey_engine", "donkey_engine", "flare", "rutter"})
        harbour.order(purchaseOf(id));
    for (const Ability ability : every<Ability>) // No chandler has a jammer.
        CHECK(can(commander, ability, harbour.content) == (ability != Ability::Jammer));
    CHECK(holdSize(commander, harbour.content) == 36 + 3 * 4);
    const flight::Loadout loadout = loadoutOf(commander.boat, harbour.content);
    CHECK(loadout.recharge == flight::Energy::of(2));
    CHECK(loadout.extraShield == flight::Energy::of(80));
    CHECK(loadout.missiles == 4);
    CHECK((loadout.scoops && loadout.flare));
    CHECK(harbour.reply(purchaseOf("missiles")) == "Every missile rack is loaded.");
    CHECK(harbour.reply(purchaseOf("deck_nets")) == "Deck nets: already fitted.");
}

TEST_CASE("one row adds an outfit, which is sold from its tech level") {
    const Content& content = test::withPack(R"(
        outfits.barge = { title = "Towed barge", price = 10, hold = 30, lifeboat = true }
        outfits.dream = { title = "Dream", tech_level = 99 })");
    test::Mooring harbour{test::skipper({}, content), 1, content};
    CHECK_FALSE(harbour.order(Equip{outfitNamed("towed barge", content).value()}));
    CHECK(harbour.commander().cash == credits(230));
    CHECK(holdSize(harbour.commander(), content) == 48);
    CHECK(can(harbour.commander(), Ability::Lifeboat, content));
    CHECK(refusedAs<NotSoldHere>(harbour.order(Equip{test::ref<Outfit>("dream", content)})));
}

TEST_CASE("a replaced weapon is traded in, but only after the new one is paid for") {
    test::Mooring harbour = atBestHarbour(credits(689));
    CHECK(harbour.reply(purchaseOf("shingle")) ==
          "That costs 690.0 groats and you have 689.0 groats.");
    harbour.commander().cash = credits(690);
    CHECK_FALSE(harbour.order(purchaseOf("shingle")));
    CHECK(harbour.commander().cash == credits(195)); // Three quarters of a bolt's 260.
    CHECK(harbour.commander().boat.weapons[flight::View::Front] ==
          test::ref<flight::Weapon>("shingle"));
}

TEST_CASE("a reward is never sold, and takes the place of its rival for a slot") {
    test::Mooring harbour = atBestHarbour(credits(5'000));
    CHECK(refusedFor(harbour.order(purchaseOf("wardens_trimmer")), Hindrance::NotSold));
    CHECK_FALSE(harbour.order(purchaseOf("keel_cooler")));
    fit(harbour.commander().boat, test::ref<Outfit>("wardens_trimmer"), {}, harbour.content);
    CHECK(countAboard(harbour.commander().boat, test::ref<Outfit>("keel_cooler"),
                      harbour.content) == 0);
    CHECK(harbour.reply(purchaseOf("keel_cooler")) == "Warden's trimmer: already fitted.");
}

TEST_CASE("a commander who cannot fill the tank can buy part of it") {
    test::Mooring harbour = atBestHarbour(Credits{51});
    Commander& commander = harbour.commander();
    commander.fuel = {10};
    CHECK(refusedAs<TooDear>(harbour.order(BuyFuel{})));
    CHECK(refusedAs<TankTooSmall>(harbour.order(BuyFuel{Leagues{111}})));
    CHECK_FALSE(harbour.order(BuyFuel{mostFuelToBuy(commander, harbour.content)}));
    CHECK(commander.fuel == Leagues{35});
    CHECK(commander.cash == Credits{1});
}

TEST_CASE("a new hull costs its price less the old one's trade-in, and must take the cargo") {
    test::Mooring harbour = atBestHarbour(credits(7'200));
    const auto hull = [](const char* id) { return BuyHull{test::ref<flight::Hull>(id)}; };
    stow(harbour.commander(), test::ref<Goods>("kelp"), 15);
    CHECK(refusedFor(harbour.order(hull("coble")), Hindrance::SameHull));
    CHECK(refusedFor(harbour.order(hull("gaff")), Hindrance::NotSold));
    CHECK(refusedAs<HoldTooSmall>(harbour.order(hull("dory"))));
    CHECK(refusedAs<TooDear>(harbour.order(hull("hoy"))));
    CHECK_FALSE(harbour.order(hull("lugger"))); // 9,000, less three quarters of 2,400.
    CHECK(harbour.commander().cash == Credits{});
    harbour.order(Launch{});
    CHECK(harbour.career.world.shipOf(commandersSeat).hull == hull("lugger").hull);
}

TEST_CASE("a yard sells only the hulls that its tech level allows") {
    const Content& content = test::withPack("hulls.dory.tech_level = 99");
    test::Mooring harbour{test::skipper({}, content), 1, content};
    const BuyHull order{test::ref<flight::Hull>("dory", content)};
    CHECK(refusedAs<NotBuiltHere>(harbour.order(order)));
    CHECK(harbour.reply(order).starts_with("Dory: sold in harbours of grade 99 up"));
}

TEST_CASE("a weapon that a reward displaces moves to an empty mount, or else is bought back") {
    const Content& content = test::standard();
    const auto bolt = test::ref<flight::Weapon>("bolt");
    const auto harpoon = test::ref<flight::Weapon>("harpoon");
    Commander commander = test::skipper();
    award(commander, test::ref<Outfit>("harpoon"), content);
    CHECK(commander.boat.weapons == flight::Mounts{{harpoon, bolt}});
    CHECK(commander.cash == test::skipper().cash);

    commander.boat.weapons = {{bolt, bolt, bolt, bolt}};
    award(commander, test::ref<Outfit>("harpoon"), content);
    CHECK(commander.boat.weapons == flight::Mounts{{harpoon, bolt, bolt, bolt}});
    CHECK(commander.cash == test::skipper().cash + credits(195)); // Three quarters of 260.
}

TEST_CASE("a fine clears the record") {
    test::Mooring harbour = atBestHarbour(credits(100));
    CHECK(refusedFor(harbour.order(PayFine{}), Hindrance::CleanRecord));
    harbour.commander().offences = 10;
    CHECK_FALSE(harbour.order(PayFine{}));
    CHECK(harbour.commander().cash == credits(40));
    CHECK(harbour.commander().offences == 0);
}

TEST_CASE("whatever is tried in harbour, a refusal changes nothing and no limit is broken") {
    Random random = Random::stream(7);
    test::Mooring harbour = atBestHarbour(credits(30'000));
    const Commander& commander = harbour.commander();
    for (int trial = 0; trial < 1'500; ++trial) {
        const CareerCommand command = anyHarbourCommand(random, harbour.content);
        const std::uint64_t before = hashOf(harbour.career);
        const bool foreseen = whyNot(harbour.career, command, harbour.content).has_value();
        REQUIRE(harbour.order(command).has_value() == foreseen);
        if (foreseen) REQUIRE(hashOf(harbour.career) == before);
        REQUIRE(commander.cash >= Credits{});
        REQUIRE(holdUsed(commander, harbour.content) <= holdSize(commander, harbour.content));
    }
}

TEST_CASE("every trade run is legal, can be bought, and leaves enough for the fuel") {
    const Content& content = test::standard();
    for (int index = 0; index < content.chart.systemsPerGalaxy; index += 9) {
        Commander trader = test::skipper();
        trader.system = {1, index};
        trader.cash = credits(30 + index * 8);
        trader.fuel = {};
        trader.market =
            marketOnArrival(content.galaxy, content.chart, content.chart[trader.system].economy,
                            static_cast<std::uint8_t>(index));
        for (const TradeRun& run : tradeRuns(trader, content)) {
            test::Mooring harbour{trader};
            for (const auto& [goods, amount] : run.lots)
                CHECK_FALSE(harbour.order(Buy{goods, amount}));
            CHECK(contraband(harbour.commander(), content) == 0);
            CHECK(trader.cash - harbour.commander().cash == run.cost);
            CHECK(harbour.commander().cash >= priceOf(run.jump.distance, content));
            CHECK((run.profit > Credits{}) == !run.lots.empty());
        }
    }
}

} // namespace twinwake::game
