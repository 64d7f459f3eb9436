#include "duel/samples.hpp"
#include "duel/trials.hpp"
#include "support/content.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {
namespace {

using flight::Move;
using flight::PilotKind;

constexpr std::array threeSkills{PilotKind::Rookie, PilotKind::Veteran, PilotKind::Ace};

void checkLeague(Trials& trials, const std::vector<Side>& sides, int games) {
    const std::vector<double> won = trials.league(sides, games);
    for (std::size_t one = 0; one < sides.size(); ++one)
        checkFigure(std::string{nameOf(sides[one].pilot)} + " with " + sides[one].name, won[one],
                    35, 65);
}

} // namespace

TEST_CASE("fighters keep each other in view, and settle a round in 30 to 60 seconds") {
    Trials trials{standard(), unseen};
    for (const bool edge : {true, false}) {
        trials.edge = edge;
        for (const PilotKind pilot : threeSkills) {
            const Side side = trials.side(pilot);
            const Rounds rounds = trials.play(side, side, sample(25, 300));
            const std::string who = side.name + (edge ? "s" : "s with no edge");
            checkFigure(who + ", blind", percentBlind(rounds, Camera::Chase), 0, 20);
            checkFigure(who + ", median", medianSeconds(rounds), 30, 60);
            if (proving())
                MESSAGE(who << ", blind from cockpits: " << percentBlind(rounds, Camera::Cockpit));
        }
    }
}

TEST_CASE("fighters meet within seconds, in every arena") {
    Trials trials{standard(), unseen};
    trials.limit = seconds(20);
    const Side veteran = trials.side(PilotKind::Veteran);
    for (const game::Arena& arena : standard().arena.arenas) {
        trials.arena = standard().arena.arenas.refTo(arena);
        checkFigure("first hit in " + arena.id,
                    medianSecondsToFirstHit(trials.play(veteran, veteran, sample(5, 100))), 0, 10);
    }
}

TEST_CASE("a newcomer who only follows and fires is a match for level 1, but not for the veteran") {
    Trials trials{standard(), unseen};
    const auto against = [&](int level, std::uint8_t aimHelp) {
        return trials.play(trials.newcomer(aimHelp), trials.side(flight::pilotAt(level)),
                           sample(20, 300));
    };
    const auto percentCrashed = [](const Rounds& rounds) {
        const auto crashes = std::ranges::count(rounds, game::Ending::Collision, &Round::ending);
        return 100.0 * static_cast<double>(crashes) / static_cast<double>(rounds.size());
    };
    const Rounds first = against(1, usualAimHelp);
    checkFigure("won against level 1", percentWon(first), 35, 100);
    checkFigure("ended by a collision", percentCrashed(first), 0, 10);
    checkFigure("won against the veteran", percentWon(against(6, usualAimHelp)), 0, 10);
    if (!proving()) return;
    MESSAGE("won against the rookie: " << percentWon(against(3, usualAimHelp)));
    MESSAGE("ended by a collision, with no aim help: " << percentCrashed(against(1, noAimHelp)));
}

TEST_CASE("no held control, or pair of them, survives the veteran for a minute") {
    Trials trials{standard(), unseen};
    trials.limit = seconds(60);
    const Side veteran = trials.side(PilotKind::Veteran);
    int most = 0;
    for (const Side& trick : trials.heldControls()) {
        // One round picks out those that are worth twenty.
        if (!proving() && survivals(trials.play(trick, veteran, 1)) == 0) continue;
        const int survived = survivals(trials.play(trick, veteran, 20));
        CHECK_MESSAGE(survived <= 2, trick.name);
        most = std::max(most, survived);
    }
    checkFigure("most survivals in 20", most, 0, 2);
}

TEST_CASE("running away, sitting still and hugging the edge do not win") {
    Trials trials{standard(), unseen};
    for (const Side& shirker : trials.shirkers())
        checkFigure(
            shirker.name,
            percentWon(trials.play(shirker, trials.side(PilotKind::Veteran), sample(10, 100))), 0,
            20);
}

TEST_CASE("the wake matters: an ace needs each of its moves, and more than those") {
    Trials trials{standard(), unseen};
    for (const Side& ace : {trials.aceWithout(Move::Ride), trials.aceWithout(Move::Drift),
                            trials.aceWithout(Move::Burn), trials.aceUnarmed()})
        checkFigure(ace.name,
                    percentWon(trials.play(ace, trials.side(PilotKind::Ace), sample(50, 400))), 0,
                    40);
}

TEST_CASE("each level beats the one three below it") {
    Trials trials{standard(), unseen};
    for (const int level : {4, 7, 10}) {
        const Side better = trials.side(flight::pilotAt(level));
        checkFigure(better.name + " over three below",
                    percentWon(trials.play(better, trials.side(flight::pilotAt(level - 3)), 40)),
                    70, 100);
    }
}

TEST_CASE("each level beats the one below in 58 to 75 per cent" * doctest::skip(!proving())) {
    Trials trials{standard(), unseen};
    for (int level = 2; level <= flight::pilotLevels; ++level) {
        const Side better = trials.side(flight::pilotAt(level));
        checkFigure("level " + better.name,
                    percentWon(trials.play(better, trials.side(flight::pilotAt(level - 1)), 600)),
                    58, 75);
    }
}

TEST_CASE("every hull wins 35 to 65 per cent at each skill" * doctest::skip(!proving())) {
    Trials trials{standard(), unseen};
    for (const PilotKind pilot : threeSkills)
        checkLeague(trials, trials.everyHull(pilot), 60);
}

TEST_CASE("every weapon wins 35 to 65 per cent at each skill" * doctest::skip(!proving())) {
    Trials trials{standard(), unseen * 4};
    for (const PilotKind pilot : threeSkills)
        checkLeague(trials, trials.everyWeapon(pilot), 80);
}

TEST_CASE("veterans finish a fight in every arena, under either rule set") {
    for (const game::Content* content : {&standard(), &classic()}) {
        Trials trials{*content, unseen};
        const Side veteran = trials.side(PilotKind::Veteran);
        for (const game::Arena& arena : content->arena.arenas) {
            CAPTURE(arena.id);
            trials.arena = content->arena.arenas.refTo(arena);
            const Rounds rounds = trials.play(veteran, veteran, 4);
            // Classic pilots often ram each other, even in open space.
            if (content == &standard())
                CHECK(std::ranges::count(rounds, game::Ending::Collision, &Round::ending) <= 1);
            for (const Round& round : rounds)
                CHECK(
                    (round.ending != game::Ending::Time && round.ending != game::Ending::Boundary));
        }
    }
}

} // namespace twinwake::test
