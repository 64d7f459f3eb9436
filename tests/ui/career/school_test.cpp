#include "../harness.hpp"
#include "career/school/school_screen.hpp"
#include "support/content.hpp"

#include <doctest/doctest.h>

using namespace twinwake;

TEST_CASE("the flight school opens from the title, and every lesson prompts and can be skipped") {
    test::Harness harness;
    const std::string title = harness.screen();
    harness.tap(input::Key::Down, harness.titleRow("Flight school"));
    harness.tap(input::Key::Enter);
    for (int lesson = 0; lesson < std::ssize(test::standard().career.lessons); ++lesson) {
        REQUIRE(harness.screen() == "flight school");
        const auto& school = harness.top<ui::SchoolScreen>();
        CHECK(school.career().school.value().lesson == lesson);
        CHECK_FALSE(school.promptFor(0).hints.empty());
        harness.tap(input::Key::Escape);
        harness.tap(input::Key::Up, 2);
        harness.tap(input::Key::Enter);
    }
    CHECK(harness.screen() == title);
}

TEST_CASE("in flight school, where nobody can join, Enter fires") {
    test::Harness harness;
    harness.tap(input::Key::Down, harness.titleRow("Flight school"));
    harness.tap(input::Key::Enter);
    harness.wait(1);
    harness.tap(input::Key::Enter);
    const game::Career& career = harness.top<ui::SchoolScreen>().career();
    CHECK(career.world.seats[0].tally.shots == 1);
    CHECK(career.crew.size() == 1);
}
