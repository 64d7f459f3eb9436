#include "support/content.hpp"
#include "twinwake/game/tournament.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::PilotKind;

/// Far from any seed that the rules were tuned on.
constexpr std::uint64_t unseen = 7'000'000;

Contender flownBy(PilotKind pilot) {
    return {.pilot = pilot, .loadout = test::standard().flight.loadout};
}

Outcome playInTheOpen(const Bout& bout, const std::vector<Contender>& contenders) {
    return play(bout, contenders, test::ref<Arena>("roads"), test::shared(test::standard()));
}

std::vector<Outcome> outcomesOf(PilotKind first, PilotKind second, int games) {
    std::vector<Outcome> outcomes;
    for (const Bout& bout : everyPairing(2, games, unseen))
        outcomes.push_back(playInTheOpen(bout, {flownBy(first), flownBy(second)}));
    return outcomes;
}

bool firstWon(const Outcome& outcome) {
    return outcome.winningTeam == 0;
}

bool byWeapon(const Outcome& outcome) {
    return outcome.ending == Ending::Laser || outcome.ending == Ending::Missile;
}

void checkAllHoldTheirOwn(Field field, int games) {
    const std::vector<Contender> contenders =
        contendersOf(field, flownBy(PilotKind::Veteran), test::standard());
    Standings standings{contenders.size()};
    for (const Bout& bout : everyPairing(contenders.size(), games, unseen))
        standings.add(bout, playInTheOpen(bout, contenders));
    for (std::size_t one = 0; one < contenders.size(); ++one) {
        const Record record = standings.againstTheField(one);
        CAPTURE(std::string{contenders[one].name});
        CHECK(record.wins * 100 >= record.games() * 40);
        CHECK(record.wins * 100 <= record.games() * 60);
    }
}

} // namespace

TEST_CASE("two veterans settle a round in 30 to 90 seconds, nearly always by a weapon") {
    std::vector<Outcome> rounds = outcomesOf(PilotKind::Veteran, PilotKind::Veteran, 400);
    std::ranges::sort(rounds, {}, &Outcome::tick);
    CHECK(rounds[200].tick - test::standard().arena.duel.countdown >= seconds(30));
    CHECK(rounds[200].tick <= seconds(90));
    CHECK(std::ranges::count_if(rounds, byWeapon) >= 340);
    CHECK(std::ranges::count(rounds, std::optional<int>{}, &Outcome::winningTeam) <= 20);
}

TEST_CASE("flying beats parking") {
    CHECK(std::ranges::count_if(outcomesOf(PilotKind::Veteran, PilotKind::Turret, 200), firstWon) >=
          140);
    const std::vector<Outcome> rounds = outcomesOf(PilotKind::Veteran, PilotKind::Idle, 100);
    CHECK(std::ranges::all_of(rounds, firstWon));
    // One that holds its course for a minute leaves the arena, if it lasts that long.
    CHECK(std::ranges::count_if(rounds, byWeapon) >= 98);
}

TEST_CASE("the pilots rank as their names say") {
    const auto percentWon = [](PilotKind better, PilotKind worse) {
        return std::ranges::count_if(outcomesOf(better, worse, 400), firstWon) / 4;
    };
    CHECK(percentWon(PilotKind::Ace, PilotKind::Classic) >= 90);
    CHECK(percentWon(PilotKind::Ace, PilotKind::Veteran) >= 70);
    CHECK(percentWon(PilotKind::Veteran, PilotKind::Rookie) >= 80);
}

TEST_CASE("the expert is a step between the veteran and the ace, and not a wall") {
    for (const auto& [better, worse] :
         {std::pair{PilotKind::Expert, PilotKind::Veteran}, {PilotKind::Ace, PilotKind::Expert}}) {
        const auto wins = std::ranges::count_if(outcomesOf(better, worse, 200), firstWon);
        CHECK(wins >= 130);
        CHECK(wins <= 185);
    }
}

TEST_CASE("every hull wins 40 to 60 per cent against the field") {
    checkAllHoldTheirOwn(Field::Hulls, 60);
}

TEST_CASE("every weapon wins 40 to 60 per cent against the field") {
    checkAllHoldTheirOwn(Field::Weapons, 150);
}

TEST_CASE("veterans finish a fight in every arena, under either rule set") {
    const Contender veteran = flownBy(PilotKind::Veteran);
    for (const Content* content : {&test::standard(), &test::classic()}) {
        const Rows<Arena>& arenas = content->arena.arenas;
        for (const Arena& arena : arenas) {
            CAPTURE(arena.id);
            for (const Bout& bout : everyPairing(2, 5, unseen))
                CHECK(play(bout, {veteran, veteran}, arenas.refTo(arena), test::shared(*content))
                          .ending <= Ending::Collision);
        }
    }
}

TEST_CASE("each level beats the one three below it") {
    const auto level = [](int number) { return *named<PilotKind>(std::to_string(number)); };
    for (const int number : {4, 6, 7, 9}) {
        CAPTURE(number);
        CHECK(std::ranges::count_if(outcomesOf(level(number), level(number - 3), 60), firstWon) >
              33);
    }
}

} // namespace twinwake::game
