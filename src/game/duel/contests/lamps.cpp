#include "duel/arena.hpp"
#include "duel/contests/instance.hpp"
#include "twinwake/flight/wakes.hpp"

namespace twinwake::game {

/// A lamp in the middle and one between each two starts, each scoring steadily for the side that
/// lit it last. A lamp is lit by the wake that is laid within its reach, so sitting there does
/// nothing; and at once by a burn that runs through it.
class LampsContest final : public Contest {
public:
    [[nodiscard]] std::string_view name() const override { return "lamps"; }

    void begin(const Round& round) const override {
        const auto add = [&](const Vector& place) {
            round.state.marks.add({.kind = MarkKind::Lamp,
                                   .place = round.berthFor(place),
                                   .reach = round.figures().reach,
                                   .freeFrom = round.duel.countdown});
        };
        add({});
        const std::int64_t starts = std::ssize(round.duel.berths);
        for (std::int64_t start = 0; start < starts; ++start)
            add(-frameOfStart(start * 2 + 1, starts * 2).nose * round.figures().spread);
    }

    void step(const Round& round) const override {
        for (PlayMark& lamp : round.state.marks) {
            tend(round, lamp);
            if (lamp.holder && round.duel.world.tick % pulse == Ticks{})
                round.trickle(*lamp.holder, lamp.place);
        }
    }

    [[nodiscard]] Orders orders(const RoundView& round, flight::SeatIndex seat) const override {
        const Marks& lamps = round.duel.marks;
        if (lamps.empty()) return {};
        const PlayMark* lamp = std::ranges::min_element(
            lamps, {}, [&](const PlayMark& each) { return costOf(round, seat, each); });
        const bool own = round.allied(seat, lamp->holder);
        const std::string_view toLight =
            round.touches(seat, *lamp) ? "Keep circling the lamp" : "Circle a lamp to light it";
        return {own ? "Guard your lamps" : toLight,
                {.purpose = flight::Purpose::Hold,
                 .place = lamp->place,
                 .reach = lamp->reach,
                 .fightsWithin = own ? lamp->reach * 2 : Length{}},
                static_cast<std::size_t>(lamp - lamps.begin())};
    }

private:
    static constexpr Ticks pulse = seconds(2);
    /// The speed at which a claim takes its usual time.
    static constexpr flight::Speed usualSpeed = flight::Speed::of(30);
    /// A rival's lamp is worth this much of a detour: it is a point gained, and a point denied.
    static constexpr Length spite = Length::of(1'200);

    static bool burnsThrough(const RoundView& round, flight::SeatIndex seat, const PlayMark& lamp) {
        const flight::World& world = round.duel.world;
        const flight::Ship& ship = round.shipOf(seat);
        const flight::Wake* wake =
            ship.does(flight::Move::Burn) ? wakeOf(world, ship.handle) : nullptr;
        if (wake == nullptr || wake->warning(world.tick)) return false;
        const auto spot = nearestSpot(world, *wake, lamp.place, lamp.reach);
        return spot && spot->age <= wake->alightTo(world.tick, round.content.flight.wake);
    }

    static Ratio wakeLaidBy(const Round& round, flight::SeatIndex seat) {
        const Ratio half = share(round.shipOf(seat).speed, usualSpeed * 2);
        return std::min(round.claimPerTick() * half, unity / 2) * 2;
    }

    static void tend(const Round& round, PlayMark& lamp) {
        const auto burner = round.nearestTaker(lamp, [&](flight::SeatIndex seat) {
            return !round.allied(seat, lamp.holder) && burnsThrough(round, seat, lamp);
        });
        if (burner) return round.give(lamp, *burner);

        // Of several, it takes the wake that is laid nearest to it.
        const auto nearest = round.nearestTaker(
            lamp, [&](flight::SeatIndex seat) { return round.touches(seat, lamp); });
        if (!nearest)
            weaken(lamp, round.claimPerTick() / 8);
        else if (round.allied(*nearest, lamp.holder))
            weaken(lamp, wakeLaidBy(round, *nearest));
        else
            round.press(lamp, *nearest, wakeLaidBy(round, *nearest));
    }

    /// How far off a lamp seems: nearer if it is the leader's or half won, further if another is at
    /// it.
    static Length costOf(const RoundView& round, flight::SeatIndex seat, const PlayMark& lamp) {
        Length cost = length(lamp.place - round.whereIs(seat));
        if (round.allied(seat, lamp.holder))
            return cost + round.figures().spread * (lamp.claimant ? 1 : 8);
        if (lamp.holder && round.duel.berths[*lamp.holder].score >= round.rivalScore(seat))
            cost -= spite;
        if (lamp.claimant == seat) return cost - spite;
        for (const flight::SeatIndex other : round.seats())
            if (other != seat && round.inPlay(other) && round.touches(other, lamp)) cost += spite;
        return cost;
    }
};

template const Contest& instanceOf<LampsContest>();

} // namespace twinwake::game
