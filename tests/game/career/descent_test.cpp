#include "support/careers.hpp"
#include "twinwake/game/trading_post.hpp"
#include "twinwake/surface/pilot.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

struct PlanetVisit : test::Sortie {
    surface::World& ground = career.descent.world;

    void approach(int speed) {
        own().pose.position = career.bodies.value().planet - forward * Length::of(34'000);
        own().speed = flight::Speed::of(speed);
    }

    void descend(surface::Handling handling) {
        approach(10);
        REQUIRE_FALSE(order(Descend{handling}));
    }

    void land() {
        descend(surface::Handling::Classic);
        surface::Pilot pilot{surface::Errand::RoundTrip, flight::PilotKind::Veteran, {}};
        runUntil(
            [&] {
                controls[0] = pilot.fly(ground, 0, content.surface);
                return atTradingPost(career);
            },
            seconds(120));
    }

    void holdUntilOver(flight::Buttons buttons) {
        controls = {flight::Controls{.buttons = buttons}};
        runUntil([&] { return career.phase != Phase::Descended; }, seconds(120));
    }

    WhyNot whyNotDescend() const { return whyNot(career, Descend{}, content); }
};

} // namespace

TEST_CASE("a descent needs a near, slow and peaceful approach") {
    PlanetVisit visit;
    CHECK(refusedFor(visit.whyNotDescend(), Hindrance::TooFarToDescend));
    visit.approach(16);
    CHECK(refusedFor(visit.whyNotDescend(), Hindrance::TooFastToDescend));
    visit.approach(15);
    CHECK_FALSE(visit.whyNotDescend());
    visit.place("gaff", vectorOf(0, 0, 2'000)).mind = {
        .thinking = true, .aggression = 60, .roles = {flight::Role::Hostile}};
    CHECK(test::refusedAs<UnderThreat>(visit.whyNotDescend()));
}

TEST_CASE("landing fills the tank, and climbing away returns to orbit, facing outwards") {
    PlanetVisit visit;
    visit.commander().fuel = {};
    visit.approach(10);
    const flight::Handle inTheWay = visit.place("lighter", vectorOf(0, 0, -6'000)).handle;
    const std::uint64_t space = hashOf(visit.career.world);
    visit.land();
    CHECK(hashOf(visit.career.world) == space);
    CHECK(visit.commander().fuel == test::standard().chart.tank);

    visit.holdUntilOver({flight::Button::Thrust});
    CHECK(visit.heard<BackInOrbit>().size() == 1);
    CHECK(visitedSurface(visit.career) == nullptr);
    CHECK(refusedFor(visit.whyNotDescend(), Hindrance::TooFarToDescend));
    CHECK(visit.career.world.find(inTheWay) == nullptr);
    const int altitude = altitudeOf(visit.career, 0);
    visit.run(seconds(10));
    CHECK(altitudeOf(visit.career, 0) > altitude);
}

TEST_CASE("the commander's crash on a planet is a loss, watched from the ground") {
    PlanetVisit visit;
    visit.descend(surface::Handling::Classic);
    visit.holdUntilOver({});
    CHECK(visit.career.phase == Phase::Lost);
    CHECK(visitedSurface(visit.career) != nullptr);
    CHECK_FALSE(visit.order(Restart{}));
    CHECK(visitedSurface(visit.career) == nullptr);
}

TEST_CASE("a wingman comes down too, crashes at no cost, and goes up with the commander") {
    PlanetVisit visit;
    REQUIRE_FALSE(visit.order(Join{1}));
    visit.descend(surface::Handling::Assisted);
    REQUIRE(visit.ground.craft.size() == 2);
    surface::Craft& wingman = visit.ground.craft[1];
    wingman.handling = surface::Handling::Classic;
    visit.runUntil([&] { return wingman.phase == surface::Phase::Parked; }, seconds(120));
    CHECK(wingman.position == wingman.berth);

    visit.holdUntilOver({flight::Button::Thrust});
    CHECK(visit.own(1).flying());
    CHECK(within(visit.own(1).pose.position - visit.own().pose.position, Length::of(1'000)));
}

TEST_CASE("a post betters the harbour's prices, out of the harbour's stock") {
    PlanetVisit visit;
    Commander& commander = visit.commander();
    const PostDeals deals = dealsAtPost(commander, visit.content);
    REQUIRE(deals.size() == 6);
    const Ref<Goods> sold = deals[0].goods;
    const Ref<Goods> wanted = deals[5].goods;
    CHECK(refusedFor(visit.order(TradeAtPost{sold, 1}), Hindrance::NotAtPost));
    visit.land();

    commander.market.stock[sold] = 2;
    stow(commander, wanted, 1);
    const Credits cheap = priceHere(commander, sold, visit.content);
    const Credits dear = priceHere(commander, wanted, visit.content);
    CHECK_FALSE(visit.order(TradeAtPost{sold, 2}));
    CHECK_FALSE(visit.order(TradeAtPost{wanted, 1}));
    CHECK(commander.cash ==
          galaxy::credits(240) - (cheap - cheap * 15 / 100) * 2 + dear + dear * 15 / 100);
    CHECK(test::refusedAs<NotInStock>(visit.order(TradeAtPost{sold, 1})));
    CHECK(refusedFor(visit.order(TradeAtPost{test::ref<Goods>("moonrake"), 1}),
                     Hindrance::NotTraded));
}

} // namespace twinwake::game
