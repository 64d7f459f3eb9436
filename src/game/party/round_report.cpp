#include "twinwake/game/round_report.hpp"

#include "twinwake/math/saturating.hpp"

namespace twinwake::game {
namespace {

template <class Counts>
void addEachField(Counts& total, const Counts& round) {
    const auto add = [&]<class Count>(std::string_view /*key*/, Count Counts::*member,
                                      Limits /*limits*/) {
        if constexpr (std::is_same_v<Count, int>)
            addUpTo(total.*member, round.*member);
        else
            addUpTo((total.*member).raw, (round.*member).raw);
    };
    Counts::fields(add);
}

} // namespace

RoundReport reportOf(const Duel& round) {
    const bool scored = round.bell || round.target > 0;
    RoundReport report;
    for (flight::SeatIndex seat = 0; seat < round.berths.size(); ++seat) {
        const flight::Tally& tally = round.world.seats[seat].tally;
        const Berth& berth = round.berths[seat];
        report.add({.place = placeOf(round, seat) - 1,
                    .merit = scored ? berth.score : static_cast<int>(tally.harmToSeats.whole()),
                    .tally = tally,
                    .feats = berth.feats});
    }
    return report;
}

RoundResult roundResultOf(const Duel& round) {
    return {reportOf(round), round.outcome->winningTeam, round.outcome->tick};
}

void addCounts(flight::Tally& total, const flight::Tally& round) {
    addEachField(total, round);
}

void addCounts(Feats& total, const Feats& round) {
    addEachField(total, round);
}

} // namespace twinwake::game
