#include "pictures.hpp"
#include "space/studio.hpp"
#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/wakes.hpp"

#include <doctest/doctest.h>

namespace twinwake::render {
namespace {

constexpr Rect wholeWindow{0, 0, 1280, 720};

/// The first seat stands still, and watches the second cross from left to right.
struct Crossing : test::Studio {
    explicit Crossing(int distance) : Studio{test::standard()} {
        seat();
        seat(vectorOf(-1'500, 0, distance), rightward);
        world.shipOf(1).speed = flight::Speed::of(30);
        for (int tick = 0; tick < 400; ++tick) {
            world.shipOf(0).pose.position = {};
            watch();
        }
    }

    [[nodiscard]] std::ptrdiff_t strokesIn(const Rect& area, auto isOfColour) {
        return std::ranges::count_if(spaceFrom(0).shapes, [&](const Shape& shape) {
            return shape.kind == Shape::Kind::Line && shape.glows && test::liesIn(shape, area) &&
                   isOfColour(shape.colour);
        });
    }
};

bool isReddish(Colour colour) {
    return colour.red > 2 * std::max(colour.green, colour.blue);
}

/// The second seat's colour.
bool isRose(Colour colour) {
    return 2 * std::min(colour.red, colour.blue) > 3 * colour.green;
}

/// Of the strokes that the instruments add to the picture.
std::ptrdiff_t marksNear(test::Studio& studio, Point place, Colour colour) {
    return std::ranges::count_if(studio.cockpitOf(0).shapes, [&](const Shape& shape) {
        return shape.colour == colour && glm::distance(shape.a, place) < 9;
    });
}

} // namespace

TEST_CASE("a wake lies behind its ship, and turns to the colour of danger before it burns") {
    Crossing crossing{3'000};
    const Rect behind{200, 300, 380, 120};
    const Rect ahead{700, 300, 380, 120};
    CHECK(crossing.strokesIn(behind, isRose) > 20);
    CHECK(crossing.strokesIn(ahead, isRose) == 0);
    CHECK(crossing.strokesIn(behind, isReddish) == 0);

    crossing.controls[1].buttons = {flight::Button::Burn};
    crossing.watch(beats(1));
    CHECK(crossing.strokesIn(behind, isReddish) > 20);
    CHECK(crossing.strokesIn(behind, isRose) == 0);
}

TEST_CASE("a lane is drawn from end to end") {
    test::Studio studio{test::standard()};
    studio.seat();
    REQUIRE(addLane(studio.world, std::array{vectorOf(-2'000, 0, 4'000), vectorOf(2'000, 0, 4'000)},
                    Length::of(200)));
    float left = 640;
    float right = 640;
    for (const Shape& shape : studio.spaceFrom(0).shapes) {
        if (shape.kind != Shape::Kind::Line || !shape.glows) continue;
        left = std::min({left, shape.a.x, shape.b.x});
        right = std::max({right, shape.a.x, shape.b.x});
    }
    const float end = Lens{wholeWindow, 50}.focalLength() * 2'000 / 3'800; // Of the nearer rail.
    CHECK(left == doctest::Approx(640 - end).epsilon(0.02));
    CHECK(right == doctest::Approx(640 + end).epsilon(0.02));
}

TEST_CASE("the strands of a wake leave the drives, however the ship has rolled") {
    test::Studio studio{test::standard()};
    studio.seat();
    studio.world.shipOf(0).speed = flight::Speed::of(30);
    studio.scene.options.viewpoints[0] = Viewpoint::Chase;
    studio.controls[0].roll = 127;
    for (int trial = 0; trial < 8; ++trial) {
        studio.watch(Ticks{45});
        const Camera camera = pilotCamera(studio.scene, 0);
        const Canvas canvas = studio.blank();
        drawSpace(canvas, wholeWindow, studio.scene, camera);
        const Placement ship = place(camera.stance, stanceOf(studio.world.shipOf(0).pose));
        // The middles of the two blue panels in coble.obj.
        for (const float side : {-78.2F, 78.2F}) {
            const Point drive = Lens{wholeWindow, 50}.project(
                ship.position + ship.axes * glm::vec3{side, -20.7F, -71.3F});
            CHECK(std::ranges::any_of(studio.picture.shapes, [&](const Shape& shape) {
                return shape.kind == Shape::Kind::Line && shape.shades &&
                       glm::distance(shape.a, drive) < 1;
            }));
        }
    }
}

TEST_CASE("the lead marker stands ahead of a crossing enemy, and has a dot only within range") {
    const Colour marker = mixed(paletteOf(PaletteKind::Normal).seats[1].colour, white, 0.35F);
    for (const int distance : {1'500, 5'500}) {
        Crossing crossing{distance};
        const flight::Weapon& bolt = crossing.rules.weapons[*crossing.world.seats[0].weapon()];
        const Vector eye = crossing.world.shipOf(0).pose.position;
        const Vector lead = leadPoint(eye, crossing.world.shipOf(1), bolt);
        const Point place = Lens{wholeWindow, 50}.project(toGlm(lead - eye));
        CHECK(place.x > 660);
        CHECK((marksNear(crossing, place, marker) > 0) == (distance == 1'500));
        CHECK((marksNear(crossing, place, dimmed(marker, 0.55F)) > 0) == (distance == 5'500));
    }
}

TEST_CASE(
    "in any turn, the chase camera keeps the line of fire in the sights and the ship in view") {
    test::Studio studio{test::standard()};
    studio.seat();
    studio.world.shipOf(0).speed = flight::Speed::of(30);
    studio.scene.options.viewpoints[0] = Viewpoint::Chase;
    const Lens lens{splitScreen(wholeWindow, 2)[0], 50};
    Random random = Random::stream(15);
    for (int trial = 0; trial < 40; ++trial) {
        const auto any = [&] {
            return static_cast<flight::Deflection>((random.below(3) - 1) * 127);
        };
        studio.controls[0] = {
            .roll = any(), .pitch = any(), .throttle = any(), .simpleSteering = true};
        studio.watch(beats(8));
        const Pose& pose = studio.world.shipOf(0).pose;
        const Stance camera = pilotCamera(studio.scene, 0).stance;
        const Point sights =
            lens.project(place(camera, pose.position + pose.orientation.nose * sightsMeetAt));
        CHECK(glm::distance(sights, lens.centre()) < 0.5F);
        CHECK(lens.clearance(place(camera, pose.position)) > 0);
    }
}

} // namespace twinwake::render
