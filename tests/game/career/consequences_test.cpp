#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {

TEST_CASE("a kill pays its bounty and counts towards the next rank") {
    test::Sortie sortie;
    sortie.commander().kills = 2;
    sortie.shootDown(sortie.place("grapnel", {}));
    CHECK(sortie.commander().cash == galaxy::credits(240 + 14));
    CHECK(sortie.commander().kills == 3);
    CHECK(sortie.heard<Promoted>().at(0).to == test::ref<Rank>("bailer"));
    CHECK(sortie.commander().offences == 0);
}

TEST_CASE("ramming pays the bounty but is no kill, and nor is a rock") {
    test::Sortie sortie;
    sortie.place("gaff", vectorOf(0, 0, 200));
    sortie.run(seconds(2));
    CHECK(sortie.commander().cash == galaxy::credits(240 + 6));
    sortie.shootDown(sortie.place("cobble", {}));
    CHECK(sortie.commander().kills == 0);
}

TEST_CASE("killing a warden or a Carrier goes on the record, which fades with each jump") {
    test::Sortie sortie;
    sortie.arriveAt(test::firstJump().to);
    sortie.shootDown(sortie.place("collier", {}));
    CHECK(sortie.commander().offences == 24);
    sortie.shootDown(sortie.place("pinnace", {}));
    CHECK(sortie.heard<Booked>().at(1).as == test::ref<Standing>("posted"));
    for (const int left : {63, 47, 35, 26}) {
        sortie.arriveAt(test::firstJump().to);
        CHECK(sortie.commander().offences == left);
        CHECK(sortie.career.world.conditions.seatsWanted == (left >= 30));
    }
}

TEST_CASE("contraband goes on the record at launch, and does not pile up") {
    Commander commander = test::skipper();
    stow(commander, test::ref<Goods>("false_lamps"), 2);
    const Commander noted = test::Sortie{commander}.commander();
    CHECK(noted.offences == 6);
    CHECK(test::Sortie{noted}.commander().offences == 6);
}

TEST_CASE("the flare is used up, pays for its moths, and brings wardens who fight") {
    test::Sortie sortie{test::skipper({"flare"})};
    sortie.arriveAt(test::firstJump().to);
    const flight::Handle gaff = sortie.place("gaff", vectorOf(3'000, 0, 0)).handle;
    sortie.place("moth", vectorOf(0, 3'000, 0));
    sortie.controls[0].buttons = {flight::Button::Flare};
    sortie.run(oneTick);
    CHECK(sortie.commander().kills == 1);
    CHECK(sortie.commander().cash == galaxy::credits(240 + 2));
    CHECK_FALSE(can(sortie.commander(), Ability::Flare, sortie.content));
    CHECK(test::countFlying(sortie.career.world, test::ref<flight::Hull>("pinnace")) == 2);

    sortie.career.world.ships[gaff.slot].mind.thinking = true;
    const auto sunk = [&] { return sortie.career.world.find(gaff) == nullptr; };
    CHECK(sortie.runUntil(sunk, seconds(90)) < seconds(90));
}

TEST_CASE("a trawl takes in what passes below while there is room, and a rescue is paid for") {
    test::Sortie sortie{test::skipper({"trawl"})};
    stow(sortie.commander(), test::ref<Goods>("kelp"), 17);
    int ahead = 0;
    for (const char* hull : {"scrap", "ore", "lifeboat"})
        sortie.place(hull, vectorOf(0, -30, ahead += 300));
    sortie.run(seconds(8));
    const galaxy::Cargo& cargo = sortie.commander().cargo;
    CHECK(cargo[test::ref<Goods>("scrap")] == 1);
    CHECK(cargo[test::ref<Goods>("ore")] == 0);
    CHECK_FALSE(sortie.heard<CargoScooped>().at(1).kept);
    CHECK(sortie.commander().cash == galaxy::credits(240 + 35));
    CHECK(sortie.career.world.seats[0].tally.damageTaken == 0);
}

TEST_CASE("blows through the shields wreck cargo and fragile outfits, and nothing else") {
    const Content& content = test::withPack("career.voyage.wreckage = { times = 1, in = 2 }");
    Commander commander = test::skipper({"deck_nets", "lifeboat", "jammer", "donkey_engine"});
    stow(commander, test::ref<Goods>("tea"), 9, galaxy::credits(500));
    test::Sortie sortie{commander, 1, content};
    sortie.own().pose.position = vectorOf(9'000, 0, 0);
    for (int blow = 0; blow < 40; ++blow) {
        sortie.career.world.seats[0].shields = {};
        sortie.own().energy = flight::fullEnergy;
        flight::Ship& cask = sortie.place("cask", vectorOf(0, 20, 20));
        sortie.run(oneTick);
        remove(cask);
    }
    CHECK(sortie.heard<OutfitWrecked>().size() == 2);
    CHECK(sortie.heard<CargoWrecked>().size() == 1);
    CHECK(sortie.commander().boat.outfits == test::skipper({"deck_nets", "lifeboat"}).boat.outfits);
    CHECK_FALSE(sortie.career.world.seats[0].loadout.jammer);
}

} // namespace twinwake::game
