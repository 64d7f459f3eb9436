#include "../harness.hpp"
#include "career/school/school_screen.hpp"
#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using ui::Exercise;

namespace {

/// Does as it is told.
flight::Controls pupil(const ui::Syllabus& syllabus, const game::Rules& rules) {
    const flight::World& world = syllabus.career().world;
    const Exercise exercise = syllabus.exercise();
    if (exercise == Exercise::Dock) return flyToDock(syllabus.career(), 0, rules);
    flight::Controls controls;
    const flight::Ship& ship = world.shipOf(0);
    if (const auto mark = syllabus.mark())
        controls = steerAlong(ship, directionOf(*mark - ship.pose.position), rules.flight);
    if (exercise == Exercise::SpeedUp) controls.throttle = flight::fullDeflection;
    if (exercise == Exercise::SlowDown) controls.throttle = -flight::fullDeflection;
    controls.buttons.set(flight::Button::Fire, exercise == Exercise::Shoot ||
                                                   (exercise == Exercise::Fight &&
                                                    inSights(world, 0, rules.flight) != nullptr));
    controls.buttons.set(flight::Button::FireMissile,
                         exercise == Exercise::Missile && world.tick % seconds(1) == Ticks{});
    return controls;
}

} // namespace

TEST_CASE("a pupil who follows the lessons passes each in turn, within two minutes") {
    const game::Rules& rules = builtInRules(storage::RuleSet::Classic);
    ui::Syllabus syllabus{rules};
    const auto events = std::make_unique<game::CareerEvents>();
    int passes = 0;
    for (Ticks t; t < seconds(120) && syllabus.exercise() != Exercise::Graduated; t += oneTick) {
        events->clear();
        if (syllabus.step({pupil(syllabus, rules)}, *events)) ++passes;
    }
    CHECK(syllabus.exercise() == Exercise::Graduated);
    CHECK(passes == 8);
}

TEST_CASE("a pupil who touches nothing never passes the docking lesson, and is brought back") {
    ui::Syllabus syllabus{builtInRules(storage::RuleSet::Classic)};
    while (syllabus.exercise() != Exercise::Dock)
        syllabus.skipLesson();
    const auto events = std::make_unique<game::CareerEvents>();
    for (Ticks t; t < seconds(90); t += oneTick) {
        events->clear();
        syllabus.step({}, *events);
    }
    CHECK(syllabus.exercise() == Exercise::Dock);
    CHECK(syllabus.career().world.tick < seconds(30));
}

TEST_CASE("a pupil who crashes into the station is set the lesson again") {
    ui::Syllabus syllabus{builtInRules(storage::RuleSet::Classic)};
    for (int lesson = 1; lesson < ui::Syllabus::lessonCount; ++lesson)
        syllabus.skipLesson();
    const auto events = std::make_unique<game::CareerEvents>();
    const game::Rules& rules = builtInRules(storage::RuleSet::Classic);
    // Flat out at the station, and at the last rolling the wrong way.
    const auto flyWhile = [&](bool lost) {
        for (Ticks t; t < seconds(60) && syllabus.career().loss.has_value() == lost; t += oneTick) {
            const flight::World& world = syllabus.career().world;
            const flight::Ship& ship = world.shipOf(0);
            const game::Approach approach = game::approachOf(ship, *stationOf(world));
            flight::Controls controls =
                steerAlong(ship, directionOf(stationOf(world)->pose.position - ship.pose.position),
                           rules.flight);
            if (approach.finalRun)
                controls.roll = flight::deflectionOf(approach.roll < Angle{} ? unity : -unity);
            controls.throttle = flight::fullDeflection;
            events->clear();
            syllabus.step({controls}, *events);
        }
    };
    flyWhile(false);
    REQUIRE(syllabus.career().loss);
    flyWhile(true);
    CHECK(syllabus.exercise() == Exercise::Dock);
    CHECK(syllabus.career().phase == game::Phase::Flying);
}

TEST_CASE("the flight school opens from the title, and every lesson can be skipped") {
    test::Harness harness;
    const std::string title = harness.screen();
    harness.tap(input::Key::Down, 2);
    harness.tap(input::Key::Enter);
    for (int lesson = 1; lesson <= ui::Syllabus::lessonCount; ++lesson) {
        REQUIRE(harness.screen() == "flight school");
        CHECK(harness.top<ui::SchoolScreen>().syllabus().lesson() == lesson);
        harness.tap(input::Key::Escape);
        harness.tap(input::Key::Up, 2);
        harness.tap(input::Key::Enter);
    }
    CHECK(harness.screen() == title);
}
