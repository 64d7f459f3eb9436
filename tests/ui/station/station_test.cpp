#include "docked.hpp"
#include "station/chart/star_map.hpp"
#include "support/careers.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::test {

using game::Goods;
using input::Key;
using ui::Tab;

TEST_CASE("a pad alone starts a career, trades, picks a destination, launches, saves and quits") {
    using enum input::PadControl;
    Harness harness;
    const auto press = [&](std::initializer_list<input::PadControl> controls) {
        for (const input::PadControl control : controls)
            harness.tap(0, control);
    };
    harness.plugIn(0);
    press({Down, South, South});
    REQUIRE(harness.screen() == "Your name");
    press({South, Right, Right, South, West, Right, South, Left, Left, Left, South, Start, South});
    REQUIRE(harness.screen() == "Status");
    game::Career& career = harness.top<ui::StationScreen>().career();
    CHECK(career.commander.name == "Ada");

    press({RightBumper, RightBumper, South, Left, Down, Right, Right, West});
    CHECK(career.commander.cargo == galaxy::Cargo{{15}});
    CHECK(career.commander.cash == game::Credits{1000 - 15 * 36});

    press({RightBumper, RightBumper, RightBumper, Left, South});
    CHECK(career.commander.destination == systemCalled("Diso"));

    press({Start, South});
    REQUIRE(harness.waitFor("career flight", 10));
    CHECK(career.phase == game::Phase::Flying);
    press({Back});
    CHECK(harness.screen() == "Local");
    press({East});

    career.phase = game::Phase::Docked; // Docking has tests of its own.
    REQUIRE(harness.waitFor("Status", 15));
    press({RightBumper, RightBumper, Left, East, South});
    CHECK(harness.screen() == "title");
    CHECK(storage::loadCommander({harness.folder.path()}, "Ada").cargo[Goods::Food] == 14);

    press({South, South});
    CHECK(harness.top<ui::StationScreen>().career().commander.destination == systemCalled("Diso"));
}

TEST_CASE("selling undoes a purchase made at this docking, but restocks nothing else") {
    game::Commander arrival;
    stow(arrival, Goods::Food, 2, {72});
    Docked harness{arrival};
    harness.openTab(Tab::Market);
    harness.tap(Key::Right, 3);
    CHECK(harness.commander.market.stock[Goods::Food] == 13);
    harness.tap(Key::F);
    CHECK(harness.commander.market.stock[Goods::Food] == 16);
    CHECK(harness.commander.cash == game::Credits{1000 + 72});
}

TEST_CASE("the adviser starts on the course's next jump, and keeps the rest of the course") {
    Docked harness{{.destination = systemCalled("Tionisla")}};
    harness.openTab(Tab::Adviser);
    harness.tap(Key::Enter);
    CHECK(holdUsed(harness.commander) > 0);
    CHECK(harness.commander.destination == systemCalled("Tionisla"));
}

TEST_CASE("following the next step sells, refuels, loads and launches") {
    game::Commander arrival{.system = systemCalled("Zaonce"), .fuel = {13}};
    arrival.market = marketOnArrival(systemAt(arrival.system).economy, 0);
    stow(arrival, Goods::Food, 16, {576});
    Docked harness{arrival};
    for (const char* tab : {"Cargo", "Equip", "Adviser", "Launch"}) {
        harness.tap(Key::G);
        CHECK(harness.screen() == tab);
        harness.tap(Key::Enter, 2); // A second press does no harm.
    }
    CHECK(harness.career.phase == game::Phase::Flying);
    CHECK(harness.saved().cargo[Goods::Food] == 0);
    CHECK(harness.saved().fuel == galaxy::fullTank);
    CHECK(holdUsed(harness.saved()) > 0);
    CHECK(harness.saved().destination == systemCalled("Isinor"));
}

TEST_CASE("the next step follows a lead on the Constrictor") {
    game::Commander hunter{.system = systemCalled("Reesdice")};
    hunter.mission = game::Mission::Hunting;
    Docked harness{hunter};
    harness.tap(Key::G);
    REQUIRE(harness.screen() == "Missions");
    harness.tap(Key::Enter);
    CHECK(harness.commander.destination == systemCalled("Arexe"));
}

TEST_CASE("the next step for a loaded ship with no course is the chart") {
    game::Commander loaded;
    stow(loaded, Goods::Food, 16, {576});
    Docked harness{loaded};
    harness.tap(Key::G);
    CHECK(harness.screen() == "Local");
}

TEST_CASE("the mouse alone changes tab, buys, sells and sets a course") {
    Docked harness;
    harness.click({365, 95});
    REQUIRE(harness.screen() == "Market");
    harness.click({1190, 225});
    CHECK(harness.commander.cargo[Goods::Textiles] == 15);
    harness.click({1040, 225});
    CHECK(harness.commander.cargo[Goods::Textiles] == 0);
    harness.click({695, 95});
    harness.click({606, 443});
    CHECK_FALSE(harness.commander.destination);
    harness.click({606, 443});
    CHECK(harness.commander.destination == systemCalled("Zaonce"));
}

TEST_CASE("a system is found by its first letters, and a namesake by asking again") {
    Docked harness{{.system = {8, 143}}};
    harness.tap(Key::F4);
    for (const int index : {22, 156}) {
        harness.tap(Key::F);
        harness.type("INZAA");
        harness.tap(Key::Enter, 2);
        CHECK(harness.commander.destination == galaxy::SystemId{8, index});
    }
}

TEST_CASE("the arrows reach every system that has a position to itself") {
    for (int number = 1; number <= 2; ++number) {
        std::vector<galaxy::SystemId> reached{{number, 0}};
        std::set<int> seen{0};
        for (std::size_t next = 0; next < reached.size(); ++next)
            for (const ui::Point way : {ui::Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                if (const auto id = ui::systemTowards(reached[next], way);
                    seen.insert(id.index).second)
                    reached.push_back(id);
        CHECK(seen.size() == galaxy::systemsPerGalaxy);
    }
}

TEST_CASE("a click on equipment asks before it spends") {
    Docked harness{{.cash = galaxy::credits(1000)}};
    harness.openTab(Tab::Equipment);
    harness.click({200, 262});
    REQUIRE(harness.screen() == "Large Cargo Bay");
    CHECK(harness.commander.cash == galaxy::credits(1000));
    harness.tap(Key::Enter);
    CHECK(harness.commander.cash == galaxy::credits(600));
}

TEST_CASE("a laser asks which mount it is for") {
    Docked harness{{.cash = galaxy::credits(1000)}};
    harness.openTab(Tab::Equipment);
    harness.tap(Key::Down, static_cast<int>(game::Item::BeamLaser));
    harness.tap(Key::Enter);
    harness.tap(Key::Down);
    harness.tap(Key::Enter);
    CHECK(harness.commander.ship.lasers ==
          flight::Mounts{{flight::Laser::Pulse, flight::Laser::Beam}});
    CHECK(harness.commander.cash == game::Credits{});
}

TEST_CASE("in flight, no tab buys or sells") {
    game::Commander laden{.cash = galaxy::credits(5000), .fuel = {40}};
    stow(laden, Goods::Food, 5);
    Docked harness{laden};
    harness.openTab(Tab::Launch);
    harness.tap(Key::Enter);
    REQUIRE(harness.waitFor("career flight", 10));
    harness.tap(Key::F8);
    for (const char* tab : {"Adviser", "Market", "Cargo", "Equip"}) {
        harness.tap(Key::E);
        REQUIRE(harness.screen() == tab);
        for (const Key key : {Key::Enter, Key::Left, Key::Right, Key::F})
            harness.tap(key);
    }
    CHECK(harness.commander.cash == laden.cash);
    CHECK(harness.commander.cargo == laden.cargo);
    CHECK(harness.commander.destination);
}

TEST_CASE("a docking saves and briefs, and a loss goes back to the launch") {
    Docked harness;
    const auto flyUntil = [&](game::Phase ending, int kills) {
        harness.openTab(Tab::Launch);
        harness.tap(Key::Enter);
        REQUIRE(harness.waitFor("career flight", 10));
        harness.commander.kills = kills;
        harness.career.phase = ending;
        if (ending == game::Phase::Docked)
            harness.career.briefing = advanceMissions(harness.commander);
        harness.game.frame().screens.close(harness.game.frame().screens.top());
        harness.game.frame().settle();
        harness.frames();
    };
    flyUntil(game::Phase::Docked, 300);
    CHECK(harness.screen() == "Briefing");
    CHECK(harness.saved().mission == game::Mission::Hunting);
    harness.tap(Key::Escape);

    flyUntil(game::Phase::Lost, 301);
    CHECK(harness.screen() == "Status");
    CHECK(harness.commander.kills == 300);
    CHECK(harness.career.phase == game::Phase::Docked);
}

TEST_CASE("closing the window at a station saves") {
    Docked harness;
    harness.tap(Key::F7);
    harness.tap(Key::Right);
    harness.game.shutDown();
    CHECK(storage::loadCommander(harness.data, "Jameson").cargo[Goods::Food] == 1);
}

TEST_CASE("a save that cannot be written asks before quitting") {
    Docked harness;
    std::filesystem::remove_all(harness.data.saves());
    harness.folder.write("saves", "not a folder");
    harness.commander.kills = 1;
    harness.tap(Key::Escape);
    harness.tap(Key::Enter);
    CHECK(harness.screen() == "Not saved");
}

} // namespace twinwake::test
