#include "support/range.hpp"

#include <stdexcept>

namespace twinwake::test {

Range::Range(storage::RuleSet set) : rules{storage::builtInRules(set).flight} {}

flight::SeatIndex Range::seat(const Vector& position, const Direction& nose,
                              const flight::Loadout& loadout) {
    const auto number = static_cast<std::uint32_t>(world.seats.size());
    return *addSeat(world, rules,
                    {.loadout = loadout,
                     .pose = {position, facing(nose)},
                     .speed = {},
                     .team = static_cast<int>(number),
                     .identity = number});
}

flight::Ship& Range::ship(Ref<flight::Hull> type, const Vector& position, const Direction& nose) {
    return *addShip(world, rules, {.hull = type, .pose = {position, facing(nose)}});
}

void Range::run(Ticks length) {
    flight::Events events;
    for (Ticks done; done < length; done += oneTick) {
        events.clear();
        step(world, controls, rules, events);
        log.insert(log.end(), events.begin(), events.end());
    }
}

void Range::tap(flight::SeatIndex index, flight::Button button) {
    for (const bool held : {true, false}) {
        controls[index].buttons.set(button, held);
        run(oneTick);
    }
}

Ticks Range::runUntil(flight::EventKind kind, Ticks limit) {
    flight::Events events;
    for (Ticks done = oneTick; done < limit; done += oneTick) {
        events.clear();
        step(world, controls, rules, events);
        log.insert(log.end(), events.begin(), events.end());
        if (std::ranges::count(events, kind, &flight::Event::kind) > 0) return done;
    }
    return limit;
}

int Range::count(flight::EventKind kind) const {
    return static_cast<int>(std::ranges::count(log, kind, &flight::Event::kind));
}

const flight::Event& Range::last(flight::EventKind kind) const {
    const auto found = std::ranges::find(log.rbegin(), log.rend(), kind, &flight::Event::kind);
    if (found != log.rend()) return *found;
    throw std::logic_error{"no such event has happened"};
}

} // namespace twinwake::test
