#include "support/careers.hpp"
#include "twinwake/game/station.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using galaxy::credits;

/// With plenty of money, where everything is sold.
struct Yard : test::Mooring {
    Yard() {
        commander().cash = credits(100'000);
        for (const galaxy::System& system : content.chart.systemsOf(1))
            if (system.techLevel >= 11 && isOpenTo(commander(), system.id, content) &&
                patronOf(system.id, content))
                commander().system = system.id;
    }

    WhyNot fitOut(std::string_view id) { return order(Equip{test::ref<Outfit>(id)}); }
    Rating rating() { return ratingOf(commander().boat, content); }
};

bool isShortOf(const WhyNot& refusal, Shortfall::Of what) {
    return test::refusedAs<Shortfall>(refusal) && std::get<Shortfall>(refusal.value()).of == what;
}

} // namespace

TEST_CASE("eight hulls and two dozen outfits are sold, and no hull has room for them all") {
    const Content& content = test::standard();
    CHECK(hullsOnSale(content).size() == 8);
    int competing = 0;
    int space = 0;
    for (const Ref<Outfit> ref : outfitsOnSale(content)) {
        const Outfit& outfit = content.career.outfits[ref];
        if (outfit.space > 0 || outfit.power > 0) ++competing;
        space += outfit.space;
    }
    CHECK(competing >= 24);
    for (const Ref<flight::Hull> hull : hullsOnSale(content))
        CHECK(ratingOf(bareBoat(hull, content), content).space * 2 < space);
}

TEST_CASE_FIXTURE(Yard,
                  "outfits compete for space and power, and a boiler trades one for the other") {
    REQUIRE_FALSE(fitOut("packet_drive")); // 2 of a Coble's 8 of space, and 4 of its 5 of power.
    CHECK(isShortOf(fitOut("wake_comb"), Shortfall::Of::Power));
    REQUIRE_FALSE(fitOut("boiler"));
    REQUIRE_FALSE(fitOut("wake_comb"));
    CHECK(isShortOf(order(Unfit{test::ref<Outfit>("boiler")}), Shortfall::Of::Power));
    REQUIRE_FALSE(fitOut("tween_deck"));
    CHECK(rating().hold == 18 + 12);
    CHECK(isShortOf(fitOut("deck_nets"), Shortfall::Of::Space));
}

TEST_CASE_FIXTURE(Yard, "a drive is felt in flight") {
    const auto speedReached = [this] {
        test::Sortie sortie{commander()};
        sortie.controls[0].throttle = flight::fullDeflection;
        sortie.run(seconds(8));
        return sortie.own().speed.raw;
    };
    const double before = speedReached();
    REQUIRE_FALSE(fitOut("packet_drive"));
    CHECK(speedReached() == doctest::Approx(before * 1.25).epsilon(0.01));
}

TEST_CASE_FIXTURE(Yard, "an outfit sells back for three quarters, unless it is in use") {
    const Ref<Outfit> nets = test::ref<Outfit>("deck_nets");
    const Ref<Goods> kelp = test::ref<Goods>("kelp");
    REQUIRE_FALSE(order(Equip{nets}));
    stow(commander(), kelp, 19);
    CHECK(test::refusedAs<HoldTooSmall>(order(Unfit{nets})));
    unload(commander(), kelp, 1);
    REQUIRE_FALSE(order(Unfit{nets}));
    CHECK(commander().cash == credits(100'000) - credits(210) / 4);
    CHECK(refusedFor(order(Unfit{nets}), Hindrance::NotAboard));
}

TEST_CASE_FIXTURE(Yard, "a boat can be kept with its kit, taken out again and sold") {
    REQUIRE_FALSE(fitOut("cabin"));
    const Boat first = commander().boat;
    REQUIRE_FALSE(order(BuyHull{.hull = test::ref<flight::Hull>("gig"), .keep = true}));
    CHECK(rating().spaceUsed == 0);
    REQUIRE_FALSE(order(ChangeBoat{0}));
    CHECK(commander().boat == first);
    REQUIRE_FALSE(order(SellBoat{0}));
    CHECK(commander().cash == credits(100'000 - 300 - 4'200 + 3'150));
    CHECK(refusedFor(order(ChangeBoat{0}), Hindrance::NoSuchBoat));
}

TEST_CASE_FIXTURE(Yard, "kit that will not go into a smaller hull is paid for") {
    REQUIRE_FALSE(fitOut("tween_deck"));
    REQUIRE_FALSE(fitOut("saloon"));
    const Credits before = commander().cash;
    REQUIRE_FALSE(order(BuyHull{test::ref<flight::Hull>("dory")}));
    CHECK(rating().berths == 1 + 8);
    CHECK(commander().cash == before - credits(1'500) + credits(2'400 + 2'600) * 3 / 4);
}

TEST_CASE_FIXTURE(Yard, "goodwill lowers a patron's prices, and ill will shuts its harbours") {
    int& goodwill = commander().goodwill[patronOf(commander().system, content).value()];
    goodwill = mostGoodwill;
    REQUIRE_FALSE(fitOut("cabin"));
    CHECK(commander().cash == credits(100'000 - 270));
    goodwill = -40;
    commander().fuel = {};
    CHECK(refusedFor(fitOut("cabin"), Hindrance::PortClosed));
    CHECK_FALSE(order(BuyFuel{}));
}

} // namespace twinwake::game
