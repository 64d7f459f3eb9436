#include "career/encounters.hpp"
#include "support/careers.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using namespace twinwake::game;
using flight::ShipType;
using galaxy::Government;

namespace {

/// Arrivals in 10,000 beats.
struct Census {
    double hunters{}, packs{}, pirates{}, traders{}, junk{}, thargoids{}, cougars{}, vipers{};
};

/// Over ten million beats, with every arrival taken away before the next check.
Census takeCensus(Government government, Commander commander = {}, bool safeZone = false) {
    constexpr double each = 1.0 / 1000;
    commander.system =
        std::ranges::find(galaxy::systemsOf(1), government, &galaxy::System::government)->id;
    test::Sortie sortie{commander, 7};
    if (!safeZone) remove(sortie.station());
    Census census;
    for (int check = 0; check < 39'063; ++check) {
        checkEncounters(sortie.career, sortie.rules);
        int attackers = 0;
        for (flight::Ship& ship : sortie.career.world.ships) {
            if (!ship.flying() || ship.seat || ship.family() == flight::Family::Station) continue;
            remove(ship);
            if (ship.type == ShipType::Thargon) continue;
            if (ship.type == ShipType::Thargoid)
                census.thargoids += each;
            else if (ship.type == ShipType::Cougar)
                census.cougars += each;
            else if (ship.type == ShipType::Viper)
                census.vipers += each;
            else if (isJunk(ship.type))
                census.junk += each;
            else if (ship.is(flight::Role::Innocent))
                census.traders += each;
            else
                ++attackers;
        }
        // A pack sets the lull to one less than its size. A lone hunter raises it.
        if (attackers == 1 && sortie.career.encounters.lull > 0) {
            census.hunters += each;
        } else if (attackers > 0) {
            census.packs += each;
            census.pirates += each * attackers;
        }
    }
    return census;
}

bool near(double found, double expected, double tolerance) {
    return std::abs(found - expected) <= expected * tolerance;
}

} // namespace

TEST_CASE("encounters come at the original's rates under every government") {
    struct Rates {
        double hunters, packs, pirates, thargoidsForPlans, tolerance;
    };
    constexpr Table<Government, Rates> original{{{{6.58, 10.25, 25.6, 3.80, 0.10},
                                                  {3.30, 5.15, 12.9, 6.17, 0.10},
                                                  {2.91, 4.55, 11.4, 6.45, 0.10},
                                                  {2.54, 3.96, 9.90, 6.73, 0.10},
                                                  {2.12, 3.31, 8.27, 7.03, 0.10},
                                                  {1.67, 2.60, 6.51, 7.37, 0.10},
                                                  {1.17, 1.82, 4.55, 7.73, 0.12},
                                                  {0.616, 0.959, 2.40, 8.13, 0.16}}}};
    for (const Government government : every<Government>) {
        CAPTURE(government);
        const Rates& rates = original[government];
        const Census census = takeCensus(government);
        CHECK(near(census.hunters, rates.hunters, rates.tolerance));
        CHECK(near(census.packs, rates.packs, rates.tolerance));
        CHECK(near(census.pirates, rates.pirates, rates.tolerance));
        CHECK(near(census.junk, 4.98, 0.06));
        CHECK(near(census.traders, 0.363, 0.22));
        CHECK(near(census.thargoids, 0.146, 0.35));
        CHECK(census.cougars <= 0.0165);
        CHECK(census.vipers == 0);
        const Census hunted = takeCensus(government, {.mission = Mission::CarryingPlans});
        CHECK(near(hunted.thargoids, rates.thargoidsForPlans, 0.06));
    }
}

TEST_CASE("only traders come into the safe zone") {
    const Census census = takeCensus(Government::Anarchy, {}, true);
    CHECK(near(census.traders, 0.363, 0.22));
    CHECK(census.junk + census.hunters + census.packs + census.thargoids == 0);
}

TEST_CASE("it is contraband that brings the police, not a record") {
    CHECK(takeCensus(Government::Democracy, {.offences = 255}).vipers == 0);
    Commander smuggler;
    stow(smuggler, Goods::Narcotics, 10);
    CHECK(near(takeCensus(Government::Democracy, smuggler).vipers, 0.151 * 40, 0.06));
}

TEST_CASE("the bubble holds 18 objects besides the crew") {
    test::Sortie sortie{{.system = test::systemCalled("Riedquat")}};
    remove(sortie.station());
    sortie.run(beats(1));
    for (int check = 0; check < 100; ++check)
        checkEncounters(sortie.career, sortie.rules);
    CHECK(std::ranges::count_if(sortie.career.world.ships, &flight::Ship::flying) == 19);
}
