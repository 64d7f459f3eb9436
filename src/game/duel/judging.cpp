#include "duel/judging.hpp"

#include "twinwake/flight/damage.hpp"

#include <bit>
#include <tuple>

namespace twinwake::game {
namespace {

constexpr Ticks lastSeconds = seconds(10);

/// The teams, as bits, of the seats that pass `test`.
template <class Test>
unsigned teamsWhere(const Duel& duel, Test test) {
    unsigned teams = 0;
    for (flight::SeatIndex seat = 0; seat < duel.world.seats.size(); ++seat)
        if (test(seat)) teams |= 1U << duel.world.seats[seat].team;
    return teams;
}

/// A dead heat is a draw.
std::optional<int> soleTeam(unsigned teams) {
    return std::has_single_bit(teams) ? std::optional{std::countr_zero(teams)} : std::nullopt;
}

/// What destroyed a seat in this tick. Of several causes, a weapon counts first.
Ending causeOfLoss(const flight::World& world) {
    for (const Ending ending :
         {Ending::Gunfire, Ending::Missile, Ending::Burn, Ending::Collision}) {
        for (const flight::Seat& seat : world.seats) {
            const flight::Ship& ship = world.shipOf(seat);
            if (!seat.pest && !ship.flying() && ship.since == world.tick &&
                named<Ending>(nameOf(ship.fate)).value_or(Ending::Collision) == ending)
                return ending;
        }
    }
    return Ending::Boundary;
}

unsigned leadingTeams(const RoundView& round) {
    return teamsWhere(round.duel, [&](flight::SeatIndex seat) {
        return round.duel.berths[seat].score >= round.rivalScore(seat);
    });
}

/// A tie is played on, at the target or at the bell, until it breaks or the overtime is gone.
std::optional<Outcome> outcomeOnScore(const RoundView& round) {
    const Duel& duel = round.duel;
    const Ticks now = duel.world.tick;
    const int best = std::ranges::max(duel.berths, {}, &Berth::score).score;
    const bool reached = duel.target > 0 && best >= duel.target;
    if (!reached && (!duel.bell || now < *duel.bell)) return std::nullopt;
    if (const std::optional<int> leader = soleTeam(leadingTeams(round)))
        return Outcome{leader, reached ? Ending::Score : Ending::Time, now};
    if (duel.bell && now >= *duel.bell + round.content.arena.duel.overtime)
        return Outcome{std::nullopt, Ending::Time, now};
    return std::nullopt;
}

std::optional<Outcome> outcomeOf(const RoundView& round) {
    const Duel& duel = round.duel;
    const DuelRules& rules = round.content.arena.duel;
    const flight::World& world = duel.world;
    const unsigned left =
        teamsWhere(duel, [&](flight::SeatIndex seat) { return !isOut(duel, seat); });
    const unsigned onTarget = teamsWhere(duel, [&](flight::SeatIndex seat) {
        const int target = duel.setup.entrants[seat].hitsToWin;
        return target > 0 && hitsScored(world.seats[seat].tally, rules) >= target;
    });
    if (std::popcount(left) <= 1)
        return Outcome{soleTeam(left | onTarget), causeOfLoss(world), world.tick};
    if (onTarget != 0) return Outcome{soleTeam(onTarget), Ending::Hits, world.tick};
    if (!duel.bell && world.tick - rules.countdown >= rules.timeLimit)
        return Outcome{std::nullopt, Ending::Time, world.tick};
    return outcomeOnScore(round);
}

/// Stops the weapons. Unless it was won on score, even if on hits, it blows the losers up.
void endRound(const Round& round) {
    flight::World& world = round.state.world;
    const Outcome& outcome = *round.duel.outcome;
    const bool toTheDeath =
        outcome.winningTeam && outcome.ending != Ending::Score && outcome.ending != Ending::Time;
    world.conditions.weaponsHeld = world.conditions.harmless = true;
    for (flight::SeatIndex seat = 0; seat < world.seats.size(); ++seat) {
        world.seats[seat].jammerLeft = {};
        if (!toTheDeath || won(round.duel, seat) || world.seats[seat].pest) continue;
        land(world, round.content.flight,
             {.victim = world.seats[seat].ship, .cause = flight::Cause::Gunfire, .fatal = true},
             round.events);
    }
}

void noteLead(const Round& round) {
    for (flight::SeatIndex seat = 0; seat < round.duel.berths.size(); ++seat) {
        Berth& berth = round.state.berths[seat];
        const int behind = round.rivalScore(seat) - berth.score;
        if (behind < 0) berth.feats.leading += beats(1);
        berth.feats.worstDeficit = std::max(berth.feats.worstDeficit, behind);
    }
}

} // namespace

void judge(const Round& round) {
    const Duel& duel = round.duel;
    if (duel.world.tick % beats(1) == Ticks{}) noteLead(round);
    if (duel.bell) {
        const Ticks left = *duel.bell - duel.world.tick;
        if (left >= Ticks{} && left <= lastSeconds && left % seconds(1) == Ticks{})
            round.events.add({.kind = flight::EventKind::Bell});
    }
    round.state.outcome = outcomeOf(round);
    if (duel.outcome) endRound(round);
}

int placeOf(const Duel& duel, flight::SeatIndex seat) {
    const bool decided = duel.outcome && duel.outcome->winningTeam;
    const auto standing = [&](int team) {
        std::tuple best{false, Ticks{}, 0, Ticks{INT32_MIN}};
        for (flight::SeatIndex each = 0; each < duel.berths.size(); ++each) {
            const Berth& berth = duel.berths[each];
            const Ticks lasted = isOut(duel, each) ? berth.outSince : Ticks{INT32_MAX};
            if (duel.world.seats[each].team == team)
                best = std::max(best, std::tuple{won(duel, each), lasted, berth.score,
                                                 decided ? -berth.scoredAt : Ticks{}});
        }
        return best;
    };
    const auto own = standing(duel.world.seats[seat].team);
    return 1 + std::popcount(teamsWhere(duel, [&](flight::SeatIndex other) {
               return standing(duel.world.seats[other].team) > own;
           }));
}

} // namespace twinwake::game
