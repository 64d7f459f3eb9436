#pragma once

#include "twinwake/flight/arrivals.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <vector>

namespace twinwake::test {

/// A firing range: ships placed by hand, controls held, and every event kept.
struct Range {
    flight::Rules rules;
    flight::World world;
    flight::SeatControls controls{};
    std::vector<flight::Event> log;

    explicit Range(storage::RuleSet set = storage::RuleSet::Classic);

    /// A motionless seat on a team of its own.
    flight::SeatIndex seat(const Vector& position = {}, const Direction& nose = forward,
                           const flight::Loadout& loadout = {});
    /// An inert, motionless ship.
    flight::Ship& ship(Ref<flight::Hull> type, const Vector& position,
                       const Direction& nose = forward);

    void run(Ticks length);
    /// Holds a button for one tick, and lets it go for one.
    void tap(flight::SeatIndex index, flight::Button button);
    /// Runs until an event of a kind happens, and gives how long that took; `limit` if it did not.
    Ticks runUntil(flight::EventKind kind, Ticks limit = seconds(120));

    [[nodiscard]] int count(flight::EventKind kind) const;
    [[nodiscard]] const flight::Event& last(flight::EventKind kind) const;
};

} // namespace twinwake::test
