#include "twinwake/game/evening.hpp"

namespace twinwake::game {

Programme defaultProgramme(const Content& content) {
    return {.cupRounds = content.party.cup.rounds,
            .mode = content.arena.duel.mode,
            .arena = content.arena.duel.arena,
            .bestOf = 3};
}

std::optional<std::string> faultIn(const Programme& programme, std::size_t seats,
                                   const Content& content) {
    if (programme.billing == Billing::Defence) {
        InvasionSetup defence = defaultInvasion(content, 0, seats);
        defence.lamp = programme.weather;
        return faultIn(defence, content);
    }
    if (seats < 2) return "it takes two seats or more";
    DuelSetup round = defaultDuel(content, 0, seats);
    round.mode = programme.mode;
    return faultIn(round, content);
}

Evening startEvening(const Programme& programme, Entrants entrants, std::uint64_t seed,
                     const Content& content) {
    Evening evening{.programme = programme, .seed = seed, .act = Act::Playing};
    evening.match.bestOf = programme.bestOf;
    Teams& teams = evening.programme.teams;
    if (programme.billing != Billing::Match ||
        std::ranges::count(teamsAmong(entrants.size()), teams) == 0)
        teams = Teams::None;
    for (flight::SeatIndex seat = 0; seat < entrants.size(); ++seat) {
        entrants[seat].number = seat;
        entrants[seat].team = teamUnder(teams, seat);
    }
    evening.entrants = entrants;
    if (programme.billing == Billing::Cup) {
        evening.cup = startCup({seed, entrants, programme.cupRounds}, content);
        evening.act = evening.cup.next ? Act::Briefing : Act::Over;
    }
    return evening;
}

Setup setupInPlay(const Evening& evening, const Content& content) {
    const Programme& programme = evening.programme;
    if (programme.billing == Billing::Cup) return roundFor(evening.cup, *evening.cup.next, content);
    if (programme.billing == Billing::Defence)
        return InvasionSetup{evening.seed, evening.entrants, programme.weather, programme.endless};
    return DuelSetup{.seed = evening.seed + evening.match.roundsPlayed,
                     .entrants = evening.entrants,
                     .arena = programme.arena,
                     .mode = programme.mode};
}

bool endGame(Evening& evening, const std::optional<RoundResult>& result, const Content& content) {
    if (evening.act != Act::Playing) return false;
    if (result && result->seats.size() != evening.entrants.size()) return false;
    bool more = false;
    if (result && evening.programme.billing == Billing::Cup) {
        obey(evening.cup, ScoreRound{result->seats}, content);
        more = !evening.cup.isOver();
    } else if (result && evening.programme.billing == Billing::Match) {
        record(evening.match, evening.entrants, *result);
        more = !isOver(evening.match);
    }
    evening.act = more ? Act::Between : Act::Over;
    return true;
}

bool goOn(Evening& evening, int offer, const Content& content) {
    if (evening.act != Act::Briefing && evening.act != Act::Between) return false;
    Cup& cup = evening.cup;
    if (!cup.offers.empty() &&
        obey(cup, ChooseRound{cup.offers[0].chooser.value_or(0), offer}, content))
        return false;
    const bool briefs = evening.act == Act::Between && evening.programme.billing == Billing::Cup;
    evening.act = briefs ? Act::Briefing : Act::Playing;
    return true;
}

} // namespace twinwake::game
