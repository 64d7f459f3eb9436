#include "party/ballast.hpp"

#include "twinwake/game/handicap.hpp"

namespace twinwake::game {

void giveHandicaps(Duel& duel, const HandicapRules& rules) {
    const Entrants& entrants = duel.setup.entrants;
    for (flight::SeatIndex seat = 0; seat < entrants.size(); ++seat) {
        duel.world.seats[seat].strength = strengthFor(entrants[seat].handicap, rules);
        duel.handicapped = duel.handicapped || entrants[seat].handicap != entrants[0].handicap;
    }
}

void stepWithBallast(Duel& duel, const flight::SeatControls& controls, const Content& content,
                     flight::Events& events) {
    const Entrants& entrants = duel.setup.entrants;
    const int most = std::ranges::max(entrants, {}, &Entrant::handicap).handicap;
    BySeat<Ratio> unladen{};
    for (flight::SeatIndex seat = 0; seat < entrants.size(); ++seat) {
        Ratio& pace = duel.world.seats[seat].pace;
        unladen[seat] = pace;
        pace = pace * paceFor(most - entrants[seat].handicap, content.party.handicap);
    }
    step(duel.world, controls, content.flight, events);
    for (flight::SeatIndex seat = 0; seat < entrants.size(); ++seat)
        duel.world.seats[seat].pace = unladen[seat];
}

} // namespace twinwake::game
