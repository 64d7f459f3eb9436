#include "twinwake/game/match.hpp"

#include "twinwake/math/saturating.hpp"

namespace twinwake::game {

void record(Match& match, const Duel& round) {
    record(match, round.setup.entrants, roundResultOf(round));
}

void record(Match& match, const Entrants& entrants, const RoundResult& round) {
    ++match.roundsPlayed;
    match.length += round.length;
    for (flight::SeatIndex seat = 0; seat < entrants.size(); ++seat) {
        match.teams[seat] = entrants[seat].team;
        addUpTo(match.points[seat], round.seats[seat].feats.points);
        if (round.winningTeam == entrants[seat].team) ++match.roundsWon[seat];
        addCounts(match.tallies[seat], round.seats[seat].tally);
    }
}

bool isOver(const Match& match) {
    return match.roundsPlayed >= match.bestOf ||
           std::ranges::max(match.roundsWon) >= match.roundsToWin();
}

std::optional<int> leadingTeam(const Match& match) {
    const int most = std::ranges::max(match.roundsWon);
    std::optional<int> leader;
    for (std::size_t seat = 0; seat < flight::maxSeats; ++seat) {
        if (most == 0 || match.roundsWon[seat] < most) continue;
        if (leader && leader != match.teams[seat]) return std::nullopt;
        leader = match.teams[seat];
    }
    return leader;
}

} // namespace twinwake::game
