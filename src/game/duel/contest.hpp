#pragma once

#include "twinwake/flight/senses.hpp"
#include "twinwake/game/duel.hpp"

namespace twinwake::game {

/// A duel and the figures that it is played by, to read.
struct RoundView {
    const Duel& duel;
    const Content& content;

    [[nodiscard]] const PlayMode& mode() const { return content.arena.modes[duel.setup.mode]; }
    [[nodiscard]] const MarkFigures& figures() const { return mode().marks; }
    [[nodiscard]] bool hasWakes() const { return content.flight.wake.enabled; }
    [[nodiscard]] const flight::Ship& shipOf(flight::SeatIndex seat) const {
        return duel.world.shipOf(seat);
    }
    [[nodiscard]] const Vector& whereIs(flight::SeatIndex seat) const {
        return shipOf(seat).pose.position;
    }

    /// The seats by their entrants' numbers. Going through them so, exchanging seats changes
    /// nothing.
    [[nodiscard]] FixedList<flight::SeatIndex, flight::maxSeats> seats() const;
    /// Whether it is flying a ship, and not a moth.
    [[nodiscard]] bool inPlay(flight::SeatIndex seat) const;
    /// True of a seat and itself, and false if there is no `other`.
    [[nodiscard]] bool allied(flight::SeatIndex seat, std::optional<flight::SeatIndex> other) const;
    /// The best score of any other side.
    [[nodiscard]] int rivalScore(flight::SeatIndex seat) const;
    /// The nearest place to `wanted` that leaves room to fly round a mark.
    [[nodiscard]] Vector berthFor(const Vector& wanted) const;

    /// Of the seats in play that pass `test`, the nearest to a mark, if the mark is free to take.
    template <class Test>
    [[nodiscard]] std::optional<flight::SeatIndex> nearestTaker(const PlayMark& mark,
                                                                Test test) const {
        if (duel.world.tick < mark.freeFrom) return std::nullopt;
        const flight::Ship* ship = nearestTo(duel.world, mark.place, [&](const flight::Ship& one) {
            return one.seat && inPlay(*one.seat) && test(*one.seat);
        });
        return ship != nullptr ? ship->seat : std::nullopt;
    }
    [[nodiscard]] bool touches(flight::SeatIndex seat, const PlayMark& mark) const {
        return within(whereIs(seat) - mark.place, mark.reach);
    }
};

/// The same, to change, with what every contest does to it.
struct Round : RoundView {
    Round(Duel& played, const Content& rules, flight::Events& told)
        : RoundView{played, rules}, state{played}, events{told} {}

    Duel& state;
    flight::Events& events;

    [[nodiscard]] flight::Seat& seatAt(flight::SeatIndex seat) const {
        return state.world.seats[seat];
    }
    void report(flight::EventKind kind, flight::SeatIndex seat, const Vector& place,
                int points = 0) const;

    /// Brings the score of a seat's side up to this, if it is lower.
    void raiseScore(flight::SeatIndex seat, int score) const;
    /// Points for a deed, to a seat and its side.
    void award(flight::SeatIndex seat, int points, const Vector& place) const;
    /// One point of a steady flow, which is told of more quietly.
    void trickle(flight::SeatIndex seat, const Vector& place) const;

    /// Makes a seat the mark's holder, and starts the mark's rest.
    void give(PlayMark& mark, flight::SeatIndex seat) const;
    /// Lets a carried mark go if its holder has been lost.
    void dropIfLost(PlayMark& mark) const;
    /// Adds to a seat's claim, once it has worn away any other side's. A whole claim wins the mark.
    void press(PlayMark& mark, flight::SeatIndex seat, Ratio amount) const;
    /// The part of a whole claim that one tick earns.
    [[nodiscard]] Ratio claimPerTick() const;
};

/// Wears a claim away.
void weaken(PlayMark& mark, Ratio amount);

/// The rules of a versus mode. They hold nothing: all their state is the duel's marks and berths,
/// so it is hashed, stored, rolled back and drawn without their help.
class Contest {
public:
    [[nodiscard]] virtual std::string_view name() const = 0;
    /// Lays out the marks, in an arena that has its ships and furniture.
    virtual void begin(const Round& /*round*/) const {}
    /// After each tick of flight.
    virtual void step(const Round& /*round*/) const {}
    /// A seat has destroyed a rival's ship.
    virtual void onKill(const Round& /*round*/, flight::SeatIndex /*killer*/,
                        const flight::Ship& /*wreck*/) const {}
    /// Where a lost ship comes back, if not just anywhere safe.
    [[nodiscard]] virtual std::optional<Pose> returnOf(const RoundView& /*round*/,
                                                       flight::SeatIndex /*seat*/) const {
        return std::nullopt;
    }
    /// For a seat that is not out.
    [[nodiscard]] virtual Orders orders(const RoundView& round, flight::SeatIndex seat) const = 0;

protected:
    ~Contest() = default;
};

/// The one instance of a contest. Its own file makes it, with contests/instance.hpp.
template <class Rules>
[[nodiscard]] const Contest& instanceOf();

/// Null if there is none of that name.
[[nodiscard]] const Contest* findContest(std::string_view name);
/// For messages.
[[nodiscard]] std::string contestNames();

/// Content is checked as it loads, so every mode has one.
[[nodiscard]] inline const Contest& contestOf(const RoundView& round) {
    return *findContest(round.mode().contest);
}

} // namespace twinwake::game
