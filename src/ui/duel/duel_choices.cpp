#include "duel/duel_choices.hpp"

namespace twinwake::ui {

std::vector<Teams> DuelChoices::teamsOnOffer() const {
    using enum Teams;
    if (crew.size() <= 2) return {None};
    if (crew.size() == 3) return {None, OneAndTwo, OneAndThree, OneAlone};
    return {None, OneAndTwo, OneAndThree, OneAndFour, OneAlone};
}

int DuelChoices::teamOf(flight::SeatIndex seat) const {
    if (teams == Teams::None) return seat;
    const int partner = static_cast<int>(teams) - static_cast<int>(Teams::OneAlone);
    return seat == 0 || seat == partner ? 0 : 1;
}

std::string DuelChoices::nameOfTeam(int team) const {
    std::string list;
    for (const flight::SeatIndex seat : allSeats(crew.size()))
        if (teamOf(seat) == team) list += (list.empty() ? "" : " and ") + nameAt(crew, seat);
    return list;
}

std::string DuelChoices::teamTag(flight::SeatIndex seat) const {
    if (teams == Teams::None) return {};
    return teamOf(seat) == 0 ? "Team A · " : "Team B · ";
}

game::DuelSetup DuelChoices::setup(std::uint64_t seed) const {
    game::DuelSetup chosen{.seed = seed, .arena = arena, .friendlyFire = friendlyFire};
    for (const flight::SeatIndex seat : allSeats(crew.size()))
        chosen.entrants.add({.number = seat,
                             .team = teamOf(seat),
                             .loadout = loadouts[seat],
                             .hitsToWin = hitsToWin[seat]});
    return chosen;
}

} // namespace twinwake::ui
