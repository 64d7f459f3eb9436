#include "duel/contests/instance.hpp"

namespace twinwake::game {

/// A point for a kill, and two if it is by a burn. Whoever leads trails a longer wake: easier to
/// find and to ride, and more to burn.
class ScrambleContest final : public Contest {
public:
    [[nodiscard]] std::string_view name() const override { return "scramble"; }

    void step(const Round& round) const override {
        for (flight::SeatIndex seat = 0; seat < round.duel.berths.size(); ++seat) {
            const bool leads = round.duel.berths[seat].score > round.rivalScore(seat);
            round.seatAt(seat).longerWake = leads ? round.mode().longerWake : Ticks{};
        }
    }

    void onKill(const Round& round, flight::SeatIndex killer,
                const flight::Ship& wreck) const override {
        // A collision is nobody's kill, or ramming would pay as well as aiming.
        if (wreck.fate == flight::Cause::Collision) return;
        round.award(killer, wreck.fate == flight::Cause::Burn ? 2 : 1, wreck.pose.position);
    }

    [[nodiscard]] Orders orders(const RoundView& round, flight::SeatIndex /*seat*/) const override {
        return {.line = round.hasWakes() ? "Sink them: a burn counts double" : "Sink them"};
    }
};

template const Contest& instanceOf<ScrambleContest>();

} // namespace twinwake::game
