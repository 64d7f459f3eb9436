#include "../station/docked.hpp"
#include "career/flight_screen.hpp"
#include "station/next_step.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using input::Key;
using input::PadControl;

namespace {

/// The whole game, just out of harbour.
struct Aloft : test::Docked {
    explicit Aloft(const game::Commander& start = test::skipper(), bool byPad = false)
        : Docked{start} {
        openTab(ui::Tab::Launch);
        if (byPad) plugIn(0);
        if (byPad)
            tap(0, PadControl::South);
        else
            tap(Key::Enter);
        REQUIRE(screen() == "passage");
        REQUIRE(waitFor("career flight", 3));
    }

    [[nodiscard]] ui::FlightScreen& cockpit() { return top<ui::FlightScreen>(); }
    [[nodiscard]] flight::Ship& ship(flight::SeatIndex seat = 0) {
        return career.world.shipOf(seat);
    }
    [[nodiscard]] std::string firstKey() { return cockpit().promptFor(0).hints.at(0).keys; }

    void meetWrecker() {
        addShip(career.world, content.flight,
                {.hull = test::ref<flight::Hull>("grapnel"),
                 .pose = {vectorOf(14'000, 0, 0)},
                 .thinking = true,
                 .aggression = 40,
                 .extraRoles = {flight::Role::Hostile}});
    }

    void hold(Key key, float secondsToHold) {
        devices.press(key);
        wait(secondsToHold);
        devices.release(key);
    }

    /// Counts up from the foot of the pause menu.
    void choosePauseRow(int fromLast) {
        tap(Key::P);
        tap(Key::Up, fromLast);
        tap(Key::Enter);
    }
};

} // namespace

TEST_CASE("a career has the voyage's music until an enemy is near, and keeps it over a pause") {
    Aloft aloft;
    CHECK(aloft.music() == "the_long_lane");
    aloft.meetWrecker();
    aloft.ship().pose.position = vectorOf(14'000, 0, 2'000);
    aloft.frames(2);
    CHECK(aloft.music() == "close_quarters");
    aloft.tap(Key::P);
    CHECK(aloft.music() == "close_quarters");
}

TEST_CASE("the prompts lead from the launch along the lane to the planet") {
    Aloft aloft;
    aloft.tap(Key::H);
    CHECK(aloft.cockpit().message(0) == "Set a course on a chart first.");
    CHECK(aloft.firstKey() == "F5");
    aloft.tap(Key::F5);
    CHECK(aloft.screen() == "Local");
    aloft.commander.destination = test::firstJump().to;
    aloft.tap(Key::Escape);
    CHECK(aloft.firstKey() == "H");

    aloft.tap(Key::H);
    REQUIRE(aloft.waitFor("passage", 7));
    REQUIRE(aloft.waitFor("career flight", 3));
    CHECK(aloft.commander.system == test::firstJump().to);
    const Vector planet = aloft.cockpit().promptFor(0).waypoint.value().place;
    CHECK(planet == aloft.career.bodies.value().planet);
    aloft.ship().pose.orientation = facing(directionOf(planet));
    CHECK(aloft.firstKey() == "J");
    aloft.tap(Key::J);
    CHECK(!within(aloft.ship().pose.position, Length::of(65'000)));
}

TEST_CASE("prompts name the bindings in force") {
    Aloft aloft{test::skipperWho(
        [](game::Commander& skipper) { skipper.destination = test::firstJump().to; })};
    ui::Services& services = aloft.game.services();
    services.preferences.settings.controls
        .bindings[input::Scheme::Keyboard][input::Action::Jump] = {Key::Y};
    services.preferences.apply();
    CHECK(aloft.firstKey() == "Y");
}

TEST_CASE("accelerated time waits while the pilot steers, and drops out for a Wrecker") {
    Aloft aloft;
    aloft.tap(Key::Z);
    const Ticks before = aloft.career.world.tick;
    aloft.frames(6);
    CHECK(aloft.career.world.tick - before == seconds(1));
    aloft.devices.press(Key::S);
    aloft.frames(12);
    CHECK(aloft.cockpit().pace() == 1);
    aloft.devices.release(Key::S);
    aloft.frames(20);
    CHECK(aloft.cockpit().pace() > 1);

    aloft.meetWrecker();
    aloft.frames(2);
    CHECK(aloft.cockpit().pace() == 1);
    CHECK(aloft.cockpit().message(0) == "Real time. Under threat from a Grapnel.");
}

TEST_CASE("a pad alone launches, is piloted in, and is back in a saved game") {
    Aloft aloft{test::skipper({"pilots_ticket"}), true};
    aloft.push(0, PadControl::North);
    aloft.frames();
    aloft.tap(0, PadControl::Down);
    aloft.tap(0, PadControl::Left);
    aloft.push(0, PadControl::North, 0);
    CHECK(aloft.career.harbourPilot);
    CHECK(aloft.career.crew.size() == 1);
    aloft.commander.kills = 3;
    REQUIRE(aloft.waitFor("Papers", 40));
    CHECK(aloft.saved().kills == 3);
}

TEST_CASE("a friend joins on a pad, flies only their own ship, and leaves again") {
    Aloft aloft;
    aloft.plugIn(1);
    aloft.tap(1, PadControl::South);
    REQUIRE(aloft.career.crew.size() == 2);
    const Orientation level = aloft.ship().pose.orientation;
    aloft.push(1, PadControl::LeftStickUp);
    aloft.frames(20);
    aloft.push(1, PadControl::LeftStickUp, 0);
    CHECK(dot(aloft.ship(1).pose.orientation.nose, level.roof) > Ratio::of(1, 20));
    CHECK(dot(aloft.ship(0).pose.orientation.nose, level.nose) > Ratio::of(9999, 10000));

    aloft.choosePauseRow(5);
    aloft.tap(Key::Escape);
    CHECK(aloft.career.world.conditions.friendlyFire);
    aloft.choosePauseRow(6);
    CHECK(aloft.screen() == "career flight");
    CHECK(!aloft.ship(1).flying());
    CHECK(!aloft.game.frame().input.seating().deviceOf(1));
}

TEST_CASE("a wingman on the keyboard's other half comes through a docking") {
    Aloft aloft{test::skipper({"lifeboat"})};
    aloft.tap(Key::Enter);
    aloft.hold(Key::Delete, 1);
    REQUIRE(aloft.waitFor("Papers", 12));
    aloft.openTab(ui::Tab::Launch);
    aloft.tap(Key::Enter);
    REQUIRE(aloft.waitFor("career flight", 3));
    CHECK(aloft.ship(1).flying());
    CHECK(aloft.game.frame().input.seating().deviceOf(0) == input::leftKeys);
    CHECK(aloft.game.frame().input.seating().deviceOf(1) == input::rightKeys);
}

TEST_CASE("going back from a friend's shopping leads to the crew, and not out of the game") {
    test::Docked docked{test::skipper()};
    docked.openTab(ui::Tab::Hiring);
    for (int row = 0; row < 2; ++row) { // A friend joins, and that row gives way to their chandler.
        docked.tap(Key::Down, 1 - row);
        docked.tap(Key::Enter);
    }
    REQUIRE(docked.screen() == "Chandler");
    docked.tap(Key::Escape);
    CHECK(docked.screen() == "Crew");
}

TEST_CASE("Enter fires for a commander who steers with the arrows, and joins a friend otherwise") {
    Aloft aloft;
    aloft.hold(Key::Up, 0.1F);
    aloft.hold(Key::Enter, 0.1F);
    CHECK(aloft.career.crew.size() == 1);
    CHECK(aloft.career.world.seats[0].heat > flight::Heat{});

    aloft.hold(Key::W, 0.1F);
    aloft.tap(Key::Enter);
    CHECK(aloft.career.crew.size() == 2);
}

TEST_CASE("a friend who joins from the pause menu gets the keys that the commander is not using") {
    Aloft aloft;
    const input::Seating& seating = aloft.game.frame().input.seating();
    using input::leftKeys, input::rightKeys;
    for (const auto& [steers, kept, given] : {std::tuple{Key::Up, rightKeys, leftKeys},
                                              {Key::Up, rightKeys, leftKeys},
                                              {Key::W, leftKeys, rightKeys}}) {
        aloft.hold(steers, 0.1F);
        aloft.choosePauseRow(3);
        REQUIRE(aloft.screen() == "career flight");
        CHECK(aloft.ship(1).flying());
        CHECK(seating.deviceOf(0) == kept);
        CHECK(seating.deviceOf(1) == given);
        aloft.choosePauseRow(6); // They leave.
        CHECK(aloft.cockpit().message(0) == "A wingman has left.");
        CHECK_FALSE(seating.seatOf(rightKeys));
    }
}

TEST_CASE("a ship that is about to hit the sun is shown the way out") {
    Aloft aloft;
    const Vector sun = aloft.career.bodies.value().sun;
    aloft.ship().pose = {sun - forward * (game::bodyRadius * 9 / 8)};
    aloft.frames(10);
    const render::Waypoint way = aloft.cockpit().promptFor(0).waypoint.value();
    CHECK(way.label == "WAY OUT");
    CHECK(way.place.z < aloft.ship().pose.position.z);
}

TEST_CASE("the lifeboat's control must be held, unless a fight is nearly lost") {
    Aloft aloft{test::skipper({"lifeboat"})};
    aloft.tap(Key::Delete, 3);
    aloft.wait(1);
    CHECK(aloft.career.phase == game::Phase::Flying);
    CHECK(aloft.cockpit().message(0) == "Hold Delete to abandon ship.");
    aloft.ship().energy = flight::lowEnergy / 2;
    CHECK(aloft.firstKey() != "Delete");
    aloft.meetWrecker();
    CHECK(aloft.firstKey() == "Delete");
    aloft.tap(Key::Delete);
    CHECK(aloft.career.phase == game::Phase::Escaping);
}

TEST_CASE("an attack on a passenger says how to take the controls back") {
    Aloft aloft{test::skipper({"pilots_ticket"})};
    aloft.tap(Key::C);
    aloft.meetWrecker();
    CHECK(aloft.cockpit().promptFor(0).words.starts_with("Under attack!"));
    CHECK(aloft.firstKey() == "C");
}

TEST_CASE("death is not dismissed by a thumb on the trigger, and then a tow is paid for") {
    Aloft aloft;
    aloft.ship().pose.position = aloft.career.bodies.value().sun;
    aloft.frames(10);
    aloft.tap(Key::Enter);
    CHECK(aloft.screen() == "career flight");
    aloft.wait(2);
    aloft.tap(Key::Enter);
    CHECK(aloft.screen() == "Papers");
    CHECK(aloft.saved().cash == galaxy::credits(120));
    CHECK(aloft.saved().deaths == 1);
}

TEST_CASE("a flight is given up only after a second question") {
    Aloft aloft;
    aloft.commander.kills = 3;
    aloft.choosePauseRow(2);
    aloft.tap(Key::Enter);
    aloft.tap(Key::Escape);
    REQUIRE(aloft.screen() == "career flight");
    CHECK(aloft.commander.kills == 3);

    aloft.choosePauseRow(2);
    aloft.tap(Key::Down);
    aloft.tap(Key::Enter);
    CHECK(aloft.screen() == "Papers");
    CHECK(aloft.commander.kills == 0);
}

TEST_CASE("the crossing's control must be held") {
    game::Commander outbound = test::skipper({"rutter"});
    outbound.system = headlandsOf(test::standard().chart, 1).back();
    Aloft aloft{outbound};
    aloft.tap(Key::G, 3);
    aloft.wait(2);
    CHECK(aloft.commander.system.galaxy == 1);
    aloft.hold(Key::G, 1);
    REQUIRE(aloft.waitFor("passage", 7));
    REQUIRE(aloft.waitFor("career flight", 3));
    CHECK(aloft.commander.system.galaxy == 2);
}

TEST_CASE("a fast course for the tower's wall is warned of, until the ship slows") {
    Aloft aloft;
    const Pose tower = stationOf(aloft.career.world)->pose;
    const Vector beside = placedBy(tower, vectorOf(1'100, 0, 0));
    aloft.ship().pose = {beside, facing(directionOf(tower.position - beside))};
    aloft.ship().speed = flight::Speed::of(25);
    CHECK(aloft.cockpit().promptFor(0).urgent);
    aloft.ship().speed = flight::Speed::of(4);
    CHECK_FALSE(aloft.cockpit().promptFor(0).urgent);
}

TEST_CASE("a pilot who is far off the leading line is sent round again, however well headed") {
    Aloft aloft;
    const flight::Ship& tower = *stationOf(aloft.career.world);
    const Pose mouth = mouthOf(tower, aloft.content.flight);
    const auto adviceAt = [&](const Vector& place, int speed) {
        aloft.ship().pose = {placedBy(mouth, place), facing(-mouth.orientation.nose)};
        aloft.ship().speed = flight::Speed::of(speed);
        return ui::Prompter{aloft.game.frame(), aloft.career, aloft.content, 0}
            .forDocking(tower)
            .words;
    };
    CHECK(adviceAt(vectorOf(30, 0, 500), 5).starts_with("Steady as you go."));
    CHECK(adviceAt(vectorOf(30, 0, 500), 20).starts_with("Too fast!"));
    CHECK(adviceAt(vectorOf(300, 0, 300), 5).starts_with("Fly to the marker"));
    CHECK(adviceAt(vectorOf(30, 0, -1'500), 5).starts_with("Fly to the marker"));
}

TEST_CASE("a pilot who keeps the sights on the marker docks, from anywhere before the mouth") {
    for (const Vector& place :
         {vectorOf(200, 0, 650), vectorOf(0, 110, 880), vectorOf(-500, 400, 3'000)}) {
        Aloft aloft;
        const flight::Ship& tower = *stationOf(aloft.career.world);
        aloft.ship().pose.position = placedBy(mouthOf(tower, aloft.content.flight), place);
        for (int tick = 0; tick < 4'000 && aloft.career.phase == game::Phase::Flying; ++tick) {
            const ui::Prompter prompter{aloft.game.frame(), aloft.career, aloft.content, 0};
            Pose& pose = aloft.ship().pose;
            pose.orientation = facing(
                directionOf(prompter.forDocking(tower).waypoint.value().place - pose.position));
            aloft.ship().speed = flight::Speed::of(10);
            game::TickEvents events;
            step(aloft.career, {}, aloft.content, events);
        }
        CHECK(aloft.career.phase == game::Phase::Docked);
    }
}

TEST_CASE("a friend keeps their seat through a tow, and the jobs that were lost are named") {
    game::Commander carrier = test::skipper();
    assignJob(carrier, test::ref<game::Mission>("overflow"), std::nullopt, test::standard());
    Aloft aloft{carrier};
    aloft.tap(Key::Enter);
    REQUIRE(aloft.cockpit().live().view.viewers.size() == 2);
    aloft.ship().pose.position = aloft.career.bodies.value().sun;
    aloft.wait(8);
    aloft.tap(Key::Space);
    REQUIRE(aloft.screen() == "Lost with the boat: 1 job");
    aloft.tap(Key::Enter);
    aloft.openTab(ui::Tab::Launch);
    aloft.tap(Key::Enter);
    REQUIRE(aloft.waitFor("career flight", 3));
    CHECK(aloft.cockpit().live().view.viewers.size() == 2);
}

TEST_CASE("a ferry in the way is warned of, but a cask to be scooped is not") {
    const auto promptWith = [](std::string_view hull, bool thinking) {
        Aloft aloft;
        aloft.ship().speed = flight::Speed::of(20);
        addShip(aloft.career.world, aloft.content.flight,
                {.hull = test::ref<flight::Hull>(hull),
                 .pose = {placedBy(aloft.ship().pose, vectorOf(0, 0, 1'200))},
                 .thinking = thinking});
        return aloft.cockpit().promptFor(0);
    };
    CHECK(promptWith("lighter", true).words == "On course to hit a Lighter. Turn aside!");
    CHECK_FALSE(promptWith("cask", false).urgent);
}

TEST_CASE("a lone skipper who works the menus with the arrows rebinds the keys being flown with") {
    Aloft aloft;
    aloft.tap(Key::P);
    aloft.tap(Key::Down, 2);
    aloft.tap(Key::Enter);
    REQUIRE(aloft.screen() == "settings");
    aloft.tap(Key::Period, 2);
    aloft.tap(Key::Down, 2 + static_cast<int>(input::Action::Fire));
    aloft.tap(Key::Enter, 2);
    REQUIRE(aloft.screen() == "capture");
    aloft.tap(Key::N);
    aloft.tap(Key::Escape, 2);
    REQUIRE(aloft.screen() == "career flight");
    aloft.tap(Key::N);
    CHECK(aloft.career.world.seats[0].tally.shots == 1);
    CHECK(aloft.career.crew.size() == 1);
}

TEST_CASE("quitting does not undo a loss") {
    for (const game::Fate fate : {game::Fate::Towed, game::Fate::Mortal}) {
        Aloft aloft{test::skipperWho([&](game::Commander& skipper) { skipper.fate = fate; })};
        aloft.ship().pose.position = aloft.career.bodies.value().sun;
        aloft.frames(10);
        aloft.game.frame().screens.backToTitle();
        aloft.frames(2);
        const game::Commander saved = loadCommander(aloft.library, test::skipper().name).commander;
        CHECK(saved.deaths == 1);
        CHECK((saved.fate == game::Fate::Drowned) == (fate == game::Fate::Mortal));
    }
}

TEST_CASE("a skipper with no money, fuel or cargo is led to the planet's free fuel") {
    Aloft aloft{test::skipperWho([](game::Commander& skipper) {
        skipper.cash = {};
        skipper.fuel = {};
    })};
    const Vector planet = aloft.career.bodies.value().planet;
    CHECK(aloft.cockpit().promptFor(0).waypoint.value().place == planet);
}

TEST_CASE("the next step is one that a poor skipper can take") {
    const auto stepFor = [](int cash, galaxy::Leagues fuel, int tea, bool course) {
        game::Commander skipper = test::skipper();
        skipper.cash = galaxy::credits(cash);
        skipper.fuel = fuel;
        stow(skipper, test::ref<game::Goods>("tea"), tea, galaxy::credits(1'000) * tea);
        if (course) skipper.destination = test::firstJump().to;
        return ui::nextStepFor(test::Mooring{skipper}.career, test::standard());
    };
    for (const bool course : {false, true}) {
        CHECK(stepFor(0, {}, 0, course).text.find("relief") != std::string::npos);
        CHECK(stepFor(0, {}, 10, course).tab == ui::Tab::Hold);
        CHECK(stepFor(100, {}, 0, course).tab == ui::Tab::Chandler);
        CHECK(stepFor(0, test::standard().chart.tank, 0, course).text.find("uy ") ==
              std::string::npos);
    }
    CHECK(stepFor(0, test::standard().chart.tank, 0, false).tab == ui::Tab::Jobs);
}
