// A pilot of our own, in a few lines, against each of the game's.

#include <twinwake/sim.hpp>

#include <cmath>
#include <iostream>

namespace {

using namespace twinwake::sim;

/// A ship cannot yaw: it rolls until its target is above or below it, and pitches onto it.
Controls chase(const Game& game, int seat) {
    const Seat own = game.seat(seat);
    const Vector target = own.ship.sees(game.seat(seat == 1 ? 2 : 1).ship.position);
    const double miss = std::hypot(target.x, target.y);
    const double distance = std::hypot(miss, target.z);

    bool hunted = false;
    for (const Ship& ship : game.ships())
        hunted = hunted || ship.homingOn == seat;

    return {.roll = miss > 20 ? 3 * std::atan(target.x / target.y) : 0,
            .pitch = 20 * std::atan2(target.y, target.z),
            .throttle = own.speed < 0.55 ? 1.0 : -1.0,
            .fire = target.z > 0 && miss < 90 && distance < 3500,
            .jammer = hunted};
}

} // namespace

int main() {
    constexpr int games = 5;
    for (const char* opponent : {"idle", "rookie", "veteran"}) {
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= games; ++seed) {
            Game game{{.seed = seed, .entrants = {{.pilot = chase}, {.computer = opponent}}}};
            if (game.play().winningTeam == 1) ++wins;
        }
        std::cout << "Won " << wins << " of " << games << " against " << opponent << '\n';
    }
}
