#include "support/content.hpp"
#include "support/files.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/sim.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace twinwake::sim {
namespace {

Setup holding(const Controls& controls) {
    const auto pilot = [controls](const Game& /*game*/, int /*seat*/) { return controls; };
    return {.entrants = {{.pilot = pilot}, {.computer = "idle"}}, .rules = "classic"};
}

Game after(int ticks, const Setup& setup) {
    Game game{setup};
    while (game.tick() < ticks)
        game.step();
    return game;
}

TEST_CASE("the library plays the same game as the core") {
    Game game{{.seed = 5, .entrants = {{.computer = "Ace"}, {.computer = "rookie"}}}};
    CHECK_FALSE(game.outcome());
    const Outcome outcome = game.play();

    const game::Duel duel =
        playOut(test::shared(test::standard()), defaultDuel(test::standard(), 5),
                {flight::PilotKind::Ace, flight::PilotKind::Rookie});
    CHECK(game.hash() == Hasher{}.add(duel).value());
    REQUIRE(outcome.winningTeam != 0);
    CHECK(won(duel, static_cast<flight::SeatIndex>(outcome.winningTeam - 1)));
    CHECK_FALSE(game.seat(3 - outcome.winningTeam).flying);

    game.step();
    CHECK(game.tick() == duel.world.tick.raw);
}

TEST_CASE("a pilot's controls turn its ship the way that they say") {
    const Ship start = Game{holding({})}.seat(1).ship;
    const Ship level{.side = start.side, .roof = start.roof, .nose = start.nose};
    CHECK(level.sees(after(30, holding({.pitch = 1})).seat(1).ship.nose).y > 0.05);
    CHECK(level.sees(after(30, holding({.roll = 1})).seat(1).ship.roof).x > 0.05);
    CHECK(after(60, holding({.throttle = 1})).seat(1).speed > after(60, holding({})).seat(1).speed);
    CHECK(after(600, holding({.fire = true})).seat(1).heat > 0);
}

TEST_CASE("velocity is the distance covered in a second") {
    const Ship before = Game{holding({})}.seat(1).ship;
    const Vector moved = before.sees(after(ticksPerSecond, holding({})).seat(1).ship.position);
    CHECK(moved.z ==
          doctest::Approx(std::hypot(before.velocity.x, before.velocity.y, before.velocity.z)));
}

TEST_CASE("controls out of range are held at their limits, and a NaN is neutral") {
    CHECK(after(9, holding({.roll = 1e300, .pitch = -INFINITY, .throttle = NAN})).hash() ==
          after(9, holding({.roll = 1, .pitch = -1})).hash());
}

TEST_CASE("rules can come from a file") {
    const test::ScratchFolder folder;
    const auto file = folder.write("brief.toml", "[duel]\ncountdown_seconds = 0\n"
                                                 "time_limit_seconds = 1\n");
    Game game{{.rules = file.string()}};
    const Outcome outcome = game.play();
    CHECK(outcome.winningTeam == 0);
    CHECK(outcome.cause == "time");
    CHECK(game.tick() == ticksPerSecond);
}

TEST_CASE("rules can come as text, and a hull from a pack") {
    const test::ScratchFolder folder;
    folder.write("pack.toml", "version = 1\nid = \"mod\"\ntitle = \"A mod\"\n"
                              "[hulls.dart]\nlike = \"coble\"\n");
    Game game{{.entrants = {{.hull = "dart"}, {}},
               .packs = {folder.path().string()},
               .rulesText = "[duel]\ncountdown_seconds = 0\ntime_limit_seconds = 1\n"}};
    CHECK(game.seat(1).ship.hull == "dart");
    CHECK(game.seat(2).ship.hull == "coble");
    CHECK(game.play().cause == "time");
}

TEST_CASE("a set-up that cannot be played is refused, with the reason") {
    const auto refusal = [](const Setup& setup) -> std::string {
        try {
            const Game game{setup};
        } catch (const std::invalid_argument& error) {
            return error.what();
        }
        return {};
    };
    CHECK(refusal({.entrants = std::vector<Entrant>(1)}) == "a duel needs two to four entrants");
    CHECK(refusal({.entrants = std::vector<Entrant>(5)}) == "a duel needs two to four entrants");
    CHECK(refusal({.entrants = {{.team = 2}, {}}}) == "a duel needs two teams");
    CHECK(refusal({.entrants = {{.team = 9}, {}}}).starts_with("a team must be"));
    CHECK(refusal({.entrants = {{.hull = "missile"}, {}}}).ends_with("is not flown in duels"));
    CHECK(refusal({.entrants = {{.computer = "hal"}, {}}}).starts_with("computer pilot \"hal\""));
    CHECK(refusal({.rules = "clasic"}).find("classic") != std::string::npos);
    CHECK(refusal({.rules = "nowhere.toml"}).starts_with("nowhere.toml: cannot be read"));
    CHECK(refusal({.packs = {"nowhere"}}).find("\"nowhere\"") != std::string::npos);
    CHECK(refusal({.arena = "moon"}).starts_with("arena \"moon\""));
    CHECK_THROWS_AS(static_cast<void>(Game{}.seat(0)), std::out_of_range);
    CHECK_THROWS_AS(static_cast<void>(Game{}.seat(3)), std::out_of_range);
}

} // namespace
} // namespace twinwake::sim
