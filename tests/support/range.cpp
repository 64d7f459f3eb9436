#include "support/range.hpp"

#include <stdexcept>

namespace twinwake::test {

Range::Range(const game::Content& content) : rules{content.flight} {}

Ref<flight::Hull> Range::hull(std::string_view id) const {
    if (const auto found = rules.hulls.find(id)) return *found;
    throw std::out_of_range{"no hull is called " + std::string{id}};
}

flight::Loadout Range::armedWith(std::string_view weapon) const {
    const auto found = rules.weapons.find(weapon);
    if (!found) throw std::out_of_range{"no weapon is called " + std::string{weapon}};
    flight::Loadout loadout = rules.loadout;
    loadout.weapons = flight::frontAndRear(*found);
    return loadout;
}

flight::SeatIndex Range::seat(const Vector& position, const Direction& nose,
                              const std::optional<flight::Loadout>& loadout) {
    const auto number = static_cast<std::uint32_t>(world.seats.size());
    return *addSeat(world, rules,
                    {.loadout = loadout.value_or(rules.loadout),
                     .pose = {position, facing(nose)},
                     .speed = {},
                     .team = static_cast<int>(number),
                     .identity = number});
}

flight::Ship& Range::ship(std::string_view id, const Vector& position, const Direction& nose) {
    return *addShip(world, rules, {.hull = hull(id), .pose = {position, facing(nose)}});
}

flight::Ship& Range::awake(std::string_view id, const Vector& position, const Direction& nose) {
    flight::Ship& woken = ship(id, position, nose);
    woken.mind.thinking = true;
    woken.mind.aggression = flight::fullAggression;
    return woken;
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
