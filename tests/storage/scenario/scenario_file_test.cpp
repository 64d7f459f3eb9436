#include "support/content.hpp"
#include "support/library.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/storage/scenario_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

using flight::Button;

const std::string oneSeat = "[[ship]]\ntype = \"gaff\"\nseat = 1\n";

ScenarioFile firstVersion() {
    return readScenario(test::bareLibrary(), test::fixture("scenarios/version_1.toml"));
}

ScenarioFile scenarioFrom(const std::string& text) {
    const test::ScratchFolder folder;
    return readScenario(test::bareLibrary(), folder.write("s.toml", text));
}

flight::World startingWorld(const ScenarioFile& file) {
    return start(file.setup, *file.content).world;
}

/// What follows the file's name.
std::string refusalOf(const std::string& text) {
    try {
        static_cast<void>(scenarioFrom(text));
    } catch (const FileError& refusal) {
        const std::string message = refusal.what();
        return message.substr(message.find("s.toml: ") + 8);
    }
    return "accepted";
}

TEST_CASE("slots follow the file's order, whatever the order of the seats") {
    const flight::World world = startingWorld(firstVersion());
    REQUIRE(world.ships.size() == 3);
    CHECK(world.shipOf(0).handle.slot == 2);
    CHECK(world.shipOf(0).seat == 0);
    CHECK(world.shipOf(0).speed == flight::Speed::of(1));

    const flight::Ship& cutter = world.shipOf(1);
    CHECK(cutter.handle.slot == 0);
    CHECK(cutter.speed == flight::Speed::of(12));
    CHECK(cutter.pose.position == Vector{Length::of(3, 2), Length::of(-2), Length::of(300)});
    CHECK(cutter.pose.orientation == Orientation{upward, rightward, -forward});
    CHECK(world.seats[1].team == 0);
    CHECK(world.seats[1].loadout.missiles == 1);
    CHECK(world.seats[1].weapon() == test::ref<flight::Weapon>("auger"));
    CHECK(world.ships[1].is(flight::Role::Hostile));
    CHECK(world.ships[1].mind.aggression == 20);
}

TEST_CASE("an input is held from its first tick up to its last, and a later one overrides it") {
    const auto [content, setup] = firstVersion();
    game::Runner runner{content, setup, crewOf(setup)};
    std::vector<flight::Controls> held;
    while (runner.now() < Ticks{7}) {
        runner.step();
        held.push_back(runner.state<game::Scenario>().world.seats[0].controls);
    }

    CHECK(held[1] == flight::Controls{});
    CHECK(held[2] == flight::Controls{.roll = 127, .pitch = -64, .buttons = {Button::Fire}});
    CHECK(held[5] ==
          flight::Controls{.roll = -127, .pitch = -64, .buttons = {Button::Fire, Button::Jammer}});
    CHECK(held[6] == flight::Controls{.roll = -127, .buttons = {Button::Jammer}});
}

TEST_CASE("a pilot may be a level, with or without quotes") {
    for (const char* level : {"7", "\"7\""})
        CHECK(nameOf(scenarioFrom(oneSeat + "pilot = " + level).setup.ships[0].pilot) == "7");
    CHECK(refusalOf(oneSeat + "pilot = 11").starts_with("line 4: ship.pilot: \"11\" is not one"));
}

TEST_CASE("a nose of any length, and along the usual roof, is accepted") {
    for (const char* nose : {"[0, 1, 0]", "[0, 1e9, 0]", "[0, 1e-300, 0]"})
        CHECK(scenarioFrom(oneSeat + "nose = " + nose).setup.ships[0].pose.orientation.nose ==
              upward);
}

TEST_CASE("a scenario reads the same however an editor has saved it") {
    const ScenarioFile typed =
        scenarioFrom("\xEF\xBB\xBF\r\n[[Ship]]\r\nType = \"GAFF\"\r\n\r\nSeat = 1.0\r\n");
    CHECK(Hasher{}.add(startingWorld(typed)).value() ==
          Hasher{}.add(startingWorld(scenarioFrom(oneSeat))).value());
}

TEST_CASE("a scenario is under the standard rules unless it says, and may use a pack's rows") {
    test::Shelf shelf;
    shelf.install("mod", "[weapons.needle]\nlike = \"bolt\"\n");
    const auto [content, setup] =
        readScenario(shelf.library, shelf.folder.write("s.toml", oneSeat + "weapon = \"needle\""));
    CHECK(content->recipe.ruleSet == "standard");
    CHECK(setup.ships[0].loadout.weapons[flight::View::Rear] ==
          content->flight.weapons.find("needle"));
    CHECK(refusalOf(oneSeat + "weapon = \"blot\"").ends_with("did you mean \"bolt\"?"));
}

TEST_CASE("a rules file is found from the scenario's folder") {
    const test::ScratchFolder folder;
    folder.write("a b/tuning/r.toml", "[missile]\ndamage = 7\n");
    const auto file = folder.write("a b/s.toml", "rules = \"tuning/r.toml\"\n" + oneSeat);
    CHECK(readScenario(test::bareLibrary(), file).content->flight.missile.damage ==
          flight::Energy::of(7));
}

TEST_CASE("a faulty scenario is refused, with the line, the key and the cause") {
    const std::string input = oneSeat + "[[input]]\nseat = 1\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "line 1: needs at least one [[ship]]"},
        {"version = 2\n" + oneSeat, "line 1: version: 2 is newer"},
        {"seed = -1\n" + oneSeat, "line 1: seed: must be a whole number"},
        {"rules = \"clasic\"\n" + oneSeat, "line 1: rules: "},
        {"[[ship]]\ntype = \"dinghy\"", "line 2: ship.type: \"dinghy\" is not one of"},
        {"[[ship]]\nseat = 1", "line 1: ship: needs a value for \"type\""},
        {"[[ship]]\ntype = \"hoy\"\npilot = \"ace\"",
         "line 3: ship.pilot: is only for a ship with"},
        {"[[ship]]\ntype = \"hoy\"\nseat = 2", "line 3: ship.seat: seats must be numbered"},
        {"[[ship]]\ntype = \"bo", "line 2: "},
        {oneSeat + oneSeat, "line 6: ship.seat: another ship has this seat"},
        {oneSeat + "sped = 3", "line 4: ship.sped: unknown key"},
        {oneSeat + "speed = nan", "line 4: ship.speed: must be a number from 0 to 200"},
        {oneSeat + "position = [0, 0, 1e30]", "line 4: ship.position: must be a number"},
        {oneSeat + "position = [0, 0]", "line 4: ship.position: must be a list of three"},
        {oneSeat + "nose = [0, 0, 0]", "line 4: ship.nose: must point somewhere"},
        {oneSeat + "roof = [0, 0, -2]", "line 4: ship.roof: must not lie along the nose"},
        {oneSeat + "[[input]]\nseat = 2", "line 5: input.seat: no ship has this seat"},
        {input + "roll = 1.01", "line 6: input.roll: must be a number from -1 to 1"},
        {input + "from = 9\nto = 8", "line 7: input.to: must be a whole number from 9"},
    };
    for (const auto& [text, expected] : cases)
        CHECK(refusalOf(text).substr(0, expected.size()) == expected);

    std::string crowd;
    for (std::size_t i = 0; i <= flight::maxShips; ++i)
        crowd += "[[ship]]\ntype = \"cobble\"\n";
    CHECK(refusalOf(crowd) == "line 129: ship: more than 64 of these");
}

} // namespace
} // namespace twinwake::storage
