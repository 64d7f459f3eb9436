#include "twinwake/game/match.hpp"

#include "twinwake/game/round_report.hpp"

namespace twinwake::game {

void record(Match& match, const Duel& round) {
    ++match.roundsPlayed;
    match.length += round.outcome->tick;
    for (flight::SeatIndex seat = 0; seat < round.world.seats.size(); ++seat) {
        match.teams[seat] = round.world.seats[seat].team;
        match.points[seat] += round.berths[seat].feats.points;
        if (won(round, seat)) ++match.roundsWon[seat];
        addCounts(match.tallies[seat], round.world.seats[seat].tally);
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
