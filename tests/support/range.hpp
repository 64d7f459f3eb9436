#pragma once

#include "support/content.hpp"
#include "twinwake/flight/arrivals.hpp"

#include <vector>

namespace twinwake::test {

/// A firing range: ships placed by hand, controls held, and every event kept.
struct Range {
    flight::Rules rules;
    flight::World world;
    flight::SeatControls controls{};
    std::vector<flight::Event> log;

    explicit Range(const game::Content& content = classic());

    /// By id. Both throw if there is none.
    [[nodiscard]] Ref<flight::Hull> hull(std::string_view id) const;
    /// The usual loadout, with this weapon fore and aft.
    [[nodiscard]] flight::Loadout armedWith(std::string_view weapon) const;

    /// A motionless seat on a team of its own, in the usual loadout unless another is given.
    flight::SeatIndex seat(const Vector& position = {}, const Direction& nose = forward,
                           const std::optional<flight::Loadout>& loadout = {});
    /// An inert, motionless ship.
    flight::Ship& ship(std::string_view id, const Vector& position,
                       const Direction& nose = forward);
    /// One that thinks, and always presses its attack.
    flight::Ship& awake(std::string_view id, const Vector& position,
                        const Direction& nose = -forward);

    void run(Ticks length);
    /// Holds a button for one tick, and lets it go for one.
    void tap(flight::SeatIndex index, flight::Button button);
    /// Runs until an event of a kind happens, and gives how long that took; `limit` if it did not.
    Ticks runUntil(flight::EventKind kind, Ticks limit = seconds(120));

    [[nodiscard]] int count(flight::EventKind kind) const;
    [[nodiscard]] const flight::Event& last(flight::EventKind kind) const;
};

} // namespace twinwake::test
