#include "support/careers.hpp"
#include "twinwake/flight/damage.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using namespace twinwake::game;
using flight::Button;
using flight::ShipType;
using test::Sortie;

namespace {

void shootDown(Sortie& sortie, ShipType type) {
    const flight::Handle victim = sortie.place(type, vectorOf(0, 0, 5'000)).handle;
    sortie.controls[0].buttons = {Button::Fire};
    sortie.runUntil([&] { return sortie.career.world.find(victim) == nullptr; }, seconds(20));
    sortie.controls = {};
}

Commander withScoops() {
    Commander commander;
    commander.ship.scoops = true;
    return commander;
}

} // namespace

TEST_CASE("a kill pays its bounty and counts towards the next rank") {
    Sortie sortie{{.kills = 7}};
    shootDown(sortie, ShipType::Mamba);
    CHECK(sortie.career.commander.cash == galaxy::credits(115));
    CHECK(sortie.career.commander.kills == 8);
    CHECK(sortie.heard<Promoted>().at(0).to == Rank::MostlyHarmless);
    CHECK(sortie.career.commander.offences == 0);
}

TEST_CASE("ramming pays the bounty but is no kill") {
    Sortie sortie;
    sortie.place(ShipType::Mamba, vectorOf(0, 0, 200));
    sortie.run(seconds(2));
    CHECK(sortie.career.commander.cash == galaxy::credits(115));
    CHECK(sortie.career.commander.kills == 0);
}

TEST_CASE("a dead Viper makes a fugitive, who is clean after seven jumps") {
    Sortie sortie;
    shootDown(sortie, ShipType::Viper);
    CHECK(legalStatusOf(sortie.career.commander.offences) == LegalStatus::Fugitive);
    for (int jumps = 1; jumps <= 7; ++jumps) {
        sortie.arriveAt(galaxy::lave);
        CHECK(legalStatusOf(sortie.career.commander.offences) ==
              (jumps < 7 ? LegalStatus::Offender : LegalStatus::Clean));
    }
}

TEST_CASE("contraband goes on the record at launch, and does not pile up") {
    Commander commander{.offences = 1};
    stow(commander, Goods::Narcotics, 3);
    CHECK(Sortie{commander}.career.commander.offences == 7);
    CHECK(Sortie{Sortie{commander}.career.commander}.career.commander.offences == 7);
}

TEST_CASE("the bomb is used up, kills all but the station, and every victim pays") {
    Commander commander;
    commander.ship.energyBomb = true;
    Sortie sortie{commander};
    sortie.place(ShipType::Mamba, vectorOf(9'000, 0, 0));
    sortie.place(ShipType::Sidewinder, vectorOf(0, 9'000, 0));
    sortie.controls[0].buttons = {Button::EnergyBomb};
    sortie.run(oneTick);
    CHECK(sortie.career.commander.kills == 2);
    CHECK(sortie.career.commander.cash == galaxy::credits(120));
    CHECK(!sortie.career.commander.ship.energyBomb);
    CHECK(inSafeZone(sortie.career));
}

TEST_CASE("scoops take in what passes below, while there is room") {
    Commander commander = withScoops();
    stow(commander, Goods::Food, 19);
    Sortie sortie{commander};
    sortie.place(ShipType::Plate, vectorOf(0, -30, 200));
    sortie.place(ShipType::EscapePod, vectorOf(0, -30, 500));
    sortie.place(ShipType::Thargon, vectorOf(0, -30, 800));
    sortie.run(seconds(5));
    const galaxy::Cargo& cargo = sortie.career.commander.cargo;
    CHECK(cargo[Goods::Alloys] == 1);
    CHECK(cargo[Goods::Slaves] == 0);
    CHECK(cargo[Goods::AlienItems] == 1);
    CHECK(sentenceFor(Story{sortie.heard<CargoScooped>().at(1)}) == "No room for the Slaves.");
    CHECK(sortie.career.world.seats[0].tally.damageTaken == 0);
}

TEST_CASE("a mining laser breaks asteroids into splinters, which scoop as minerals") {
    Commander commander = withScoops();
    commander.ship.lasers[flight::View::Front] = flight::Laser::Mining;
    Sortie sortie{commander};
    for (int rock = 0; rock < 20 && countFlying(sortie.career.world, ShipType::Splinter) == 0;
         ++rock)
        shootDown(sortie, ShipType::Asteroid);
    const flight::Ship* splinter = nearestTo(
        sortie.career.world, {}, [](const auto& ship) { return ship.type == ShipType::Splinter; });
    REQUIRE(splinter != nullptr);
    sortie.own().pose.position = splinter->pose.position + vectorOf(0, 30, 0);
    sortie.run(oneTick);
    CHECK(sortie.career.commander.cargo[Goods::Minerals] > 0);
}

TEST_CASE("hits on the hull wreck cargo and fragile equipment, but never lasers or the pod") {
    Commander commander{.largeCargoBay = true, .escapePod = true, .dockingComputer = true};
    commander.ship.ecm = commander.ship.scoops = true;
    stow(commander, Goods::Furs, 9, galaxy::credits(500));
    Sortie sortie{commander};
    sortie.own().pose.position = vectorOf(9'000, 0, 0);
    for (int blow = 0; blow < 5'000; ++blow) {
        sortie.career.world.seats[0].shields = {};
        sortie.own().energy = flight::fullEnergy;
        flight::Ship& canister = sortie.place(ShipType::Canister, vectorOf(0, 20, 20));
        sortie.run(oneTick);
        remove(canister);
    }
    CHECK(sortie.heard<EquipmentWrecked>().size() == 3);
    CHECK(sortie.heard<CargoWrecked>().size() == 1);
    CHECK(sortie.career.commander == Commander{.largeCargoBay = true, .escapePod = true});
}
