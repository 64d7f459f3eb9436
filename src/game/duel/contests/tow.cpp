#include "duel/arena.hpp"
#include "duel/contests/instance.hpp"

namespace twinwake::game {

/// Cargoes, and a harbour for each side. A cargo trails in its tug's wake, where a rival who comes
/// alongside it takes the tow, and where the tug's burn is waiting. A tug is slow, unless it is
/// riding a wake itself.
class TowContest final : public Contest {
public:
    [[nodiscard]] std::string_view name() const override { return "tow"; }

    void begin(const Round& round) const override {
        Marks& marks = round.state.marks;
        FixedList<flight::SeatIndex, flight::maxSeats> skippers;
        for (const flight::SeatIndex seat : round.seats())
            if (std::ranges::none_of(
                    skippers, [&](flight::SeatIndex other) { return round.allied(seat, other); }))
                skippers.add(seat);
        for (const flight::SeatIndex skipper : skippers) {
            const Direction in = frameOfStart(std::ssize(marks), std::ssize(skippers)).nose;
            marks.add({.kind = MarkKind::Harbour,
                       .place = round.berthFor(-in * round.figures().spread),
                       .facing = in,
                       .reach = round.figures().reach * harbourToCargoReach,
                       .holder = skipper});
        }
        // Always too few to go round.
        const auto cargoes =
            std::clamp<std::int64_t>(std::ssize(round.duel.berths) - 1, 1, round.figures().count);
        for (int cargo = 0; cargo < cargoes; ++cargo)
            marks.add(freshCargo(round, round.duel.countdown));
    }

    void step(const Round& round) const override {
        for (flight::Seat& seat : round.state.world.seats)
            seat.pace = unity;
        for (PlayMark& mark : round.state.marks)
            if (mark.kind == MarkKind::Cargo) tend(round, mark);
    }

    [[nodiscard]] Orders orders(const RoundView& round, flight::SeatIndex seat) const override {
        const bool towing = isTowing(round, seat);
        const auto wanted =
            towing ? harbourOf(round, seat) : nearestMark(round, seat, [&](const PlayMark& mark) {
                return mark.kind == MarkKind::Cargo && !round.allied(seat, mark.holder);
            });
        if (!wanted) return {.line = "Guard your tug"};
        const PlayMark& mark = round.duel.marks[*wanted];
        Orders orders{"Fetch a cargo", {flight::Purpose::Reach, mark.place, mark.reach}, wanted};
        if (towing) {
            orders.line = isBeingRobbed(round, seat) ? "A thief is on your tow: shake them off"
                                                     : "Tow it to your harbour";
        } else if (mark.holder) {
            orders.line = "Come alongside the cargo to steal it";
            orders.goal.ship = round.shipOf(*mark.holder).handle;
        }
        return orders;
    }

private:
    static constexpr int harbourToCargoReach = 2;
    static constexpr Length betweenCargoes = Length::of(1'400);

    template <class Test>
    static std::optional<std::size_t> nearestMark(const RoundView& round, flight::SeatIndex seat,
                                                  Test test) {
        std::optional<std::size_t> best;
        const auto away = [&](std::size_t index) {
            return length(round.duel.marks[index].place - round.whereIs(seat));
        };
        for (std::size_t index = 0; index < round.duel.marks.size(); ++index)
            if (test(round.duel.marks[index]) && (!best || away(index) < away(*best))) best = index;
        return best;
    }

    static std::optional<std::size_t> harbourOf(const RoundView& round, flight::SeatIndex seat) {
        return nearestMark(round, seat, [&](const PlayMark& mark) {
            return mark.kind == MarkKind::Harbour && round.allied(seat, mark.holder);
        });
    }

    static bool isTowing(const RoundView& round, flight::SeatIndex seat) {
        return std::ranges::any_of(round.duel.marks, [&](const PlayMark& mark) {
            return mark.kind == MarkKind::Cargo && mark.holder == seat;
        });
    }

    static bool isBeingRobbed(const RoundView& round, flight::SeatIndex seat) {
        return std::ranges::any_of(round.duel.marks, [&](const PlayMark& mark) {
            return mark.holder == seat && mark.claimant;
        });
    }

    /// On the arena's upright axis, which is as far from one harbour as from another.
    static PlayMark freshCargo(const RoundView& round, Ticks freeFrom) {
        Vector place = round.berthFor({});
        const auto crowds = [&](const PlayMark& mark) {
            return mark.kind == MarkKind::Cargo && !mark.holder &&
                   within(mark.place - place, betweenCargoes / 2);
        };
        for (int rung = 1; rung <= 4 && std::ranges::any_of(round.duel.marks, crowds); ++rung)
            place = round.berthFor(upward *
                                   (betweenCargoes * (rung % 2 == 1 ? -(rung + 1) / 2 : rung / 2)));
        return {.kind = MarkKind::Cargo,
                .place = place,
                .reach = round.figures().reach,
                .freeFrom = freeFrom};
    }

    static void haul(const Round& round, PlayMark& cargo) {
        const flight::SeatIndex tug = *cargo.holder;
        round.state.berths[tug].feats.carried += oneTick;
        const Vector line = cargo.place - round.whereIs(tug);
        cargo.facing = directionOf(-line);
        if (!within(line, round.figures().tether))
            cargo.place = round.whereIs(tug) - cargo.facing * round.figures().tether;
        if (!round.shipOf(tug).does(flight::Move::Ride))
            round.seatAt(tug).pace = round.figures().pace;

        const PlayMark& harbour = round.duel.marks[*harbourOf(round, tug)];
        if (!round.touches(tug, harbour)) return;
        round.award(tug, 1, harbour.place);
        cargo = freshCargo(round, round.duel.world.tick + round.figures().rest);
    }

    static void tend(const Round& round, PlayMark& cargo) {
        round.dropIfLost(cargo);
        const auto taker = round.nearestTaker(cargo, [&](flight::SeatIndex seat) {
            return round.touches(seat, cargo) && !round.allied(seat, cargo.holder) &&
                   !isTowing(round, seat);
        });
        if (!taker)
            weaken(cargo, round.claimPerTick() / 2);
        else
            round.press(cargo, *taker, cargo.holder ? round.claimPerTick() : unity);
        if (cargo.holder) haul(round, cargo);
    }
};

template const Contest& instanceOf<TowContest>();

} // namespace twinwake::game
