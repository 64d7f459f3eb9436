#pragma once

#include "twinwake/flight/arrivals.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <functional>

namespace twinwake::test {

/// A career just after its launch, with controls held and all its news kept.
struct Sortie {
    const game::Rules& rules = storage::builtInRules(storage::RuleSet::Classic);
    game::Career career;
    flight::SeatControls controls{};
    std::vector<game::News> news;
    bool quiet = true; ///< Nobody turns up.

    explicit Sortie(const game::Commander& commander = {}, std::uint64_t seed = 1);

    [[nodiscard]] flight::Ship& own(flight::SeatIndex seat = 0) {
        return career.world.shipOf(seat);
    }
    [[nodiscard]] flight::Ship& station();

    void run(Ticks length);
    /// Gives how long it took; `limit` if it never came about.
    Ticks runUntil(const std::function<bool()>& done, Ticks limit = seconds(900));
    Ticks runUntilDown();

    /// Jumps to a system wherever it is, for nothing, and tries again after a drive failure.
    void arriveAt(galaxy::SystemId system);
    /// A motionless ship at (right, up, ahead) of the commander.
    flight::Ship& place(flight::ShipType type, const Vector& seen);
    /// Puts a seat at the mouth of the slot, turned so far from a perfect approach.
    void lineUp(Angle heading, Angle roll, int speed, flight::SeatIndex seat = 0);

    template <class Story>
    [[nodiscard]] std::vector<Story> heard() const {
        std::vector<Story> stories;
        for (const game::News& item : news)
            if (const auto* story = std::get_if<Story>(&item.story)) stories.push_back(*story);
        return stories;
    }
};

/// Whether a command was refused, and for this reason.
template <class Reason>
[[nodiscard]] bool refusedAs(const game::WhyNotFly& refusal) {
    return refusal && std::holds_alternative<Reason>(*refusal);
}

[[nodiscard]] galaxy::SystemId systemCalled(std::string_view name, int galaxy = 1);

} // namespace twinwake::test
