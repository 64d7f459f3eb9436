#include "invasion/lamp.hpp"

#include "twinwake/flight/damage.hpp"
#include "twinwake/flight/luring.hpp"

namespace twinwake::game {
namespace {

using flight::Ship;

constexpr int lowLight = fullLight / 4;
constexpr Length swatsWithin = Length::of(900);

bool isDue(const flight::World& world, const Ship& ship, Ticks period) {
    const std::int64_t count = std::int64_t{world.tick.raw} + ship.identity;
    return count % period.raw == 0;
}

/// Each keeps a distance of its own, so that they make a cloud and not a ring.
Length stationOf(const Ship& ship, Habit habit, const DefenceRules& rules) {
    return rules.reach * ((habit == Habit::Swarm ? 35 : 60) + ship.identity % 20) / 100;
}

void swatMissiles(flight::World& world, const Ship& ship, const flight::Rules& rules,
                  flight::Events& events) {
    for (const Ship& missile : world.ships) {
        if (missile.flying() && missile.family == flight::Family::Missile &&
            missile.target == ship.handle &&
            within(missile.pose.position - ship.pose.position, swatsWithin))
            land(world, rules,
                 {.victim = missile.handle, .cause = flight::Cause::Jammer, .fatal = true}, events);
    }
}

void drain(Invasion& invasion, const Ship& ship, const Raider& row, const DefenceRules& rules,
           flight::Events& events) {
    invasion.marks.add({.kind = MarkKind::Drain, .place = ship.pose.position});
    if (!isDue(invasion.world, ship, seconds(1))) return;
    dim(invasion, row.drain, rules);
    if (row.habit != Habit::Swarm)
        events.add({.kind = flight::EventKind::InstantShotFired, .subject = partyOf(ship)});
}

/// True if it drains the lamp.
bool flyRaider(Invasion& invasion, Ship& ship, const Raider& row, const Content& content) {
    const flight::World& world = invasion.world;
    const DefenceRules& rules = content.arena.defence;
    const Habit habit = presentHabit(invasion, ship, row, content);
    if (habit == Habit::Hunt) return false;
    if (habit == Habit::Swarm) {
        if (isDue(world, ship, beats(1))) seekLure(world, ship, rules.lure, content.flight);
        const Ship* leader = world.find(ship.riding);
        if (leader != nullptr && leader->seat && followLure(world, ship, content.flight)) {
            ++invasion.defenders[*leader->seat].lured;
            return false;
        }
    }
    circleOrigin(ship, stationOf(ship, habit, rules), rules.approach, content.flight);
    return row.drain > 0 && within(ship.pose.position, rules.reach);
}

void shrugOff(Invasion& invasion, const flight::Event& hit, const Content& content) {
    Ship* ship = invasion.world.find(hit.subject.ship);
    const Raider* row = ship != nullptr ? lampRowOf(ship->hull, content) : nullptr;
    if (row == nullptr) return;
    const int percent = hit.cause == flight::Cause::Burn ? row->burnPercent : row->gunPercent;
    if (percent == 100) return;
    // There is only one of it, so it is as much tougher as a wave is larger.
    const int extra = static_cast<int>(invasion.defenders.size()) - 1;
    const int crew = 100 + extra * content.arena.defence.waves.percentPerExtraSeat;
    ship->energy += hit.amount - hit.amount * Ratio::of(percent, crew);
}

} // namespace

bool offersDefence(const Content& content) {
    return std::ranges::any_of(content.arena.raiders, [](const Raider& raider) {
        return raider.habit && raider.fromWave <= 1 && raider.spawn.weight > 0;
    });
}

const Raider* lampRowOf(Ref<flight::Hull> hull, const Content& content) {
    for (const Raider& raider : content.arena.raiders)
        if (raider.spawn.hull == hull && raider.habit) return &raider;
    return nullptr;
}

Habit presentHabit(const Invasion& invasion, const Ship& ship, const Raider& row,
                   const Content& content) {
    if (row.habit == Habit::Swarm) return Habit::Swarm;
    // Ships return, so a wave that left the lamp alone might never end.
    if (invasion.inPhase() >= content.arena.defence.patience) return Habit::Siege;
    const bool hurt = ship.energy <= content.flight.hulls[ship.hull].energy / 2;
    return row.habit == Habit::Siege && !hurt ? Habit::Siege : Habit::Hunt;
}

void brighten(Invasion& invasion, int light) {
    if (invasion.light > 0) invasion.light = std::min(invasion.light + light, fullLight);
}

void dim(Invasion& invasion, int light, const DefenceRules& rules) {
    const std::size_t seats = invasion.defenders.size();
    const std::int64_t crew =
        seats <= rules.crewPercent.size() ? rules.crewPercent[seats - 1] : 100;
    const int weather = rules.weatherPercent[invasion.setup.lamp.value_or(Weather::Fresh)];
    const auto loss = static_cast<int>((light * crew * weather + 5'000) / 10'000);
    invasion.light = std::max(invasion.light - loss, 0);
}

void markLamp(Invasion& invasion, const DefenceRules& rules) {
    invasion.marks.clear();
    invasion.marks.add({.kind = MarkKind::GreatLamp,
                        .reach = rules.reach,
                        .progress = Ratio::of(invasion.light, fullLight)});
    for (Defender& defender : invasion.defenders)
        defender.lured = 0;
}

void besiege(Invasion& invasion, const Content& content, flight::Events& events) {
    flight::World& world = invasion.world;
    bool drained = false;
    for (Ship& ship : world.ships) {
        const Raider* row = ship.flying() && !ship.seat ? lampRowOf(ship.hull, content) : nullptr;
        if (row == nullptr) continue;
        if (row->gunPercent < 100) swatMissiles(world, ship, content.flight, events);
        // A drone goes dark with its parent.
        if (!ship.mind.thinking || !flyRaider(invasion, ship, *row, content)) continue;
        drain(invasion, ship, *row, content.arena.defence, events);
        drained = true;
    }
    if (drained && invasion.light < lowLight && world.tick % seconds(1) == Ticks{})
        events.add({.kind = flight::EventKind::Bell});
}

void reweigh(Invasion& invasion, const flight::Event& hit, const Content& content,
             flight::Events& events) {
    if (!hit.subject.seat) return shrugOff(invasion, hit, content);
    const int extra = content.arena.modes[content.arena.defence.waves.mode].harmPercent - 100;
    if (extra <= 0 || !isFire(hit.cause)) return;
    land(invasion.world, content.flight,
         {.victim = hit.subject.ship,
          .attacker = hit.other,
          .from = hit.place,
          .amount = hit.amount / 100 * extra,
          .cause = hit.cause},
         events);
}

} // namespace twinwake::game
