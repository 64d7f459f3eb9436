#include "duels/seating.hpp"

#include <fmt/format.h>

namespace twinwake::cli {

void LoadoutOptions::addTo(const shell::Command& command, const Session& session,
                           const std::string& number, const std::string& whose) {
    const auto add = [&](Flag& flag, std::string_view kind) {
        flag.name = fmt::format("--{}{}", session.edition().word(kind), number);
        command.text(flag.name, "ID", flag.typed,
                     fmt::format("{} {}, from `content list {}s`", whose,
                                 session.edition().word(kind), kind));
    };
    add(hull_, "hull");
    add(weapon_, "weapon");
}

flight::Loadout LoadoutOptions::chosenFrom(const flight::Rules& rules) const {
    flight::Loadout loadout = rules.loadout;
    if (hull_.typed)
        loadout.hull = offerNamed(rules.hulls, &flight::Hull::inDuels, *hull_.typed, hull_.name);
    if (weapon_.typed)
        loadout.weapons = flight::frontAndRear(
            offerNamed(rules.weapons, &flight::Weapon::inDuels, *weapon_.typed, weapon_.name));
    return loadout;
}

void addSeatOptions(const shell::Command& command, const Session& session, SeatOptions& options) {
    for (std::size_t index = 0; index < options.seats.size(); ++index) {
        SeatOptions::Choices& seat = options.seats[index];
        const std::string number = std::to_string(index + 1);
        const std::string whose = "Seat " + number + "'s";
        command.pilot("--p" + number, seat.pilot, whose + " pilot (default veteran)");
        seat.loadout.addTo(command, session, number, whose);
    }
    command.number("--seats", options.least, options.least, static_cast<int>(flight::maxSeats),
                   "How many seats; a flag for a later seat also adds it");
    command.flag("--swap-seats", options.swapped,
                 "Seat the same entrants in reverse order, each keeping its start and its luck");
}

void addHandicapOptions(const shell::Command& command, SeatOptions& options) {
    for (std::size_t seat = 0; seat < options.seats.size(); ++seat)
        command.number(
            fmt::format("--handicap{}", seat + 1), options.seats[seat].handicap,
            -game::mostHandicap, game::mostHandicap,
            fmt::format("Seat {}'s steps of fair wind, or of ballast below 0", seat + 1));
}

Seating seatingFrom(const SeatOptions& options, const game::Content& content) {
    std::size_t count = options.least;
    for (std::size_t index = count; index < options.seats.size(); ++index) {
        const SeatOptions::Choices& seat = options.seats[index];
        if (seat.pilot || seat.loadout.any() || seat.team || seat.handicap) count = index + 1;
    }

    Seating seating{.entrants = game::defaultDuel(content, 0, count).entrants};
    for (game::Entrant& entrant : seating.entrants) {
        const SeatOptions::Choices& seat = options.seats[entrant.number];
        seating.lineup.push_back(seat.pilot.value_or(programs::PilotChoice{}));
        entrant.loadout = seat.loadout.chosenFrom(content.flight);
        if (seat.team) entrant.team = *seat.team - 1;
        entrant.handicap = seat.handicap.value_or(0);
    }
    if (options.swapped) {
        std::ranges::reverse(seating.entrants);
        std::ranges::reverse(seating.lineup);
    }
    return seating;
}

void addArenaOption(const shell::Command& command, std::optional<std::string>& arena) {
    command.text("--arena", "ID", arena, "Where to fight, from `content list arenas`");
}

Ref<game::Arena> arenaFrom(const std::optional<std::string>& arena, const game::Content& content) {
    return arena ? rowNamed(content.arena.arenas, *arena, "--arena") : content.arena.duel.arena;
}

void addModeOption(const shell::Command& command, std::optional<std::string>& mode) {
    command.text("--mode", "ID", mode, "A versus mode, from `content list modes`");
}

Ref<game::PlayMode> modeFrom(const std::optional<std::string>& mode, const game::Content& content) {
    return mode ? offerNamed(content.arena.modes, &game::PlayMode::versus, *mode, "--mode")
                : content.arena.duel.mode;
}

} // namespace twinwake::cli
