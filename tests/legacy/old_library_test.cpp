#include "elite/sim.hpp"
#include "programs.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace elite::sim {

using twinwake::test::released;

TEST_CASE("the old library plays the game that elite-sim plays, hash for hash") {
    const twinwake::test::ScratchFolder data;
    const std::string rules = released("rules/v1.toml").string();
    Game game{{.seed = 4,
               .entrants = {{.computer = "ace", .ship = "viper", .laser = "military"}, {}},
               .rules = rules,
               .arena = "asteroids"}};
    const Outcome outcome = game.play();
    const auto printed =
        runProgram(twinwake::test::Program::EliteSim, data.path(),
                   {"duel", "--seed", "4", "--p1", "ace", "--ship1", "viper", "--laser1",
                    "military", "--rules", rules, "--arena", "asteroids"});
    CHECK(printed.out.find(fmt::format("{:016x}", game.hash())) != std::string::npos);
    CHECK(printed.out.find(fmt::format("\"cause\": \"{}\"", outcome.cause)) != std::string::npos);
    CHECK(game.outcome()->winningTeam == outcome.winningTeam);
}

TEST_CASE("the old library has its old ids, defaults and dials") {
    const Game game;
    CHECK(game.seatCount() == 2);
    CHECK(game.ships().at(1).type == "cobra_mk_3");
    CHECK(game.boundary().has_value());
    const Seat seat = game.seat(2);
    CHECK((seat.team == 2 && seat.flying && seat.missiles == 3 && seat.ship.seat == 2));
    const Ship& ship = seat.ship;
    const Vector ahead{ship.position.x + ship.nose.x, ship.position.y + ship.nose.y,
                       ship.position.z + ship.nose.z};
    CHECK(ship.sees(ahead).z == doctest::Approx(1));
    CHECK(!Game{{.rules = "classic"}}.boundary());
}

TEST_CASE("a pilot is shown its own game, even after that has moved") {
    const Game* shown = nullptr;
    const auto pilot = [&shown](const Game& game, int /*seat*/) {
        shown = &game;
        return Controls{.throttle = 1};
    };
    Game first{{.entrants = {{.pilot = pilot}, {}}}};
    Game second = std::move(first);
    second.step();
    CHECK(shown == &second);
    CHECK(second.tick() == 1);
}

TEST_CASE("the old library refuses as it did") {
    CHECK_THROWS_AS(Game({.entrants = {{.ship = "asteroid"}, {}}}), std::invalid_argument);
    CHECK_THROWS_AS(Game({.entrants = {{}}}), std::invalid_argument);
    CHECK_THROWS_AS(Game({.rules = "no such file"}), std::invalid_argument);
    CHECK_THROWS_AS((void)Game{}.seat(3), std::out_of_range);
}

} // namespace elite::sim
