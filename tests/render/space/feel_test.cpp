#include "pictures.hpp"
#include "space/studio.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/render/replay_camera.hpp"

#include <doctest/doctest.h>

namespace twinwake::render {
namespace {

/// One seat under way, seen from astern.
struct UnderWay : test::Studio {
    UnderWay() : Studio{test::standard()} {
        world.shipOf(seat()).speed = flight::Speed::of(30);
        scene.options.viewpoints[0] = Viewpoint::Chase;
        watch();
    }

    [[nodiscard]] Placement shipAsSeen() const {
        return place(pilotCamera(scene, 0).stance, stanceOf(world.shipOf(0).pose));
    }
    [[nodiscard]] float breadthOfView() {
        const Canvas canvas = blank();
        return projectorFor(canvas, canvas.bounds(), scene, pilotCamera(scene, 0))
            .lens()
            .spread()
            .x;
    }
};

} // namespace

TEST_CASE("the view widens in a boost and narrows after it, unless motion is reduced") {
    UnderWay flight;
    const float plain = flight.breadthOfView();
    flight.controls[0].buttons = {flight::Button::Boost};
    flight.watch(seconds(1));
    CHECK(flight.breadthOfView() > plain * 1.15F);
    flight.scene.options.reduceMotion = true;
    CHECK(flight.breadthOfView() == plain);
    flight.scene.options.reduceMotion = false;
    flight.controls = {};
    flight.watch(seconds(2));
    CHECK(flight.breadthOfView() == plain);
}

TEST_CASE("the chase camera lags in a turn and catches up, unless motion is reduced") {
    UnderWay flight;
    const glm::vec3 settled = flight.shipAsSeen().position;
    flight.controls[0] = {.roll = 127, .pitch = 127};
    flight.watch(seconds(1));
    CHECK(glm::distance(flight.shipAsSeen().position, settled) > 15);
    flight.scene.options.reduceMotion = true;
    CHECK(glm::distance(flight.shipAsSeen().position, settled) < 0.1F);
    flight.scene.options.reduceMotion = false;
    flight.controls = {};
    flight.watch(seconds(2));
    CHECK(glm::distance(flight.shipAsSeen().position, settled) < 1);
}

TEST_CASE("a ship turns see-through while it is between its camera and an enemy") {
    for (const Look look : every<Look>) {
        const auto solidFaces = [look](float aside) {
            UnderWay flight;
            flight.scene.options.look = look;
            const Camera camera = pilotCamera(flight.scene, 0);
            const Vector own = flight.world.shipOf(0).pose.position;
            flight.seat(own + (own - camera.stance.position) * 12 + toVector({aside, 0, 0}));
            const Canvas canvas = flight.blank();
            drawSpace(canvas, canvas.bounds(), flight.scene, camera);
            return std::ranges::count_if(flight.picture.shapes, [](const Shape& shape) {
                return shape.kind == Shape::Kind::Triangle && shape.colour.alpha > 64;
            });
        };
        CHECK(solidFaces(0) < solidFaces(3'000) - 20);
    }
}

TEST_CASE("the slow replay looks at the attacker, but not from inside or behind a rock") {
    test::Studio studio{test::standard()};
    studio.seat();
    const auto chosen = [&studio] {
        ReplayCamera camera{0, glm::mat3{1}};
        camera.study(studio.scene, Ticks{});
        return camera.at(studio.scene, Ticks{}).stance;
    };
    const Stance first = chosen();
    CHECK(first.axes[2].z > 0.85F);

    const flight::Ship& rock = studio.ship("reef_rock", first.position * 2 / 3);
    const auto rockHides = [&](const Stance& from) {
        const Pose eye{from.position, facing(directionOf(-from.position))};
        return depthInSights(eye, rock, studio.rules).has_value();
    };
    CHECK(rockHides(first));
    CHECK_FALSE(rockHides(chosen()));
}

TEST_CASE("from the chase camera, an exact waypoint that the nose is on is round the sights") {
    test::Studio studio{test::standard()};
    studio.seat();
    studio.scene.options.viewpoints[0] = Viewpoint::Chase;
    for (const int range : {500, 1'500, 50'000}) {
        CAPTURE(range);
        const Canvas canvas = studio.blank();
        drawSeat(canvas, canvas.bounds(), studio.scene, 0,
                 {.waypoint = Waypoint{vectorOf(0, 0, range), "", true}});
        Point sum{};
        float sides = 0;
        for (const Shape& shape : studio.picture.shapes) {
            if (shape.colour != canvas.palette().good || shape.glows ||
                glm::distance(shape.a, Point{640, 360}) > 30)
                continue;
            sum += shape.a;
            ++sides;
        }
        REQUIRE(sides >= 10);
        CHECK(glm::distance(sum / sides, Point{640, 360}) < 1);
    }
}

TEST_CASE("the slow replay stands clear of a burning wake") {
    test::Studio studio{test::standard()};
    studio.seat({}, forward);
    studio.seat(vectorOf(0, 0, -1'200));
    studio.world.conditions.harmless = true;
    studio.world.shipOf(0).speed = flight::Speed::of(30);
    studio.watch(seconds(3));
    studio.controls[0].buttons = {flight::Button::Burn};
    studio.watch(beats(14));
    ReplayCamera camera{0, glm::mat3{1}};
    camera.study(studio.scene, Ticks{});
    // The wake lies along z, and is 250 from its middle to its edge.
    CHECK(glm::length(Point{toGlm(camera.at(studio.scene, Ticks{}).stance.position)}) > 400);
}

} // namespace twinwake::render
