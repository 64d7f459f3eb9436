#include "duel/contests/instance.hpp"

namespace twinwake::game {

/// One lantern, which scores each second for whoever carries it, slows them and lengthens their
/// wake. A rival who rides that wake draws the lantern down it; one who sinks them sets it adrift.
class LanternContest final : public Contest {
public:
    [[nodiscard]] std::string_view name() const override { return "lantern"; }

    void begin(const Round& round) const override {
        round.state.marks.add({.kind = MarkKind::Lantern,
                               .place = round.berthFor({}),
                               .reach = round.figures().reach,
                               .freeFrom = round.duel.countdown});
    }

    void step(const Round& round) const override {
        PlayMark& lantern = round.state.marks[0];
        round.dropIfLost(lantern);
        const auto touching = [&](flight::SeatIndex seat) { return round.touches(seat, lantern); };
        if (lantern.holder)
            carry(round, lantern);
        else if (const auto finder = round.nearestTaker(lantern, touching))
            round.give(lantern, *finder);

        for (flight::SeatIndex seat = 0; seat < round.duel.berths.size(); ++seat) {
            const bool carries = lantern.holder == seat;
            round.seatAt(seat).longerWake = carries ? round.mode().longerWake : Ticks{};
            round.seatAt(seat).pace = carries ? round.figures().pace : unity;
        }
    }

    [[nodiscard]] Orders orders(const RoundView& round, flight::SeatIndex seat) const override {
        if (round.duel.marks.empty()) return {};
        const PlayMark& lantern = round.duel.marks[0];
        if (!lantern.holder)
            return {"Fetch the lantern", {flight::Purpose::Reach, lantern.place, lantern.reach}, 0};
        if (lantern.holder == seat) {
            const std::string_view pressed = round.hasWakes() ? "They are drawing it: turn or burn"
                                                              : "They are drawing it: get clear";
            return {lantern.claimant ? pressed : "Keep the lantern", {flight::Purpose::Flee}};
        }
        if (round.allied(seat, lantern.holder)) {
            const flight::Ship* hunter = nearestEnemy(round.duel.world, *lantern.holder);
            return {"Guard the carrier", hunter != nullptr ? attackOn(*hunter) : flight::Goal{}, 0};
        }
        return {round.hasWakes() ? "Ride the carrier's wake to take it"
                                 : "Keep close to the carrier to take it",
                attackOn(round.shipOf(*lantern.holder)), 0};
    }

private:
    /// With no wakes to ride, it is drawn by keeping this close.
    static constexpr Length closeAstern = Length::of(900);

    static bool draws(const RoundView& round, flight::SeatIndex seat, flight::SeatIndex carrier) {
        if (round.allied(seat, carrier)) return false;
        if (round.hasWakes()) return round.shipOf(seat).riding == round.shipOf(carrier).handle;
        return within(round.whereIs(seat) - round.whereIs(carrier), closeAstern);
    }

    static void carry(const Round& round, PlayMark& lantern) {
        const flight::SeatIndex carrier = *lantern.holder;
        lantern.place = round.whereIs(carrier);
        Ticks& carried = round.state.berths[carrier].feats.carried;
        carried += oneTick;
        if (carried % seconds(1) == Ticks{}) round.trickle(carrier, lantern.place);

        const auto drawing = [&](flight::SeatIndex seat) { return draws(round, seat, carrier); };
        // Whoever began to draw it keeps the claim for as long as they stay in the wake.
        const bool kept =
            lantern.claimant && round.inPlay(*lantern.claimant) && drawing(*lantern.claimant);
        if (const auto thief = kept ? lantern.claimant : round.nearestTaker(lantern, drawing))
            round.press(lantern, *thief, round.claimPerTick());
        else
            weaken(lantern, round.claimPerTick() / 3);
    }
};

template const Contest& instanceOf<LanternContest>();

} // namespace twinwake::game
