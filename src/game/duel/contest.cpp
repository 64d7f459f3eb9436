#include "duel/contest.hpp"

#include "twinwake/flight/arrivals.hpp"

namespace twinwake::game {
namespace {

constexpr Length roomRoundAMark = Length::of(520);

void addToScore(const Round& round, flight::SeatIndex seat, int points) {
    round.state.berths[seat].feats.points += points;
    round.raiseScore(seat, round.duel.berths[seat].score + points);
}

} // namespace

FixedList<flight::SeatIndex, flight::maxSeats> RoundView::seats() const {
    FixedList<flight::SeatIndex, flight::maxSeats> ordered;
    for (std::uint32_t number = 0; number < flight::maxSeats; ++number)
        for (flight::SeatIndex seat = 0; seat < duel.berths.size(); ++seat)
            if (duel.setup.entrants[seat].number == number) ordered.add(seat);
    return ordered;
}

bool RoundView::inPlay(flight::SeatIndex seat) const {
    return shipOf(seat).flying() && !duel.world.seats[seat].pest;
}

bool RoundView::allied(flight::SeatIndex seat, std::optional<flight::SeatIndex> other) const {
    return other && duel.world.seats[seat].team == duel.world.seats[*other].team;
}

int RoundView::rivalScore(flight::SeatIndex seat) const {
    int best = 0;
    for (flight::SeatIndex other = 0; other < duel.berths.size(); ++other)
        if (!allied(seat, other)) best = std::max(best, duel.berths[other].score);
    return best;
}

Vector RoundView::berthFor(const Vector& wanted) const {
    return clearPlace(duel.world, content.flight, wanted, roomRoundAMark);
}

void Round::report(flight::EventKind kind, flight::SeatIndex seat, const Vector& place,
                   int points) const {
    events.add({.kind = kind,
                .subject = partyOf(shipOf(seat)),
                .place = place,
                .amount = flight::Energy::of(points)});
}

void Round::raiseScore(flight::SeatIndex seat, int score) const {
    for (const flight::SeatIndex each : seats()) {
        Berth& berth = state.berths[each];
        if (!allied(seat, each) || berth.score >= score) continue;
        berth.score = score;
        berth.scoredAt = duel.world.tick;
    }
}

void Round::award(flight::SeatIndex seat, int points, const Vector& place) const {
    addToScore(*this, seat, points);
    report(flight::EventKind::Scored, seat, place, points);
}

void Round::trickle(flight::SeatIndex seat, const Vector& place) const {
    addToScore(*this, seat, 1);
    report(flight::EventKind::Scored, seat, place);
}

void Round::give(PlayMark& mark, flight::SeatIndex seat) const {
    events.add({.kind = flight::EventKind::Took,
                .subject = partyOf(shipOf(seat)),
                .other = mark.holder ? partyOf(shipOf(*mark.holder)) : flight::Party{},
                .place = mark.place});
    if (mark.holder) ++state.berths[seat].feats.steals;
    seatAt(seat).shelteredUntil = {};
    mark.holder = seat;
    mark.freeFrom = duel.world.tick + figures().rest;
    weaken(mark, unity);
}

void Round::dropIfLost(PlayMark& mark) const {
    if (!mark.holder || inPlay(*mark.holder)) return;
    report(flight::EventKind::Dropped, *mark.holder, mark.place);
    mark.holder.reset();
    mark.freeFrom = {};
    weaken(mark, unity);
    // A wreck may lie against a rock, or beyond the edge.
    if (const auto edge = duel.world.conditions.boundary;
        edge && !within(mark.place, *edge * 4 / 5))
        mark.place = directionOf(mark.place) * (*edge * 4 / 5);
    mark.place = clearPlace(duel.world, content.flight, mark.place, mark.reach);
}

void Round::press(PlayMark& mark, flight::SeatIndex seat, Ratio amount) const {
    if (mark.claimant && !allied(seat, mark.claimant)) return weaken(mark, amount);
    mark.claimant = seat;
    if (amount >= unity - mark.progress) return give(mark, seat);
    mark.progress += amount;
}

Ratio Round::claimPerTick() const {
    return share(oneTick, figures().claim);
}

void weaken(PlayMark& mark, Ratio amount) {
    mark.progress = std::max(mark.progress - amount, Ratio{});
    if (mark.progress == Ratio{}) mark.claimant.reset();
}

} // namespace twinwake::game
