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
    Couch couch;
    const auto press = [&](std::initializer_list<input::PadControl> controls) {
        for (const input::PadControl control : controls)
            couch.tap(0, control);
    };
    couch.plugIn(0);
    press({Down, South, South});
    REQUIRE(couch.screen() == "Your name");
    press({South, Right, Right, South, West, Right, South, Left, Left, Left, South, Start, South});
    REQUIRE(couch.screen() == "Status");
    game::Career& career = couch.top<ui::StationScreen>().career();
    CHECK(career.commander.name == "Ada");

    press({RightBumper, RightBumper, South, Left, Down, Right, Right, West});
    CHECK(career.commander.cargo == galaxy::Cargo{{15}});
    CHECK(career.commander.cash == game::Credits{1000 - 15 * 36});

    press({RightBumper, RightBumper, RightBumper, Left, South});
    CHECK(career.commander.destination == systemCalled("Diso"));

    press({Start, South});
    REQUIRE(couch.waitFor("career flight", 10));
    CHECK(career.phase == game::Phase::Flying);
    press({Back});
    CHECK(couch.screen() == "Local");
    press({East});

    career.phase = game::Phase::Docked; // Docking has tests of its own.
    REQUIRE(couch.waitFor("Status", 15));
    press({RightBumper, RightBumper, Left, East, South});
    CHECK(couch.screen() == "title");
    CHECK(storage::loadCommander({couch.folder.path()}, "Ada").cargo[Goods::Food] == 14);

    press({South, South});
    CHECK(couch.top<ui::StationScreen>().career().commander.destination == systemCalled("Diso"));
}

TEST_CASE("selling undoes a purchase made at this docking, but restocks nothing else") {
    game::Commander arrival;
    stow(arrival, Goods::Food, 2, {72});
    Docked couch{arrival};
    couch.openTab(Tab::Market);
    couch.tap(Key::Right, 3);
    CHECK(couch.commander.market.stock[Goods::Food] == 13);
    couch.tap(Key::F);
    CHECK(couch.commander.market.stock[Goods::Food] == 16);
    CHECK(couch.commander.cash == game::Credits{1000 + 72});
}

TEST_CASE("the adviser starts on the course's next jump, and keeps the rest of the course") {
    Docked couch{{.destination = systemCalled("Tionisla")}};
    couch.openTab(Tab::Adviser);
    couch.tap(Key::Enter);
    CHECK(holdUsed(couch.commander) > 0);
    CHECK(couch.commander.destination == systemCalled("Tionisla"));
}

TEST_CASE("following the next step sells, refuels, loads and launches") {
    game::Commander arrival{.system = systemCalled("Zaonce"), .fuel = {13}};
    arrival.market = marketOnArrival(systemAt(arrival.system).economy, 0);
    stow(arrival, Goods::Food, 16, {576});
    Docked couch{arrival};
    for (const char* tab : {"Cargo", "Equip", "Adviser", "Launch"}) {
        couch.tap(Key::G);
        CHECK(couch.screen() == tab);
        couch.tap(Key::Enter, 2); // A second press does no harm.
    }
    CHECK(couch.career.phase == game::Phase::Flying);
    CHECK(couch.saved().cargo[Goods::Food] == 0);
    CHECK(couch.saved().fuel == galaxy::fullTank);
    CHECK(holdUsed(couch.saved()) > 0);
    CHECK(couch.saved().destination == systemCalled("Isinor"));
}

TEST_CASE("the next step follows a lead on the Constrictor") {
    game::Commander hunter{.system = systemCalled("Reesdice")};
    hunter.mission = game::Mission::Hunting;
    Docked couch{hunter};
    couch.tap(Key::G);
    REQUIRE(couch.screen() == "Missions");
    couch.tap(Key::Enter);
    CHECK(couch.commander.destination == systemCalled("Arexe"));
}

TEST_CASE("the next step for a loaded ship with no course is the chart") {
    game::Commander loaded;
    stow(loaded, Goods::Food, 16, {576});
    Docked couch{loaded};
    couch.tap(Key::G);
    CHECK(couch.screen() == "Local");
}

TEST_CASE("the mouse alone changes tab, buys, sells and sets a course") {
    Docked couch;
    couch.click({365, 95});
    REQUIRE(couch.screen() == "Market");
    couch.click({1190, 225});
    CHECK(couch.commander.cargo[Goods::Textiles] == 15);
    couch.click({1040, 225});
    CHECK(couch.commander.cargo[Goods::Textiles] == 0);
    couch.click({695, 95});
    couch.click({606, 443});
    CHECK_FALSE(couch.commander.destination);
    couch.click({606, 443});
    CHECK(couch.commander.destination == systemCalled("Zaonce"));
}

TEST_CASE("a system is found by its first letters, and a namesake by asking again") {
    Docked couch{{.system = {8, 143}}};
    couch.tap(Key::F4);
    for (const int index : {22, 156}) {
        couch.tap(Key::F);
        couch.type("INZAA");
        couch.tap(Key::Enter, 2);
        CHECK(couch.commander.destination == galaxy::SystemId{8, index});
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
    Docked couch{{.cash = galaxy::credits(1000)}};
    couch.openTab(Tab::Equipment);
    couch.click({200, 262});
    REQUIRE(couch.screen() == "Large Cargo Bay");
    CHECK(couch.commander.cash == galaxy::credits(1000));
    couch.tap(Key::Enter);
    CHECK(couch.commander.cash == galaxy::credits(600));
}

TEST_CASE("a laser asks which mount it is for") {
    Docked couch{{.cash = galaxy::credits(1000)}};
    couch.openTab(Tab::Equipment);
    couch.tap(Key::Down, static_cast<int>(game::Item::BeamLaser));
    couch.tap(Key::Enter);
    couch.tap(Key::Down);
    couch.tap(Key::Enter);
    CHECK(couch.commander.ship.lasers ==
          flight::Mounts{{flight::Laser::Pulse, flight::Laser::Beam}});
    CHECK(couch.commander.cash == game::Credits{});
}

TEST_CASE("in flight, no tab buys or sells") {
    game::Commander laden{.cash = galaxy::credits(5000), .fuel = {40}};
    stow(laden, Goods::Food, 5);
    Docked couch{laden};
    couch.openTab(Tab::Launch);
    couch.tap(Key::Enter);
    REQUIRE(couch.waitFor("career flight", 10));
    couch.tap(Key::F8);
    for (const char* tab : {"Adviser", "Market", "Cargo", "Equip"}) {
        couch.tap(Key::E);
        REQUIRE(couch.screen() == tab);
        for (const Key key : {Key::Enter, Key::Left, Key::Right, Key::F})
            couch.tap(key);
    }
    CHECK(couch.commander.cash == laden.cash);
    CHECK(couch.commander.cargo == laden.cargo);
    CHECK(couch.commander.destination);
}

TEST_CASE("a docking saves and briefs, and a loss goes back to the launch") {
    Docked couch;
    const auto flyUntil = [&](game::Phase ending, int kills) {
        couch.openTab(Tab::Launch);
        couch.tap(Key::Enter);
        REQUIRE(couch.waitFor("career flight", 10));
        couch.commander.kills = kills;
        couch.career.phase = ending;
        if (ending == game::Phase::Docked) couch.career.briefing = advanceMissions(couch.commander);
        couch.game.context().screens.close(couch.game.context().screens.top());
        couch.game.context().screens.settle();
        couch.frames();
    };
    flyUntil(game::Phase::Docked, 300);
    CHECK(couch.screen() == "Briefing");
    CHECK(couch.saved().mission == game::Mission::Hunting);
    couch.tap(Key::Escape);

    flyUntil(game::Phase::Lost, 301);
    CHECK(couch.screen() == "Status");
    CHECK(couch.commander.kills == 300);
    CHECK(couch.career.phase == game::Phase::Docked);
}

TEST_CASE("closing the window at a station saves") {
    Docked couch;
    couch.tap(Key::F7);
    couch.tap(Key::Right);
    couch.game.shutDown();
    CHECK(storage::loadCommander(couch.data, "Jameson").cargo[Goods::Food] == 1);
}

TEST_CASE("a save that cannot be written asks before quitting") {
    Docked couch;
    std::filesystem::remove_all(couch.data.saves());
    couch.folder.write("saves", "not a folder");
    couch.commander.kills = 1;
    couch.tap(Key::Escape);
    couch.tap(Key::Enter);
    CHECK(couch.screen() == "Not saved");
}

} // namespace twinwake::test
