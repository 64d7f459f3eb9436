#include "support/content.hpp"
#include "support/files.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/sim.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/replay_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::sim {
namespace {

void stepFor(Game& game, int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        game.step();
}

} // namespace

TEST_CASE("in every mode, a copy goes on as the game does, and the game can be saved as a replay") {
    const test::ScratchFolder folder;
    for (const char* mode : {"", "race", "Tow", "defence", "invasion", "career", "planet_score",
                             "planet_duel", "planet_race", "planet_rescue"}) {
        CAPTURE(mode);
        Game game{{.seed = 3, .mode = mode, .record = true}};
        if (mode == std::string_view{"career"}) REQUIRE_FALSE(game.order("launch"));
        stepFor(game, 500);
        const Game kept = game;
        stepFor(game, 200);
        const std::uint64_t later = game.hash();
        CHECK(kept.hash() != later);

        game = kept;
        CHECK(game.tick() == 500);
        stepFor(game, 200);
        CHECK(game.hash() == later);

        game.saveReplay((folder.path() / "game").string());
        const game::Recording saved =
            readReplay(storage::Library{{folder.path()}}, folder.path() / "game").recording;
        CHECK(saved.hash == later);
        CHECK_FALSE(firstDivergence(saved));
    }
}

TEST_CASE("a pilot of one's own sees its goal, and flies a lander") {
    const Game race{{.mode = "race"}};
    CHECK(race.sight(2).goal);
    CHECK(race.sight(2).marks.at(0).kind == "gate");
    CHECK_THROWS_AS(static_cast<void>(race.lander(1)), std::logic_error);

    const auto climb = [](const Game&, int) { return Controls{.thrust = true}; };
    Game planet{{.entrants = {{.pilot = climb}}, .mode = "planet_score"}};
    const Lander before = planet.lander(1);
    stepFor(planet, 120);
    CHECK(planet.lander(1).position.y > before.position.y);
    CHECK(planet.lander(1).fuel < before.fuel);
    CHECK_THROWS_AS(static_cast<void>(planet.sight(1)), std::logic_error);
    CHECK_THROWS_WITH(Game({.mode = "lanturn"}), doctest::Contains{"lantern"});
}

TEST_CASE("a career takes its commands by name") {
    Game game{{.mode = "career"}};
    const Career before = game.career();
    const Career::Goods cheapest =
        std::ranges::min(before.market, {}, [](const Career::Goods& goods) {
            return goods.stock > 0 ? goods.price : INT64_MAX;
        });
    CHECK_FALSE(game.order("buy", {{"goods", cheapest.id}, {"amount", "1"}}));
    CHECK(game.career().credits == before.credits - cheapest.price);
    CHECK(game.order("sell", {{"goods", cheapest.id}, {"amount", "2"}}));
    CHECK_FALSE(game.order("set_course", {{"to", before.neighbours.at(0)}}));
    CHECK_FALSE(game.travel(before.neighbours[0]));
    CHECK(game.career().system == before.neighbours[0]);

    CHECK_THROWS_WITH(game.order("bye"), doctest::Contains{"buy"});
    CHECK_THROWS_WITH(game.order("buy"), "buy: goods must be given");
    CHECK_THROWS_WITH(game.order("join", {{"seat", "9"}}), "join: seat cannot be \"9\"");
    CHECK_THROWS_WITH(game.order("buy_fuel", {{"amuont", "9"}}), doctest::Contains{"amount"});
    CHECK_THROWS_AS(game.play(), std::logic_error);
    CHECK_THROWS_AS(Game{}.order("launch"), std::logic_error);
}

TEST_CASE("a cup is played a round at a time") {
    Cup cup{{.entrants = {{.computer = "idle"}, {.computer = "ace"}}}, 2};
    CHECK_THROWS_AS(cup.score(cup.nextRound().value()), std::logic_error);
    int rounds = 0;
    for (; std::optional<Game> round = cup.nextRound(); ++rounds) {
        round->play();
        cup.score(*round);
        CHECK_THROWS_AS(cup.score(*round), std::logic_error);
    }
    CHECK(rounds == 2);
    CHECK(cup.points().at(1) > cup.points().at(0));
}

} // namespace twinwake::sim
