#include "support/content.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/duel.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::game {
namespace {

Vector arenaPlace(int x, int y, int z) {
    return {Length::of(x), Length::of(y), Length::of(z)};
}

flight::World worldIn(Ref<Arena> arena, const Content& content, std::uint64_t seed = 1,
                      std::size_t seats = 2) {
    DuelSetup setup = defaultDuel(content, seed, seats);
    setup.arena = arena;
    return start(setup, content).world;
}

flight::World worldWith(const std::string& keys, std::uint64_t seed = 1) {
    const Content& content = test::withPack("[arenas.roads]\n" + keys);
    return worldIn(test::ref<Arena>("roads", content), content, seed);
}

const flight::Ship* standingAt(const flight::World& world, const Vector& place) {
    for (const flight::Ship& ship : world.ships)
        if (within(ship.pose.position - place, Length::of(1))) return &ship;
    return nullptr;
}

bool nearASolid(const flight::World& world, const Vector& place, Length gap,
                const flight::Rules& rules) {
    return std::ranges::any_of(world.ships, [&](const flight::Ship& ship) {
        const flight::Sphere part = nearestPart(ship, place, rules);
        return isSolid(ship, rules) && within(part.centre - place, part.radius + gap);
    });
}

void checkWayAheadIsClear(const flight::World& world, const flight::Rules& rules) {
    for (const flight::Seat& seat : world.seats) {
        const Pose& pose = world.shipOf(seat).pose;
        for (const int ahead : {0, 300, 600, 800})
            CHECK_FALSE(
                nearASolid(world, placedBy(pose, arenaPlace(0, 0, ahead)), Length::of(200), rules));
    }
}

} // namespace

TEST_CASE("a landmark is repeated round an axis, turning as it goes, and then along a step") {
    const flight::World world = worldWith(
        "landmarks = [{ hull = 'boiler', place = [500, 2000, 0], roof = [1, 0, 0], repeats = ["
        "{ count = 4, axis = [0, 1, 0] }, { count = 2, step = [0, 900, 0] }] }]");
    CHECK(world.ships.size() == 2 + 8);
    for (const int y : {2000, 2900}) {
        for (const auto& [x, z] : {std::pair{500, 0}, {-500, 0}, {0, 500}, {0, -500}}) {
            const flight::Ship* boiler = standingAt(world, arenaPlace(x, y, z));
            REQUIRE(boiler != nullptr);
            CHECK(dot(arenaPlace(x, 0, z), boiler->pose.orientation.roof) > Length::of(499));
        }
    }
}

TEST_CASE("the seed says which start an arena faces") {
    std::set<bool> sides;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const auto world =
            worldWith("landmarks = [{ hull = 'boiler', place = [0, 0, 900] }]", seed);
        const bool ahead = standingAt(world, arenaPlace(0, 0, 900)) != nullptr;
        CHECK(ahead != (standingAt(world, arenaPlace(0, 0, -900)) != nullptr));
        sides.insert(ahead);
    }
    CHECK(sides.size() == 2);
}

TEST_CASE("landmarks that are in a seat's way are raised together, with the lanes") {
    const flight::World world =
        worldWith("landmarks = [{ hull = 'boiler', place = [0, 0, -3000], repeats = ["
                  "{ count = 3, step = [0, 0, 3000] }] }]\n"
                  "lanes = [{ places = [[0, 0, 0], [900, 0, 0]] }]");
    const Length height = world.ships[2].pose.position.y;
    CHECK(height > Length::of(500));
    for (const flight::Ship& ship : world.ships)
        CHECK((ship.seat || ship.pose.position.y == height));
    const flight::Wake* lane = std::ranges::find_if(world.wakes, &flight::Wake::isLane);
    REQUIRE(lane != world.wakes.end());
    CHECK(placeOf(lane->point(0)).y == height);
}

TEST_CASE("in every arena, every start has a clear way ahead") {
    for (const Content* content : {&test::classic(), &test::standard()}) {
        for (const Arena& arena : content->arena.arenas) {
            CAPTURE(arena.id);
            const Ref<Arena> chosen = content->arena.arenas.refTo(arena);
            for (std::uint64_t seed = 0; seed < 9; ++seed)
                checkWayAheadIsClear(worldIn(chosen, *content, seed, 2 + seed % 3),
                                     content->flight);
        }
    }
}

TEST_CASE("every lane is laid, and its middle can be flown without touching anything") {
    const Content& content = test::standard();
    for (const Arena& arena : content.arena.arenas) {
        CAPTURE(arena.id);
        const flight::World world = worldIn(content.arena.arenas.refTo(arena), content);
        CHECK(std::ranges::count_if(world.wakes, &flight::Wake::isLane) == std::ssize(arena.lanes));
        for (const flight::Wake& lane : world.wakes) {
            for (std::size_t index = 1; index < lane.count; ++index) {
                const Vector from = placeOf(lane.point(index - 1));
                const Vector stretch = placeOf(lane.point(index)) - from;
                for (int eighth = 0; eighth <= 8; ++eighth)
                    CHECK_FALSE(nearASolid(world, from + stretch * eighth / 8, Length::of(300),
                                           content.flight));
            }
        }
    }
}

TEST_CASE("an arena that cannot be laid out is a fault that says why") {
    const std::string boiler = "landmarks = [{ hull = 'boiler', ";
    const std::string lane = "lanes = [{ places = [[0, 0, 0]], ";
    const std::string row = "{ count = 32, step = [0, 900, 0] }";
    const std::vector<std::pair<std::string, std::string>> cases{
        {boiler + "roof = [0, 0, 0] }]", "a roof or a nose cannot be"},
        {boiler + "repeats = [{ count = 2 }] }]", "needs an axis or a step"},
        {boiler + "repeats = [{ count = 2, axis = [0, 0, 0] }] }]", "an axis cannot be"},
        {boiler + "repeats = [" + row + ", " + row + "] }]", "at most 52"},
        {lane + "loop = false }]", "2 to 32 places"},
        {lane + "loop = true, repeats = [" + row + "] }]", "2 to 31 places"},
        {lane + "repeats = [" + row + "] }]", "within 14000"},
        {"lanes = [{}, {}, {}, {}, {}]", "at most 4 lanes"}};
    for (const auto& [keys, why] : cases)
        CHECK(test::faultsOf("[arenas.roads]\n" + keys).find(why) != std::string::npos);
}

} // namespace twinwake::game
