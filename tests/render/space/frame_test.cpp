#include "heap/allocations.hpp"
#include "pictures.hpp"
#include "space/studio.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/render/hull.hpp"

#include <doctest/doctest.h>

namespace twinwake::render {
namespace {

constexpr std::array everyLook{Options{}, Options{.occlusion = true, .textPercent = 150},
                               Options{.look = Look::Solid, .fieldOfView = 80}};

/// Four veterans at the foot of a lamp tower, watched as the game watches them.
struct WatchedDuel {
    const game::Content& content = test::standard();
    std::string_view mode = "last_ship";
    game::Runner runner{test::shared(content), setup(),
                        game::Lineup{veteran, veteran, veteran, veteran}};
    Effects effects;

    static constexpr flight::PilotKind veteran = flight::PilotKind::Veteran;

    [[nodiscard]] game::DuelSetup setup() const {
        game::DuelSetup duel = game::defaultDuel(test::standard(), 5, 4);
        duel.arena = test::ref<game::Arena>("lamp_foot");
        duel.mode = test::ref<game::PlayMode>(mode);
        return duel;
    }

    [[nodiscard]] const flight::World& world() const { return runner.state<game::Duel>().world; }

    void run(Ticks length) {
        for (; length > Ticks{}; length -= oneTick) {
            runner.step();
            effects.observe(world(), runner.events().space, content.flight, test::ourMeshes());
        }
    }

    [[nodiscard]] Scene scene(const Options& options) const {
        const auto& duel = runner.state<game::Duel>();
        Scene shown{world(), content.flight,
                    effects, test::ourMeshes(),
                    0.3F,    duelSky({.look = {.sunDegrees = 24}}),
                    options};
        shown.marks = duel.marks;
        for (flight::SeatIndex seat = 0; seat < duel.berths.size(); ++seat)
            shown.sought[seat] = ordersFor(duel, seat, content).mark;
        return shown;
    }
};

/// Draws one seat alone, and counts what lands outside its viewport.
std::ptrdiff_t spillsOf(const Scene& scene, Point window, std::size_t views,
                        flight::SeatIndex seat) {
    DrawList list;
    const Canvas canvas{list, window};
    const Rect viewport = splitScreen(canvas.bounds(), views)[seat];
    drawSeat(canvas, viewport, scene, seat);
    if (window.x > 100) CHECK(list.shapes.size() > 50);
    return test::countSpills(list, splitScreen({0, 0, window.x, window.y}, views)[seat]);
}

} // namespace

TEST_CASE("nothing spills into the other view as ships pass through each other") {
    test::Studio studio;
    studio.world.conditions.harmless = true;
    studio.seat();
    studio.seat(vectorOf(8, 5, 420), -forward);
    studio.world.shipOf(1).hull = studio.hull("hoy");
    studio.ship("lamp_tower", vectorOf(30, 0, 200));
    for (flight::SeatIndex seat = 0; seat < 2; ++seat) {
        studio.world.shipOf(seat).speed = flight::Speed::of(16);
        studio.controls[seat] = {.roll = 90, .buttons = {flight::Button::Fire}};
    }
    for (std::size_t frame = 0; frame < 70; ++frame) {
        studio.watch(Ticks{3});
        studio.scene.options = everyLook[frame % everyLook.size()];
        CHECK(spillsOf(studio.scene, {1280, 720}, 2, 0) == 0);
        CHECK(spillsOf(studio.scene, {1280, 720}, 2, 1) == 0);
    }
}

TEST_CASE("a whole four-seat fight stays in its quarters, in any window") {
    const std::array windows{Point{1280, 720}, Point{800, 600}, Point{3440, 1440}, Point{1, 1},
                             Point{3, 900}};
    WatchedDuel fight;
    for (std::size_t frame = 0; frame < 180; ++frame) {
        fight.run(Ticks{70});
        CHECK(spillsOf(fight.scene(everyLook[frame % 3]), windows[frame % 5], 4,
                       static_cast<flight::SeatIndex>(frame % 4)) == 0);
    }
    CHECK(std::ranges::any_of(fight.world().seats, &flight::Seat::pest));
}

TEST_CASE("the marks of every mode are drawn, and stay in their quarters") {
    for (const std::string_view mode : {"lantern", "race", "tow", "lamps"}) {
        CAPTURE(mode);
        WatchedDuel round{.mode = mode};
        round.run(oneTick);
        Scene scene = round.scene({});
        DrawList with;
        DrawList without;
        drawSeats(Canvas{with, {1280, 720}}, scene);
        scene.marks = {};
        scene.sought = {};
        drawSeats(Canvas{without, {1280, 720}}, scene);
        CHECK(with.shapes.size() > without.shapes.size() + 100);
        for (std::size_t frame = 0; frame < 16; ++frame) {
            round.run(Ticks{130});
            CHECK(spillsOf(round.scene({}), {1280, 720}, 4,
                           static_cast<flight::SeatIndex>(frame % 4)) == 0);
        }
    }
}

TEST_CASE("a steady frame allocates nothing") {
    WatchedDuel fight;
    DrawList list;
    list.shapes.reserve(50'000);
    fight.run(oneTick);
    // The first use builds the font, the meshes and the boundary's net.
    drawSeats(Canvas{list, {1280, 720}}, fight.scene({}));

    const std::size_t before = test::allocationsSoFar();
    for (std::size_t frame = 0; frame < 45; ++frame) {
        fight.run(Ticks{150});
        drawSeats(Canvas{list, {1280, 720}}, fight.scene(everyLook[frame % 3]));
    }
    CHECK(test::allocationsSoFar() == before);
    list.shapes.shrink_to_fit();
    CHECK(test::allocationsSoFar() > before);
}

} // namespace twinwake::render
