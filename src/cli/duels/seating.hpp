#pragma once

#include "content/content_options.hpp"
#include "twinwake/game/duel.hpp"

namespace twinwake::cli {

/// The flags that change one loadout: --hull and --weapon, or with a seat's number, --hull1.
class LoadoutOptions {
public:
    void addTo(const shell::Command& command, const Session& session, const std::string& number,
               const std::string& whose);

    [[nodiscard]] bool any() const { return hull_.typed || weapon_.typed; }
    /// The usual loadout, with what was asked for. Refuses whatever duels do not offer.
    [[nodiscard]] flight::Loadout chosenFrom(const flight::Rules& rules) const;

private:
    struct Flag {
        std::string name;
        std::optional<std::string> typed;
    };

    Flag hull_;
    Flag weapon_;
};

/// What the flags --p1, --hull1, --weapon1 and so on say about each seat.
struct SeatOptions {
    struct Choices {
        std::optional<programs::PilotChoice> pilot;
        LoadoutOptions loadout;
        std::optional<int> team;
        std::optional<int> handicap;
    };

    std::array<Choices, flight::maxSeats> seats;
    int least{}; ///< Naming a later seat adds more.
    bool swapped{};
};

struct Seating {
    game::Entrants entrants;
    std::vector<programs::PilotChoice> lineup;
};

void addSeatOptions(const shell::Command& command, const Session& session, SeatOptions& options);

void addHandicapOptions(const shell::Command& command, SeatOptions& options);

/// Veterans in the usual loadout, each on a team of their own, unless the flags say otherwise.
[[nodiscard]] Seating seatingFrom(const SeatOptions& options, const game::Content& content);

void addArenaOption(const shell::Command& command, std::optional<std::string>& arena);
[[nodiscard]] Ref<game::Arena> arenaFrom(const std::optional<std::string>& arena,
                                         const game::Content& content);

void addModeOption(const shell::Command& command, std::optional<std::string>& mode);
[[nodiscard]] Ref<game::PlayMode> modeFrom(const std::optional<std::string>& mode,
                                           const game::Content& content);

/// The row that a flag names, of those for which `offered` is true.
template <class Row>
[[nodiscard]] Ref<Row> offerNamed(const Rows<Row>& rows, bool Row::*offered, std::string_view typed,
                                  std::string_view flag) {
    if (const auto found = rows.find(typed); found && rows[*found].*offered) return *found;
    std::vector<std::string_view> ids;
    for (const Row& row : rows)
        if (row.*offered) ids.emplace_back(row.id);
    refuseName(flag, typed, ids);
}

} // namespace twinwake::cli
