#include "twinwake/game/tournament.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::PilotKind;

/// Far from any seed that the rules were tuned on.
constexpr std::uint64_t unseen = 7'000'000;

const Rules& balanced() {
    return storage::builtInRules(storage::RuleSet::Modern);
}

std::vector<Outcome> outcomesOf(PilotKind first, PilotKind second, int games) {
    std::vector<Outcome> outcomes;
    for (const Bout& bout : everyPairing(2, games, unseen))
        outcomes.push_back(
            play(bout, {{.pilot = first}, {.pilot = second}}, Arena::OpenSpace, balanced()));
    return outcomes;
}

bool firstWon(const Outcome& outcome) {
    return outcome.winningTeam == 0;
}

bool byWeapon(const Outcome& outcome) {
    return outcome.ending == Ending::Laser || outcome.ending == Ending::Missile;
}

void checkAllHoldTheirOwn(Field field, int games) {
    const std::vector<Contender> contenders = contendersOf(field);
    Standings standings{contenders.size()};
    for (const Bout& bout : everyPairing(contenders.size(), games, unseen))
        standings.add(bout, play(bout, contenders, Arena::OpenSpace, balanced()));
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
    CHECK(rounds[200].tick - balanced().duel.countdown >= seconds(30));
    CHECK(rounds[200].tick <= seconds(90));
    CHECK(std::ranges::count_if(rounds, byWeapon) >= 340);
    CHECK(std::ranges::count(rounds, std::optional<int>{}, &Outcome::winningTeam) <= 20);
}

TEST_CASE("flying beats parking") {
    CHECK(std::ranges::count_if(outcomesOf(PilotKind::Veteran, PilotKind::Turret, 200), firstWon) >=
          140);
    const std::vector<Outcome> rounds = outcomesOf(PilotKind::Veteran, PilotKind::Idle, 100);
    CHECK(std::ranges::all_of(rounds, firstWon));
    CHECK(std::ranges::all_of(rounds, byWeapon));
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

TEST_CASE("every ship wins 40 to 60 per cent against the field") {
    checkAllHoldTheirOwn(Field::Ships, 60);
}

TEST_CASE("every laser wins 40 to 60 per cent against the field") {
    checkAllHoldTheirOwn(Field::Lasers, 150);
}

TEST_CASE("veterans finish a fight in every arena, under either rule set") {
    for (const storage::RuleSet set : every<storage::RuleSet>) {
        for (const Arena arena : every<Arena>) {
            for (const Bout& bout : everyPairing(2, 5, unseen))
                CHECK(play(bout, {{}, {}}, arena, storage::builtInRules(set)).ending <=
                      Ending::Collision);
        }
    }
}

} // namespace twinwake::game
