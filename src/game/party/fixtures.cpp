#include "party/fixtures.hpp"

#include <tuple>

namespace twinwake::game {
namespace {

/// One of the rows that `suits`, from among those that the cup has had least of. What is on offer
/// already counts for more than anything that has been played.
template <class Row>
Ref<Row> freshest(Cup& cup, const Rows<Row>& rows, Ref<Row> Fixture::*part, auto suits) {
    Ref<Row> chosen;
    std::int64_t least = INT64_MAX;
    int equals = 0;
    for (const Row& row : rows) {
        if (!suits(row)) continue;
        const Ref<Row> ref = rows.refTo(row);
        std::int64_t staleness = std::ranges::count(cup.offers, ref, part) << 32;
        // A later round is staler than all those before it.
        for (std::size_t round = 0; round < cup.rounds.size(); ++round)
            if (cup.rounds[round].fixture.*part == ref) staleness += std::int64_t{1} << round;
        if (staleness > least) continue;
        equals = staleness < least ? 1 : equals + 1;
        least = staleness;
        if (cup.random.below(equals) == 0) chosen = ref;
    }
    return chosen;
}

Fixture freshFixture(Cup& cup, const ArenaRules& rules) {
    const Ref<PlayMode> mode =
        freshest(cup, rules.modes, &Fixture::mode, [](const PlayMode& row) { return row.versus; });
    return {mode, freshest(cup, rules.arenas, &Fixture::arena, [](const Arena&) { return true; })};
}

std::optional<Ref<Favour>> freshFavour(Cup& cup, const PlayMode& mode, const PartyRules& rules) {
    const bool raised = std::ssize(cup.rounds) + 1 == cup.setup.rounds && rules.cup.finalStakes > 1;
    std::optional<Ref<Favour>> chosen;
    int total = 0;
    for (const Favour& favour : rules.favours) {
        const std::optional ref = rules.favours.refTo(favour);
        const bool stale = std::ranges::count(cup.offers, ref, &Fixture::favour) > 0 ||
                           cup.rounds.back().fixture.favour == ref;
        const bool idle = (favour.hull && mode.hull) || (raised && favour.stakes > 1);
        if (stale || idle || favour.weight == 0) continue;
        total += favour.weight;
        if (cup.random.below(total) < favour.weight) chosen = ref;
    }
    return chosen;
}

/// Of several who are last, whoever has chosen least, and then by a lot that ignores seats.
flight::SeatIndex chooserIn(Cup& cup) {
    const CupStandings standings = standingsOf(cup);
    const std::uint64_t lot = cup.random.next();
    const auto rank = [&](flight::SeatIndex seat) {
        return std::tuple{standings[seat].points, countOfDeed(Deed::Choices, cup, seat),
                          scrambled(lot + cup.setup.entrants[seat].number)};
    };
    flight::SeatIndex chooser = 0;
    for (flight::SeatIndex seat = 1; seat < cup.seats(); ++seat)
        if (rank(seat) < rank(chooser)) chooser = seat;
    return chooser;
}

} // namespace

void drawFixtures(Cup& cup, const Content& content) {
    const auto played = static_cast<int>(cup.rounds.size());
    if (played > 0 && played < cup.setup.rounds) {
        const flight::SeatIndex chooser = chooserIn(cup);
        while (!cup.offers.full()) {
            Fixture offer = freshFixture(cup, content.arena);
            offer.favour = freshFavour(cup, content.arena.modes[offer.mode], content.party);
            offer.chooser = chooser;
            cup.offers.add(offer);
        }
        return;
    }
    const bool tied = std::ranges::count(standingsOf(cup), 0, &CupStanding::place) > 1;
    if (played == 0 || (tied && played < cup.setup.rounds + content.party.cup.deciders))
        cup.next = freshFixture(cup, content.arena);
}

ChooseRound computersChoice(const Cup& cup, const Content& content) {
    constexpr int perPlace = 10;
    ChooseRound choice{.seat = cup.offers[0].chooser.value_or(0)};
    int best = INT32_MIN;
    for (int place = 0; place < std::ssize(cup.offers); ++place) {
        const Fixture& offer = cup.offers[place];
        int appeal = offer.favour ? content.party.favours[*offer.favour].appeal : 0;
        for (const CupRound& round : cup.rounds)
            if (round.fixture.mode == offer.mode)
                appeal +=
                    perPlace * (static_cast<int>(cup.seats()) - 1 - 2 * round.places[choice.seat]);
        if (appeal <= best) continue;
        best = appeal;
        choice.offer = place;
    }
    return choice;
}

} // namespace twinwake::game
