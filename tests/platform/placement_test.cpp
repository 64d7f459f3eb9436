#include "placement.hpp"
#include "support/files.hpp"
#include "twinwake/files/files.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace twinwake::platform {
namespace {

using storage::WindowPlace;

/// With a panel 40 pixels tall along the top.
Monitor monitorAt(const char* name, glm::ivec2 corner, glm::ivec2 size) {
    return {name, {corner, size}, {corner + glm::ivec2{0, 40}, size - glm::ivec2{0, 40}}};
}

std::vector<Monitor> twoMonitors() {
    return {monitorAt("main", {0, 0}, {1920, 1080}), monitorAt("TV", {1920, 0}, {3840, 2160})};
}

Area firstAreaOn(glm::ivec2 size) {
    return openingArea(std::nullopt, std::vector{monitorAt("only", {0, 0}, size)});
}

} // namespace

TEST_CASE("the first window suits the desktop, and is centred clear of its panels") {
    CHECK(firstAreaOn({3840, 2160}) == Area{{480, 290}, {2880, 1620}});
    CHECK(firstAreaOn({1920, 1080}) == Area{{240, 155}, {1440, 810}});
    CHECK(firstAreaOn({1366, 768}).size == glm::ivec2{1280, 720});
    CHECK(firstAreaOn({1024, 600}).size == glm::ivec2{992, 558});
    CHECK(firstAreaOn({1080, 1920}).size == glm::ivec2{1072, 603});
    CHECK(firstAreaOn({5120, 1440}).size == glm::ivec2{1920, 1080});
}

TEST_CASE("a window opens where it was left: on either monitor, across both, or over an edge") {
    for (const Area area : {Area{{100, 60}, {800, 500}}, Area{{2500, 900}, {2000, 1000}},
                            Area{{400, 100}, {3000, 900}}, Area{{-200, 900}, {800, 500}}})
        CHECK(openingArea(placeOf(area, twoMonitors()), twoMonitors()) == area);
}

TEST_CASE("a window follows its monitor when the monitors are rearranged") {
    const WindowPlace left = placeOf({{2020, 50}, {800, 500}}, twoMonitors());
    CHECK(left.monitor == "TV");
    std::vector<Monitor> swapped = twoMonitors();
    swapped.back() = monitorAt("TV", {-3840, 0}, {3840, 2160});
    CHECK(openingArea(left, swapped) == Area{{-3740, 50}, {800, 500}});
}

TEST_CASE("a window is brought back if its monitor has gone or shrunk") {
    const std::vector one{twoMonitors().front()};
    const Area centred{{560, 310}, {800, 500}};
    CHECK(openingArea(WindowPlace{"TV", {10, 50}, {800, 500}}, one) == centred);
    CHECK(openingArea(WindowPlace{"main", {3000, 50}, {800, 500}}, one) == centred);
    CHECK(openingArea(WindowPlace{"main", {10, -300}, {800, 500}}, one) == centred);
    CHECK(openingArea(WindowPlace{"main", {0, 50}, {2880, 1620}}, one).size ==
          glm::ivec2{1440, 810});
}

TEST_CASE("a window's place is stored and read back, and a damaged one is refused by name") {
    const test::ScratchFolder folder;
    const storage::DataFolder data{folder.path()};
    CHECK(!storage::loadWindowPlace(data));
    const WindowPlace place{R"(\\.\DISPLAY2)", {-8, 30}, {900, 600}, true};
    storage::saveWindowPlace(place, data);
    CHECK(storage::loadWindowPlace(data) == place);

    storage::saveWindowPlace({"main", {}, {0, 600}}, data);
    CHECK_THROWS_WITH_AS(static_cast<void>(storage::loadWindowPlace(data)),
                         doctest::Contains("window.json: width"), FileError);
}

} // namespace twinwake::platform
