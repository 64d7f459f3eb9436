#include "support/careers.hpp"
#include "twinwake/game/descent.hpp"
#include "twinwake/game/trading_post.hpp"
#include "twinwake/surface/pilot.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

struct PlanetVisit : test::Sortie {
    Descent descent;

    void approach(int speed) {
        own().pose.position = career.bodies->planet - forward * Length::of(34'000);
        own().speed = flight::Speed::of(speed);
    }

    template <class Fly>
    void flyUntil(const std::function<bool()>& done, Fly fly) {
        for (int tick = 0; tick < 120 * ticksPerSecond && !done(); ++tick) {
            surface::Events events;
            step(descent, career, fly(), rules, events);
        }
    }

    void holdUntilOver(flight::Buttons buttons) {
        flyUntil([&] { return descent.stage != Descent::Stage::Down; },
                 [&] { return flight::SeatControls{flight::Controls{.buttons = buttons}}; });
    }
};

} // namespace

TEST_CASE("a descent needs a near, slow and peaceful approach") {
    PlanetVisit visit;
    CHECK(whyNotDescend(visit.career) == DescentRefusal::TooFar);
    visit.approach(16);
    CHECK(whyNotDescend(visit.career) == DescentRefusal::TooFast);
    visit.approach(15);
    CHECK_FALSE(whyNotDescend(visit.career));
    visit.place(flight::ShipType::Mamba, vectorOf(0, 0, 2'000)).mind = {
        .thinking = true, .aggression = 60, .roles = {flight::Role::Hostile}};
    CHECK(whyNotDescend(visit.career) == DescentRefusal::UnderThreat);
}

TEST_CASE("landing fills the tank, and climbing away returns to orbit, facing outwards") {
    PlanetVisit visit;
    visit.career.commander.fuel = {};
    visit.approach(10);
    const flight::Handle inTheWay =
        visit.place(flight::ShipType::Shuttle, vectorOf(0, 0, -6'000)).handle;
    const std::uint64_t before = Hasher{}.add(visit.career).value();
    visit.descent = descend(visit.career, surface::Handling::Classic);

    const surface::World& world = visit.descent.world;
    surface::Pilot pilot{surface::Errand::RoundTrip, flight::PilotKind::Veteran, {}};
    const auto byPilot = [&] { return flight::SeatControls{pilot.fly(world, 0)}; };
    visit.flyUntil([&] { return world.tick == seconds(5); }, byPilot);
    CHECK(Hasher{}.add(visit.career).value() == before);
    visit.flyUntil([&] { return world.craft[0].landings > 0; }, byPilot);
    CHECK(visit.career.commander.fuel == galaxy::fullTank);

    visit.holdUntilOver({flight::Button::Thrust});
    CHECK(visit.descent.stage == Descent::Stage::BackInOrbit);
    CHECK(whyNotDescend(visit.career) == DescentRefusal::TooFar);
    CHECK(visit.career.world.find(inTheWay) == nullptr);
    const int altitude = altitudeOf(visit.career, 0);
    visit.run(seconds(10));
    CHECK(altitudeOf(visit.career, 0) > altitude);
}

TEST_CASE("the commander's crash on a planet ends the career") {
    PlanetVisit visit;
    visit.approach(10);
    visit.descent = descend(visit.career, surface::Handling::Classic);
    visit.holdUntilOver({});
    CHECK(visit.descent.stage == Descent::Stage::Lost);
    CHECK(visit.career.phase == Phase::Lost);
}

TEST_CASE("a wingman comes down too, crashes at no cost, and goes up with the commander") {
    PlanetVisit visit;
    visit.approach(10);
    REQUIRE_FALSE(join(visit.career, 1, visit.rules));
    visit.descent = descend(visit.career, surface::Handling::Assisted);
    surface::World& world = visit.descent.world;
    REQUIRE(world.craft.size() == 2);
    world.craft[1].handling = surface::Handling::Classic;
    visit.flyUntil([&] { return world.craft[1].phase == surface::Phase::Parked; },
                   [] { return flight::SeatControls{}; });
    CHECK(world.craft[1].position == world.craft[1].berth);

    visit.holdUntilOver({flight::Button::Thrust});
    CHECK(visit.own(1).flying());
    CHECK(within(visit.own(1).pose.position - visit.own().pose.position, Length::of(1'000)));
}

TEST_CASE("a farming world's post sells food below the station's price, and wants computers") {
    Commander commander;
    const auto deals = dealsAtPost(commander);
    const auto food = std::ranges::find(deals, Goods::Food, &PostDeal::goods);
    const auto computers = std::ranges::find(deals, Goods::Computers, &PostDeal::goods);
    REQUIRE(food != deals.end());
    REQUIRE(computers != deals.end());
    CHECK_FALSE(computers->forSale);
    CHECK(strike(commander, *computers, 1));

    CHECK_FALSE(strike(commander, *food, 10)); // 3.6 Cr at the station, less 0.5
    CHECK(commander.cash == galaxy::credits(100 - 31));
    CHECK(commander.market.stock[Goods::Food] == 6);
}

TEST_CASE("shuttling between post and station stops paying when the stock runs out") {
    for (int index = 0; index < 32; ++index) {
        Commander commander{.system = {1, index}, .cash = galaxy::credits(100'000)};
        commander.market = marketOnArrival(systemAt(commander.system).economy, 0x5A);
        const auto shuttle = [&] {
            const Credits before = commander.cash;
            for (const PostDeal& deal : dealsAtPost(commander)) {
                if (!deal.forSale)
                    buy(commander, deal.goods, mostToBuy(commander, deal.goods, commander.cash));
                strike(commander, deal, mostToDeal(commander, deal));
                sell(commander, deal.goods, commander.cargo[deal.goods]);
            }
            return commander.cash - before;
        };
        CHECK(shuttle() > Credits{});
        for (int trip = 0; trip < 3; ++trip)
            shuttle();
        CHECK(shuttle() == Credits{});
    }
}

} // namespace twinwake::game
