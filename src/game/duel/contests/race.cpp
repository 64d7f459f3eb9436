#include "duel/contests/instance.hpp"

namespace twinwake::game {

/// Laps of a ring of gates, for a point a gate. Every wake is long, and a rider gains charge faster
/// than a boost spends it, so the way past is up the leader's wake. A side scores as its best ship.
class RaceContest final : public Contest {
public:
    [[nodiscard]] std::string_view name() const override { return "race"; }

    void begin(const Round& round) const override {
        Random random = Random::stream(round.duel.setup.seed, courseStream);
        layGates(round, random);
        formGrid(round, random);
    }

    void step(const Round& round) const override {
        for (flight::SeatIndex seat = 0; seat < round.duel.berths.size(); ++seat) {
            round.seatAt(seat).longerWake = round.mode().longerWake;
            const PlayMark& gate = round.duel.marks[gateOf(round, seat)];
            if (round.inPlay(seat) && round.touches(seat, gate) &&
                dot(round.whereIs(seat) - gate.place, gate.facing) > -sill)
                pass(round, seat, gate);
        }
    }

    [[nodiscard]] std::optional<Pose> returnOf(const RoundView& round,
                                               flight::SeatIndex seat) const override {
        const Vector& last = round.duel.marks[gateOf(round, seat, -1)].place;
        return Pose{last, facing(directionOf(round.duel.marks[gateOf(round, seat)].place - last))};
    }

    [[nodiscard]] Orders orders(const RoundView& round, flight::SeatIndex seat) const override {
        if (round.duel.marks.empty()) return {};
        const PlayMark& gate = round.duel.marks[gateOf(round, seat)];
        const bool behind = round.duel.berths[seat].feats.points < round.rivalScore(seat);
        return {behind && round.hasWakes() ? "Ride their wake, and boost past"
                                           : "Fly through the bright gate",
                {.purpose = flight::Purpose::Reach,
                 .place = gate.place,
                 .reach = gate.reach,
                 .then = round.duel.marks[gateOf(round, seat, 1)].place},
                gateOf(round, seat)};
    }

private:
    static constexpr std::uint64_t courseStream = 0x6A7E;
    /// A gate counts from this far short of its plane.
    static constexpr Length sill = Length::of(60);
    static constexpr Length gridRadius = Length::of(260);
    static constexpr Length runUp = Length::of(3'000);

    /// `ahead` of the next that it must pass, or behind it.
    static std::size_t gateOf(const RoundView& round, flight::SeatIndex seat, int ahead = 0) {
        const std::int64_t gates = std::ssize(round.duel.marks);
        return static_cast<std::size_t>((gates + round.duel.berths[seat].feats.points + ahead) %
                                        gates);
    }

    /// In and out, and up and down, by turns, and different for each seed.
    static void layGates(const Round& round, Random& random) {
        const MarkFigures& figures = round.figures();
        Marks& gates = round.state.marks;
        const int count = std::max(figures.count, 3);
        const Angle first = fullTurn * random.below(360) / 360;
        const int sense = random.sign();
        for (int number = 0; number < count; ++number) {
            const Turn bearing = turnOf(first + fullTurn * number * sense / count);
            const Ratio out =
                number % 2 == 0 ? unity : random.between(Ratio::of(3, 5), Ratio::of(4, 5));
            const Ratio up = random.between(-unity / 4, unity / 4);
            const Direction way{bearing.sine * out, up, bearing.cosine * out};
            gates.add({.kind = MarkKind::Gate,
                       .place = round.berthFor(way * figures.spread),
                       .reach = figures.reach});
        }
        for (std::size_t index = 0; index < gates.size(); ++index) {
            const Vector& before = gates[(index + gates.size() - 1) % gates.size()].place;
            const Vector& after = gates[(index + 1) % gates.size()].place;
            const Direction in = directionOf(gates[index].place - before);
            gates[index].facing = normalised(in / 2 + directionOf(after - gates[index].place) / 4);
        }
    }

    /// In a ring about the line to the first gate, turned by lot, so that all are as far from it.
    static void formGrid(const Round& round, Random& random) {
        const PlayMark& first = round.duel.marks[0];
        const Vector middle = round.berthFor(first.place - first.facing * runUp);
        const Orientation frame = facing(directionOf(first.place - middle));
        const Angle lot = fullTurn * random.below(360) / 360;
        for (const flight::SeatIndex seat : round.seats()) {
            const Turn at = turnOf(lot + fullTurn * round.duel.setup.entrants[seat].number /
                                             std::ssize(round.duel.berths));
            const Vector offset = Direction{at.cosine, at.sine, {}} * gridRadius;
            round.state.world.shipOf(seat).pose = {placedBy({middle, frame}, offset), frame};
        }
    }

    static void pass(const Round& round, flight::SeatIndex seat, const PlayMark& gate) {
        round.raiseScore(seat, ++round.state.berths[seat].feats.points);
        round.report(flight::EventKind::Scored, seat, gate.place, 1);
    }
};

template const Contest& instanceOf<RaceContest>();

} // namespace twinwake::game
