#include "support/content.hpp"
#include "twinwake/game/surface.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::Button;
using surface::tiles;

struct PlanetGame {
    const Content& content;
    SurfaceGame game;
    surface::World& world = game.world;
    const surface::Rules& rules = content.surface;

    PlanetGame(SurfaceMode mode, std::uint8_t seats, const Content& played = test::standard())
        : content{played}, game{start({.seed = 3, .mode = mode, .seats = seats}, played)} {}

    void run(Ticks time, const flight::SeatControls& controls = {}) {
        for (; time > Ticks{} && !game.outcome; time -= oneTick) {
            surface::Events events;
            step(game, controls, content, events);
        }
    }
    surface::Craft& put(flight::SeatIndex seat, const Vector& place) {
        surface::Craft& craft = world.craft[seat];
        craft.phase = surface::Phase::Flying;
        craft.position = place;
        craft.velocity = {};
        return craft;
    }
    /// In place of any others.
    const surface::Call& raftOf(int people) {
        run(beats(1));
        world.calls.clear();
        surface::Events events;
        addCall(world, {tiles(100), {}, tiles(100)}, people, rules, events);
        return world.calls[0];
    }
};

constexpr flight::Controls holdingHeight{.buttons = {Button::Hover}};
constexpr flight::SeatControls allHoldingHeight{holdingHeight, holdingHeight, holdingHeight,
                                                holdingHeight};
constexpr flight::Controls goingAhead{.leanAhead = 42, .buttons = {Button::Hover}};
constexpr Vector farAloft{tiles(128), tiles(30), tiles(20)};

} // namespace

TEST_CASE("each game over a planet seats as many as it takes, and no two in one place") {
    for (const SurfaceMode mode : every<SurfaceMode>) {
        for (std::uint8_t seats = 0; seats <= 4; ++seats) {
            const PlanetGame played{mode, seats};
            const auto& craft = played.world.craft;
            const std::size_t fewest = hasRivals(mode) ? 2 : 1;
            CHECK(craft.size() ==
                  (mode == SurfaceMode::Score ? 1 : std::max<std::size_t>(seats, fewest)));
            for (std::size_t seat = 1; seat < craft.size(); ++seat)
                for (std::size_t other = 0; other < seat; ++other)
                    CHECK_FALSE(
                        within(surface::wayBetween(craft[seat].position, craft[other].position),
                               tiles(5, 2)));
        }
    }
}

TEST_CASE("among four gunners a downed lander always returns, and the seventh point wins") {
    PlanetGame fight{SurfaceMode::Duel, 4};
    for (int point = 1; point <= 7; ++point) {
        REQUIRE_FALSE(fight.game.outcome);
        REQUIRE(fight.world.craft[0].whole());
        fight.world.craft[0].hull = 0;
        fight.world.craft[0].lastHitBy = 2;
        fight.run(seconds(3));
        CHECK(fight.world.craft[2].tally == point);
    }
    CHECK(resultOf(fight.game) == Result{.winners = {2}});
}

TEST_CASE("the gun locks on to the nearest rival ahead, though another is nearer behind") {
    PlanetGame fight{SurfaceMode::Duel, 4};
    fight.put(0, farAloft);
    fight.put(1, farAloft - forward * tiles(4));
    fight.put(2, farAloft + forward * tiles(12));
    fight.put(3, farAloft + forward * tiles(7));
    CHECK(rivalOf(fight.world, 0) == &fight.world.craft[1]);
    CHECK(lockOf(fight.world, 0, fight.rules) == &fight.world.craft[3]);
}

TEST_CASE("a gunner who crashes untouched gives the point to the nearest rival") {
    PlanetGame fight{SurfaceMode::Duel, 3};
    fight.put(0, surface::flat(farAloft) - upward * tiles(1));
    fight.put(2, farAloft);
    fight.run(oneTick);
    CHECK(fight.world.craft[1].tally == 0);
    CHECK(fight.world.craft[2].tally == 1);
}

TEST_CASE("nobody can start a race before the countdown ends") {
    PlanetGame race{SurfaceMode::Race, 2};
    const Vector line = race.world.craft[0].position;
    race.run(seconds(3), {goingAhead});
    CHECK(within(surface::flat(race.world.craft[0].position - line), tiles(1, 10)));
    race.run(seconds(2), {goingAhead});
    CHECK(race.world.craft[0].position.z > line.z + tiles(2));
}

TEST_CASE("buoys count only in order and from low down, and five laps of eight win") {
    PlanetGame race{SurfaceMode::Race, 2};
    const auto visit = [&](std::size_t buoy, Length height) {
        race.put(1, race.world.course[buoy % 8] + upward * height);
        race.run(oneTick);
        return race.world.craft[1].tally;
    };
    CHECK(visit(2, tiles(3)) == 0);
    CHECK(visit(1, tiles(8)) == 0);
    for (int buoy = 1; buoy <= 40; ++buoy) {
        REQUIRE_FALSE(race.game.outcome);
        CHECK(visit(buoy, tiles(3)) == buoy);
    }
    CHECK(resultOf(race.game) == Result{.winners = {1}});
}

TEST_CASE("a buoy is missed from too high up, or by drawing away from close by") {
    PlanetGame race{SurfaceMode::Race, 2};
    const auto missAt = [&](Length beyond, Length height, int tilesASecond) {
        surface::Craft& craft =
            race.put(0, race.world.course[1] + forward * beyond + upward * height);
        craft.velocity = forward * surface::perSecond(tiles(tilesASecond));
        return missOf(race.world, craft, test::standard().surface.race);
    };
    CHECK(missAt(tiles(1), tiles(12), 0) == surface::Miss::TooHigh);
    CHECK(missAt(tiles(5), tiles(2), 4) == surface::Miss::Passed);
    CHECK_FALSE(missAt(tiles(-5), tiles(2), 4));
    CHECK_FALSE(missAt(tiles(15), tiles(2), 4));
}

TEST_CASE("a racer who crashes flies on from the latest buoy") {
    PlanetGame race{SurfaceMode::Race, 2};
    race.put(0, race.world.course[1] + upward * tiles(3));
    race.run(oneTick);
    race.world.craft[0].hull = 0;
    race.run(seconds(3));
    const surface::Craft& craft = race.world.craft[0];
    CHECK(craft.phase == surface::Phase::Flying);
    CHECK(craft.tally == 1);
    CHECK(within(surface::wayBetween(craft.position, race.world.course[1]), tiles(4)));
}

TEST_CASE("in a race a wake charges its rider four times as fast, and tows it up") {
    PlanetGame race{SurfaceMode::Race, 3};
    race.run(seconds(3));
    const surface::Craft& leader = race.put(0, farAloft + forward * tiles(10));
    surface::Craft& rider = race.put(1, farAloft);
    surface::Craft& loner = race.put(2, farAloft + rightward * tiles(8));
    for (surface::Craft& craft : race.world.craft) {
        craft.attitude.heading = {};
        craft.racer = {};
    }
    race.run(seconds(4), {goingAhead, goingAhead, goingAhead});
    rider.racer.charge = loner.racer.charge = {};
    race.run(seconds(1), {goingAhead, goingAhead, goingAhead});
    CHECK(as<double>(rider.racer.charge) == doctest::Approx(1 / 4.0).epsilon(0.01));
    CHECK(as<double>(loner.racer.charge) == doctest::Approx(1 / 16.0).epsilon(0.01));
    CHECK(rider.position.z > loner.position.z + tiles(1));
    CHECK_FALSE(leader.racer.riding);
}

TEST_CASE("a boost needs a quarter of a charge, and a whole one lasts two and a half seconds") {
    PlanetGame race{SurfaceMode::Race, 2};
    race.run(seconds(3));
    surface::Racer& racer = race.put(0, farAloft).racer;
    flight::Controls boosting = goingAhead;
    boosting.buttons.set(Button::Fire);
    racer.charge = Ratio::of(1, 5);
    race.run(beats(1), {boosting});
    CHECK_FALSE(racer.boosting);
    racer.charge = unity;
    race.run(seconds(12) / 5, {boosting});
    CHECK(racer.boosting);
    CHECK(race.world.craft[0].velocity.z > surface::perSecond(tiles(10)));
    race.run(seconds(1) / 5, {boosting});
    CHECK_FALSE(racer.boosting);
    CHECK(race.world.bullets.empty());
}

TEST_CASE("a lander winches up one person in 1.2 seconds until it has four, and lands them") {
    PlanetGame rescue{SurfaceMode::Rescue, 1, test::withPack("surface_score.lookouts.reach = 0")};
    const surface::Call& raft = rescue.raftOf(5);
    surface::Craft& craft = rescue.put(0, raft.place + upward * tiles(4));
    rescue.run(seconds(5) / 2, allHoldingHeight);
    CHECK(craft.aboard == 2);
    rescue.run(seconds(5), allHoldingHeight);
    CHECK(craft.aboard == 4);
    CHECK(raft.people == 1);
    CHECK(scoreOf(rescue.game) == 0);

    rescue.put(0, craft.berth + upward * tiles(1));
    rescue.run(seconds(4));
    CHECK(craft.aboard == 0);
    CHECK(progressOf(rescue.game) == Progress{.score = 4});
}

TEST_CASE("a winch does not reach from high up, or from a lander that is going by") {
    PlanetGame rescue{SurfaceMode::Rescue, 1};
    const Vector raft = rescue.raftOf(1).place;
    const auto reaches = [&](Length height, Length speed) {
        surface::Craft& craft = rescue.put(0, raft + upward * height);
        craft.velocity.x = surface::perSecond(speed);
        return callUnder(rescue.world, craft, rescue.rules).has_value();
    };
    CHECK(reaches(tiles(5), tiles(2)));
    CHECK_FALSE(reaches(tiles(7), {}));
    CHECK_FALSE(reaches(tiles(5), tiles(3)));
}

TEST_CASE("two landers at one raft each winch twice as fast") {
    PlanetGame rescue{SurfaceMode::Rescue, 2};
    const Vector over = rescue.raftOf(5).place + upward * tiles(4);
    rescue.put(0, over - rightward * tiles(1));
    rescue.put(1, over + rightward * tiles(1));
    rescue.run(seconds(13) / 10, allHoldingHeight);
    CHECK(rescue.world.craft[0].aboard == 2);
    CHECK(rescue.world.craft[1].aboard == 2);
}

TEST_CASE("those aboard a lander that crashes take to a raft where it fell") {
    PlanetGame rescue{SurfaceMode::Rescue, 1};
    rescue.raftOf(1);
    surface::Craft& craft = rescue.put(0, farAloft);
    craft.aboard = 3;
    craft.hull = 0;
    rescue.run(seconds(3));
    REQUIRE(rescue.world.calls.size() == 2);
    CHECK(rescue.world.calls[1].people == 3);
    CHECK(within(surface::flat(rescue.world.calls[1].place - farAloft), tiles(1)));
    CHECK(craft.whole());
    CHECK(craft.aboard == 0);
}

TEST_CASE("a raft's lamp burns for fifty seconds") {
    PlanetGame rescue{SurfaceMode::Rescue, 1};
    const Vector raft = rescue.raftOf(2).place;
    rescue.run(seconds(50) - oneTick);
    CHECK(rescue.world.calls[0].place == raft);
    rescue.run(oneTick);
    CHECK(rescue.world.calls[0].place != raft);
}

TEST_CASE("a rescue is won by everybody or by nobody, on the goal for its size of crew") {
    for (const int second : {17, 18}) {
        PlanetGame rescue{SurfaceMode::Rescue, 2};
        rescue.world.craft[0].tally = 30;
        rescue.world.craft[1].tally = second;
        rescue.run(seconds(210));
        const Result result = resultOf(rescue.game).value();
        CHECK(result.score == 30 + second);
        CHECK(result.winners.size() == (second == 18 ? 2 : 0));
    }
}

} // namespace twinwake::game
