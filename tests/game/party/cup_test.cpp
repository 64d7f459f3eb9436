#include "support/content.hpp"
#include "support/reports.hpp"
#include "twinwake/game/cup.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::game {
namespace {

using test::finishing;

Cup cupOf(std::size_t seats, int rounds, std::uint64_t seed = 1) {
    return startCup({seed, defaultDuel(test::standard(), 0, seats).entrants, rounds},
                    test::standard());
}

/// Takes the first offer, if there are any, under `favour` or else none.
void chooseUnder(Cup& cup, std::string_view favour = {}) {
    if (cup.offers.empty()) return;
    cup.offers[0].favour = test::standard().party.favours.find(favour);
    REQUIRE(!obey(cup, ChooseRound{*cup.offers[0].chooser, 0}, test::standard()));
}

void scoreAs(Cup& cup, const RoundReport& report, std::string_view favour = {}) {
    chooseUnder(cup, favour);
    REQUIRE(!obey(cup, ScoreRound{report}, test::standard()));
}

std::vector<int> pointsIn(const Cup& cup) {
    std::vector<int> points;
    for (const CupStanding& standing : standingsOf(cup))
        points.push_back(standing.points);
    return points;
}

} // namespace

TEST_CASE(
    "a cup's round pays for flying, for each rival beaten and for winning; the last, double") {
    Cup cup = cupOf(4, 3);
    scoreAs(cup, finishing({0, 1, 2, 3}));
    CHECK(pointsIn(cup) == std::vector{5, 3, 2, 1});
    scoreAs(cup, finishing({0, 0, 0, 0}));
    CHECK(pointsIn(cup) == std::vector{6, 4, 3, 2});
    scoreAs(cup, finishing({3, 1, 1, 0}));
    CHECK(pointsIn(cup) == std::vector{8, 8, 7, 12});
    CHECK(cup.isOver());
    CHECK(countOfDeed(Deed::Climb, cup, 3) == 3);
}

TEST_CASE("only whoever is last can choose, and a refused command changes nothing") {
    Cup cup = cupOf(3, 5);
    const Content& content = test::standard();
    CHECK(obey(cup, ChooseRound{}, content) == CupRefusal::NothingToChoose);
    CHECK(obey(cup, ScoreRound{finishing({0, 1})}, content) == CupRefusal::OtherSeats);
    scoreAs(cup, finishing({0, 2, 1}));
    const std::uint64_t before = hashOf(cup);
    CHECK(obey(cup, ChooseRound{0, 0}, content) == CupRefusal::NotTheChooser);
    CHECK(obey(cup, ChooseRound{1, 3}, content) == CupRefusal::NoSuchOffer);
    CHECK(obey(cup, ScoreRound{finishing({0, 2, 1})}, content) == CupRefusal::NoRoundToScore);
    CHECK(hashOf(cup) == before);
    const Fixture third = cup.offers[2];
    CHECK(!obey(cup, ChooseRound{1, 2}, content));
    CHECK(cup.next == third);
}

TEST_CASE("a favour is in force for its round alone") {
    Cup cup = cupOf(3, 5);
    scoreAs(cup, finishing({0, 1, 2}));
    const auto handicapsUnder = [&](std::string_view favour) {
        Cup copy = cup;
        chooseUnder(copy, favour);
        std::vector<int> handicaps;
        for (const Entrant& entrant : roundFor(copy, *copy.next, test::standard()).entrants)
            handicaps.push_back(entrant.handicap);
        CHECK(copy.handicaps == BySeat<int>{});
        return handicaps;
    };
    CHECK(handicapsUnder("following_wind") == std::vector{0, 0, 2});
    CHECK(handicapsUnder("wet_sand") == std::vector{-2, 0, 0});
    scoreAs(cup, finishing({1, 2, 0}), "price_on_the_leader");
    CHECK(pointsIn(cup) == std::vector{4 + 2, 2 + 1, 1 + 4 + 2});
}

TEST_CASE("one of two leaders does not collect the price on the other") {
    Cup cup = cupOf(3, 5);
    scoreAs(cup, finishing({0, 0, 2}));
    REQUIRE(pointsIn(cup) == std::vector{3, 3, 1});
    scoreAs(cup, finishing({0, 2, 1}), "price_on_the_leader");
    CHECK(pointsIn(cup) == std::vector{3 + 4, 3 + 1, 1 + 2 + 2});
}

TEST_CASE("a tie at the top is decided between those who tie, in two more rounds at most") {
    Cup cup = cupOf(3, 1);
    scoreAs(cup, finishing({0, 0, 2}));
    REQUIRE(needsDecider(cup));
    SUBCASE("won") {
        scoreAs(cup, finishing({2, 1, 0}));
        CHECK(pointsIn(cup) == std::vector{4, 5, 1});
    }
    SUBCASE("drawn twice") {
        scoreAs(cup, finishing({0, 0, 0}));
        scoreAs(cup, finishing({0, 0, 0}));
    }
    CHECK(cup.isOver());
}

TEST_CASE("offers differ from each other, and from the round just played") {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Cup cup = cupOf(2, mostCupRounds, seed);
        for (scoreAs(cup, finishing({0, 1})); !cup.isOver(); scoreAs(cup, finishing({0, 1}))) {
            std::set modes{cup.rounds.back().fixture.mode};
            std::set arenas{cup.rounds.back().fixture.arena};
            std::set<std::optional<Ref<Favour>>> favours;
            for (const Fixture& offer : cup.offers) {
                modes.insert(offer.mode);
                arenas.insert(offer.arena);
                favours.insert(offer.favour);
            }
            CHECK(modes.size() + arenas.size() + favours.size() == 4 + 4 + 3);
        }
    }
}

TEST_CASE("an award goes to whoever really led in its deed, and nobody goes without") {
    Cup cup = cupOf(3, 2);
    RoundReport report = finishing({0, 1, 1});
    report[0].feats.steals = 1;
    report[1].feats.steals = 4;
    report[0].tally.kills = report[1].tally.kills = 3;
    scoreAs(cup, report);
    scoreAs(cup, report);
    const Content& content = test::standard();
    const BySeat<Honours> honours = honoursOf(cup, content);
    const auto first = [&](std::size_t seat) {
        return content.party.awards[honours[seat][0].award].id;
    };
    REQUIRE(std::ranges::none_of(std::span{honours}.first(3), &Honours::empty));
    CHECK(first(0) == "honest_work");
    CHECK(citationOf(honours[1][0], content) == "Found 8 things that had not yet been lost.");
    CHECK(first(2) != "light_fingers");
}

} // namespace twinwake::game
