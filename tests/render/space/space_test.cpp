#include "cockpit/label_room.hpp"
#include "pictures.hpp"
#include "space/studio.hpp"

#include <doctest/doctest.h>

namespace twinwake::render {
namespace {

using test::Studio;

const Palette& colours = paletteOf(PaletteKind::Normal);
const Point middle{640, 360};
const Colour inkOfSecond = mixed(colours.seats[1].colour, white, 0.25F);

std::ptrdiff_t countIn(const DrawList& list, Colour colour, const Rect& area = {0, 0, 1280, 720}) {
    return std::ranges::count_if(list.shapes, [&](const Shape& shape) {
        return shape.colour == colour && test::liesIn(shape, area);
    });
}

} // namespace

TEST_CASE("a ship appears in the view that faces it, in its seat's colour") {
    Studio studio;
    studio.seat();
    studio.seat(vectorOf(-1000, 0, 0));
    for (const flight::View view : every<flight::View>) {
        studio.world.seats[0].view = view;
        const auto lines = countIn(studio.spaceFrom(0), colours.seats[1].colour);
        CHECK((lines > 0) == (view == flight::View::Left));
    }
}

TEST_CASE("a ship just astern is behind the cockpit, and in view of the chase camera") {
    Studio studio;
    studio.seat(vectorOf(10, 0, 0), rightward);
    const flight::Ship& other = studio.ship("cutter", vectorOf(-190, 0, 0));
    const Lens lens{{0, 0, 1280, 720}, 50};
    const Scene& scene = studio.scene;
    CHECK(verdictOf(scene, cockpitCamera(scene, 0), lens, other) == Verdict::Behind);
    studio.scene.options.viewpoints[0] = Viewpoint::Chase;
    CHECK(verdictOf(scene, pilotCamera(scene, 0), lens, other) == Verdict::OnScreen);
}

TEST_CASE("a picture falls between two ticks, but never along a jump") {
    Studio studio;
    flight::Ship& ship = studio.world.shipOf(studio.seat());
    ship.speed = flight::Speed::of(32); // 4 a tick.
    studio.watch(Ticks{3});
    studio.scene.blend = 0.25F;
    CHECK(as<double>(studio.scene.stanceOf(ship).position.z) == doctest::Approx(9));

    ship.pose.position.z = Length::of(65'536);
    studio.watch();
    CHECK(studio.scene.stanceOf(ship).position.z == Length::of(65'540));
}

TEST_CASE("a near ship hides a far one, whichever came first, only if it is asked to") {
    for (const bool nearFirst : {true, false}) {
        Studio studio;
        studio.seat();
        for (const bool near : {nearFirst, !nearFirst})
            studio.ship(near ? "reef_rock" : "missile", vectorOf(0, 0, near ? 700 : 2000),
                        rightward);
        const auto missileShows = [&studio] {
            const DrawList& list = studio.spaceFrom(0);
            const auto edge = std::ranges::find(list.shapes, colours.missile, &Shape::colour);
            REQUIRE(edge != list.shapes.end());
            return test::colourAt(list, edge->a) == colours.missile;
        };
        studio.scene.options.occlusion = false;
        CHECK(missileShows());
        studio.scene.options.occlusion = true;
        CHECK_FALSE(missileShows());
    }
}

TEST_CASE("a tower's beam sweeps through a view that the tower is not in") {
    Studio studio;
    studio.seat(vectorOf(3000, 2135, -3000));
    studio.ship("lamp_tower", vectorOf(-3000, 0, -500));
    std::vector<bool> lit;
    for (int second = 0; second < 7; ++second) {
        studio.watch(seconds(1));
        lit.push_back(test::filledArea(studio.spaceFrom(0)) > 0);
    }
    CHECK(std::ranges::count(lit, true) > 0);
    CHECK(std::ranges::count(lit, false) > 0);
}

TEST_CASE("a planet covers the sky that its radius says, from far off to just above it") {
    Studio studio;
    studio.seat();
    const float focal = Lens{{0, 0, 1280, 720}, 50}.focalLength();
    for (const int distance : {400'000, 60'000, 25'200}) {
        // Placed so that its horizon is 100 pixels above the middle of the view.
        const float tilt =
            std::asin(24'576 / static_cast<float>(distance)) - std::atan(100 / focal);
        studio.scene.sky.planet = Body{
            toVector(glm::vec3{0, -std::sin(tilt), std::cos(tilt)} * static_cast<float>(distance))};
        float top = 720;
        for (const Shape& shape : studio.spaceFrom(0).shapes)
            if (shape.kind == Shape::Kind::Line && shape.glows)
                top = std::min({top, shape.a.y, shape.b.y});
        CHECK(std::abs(top - 260) < 1);
    }
}

TEST_CASE("a sun fills the view from inside it, and scenery never nears") {
    Studio studio;
    studio.seat();
    studio.scene.sky.sun = Body{vectorOf(0, 0, 23'000)};
    for (const Point corner : {Point{5, 7}, Point{1270, 713}})
        CHECK(test::colourAt(studio.spaceFrom(0), corner).red > 140);

    studio.scene.sky.sun = Body{vectorOf(0, 0, 100), Length::of(10), true};
    const float before = test::filledArea(studio.spaceFrom(0));
    studio.world.ships[0].pose.position = vectorOf(5'000, 0, 9'000'000);
    CHECK(before > 0);
    CHECK(test::filledArea(studio.spaceFrom(0)) == before);
}

TEST_CASE("a solid planet is light on the sun's side and dark on the other") {
    Studio studio;
    studio.seat();
    studio.scene.options.look = Look::Solid;
    studio.scene.sky.planet = Body{vectorOf(0, 0, 100'000)};
    studio.scene.sky.sun = Body{vectorOf(900'000, 0, 100'000)};
    const DrawList& list = studio.spaceFrom(0);
    CHECK(test::lightness(test::colourAt(list, middle + Point{140, 11})) >
          5 * test::lightness(test::colourAt(list, middle + Point{-140, 11})));
}

TEST_CASE("dust streams out from the middle ahead, and in towards it astern") {
    Studio studio;
    studio.world.shipOf(studio.seat()).speed = flight::Speed::of(40);
    studio.watch(Ticks{2});
    for (const flight::View view : {flight::View::Front, flight::View::Rear}) {
        studio.world.seats[0].view = view;
        const DrawList& list = studio.spaceFrom(0);
        CHECK_FALSE(list.shapes.empty());
        // A streak runs from where a mote is to where it was.
        for (const Shape& mote : list.shapes)
            CHECK((glm::distance(mote.a, middle) > glm::distance(mote.b, middle)) ==
                  (view == flight::View::Front));
    }
}

TEST_CASE("the boundary shows only as it nears") {
    Studio studio;
    studio.seat();
    const std::size_t plain = studio.spaceFrom(0).shapes.size();
    studio.world.conditions.boundary = Length::of(12'000);
    CHECK(studio.spaceFrom(0).shapes.size() == plain);
    studio.world.conditions.boundary = Length::of(2'000);
    CHECK(studio.spaceFrom(0).shapes.size() > plain + 50);
}

TEST_CASE("an enemy out of view gets an arrow on its side") {
    Studio studio;
    studio.seat();
    studio.seat(vectorOf(3000, 0, -500));
    const Rect right{740, 330, 300, 60};
    const Rect left{240, 330, 300, 60};
    CHECK(countIn(studio.cockpitOf(0), colours.seats[1].colour, right) >= 4);
    CHECK(countIn(studio.cockpitOf(0), colours.seats[1].colour, left) == 0);
    CHECK(countIn(studio.cockpitOf(1), colours.seats[0].colour, left) >= 4);
}

TEST_CASE("an arrow's range gives way to the label of a ship in view") {
    const auto rangeIsShown = [](const Vector& third) {
        Studio studio;
        studio.seat();
        studio.seat(vectorOf(3000, 0, -500));
        studio.seat(third);
        return countIn(studio.cockpitOf(0), inkOfSecond) > 0;
    };
    CHECK(rangeIsShown(vectorOf(-1500, 0, 6000)));
    CHECK_FALSE(rangeIsShown(vectorOf(1500, 0, 6000)));
}

TEST_CASE("the label of a ship in the sights clears the speed") {
    const Rect speed{560, 259, 220, 30};
    for (int height = -600; height <= 1'600; height += 100) {
        Studio studio;
        studio.seat();
        studio.seat(vectorOf(200, height, 6000));
        const DrawList picture = studio.cockpitOf(0);
        CHECK(countIn(picture, inkOfSecond) > 0);
        CHECK(countIn(picture, inkOfSecond, speed) == 0);
    }
}

TEST_CASE("a waypoint's caption clears the speed") {
    const Rect speed{560, 259, 220, 30};
    for (int height = -600; height <= 1'600; height += 100) {
        Studio studio;
        studio.seat();
        const auto shapesWith = [&](std::string_view caption) {
            const Waypoint waypoint{vectorOf(200, height, 6000), caption};
            return countIn(studio.cockpitOf(0, {.waypoint = waypoint}), colours.good, speed);
        };
        CHECK(shapesWith("TOWER") == shapesWith(""));
    }
}

TEST_CASE("a label moves off what is in its way, but not out of the view") {
    LabelRoom room{{0, 0, 300, 60}};
    const Rect sign{100, 10, 28, 28};
    room.reserve(sign);
    CHECK(room.take({0, 10, 60, 38}).left == 0);
    const Rect moved = room.take({90, 10, 60, 38});
    CHECK(moved.left > sign.right());
    CHECK(moved.top == 10);
    CHECK_FALSE(room.isFree(moved));
}

TEST_CASE("a hit marks the shooter's sights and tells the victim where it came from") {
    Studio studio;
    studio.seat();
    studio.seat(vectorOf(0, 0, 2000));
    studio.watch();
    studio.controls[0].buttons = {flight::Button::Fire};
    studio.watch();
    CHECK(studio.effects.of(0).hitMarker.running());
    CHECK_FALSE(studio.effects.of(0).damage.running());
    CHECK(studio.effects.of(1).damageFrom.z == doctest::Approx(-1));
    CHECK(studio.effects.of(1).damagedShield == flight::Shield::Aft);
    const auto beamsIn = [&studio](flight::SeatIndex seat) {
        return std::ranges::count_if(studio.cockpitOf(seat).shapes, [](const Shape& shape) {
            return shape.kind == Shape::Kind::Line && shape.a.y > 700 &&
                   glm::distance(shape.b, middle) < 5;
        });
    };
    CHECK(beamsIn(0) == 1);
    CHECK(beamsIn(1) == 0);

    studio.effects.reset();
    CHECK_FALSE(studio.effects.of(0).hitMarker.running());
    CHECK(studio.effects.particles().all().empty());
}

TEST_CASE("less motion means no shake") {
    Studio studio;
    studio.seat();
    studio.seat(vectorOf(0, 0, 2000));
    studio.controls[0].buttons = {flight::Button::Fire};
    studio.watch(Ticks{3});
    CHECK(cockpitCamera(studio.scene, 1).stance.axes != glm::mat3{1});
    studio.scene.options.reduceMotion = true;
    CHECK(cockpitCamera(studio.scene, 1).stance.axes == glm::mat3{1});
}

TEST_CASE("a refusal is put into words for its own seat, and then goes") {
    Studio studio;
    studio.world.seats[studio.seat()].loadout.missiles = 0;
    studio.seat(vectorOf(0, 0, 2000));
    studio.controls[0].buttons = {flight::Button::FireMissile};
    studio.watch();
    CHECK(std::string_view{studio.effects.of(0).message} == "No missiles left");
    CHECK(studio.effects.of(1).message.empty());
    studio.watch(seconds(2));
    CHECK_FALSE(studio.effects.of(0).messageTime.running());
}

TEST_CASE("a wreck breaks into the faces of its own hull, which are gone when its cloud is") {
    Studio studio;
    studio.seat();
    studio.ship("cask", vectorOf(0, 0, 900)).energy = flight::Energy::of(1);
    studio.controls[0].buttons = {flight::Button::Fire};
    studio.watch();
    studio.controls = {};
    const auto pieces =
        std::ranges::count_if(studio.effects.particles().all(),
                              [](const Particle& piece) { return !piece.corners.empty(); });
    CHECK(pieces == std::ssize(test::meshOf("cask").faces));
    studio.watch(flight::explosionLength);
    CHECK(studio.effects.particles().all().empty());
}

TEST_CASE("a raider that has broken off in a harbour's waters loses its arrow") {
    Studio studio;
    studio.seat();
    studio.world.conditions.docking = true;
    flight::Ship& raider = studio.awake("gaff", vectorOf(-9'000, 0, -2'000));
    const Rect leftOfSights{200, 250, 300, 220};
    CHECK(countIn(studio.cockpitOf(0), colours.danger, leftOfSights) > 0);
    raider.mind.aggression = 0;
    CHECK(countIn(studio.cockpitOf(0), colours.danger, leftOfSights) == 0);
}

TEST_CASE("the sun does not shine through a hull of wires") {
    for (const auto& [hull, distance] : {std::pair{"lamp_tower", 4'000}, {"reef_rock", 2'000}}) {
        Studio studio;
        studio.seat();
        studio.scene.sky.sun = Body{vectorOf(0, 0, 100'000), Length::of(20'000)};
        const auto darkSpots = [&studio] {
            const DrawList& picture = studio.spaceFrom(0);
            int count = 0;
            for (int y = -30; y <= 30; y += 10)
                for (int x = -30; x <= 30; x += 10)
                    if (test::lightness(test::colourAt(picture, middle + Point{x, y})) < 60)
                        ++count;
            return count;
        };
        CHECK(darkSpots() == 0);
        studio.ship(hull, vectorOf(0, 0, distance));
        CHECK(darkSpots() > 49 / 2);
    }
}

TEST_CASE("over the sun, every stroke of a seat's bracket, marker and arrow has a dark surround") {
    for (const Vector& place : {vectorOf(400, 0, 30'000), vectorOf(3'000, 0, -3'000)}) {
        Studio studio;
        studio.seat();
        studio.seat(place);
        studio.scene.sky.sun = Body{vectorOf(0, 0, 100'000), Length::of(70'000)};
        const DrawList& picture = studio.cockpitOf(0);
        const Colour own = colours.seats[1].colour;
        DrawList beneath;
        int strokes = 0;
        for (const Shape& shape : picture.shapes) {
            const bool mark = shape.colour == own || shape.colour == dimmed(own, 0.85F);
            if (!mark) {
                beneath.shapes.push_back(shape);
            } else if (shape.kind == Shape::Kind::Line &&
                       test::liesIn(shape, {200, 200, 880, 320})) {
                ++strokes;
                CHECK(test::lightness(test::colourAt(beneath, (shape.a + shape.b) / 2.F)) < 160);
            }
        }
        CHECK(strokes > 10);
    }
}

} // namespace twinwake::render
