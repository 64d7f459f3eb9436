#pragma once

#include "twinwake/game/play_out.hpp"
#include "twinwake/shell/command_line.hpp"

namespace twinwake::cli {

/// What the flags --p1, --ship1, --laser1 and so on say about each seat.
struct SeatOptions {
    struct Choices {
        std::optional<flight::PilotKind> pilot;
        std::optional<Ref<flight::Hull>> ship;
        std::optional<flight::Laser> laser;
        std::optional<int> team;
    };

    std::array<Choices, flight::maxSeats> seats;
    int least{}; ///< Naming a later seat adds more.
    bool swapped{};
};

struct Seating {
    FixedList<game::Entrant, flight::maxSeats> entrants;
    game::Lineup lineup;
};

void addRulesOption(const shell::Command& command, std::string& rules);
void addSeatOptions(const shell::Command& command, SeatOptions& options);
void addShipOption(const shell::Command& command, const std::string& name,
                   std::optional<Ref<flight::Hull>>& ship, const std::string& help);

/// Veterans in default ships, each on a team of their own, unless the flags say otherwise.
[[nodiscard]] Seating seatingFrom(const SeatOptions& options);

} // namespace twinwake::cli
