#include "duels/seating.hpp"

#include "twinwake/base/text.hpp"

namespace twinwake::cli {

void addRulesOption(const shell::Command& command, std::string& rules) {
    command.text("--rules", "RULES", rules, "classic, modern (default) or a rules file");
}

void addShipOption(const shell::Command& command, const std::string& name,
                   std::optional<Ref<flight::Hull>>& ship, const std::string& help) {
    const std::string offered = commaList(game::duelShips, nameOf<Ref<flight::Hull>>);
    const auto take = [&ship, offered](const std::string& given) {
        ship = named<Ref<flight::Hull>>(given);
        if (std::ranges::find(game::duelShips, ship) == game::duelShips.end())
            throw std::invalid_argument{"is not one of " + offered};
    };
    command.option(name, "NAME", take, help + ": " + offered);
}

void addSeatOptions(const shell::Command& command, SeatOptions& options) {
    for (std::size_t index = 0; index < options.seats.size(); ++index) {
        SeatOptions::Choices& seat = options.seats[index];
        const std::string number = std::to_string(index + 1);
        const std::string whose = "Seat " + number + "'s ";
        command.choice<flight::PilotKind>("--p" + number, seat.pilot,
                                          whose + "pilot (default veteran)");
        addShipOption(command, "--ship" + number, seat.ship, whose + "ship");
        command.choice<flight::Laser>("--laser" + number, seat.laser, whose + "lasers");
    }
    command.number("--seats", options.least, options.least, static_cast<int>(flight::maxSeats),
                   "How many seats; a flag for a later seat also adds it");
    command.flag("--swap-seats", options.swapped,
                 "Seat the same entrants in reverse order, each keeping its start and its luck");
}

Seating seatingFrom(const SeatOptions& options) {
    std::size_t count = options.least;
    for (std::size_t index = count; index < options.seats.size(); ++index) {
        const SeatOptions::Choices& seat = options.seats[index];
        if (seat.pilot || seat.ship || seat.laser || seat.team) count = index + 1;
    }

    Seating seating{.entrants = game::defaultDuel(0, count).entrants};
    for (game::Entrant& entrant : seating.entrants) {
        const SeatOptions::Choices& seat = options.seats[entrant.number];
        seating.lineup.add(seat.pilot.value_or(flight::PilotKind::Veteran));
        if (seat.ship) entrant.loadout.hull = *seat.ship;
        if (seat.laser) entrant.loadout.weapons = frontAndRear(*seat.laser);
        if (seat.team) entrant.team = *seat.team - 1;
    }
    if (options.swapped) {
        std::ranges::reverse(seating.entrants);
        std::ranges::reverse(seating.lineup);
    }
    return seating;
}

} // namespace twinwake::cli
