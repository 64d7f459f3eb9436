#include "twinwake/game/tournament.hpp"

namespace twinwake::game {

std::vector<Bout> everyPairing(std::size_t contenders, int games, std::uint64_t firstSeed) {
    std::vector<Bout> bouts;
    for (std::size_t first = 0; first < contenders; ++first)
        for (std::size_t second = first + 1; second < contenders; ++second)
            for (int game = 0; game < games; ++game)
                bouts.push_back({{first, second}, firstSeed + bouts.size()});
    return bouts;
}

void Standings::add(const Bout& bout, const Outcome& outcome) {
    for (const int side : {0, 1}) {
        Record& record = records_[bout.sides[side]][bout.sides[1 - side]];
        if (!outcome.winningTeam)
            ++record.draws;
        else
            ++(outcome.winningTeam == side ? record.wins : record.losses);
    }
}

Record Standings::againstTheField(std::size_t contender) const {
    Record total;
    for (const Record& record : records_[contender])
        total = {total.wins + record.wins, total.draws + record.draws,
                 total.losses + record.losses};
    return total;
}

} // namespace twinwake::game
