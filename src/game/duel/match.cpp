#include "twinwake/game/match.hpp"

#include "twinwake/math/saturating.hpp"

namespace twinwake::game {
namespace {

void addTally(flight::Tally& total, const flight::Tally& round) {
    addUpTo(total.shots, round.shots);
    addUpTo(total.shotsOnTarget, round.shotsOnTarget);
    addUpTo(total.hits, round.hits);
    addUpTo(total.missilesFired, round.missilesFired);
    addUpTo(total.missileHits, round.missileHits);
    addUpTo(total.kills, round.kills);
    addUpTo(total.damageDealt, round.damageDealt);
    addUpTo(total.damageTaken, round.damageTaken);
    addUpTo(total.harmToSeats.raw, round.harmToSeats.raw);
    addUpTo(total.burns, round.burns);
    addUpTo(total.burnHits, round.burnHits);
    addUpTo(total.riding.raw, round.riding.raw);
}

} // namespace

void record(Match& match, const Duel& round) {
    ++match.roundsPlayed;
    match.length += round.outcome->tick;
    for (flight::SeatIndex seat = 0; seat < round.world.seats.size(); ++seat) {
        match.teams[seat] = round.world.seats[seat].team;
        if (won(round, seat)) ++match.roundsWon[seat];
        addTally(match.tallies[seat], round.world.seats[seat].tally);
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
