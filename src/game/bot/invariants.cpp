#include "career/scene.hpp"
#include "twinwake/game/bot.hpp"

namespace twinwake::game {

std::optional<std::string_view> brokenInvariant(const Career& career, const Content& content) {
    const Commander& commander = career.commander;
    const auto outside = [](auto value, auto most) {
        return value < decltype(most){} || value > most;
    };
    if (commander.cash < Credits{}) return "cash is below zero";
    if (outside(commander.fuel, content.chart.tank)) return "fuel is out of range";
    if (std::ranges::min(commander.cargo) < 0) return "there is less than no cargo";
    // A blow may have wrecked part of the hold, and an imported commander may start overfull.
    const int mostHeld = std::max({holdSize(commander, content), holdSize(career.atLaunch, content),
                                   holdUsed(career.atLaunch, content)});
    if (holdUsed(commander, content) > mostHeld) return "the hold has been overfilled";
    if (outside(commander.boat.missiles, flight::maxMissiles)) return "missiles are out of range";
    if (outside(commander.offences, worstOffences)) return "the legal record is out of range";

    std::size_t objects = 0;
    std::size_t stations = 0;
    for (const flight::Ship& ship : career.world.ships) {
        if (ship.life == flight::Life::Vacant || ship.seat) continue;
        ++(ship.family == flight::Family::Station ? stations : objects);
    }
    if (objects > roomInBubble) return "the bubble is overfull";
    if (stations > 1) return "there is more than one lamp tower";
    if (career.crew.size() != career.world.seats.size()) return "the crew and the seats differ";
    return std::nullopt;
}

} // namespace twinwake::game
