#include "twinwake/game/cup.hpp"

namespace twinwake::game {
namespace {

/// Fewer shots than this say nothing of anyone's aim.
constexpr int shotsToJudgeAim = 20;

/// The places gained since the seat stood lowest.
int climbOf(const Cup& cup, flight::SeatIndex seat) {
    int lowest = 0;
    for (std::size_t rounds = 1; rounds <= cup.rounds.size(); ++rounds)
        lowest = std::max(lowest, standingsOf(cup, rounds)[seat].place);
    return lowest - standingsOf(cup)[seat].place;
}

/// How striking a seat's claim to an award is: its weight, by how far the seat is clear of its
/// nearest rival. Zero if it has none, which is so of a tie.
std::int64_t strengthOfClaim(const Award& award, const Cup& cup, flight::SeatIndex seat) {
    const std::int64_t own = countOfDeed(award.deed, cup, seat);
    if (own < award.atLeast) return 0;
    if (award.claim == Claim::Anyone) return award.weight;
    std::int64_t percentClear = 100;
    for (flight::SeatIndex rival = 0; rival < cup.seats(); ++rival) {
        if (rival == seat) continue;
        const std::int64_t theirs = countOfDeed(award.deed, cup, rival);
        const std::int64_t lead = award.claim == Claim::Most ? own - theirs : theirs - own;
        if (lead <= 0) return 0;
        percentClear = std::min(percentClear, 100 * lead / std::max(own, theirs));
    }
    return award.weight * (25 + percentClear);
}

/// The seat's best claim among the awards that are `open`.
std::optional<Honour> bestClaim(const Cup& cup, flight::SeatIndex seat, const Rows<Award>& awards,
                                auto open) {
    std::optional<Honour> best;
    std::int64_t strongest = 0;
    for (const Award& award : awards) {
        const std::int64_t strength = open(award) ? strengthOfClaim(award, cup, seat) : 0;
        if (strength <= strongest) continue;
        strongest = strength;
        best = Honour{awards.refTo(award), countOfDeed(award.deed, cup, seat)};
    }
    return best;
}

} // namespace

int countOfDeed(Deed deed, const Cup& cup, flight::SeatIndex seat) {
    const flight::Tally& tally = cup.tallies[seat];
    const Feats& feats = cup.feats[seat];
    const auto roundsWhere = [&](auto test) {
        return static_cast<int>(std::ranges::count_if(cup.rounds, test));
    };
    switch (deed) {
    case Deed::Kills: return tally.kills;
    case Deed::Losses: return feats.losses;
    case Deed::Shots: return tally.shots;
    case Deed::Misses: return std::max(tally.shots - tally.shotsOnTarget, 0);
    case Deed::Accuracy:
        return tally.shots < shotsToJudgeAim
                   ? 0
                   : static_cast<int>(std::int64_t{100} * tally.shotsOnTarget / tally.shots);
    case Deed::MissileHits: return tally.missileHits;
    case Deed::DamageDealt: return tally.damageDealt;
    case Deed::DamageTaken: return tally.damageTaken;
    case Deed::Burns: return tally.burns;
    case Deed::BurnHits: return tally.burnHits;
    case Deed::Riding: return tally.riding / seconds(1);
    case Deed::BurnKills: return feats.burnKills;
    case Deed::Steals: return feats.steals;
    case Deed::Carrying: return feats.carried / seconds(1);
    case Deed::Leading: return feats.leading / seconds(1);
    case Deed::Mischief: return feats.mischief;
    case Deed::Swatted: return feats.swatted;
    case Deed::Rounds: return static_cast<int>(cup.rounds.size());
    case Deed::Wins:
        return roundsWhere([&](const CupRound& round) {
            return round.places[seat] == 0 && std::ranges::max(round.places) > 0;
        });
    case Deed::SecondPlaces:
        // Of two, second is only last.
        return roundsWhere(
            [&](const CupRound& round) { return round.places[seat] == 1 && cup.seats() > 2; });
    case Deed::Choices:
        return roundsWhere([&](const CupRound& round) { return round.fixture.chooser == seat; });
    case Deed::Climb: return climbOf(cup, seat);
    }
    return 0;
}

BySeat<Honours> honoursOf(const Cup& cup, const Content& content) {
    const Rows<Award>& awards = content.party.awards;
    BySeat<Honours> honours{};
    for (flight::SeatIndex seat = 0; seat < cup.seats(); ++seat) {
        Honours& own = honours[seat];
        const auto leadsInAnother = [&](const Award& award) {
            return award.claim != Claim::Anyone &&
                   std::ranges::none_of(own, [&](const Honour& had) {
                       return awards[had.award].deed == award.deed;
                   });
        };
        while (const auto honour = bestClaim(cup, seat, awards, leadsInAnother))
            if (!own.add(*honour)) break;
        if (!own.empty()) continue;
        const auto isForAnyone = [](const Award& award) { return award.claim == Claim::Anyone; };
        if (const auto honour = bestClaim(cup, seat, awards, isForAnyone)) own.add(*honour);
    }
    return honours;
}

std::string citationOf(const Honour& honour, const Content& content) {
    std::string words = content.party.awards[honour.award].remark;
    if (const std::size_t gap = words.find("{}"); gap != std::string::npos)
        words.replace(gap, 2, std::to_string(honour.figure));
    return words;
}

} // namespace twinwake::game
