#include "twinwake/game/cup.hpp"

#include "party/fixtures.hpp"
#include "twinwake/game/handicap.hpp"

namespace twinwake::game {
namespace {

constexpr std::uint64_t fixtureStream = 0xC0B;

const Favour* favourOf(const Fixture& fixture, const Content& content) {
    return fixture.favour ? &content.party.favours[*fixture.favour] : nullptr;
}

/// A chooser who is level with the best is not their own mark.
bool isLeader(const CupStandings& standings, const Fixture& fixture, std::size_t seat) {
    return standings[seat].place == 0 && fixture.chooser != seat;
}

int pointsFor(const Cup& cup, const Fixture& fixture, const RoundReport& report, std::size_t seat,
              const Content& content) {
    const CupRules& rules = content.party.cup;
    const CupStandings standings = standingsOf(cup);
    int beaten = 0;
    bool beatLeader = false;
    for (std::size_t rival = 0; rival < report.size(); ++rival) {
        if (report[rival].place <= report[seat].place) continue;
        ++beaten;
        beatLeader = beatLeader || isLeader(standings, fixture, rival);
    }
    const bool winner = report[seat].place == 0 && beaten > 0;
    const bool collects = beatLeader && !isLeader(standings, fixture, seat);
    const Favour* favour = favourOf(fixture, content);
    // A decider is between those who tie, so nobody else can come past them in it.
    if (needsDecider(cup) && standings[seat].place > 0) return 0;
    return (rules.forFlying + beaten * rules.perRivalBeaten + (winner ? rules.forWinning : 0)) *
               stakesOf(cup, fixture, content) +
           (favour != nullptr && collects ? favour->bounty : 0);
}

std::optional<CupRefusal> carryOut(Cup& cup, const ChooseRound& choice,
                                   const Content& /*content*/) {
    if (cup.offers.empty()) return CupRefusal::NothingToChoose;
    if (cup.offers[0].chooser != choice.seat) return CupRefusal::NotTheChooser;
    if (choice.offer < 0 || choice.offer >= std::ssize(cup.offers)) return CupRefusal::NoSuchOffer;
    cup.next = cup.offers[choice.offer];
    cup.offers.clear();
    return std::nullopt;
}

std::optional<CupRefusal> carryOut(Cup& cup, const ScoreRound& score, const Content& content) {
    if (!cup.next) return CupRefusal::NoRoundToScore;
    if (score.report.size() != cup.seats()) return CupRefusal::OtherSeats;
    CupRound round{.fixture = *cup.next};
    for (std::size_t seat = 0; seat < cup.seats(); ++seat) {
        round.places[seat] = score.report[seat].place;
        round.points[seat] = pointsFor(cup, round.fixture, score.report, seat, content);
        addCounts(cup.tallies[seat], score.report[seat].tally);
        addCounts(cup.feats[seat], score.report[seat].feats);
    }
    cup.rounds.add(round);
    cup.next.reset();
    if (cup.setup.autoHandicap) evenUp(cup.handicaps, score.report, content.party.handicap);
    drawFixtures(cup, content);
    return std::nullopt;
}

} // namespace

Cup startCup(const CupSetup& setup, const Content& content) {
    Cup cup{.setup = setup, .random = Random::stream(setup.seed, fixtureStream)};
    for (std::size_t seat = 0; seat < cup.seats(); ++seat)
        cup.handicaps[seat] = setup.entrants[seat].handicap;
    drawFixtures(cup, content);
    return cup;
}

std::optional<CupRefusal> obey(Cup& cup, const CupCommand& command, const Content& content) {
    return std::visit([&](const auto& given) { return carryOut(cup, given, content); }, command);
}

DuelSetup roundFor(const Cup& cup, const Fixture& fixture, const Content& content) {
    DuelSetup round{.seed = Random::stream(cup.setup.seed, cup.rounds.size()).state >> 16,
                    .entrants = cup.setup.entrants,
                    .arena = fixture.arena,
                    .mode = fixture.mode,
                    .lengthPercent = content.party.cup.lengthPercent};
    for (std::size_t seat = 0; seat < cup.seats(); ++seat)
        round.entrants[seat].handicap = cup.handicaps[seat];
    const Favour* favour = favourOf(fixture, content);
    if (favour == nullptr) return round;

    const CupStandings standings = standingsOf(cup);
    for (std::size_t seat = 0; seat < cup.seats(); ++seat) {
        Entrant& entrant = round.entrants[seat];
        if (favour->hull) entrant.loadout.hull = *favour->hull;
        if (favour->weapon) entrant.loadout.weapons = flight::frontAndRear(*favour->weapon);
        if (isLeader(standings, fixture, seat)) shift(entrant.handicap, favour->toLeader);
        if (fixture.chooser != seat) continue;
        shift(entrant.handicap, favour->toChooser);
        entrant.loadout = fitted(entrant.loadout, favour->fitting);
    }
    return round;
}

int stakesOf(const Cup& cup, const Fixture& fixture, const Content& content) {
    const Favour* favour = favourOf(fixture, content);
    const bool isFinal = !cup.rounds.empty() && std::ssize(cup.rounds) + 1 == cup.setup.rounds;
    return (isFinal ? content.party.cup.finalStakes : 1) * (favour != nullptr ? favour->stakes : 1);
}

CupStandings standingsOf(const Cup& cup, std::size_t rounds) {
    CupStandings standings;
    for (std::size_t seat = 0; seat < cup.seats(); ++seat) {
        CupStanding standing;
        for (std::size_t round = 0; round < std::min(rounds, cup.rounds.size()); ++round)
            standing.points += cup.rounds[round].points[seat];
        standings.add(standing);
    }
    for (CupStanding& standing : standings)
        standing.place = static_cast<int>(std::ranges::count_if(
            standings, [&](const CupStanding& other) { return other.points > standing.points; }));
    return standings;
}

} // namespace twinwake::game
