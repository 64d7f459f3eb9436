#include "support/careers.hpp"
#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

/// A pupil who does as each exercise says, with the controls that a person has.
class ModelPupil {
public:
    flight::Controls fly(const Career& career, const Content& content) {
        const Exercise& exercise = *exerciseOf(career, content);
        const flight::Ship& ship = career.world.shipOf(commandersSeat);
        if (exercise.aim == Aim::Dock) return flyToDock(career, commandersSeat, content);
        if (exercise.aim == Aim::Fight)
            return fighter_->fly(career.world, commandersSeat, content.flight);
        if (exercise.aim == Aim::SpeedUp || exercise.aim == Aim::Boost)
            return {.throttle = flight::fullDeflection};
        if (exercise.aim == Aim::Drift)
            return {.roll = flight::fullDeflection,
                    .throttle = -flight::fullDeflection,
                    .simpleSteering = true};
        const bool pressing = career.world.tick % seconds(1) < beats(4);
        if (exercise.aim == Aim::Burn)
            return {.buttons =
                        pressing ? flight::Buttons{flight::Button::Jammer} : flight::Buttons{}};
        std::optional<Vector> mark = markOf(career, content);
        if (const flight::Ship* quarry = quarryOf(career.world, commandersSeat))
            mark = leadPoint(ship.pose.position, *quarry,
                             content.flight.weapons[career.world.seats[0].weapon().value()]);
        if (!mark && exercise.aim == Aim::Twin) return {};
        if (!mark) return {.throttle = -flight::fullDeflection};
        flight::Controls controls =
            pointAlong(ship, directionOf(*mark - ship.pose.position), content.flight);
        if (exercise.aim == Aim::Twin) controls.throttle = flight::fullDeflection;
        if (pressing && exercise.aim == Aim::Shoot) controls.buttons = {flight::Button::Fire};
        if (pressing && exercise.aim == Aim::Missile)
            controls.buttons = {flight::Button::FireMissile};
        return controls;
    }

private:
    std::unique_ptr<flight::Pilot> fighter_ = makePilot(flight::PilotKind::Ace, {});
};

struct Schoolroom : test::Sortie {
    explicit Schoolroom(std::string_view lesson) {
        career = start(schoolSetup(content), content);
        while (content.career.lessons.rows.at(career.school.value().lesson).id != lesson)
            REQUIRE_FALSE(order(SkipLesson{}));
    }
};

} // namespace

TEST_CASE("a pupil who follows the lessons graduates, and the school replays") {
    Runner runner{test::shared(test::standard()), schoolSetup(test::standard())};
    runner.record({"Pupil"});
    ModelPupil pupil;
    int passed = 0;
    while (!runner.finished() && runner.now() < seconds(300)) {
        runner.step({pupil.fly(runner.state<Career>(), runner.content())});
        for (const News& news : runner.events().news)
            if (std::holds_alternative<ExercisePassed>(news.story)) ++passed;
    }
    CHECK(runner.finished());
    CHECK(passed == 14);
    CHECK(runner.now() < seconds(100)); // A third of five minutes: a person reads, and fumbles.
    CHECK_FALSE(firstDivergence(runner.recording()));
}

TEST_CASE("no exercise is passed with hands off the controls") {
    Schoolroom room{"steer"};
    ModelPupil pupil;
    const auto place = [](const Career& career) {
        return std::pair{career.school.value().lesson, career.school.value().exercise};
    };
    while (!finished(room.career)) {
        const auto exercise = place(room.career);
        CAPTURE(exercise.first);
        CAPTURE(exercise.second);
        Schoolroom idle{"steer"};
        idle.career = room.career;
        idle.run(seconds(45));
        CHECK(idle.heard<ExercisePassed>().empty());
        const Ticks taken = room.runUntil(
            [&] {
                if (place(room.career) != exercise) return true;
                room.controls[0] = pupil.fly(room.career, room.content);
                return false;
            },
            seconds(90));
        REQUIRE(taken < seconds(90));
    }
}

TEST_CASE("school takes no command but to skip a lesson, and a career does not take that") {
    Schoolroom room{"dock"};
    CHECK(refusedFor(room.order(Restart{}), Hindrance::InSchool));
    CHECK(exerciseOf(room.career, room.content)->aim == Aim::Dock);
    CHECK_FALSE(room.order(SkipLesson{}));
    CHECK(finished(room.career));
    CHECK(refusedFor(room.order(SkipLesson{}), Hindrance::NotInSchool));
    CHECK(refusedFor(test::Mooring{}.order(SkipLesson{}), Hindrance::NotInSchool));
}

TEST_CASE("a target destroyed in the wrong way is set again, and goes on no record") {
    Schoolroom room{"missile"};
    const Schooling& school = room.career.school.value();
    room.shootDown(*room.career.world.find(school.target));
    CHECK(school.wrongWay);
    CHECK(exerciseOf(room.career, room.content)->aim == Aim::Missile);
    CHECK(room.career.world.find(school.target) != nullptr);
    CHECK(room.commander().offences == 0);
}

TEST_CASE("charge that is spent on a boost is not taken for a wasted burn") {
    Schoolroom room{"burn"};
    room.controls[0] = {.buttons = {flight::Button::Boost}};
    room.run(seconds(1));
    room.controls[0] = {};
    room.run(beats(2));
    CHECK(room.own().charge == flight::fullCharge);
    CHECK_FALSE(room.career.school.value().wrongWay);
}

TEST_CASE("a pupil who is lost, or who flies past the tower, starts the exercise again") {
    Schoolroom room{"dock"};
    const Vector startingPlace = room.own().pose.position;
    room.own().pose.position = room.career.bodies.value().planet;
    room.run(oneTick);
    CHECK(room.own().pose.position == startingPlace);

    room.lineUp(vectorOf(0, 0, 100), {}, 40);
    room.career.world.seats[0].shields = {};
    room.own().energy = flight::Energy::of(1);
    room.runUntilDown();
    room.runUntil([&] { return !room.career.loss; }, seconds(6));
    CHECK(room.own().pose.position == startingPlace);
    CHECK(room.heard<ExercisePassed>().empty());
}

} // namespace twinwake::game
