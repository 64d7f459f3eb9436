#include "wakes/trails.hpp"

#include "twinwake/flight/wakes.hpp"

namespace twinwake::flight {
namespace {

/// Further than a ship can fly between two points. One that has gone so far has been moved.
constexpr Length longestStride = Length::of(1'600);
constexpr Length longestLaneStretch = Length::of(30'000);

void addPoint(Wake& wake, const Vector& place, std::size_t most) {
    wake.newest = static_cast<std::uint8_t>((wake.newest + 1U) % maxWakePoints);
    wake.count = static_cast<std::uint8_t>(std::min<std::size_t>(wake.count + 1U, most));
    wake.least = wake.most = wake.ring[wake.newest] = wakePointAt(place);
    for (std::size_t index = 1; index < wake.count; ++index) {
        const auto [x, y, z] = wake.point(index);
        wake.least = {std::min(wake.least.x, x), std::min(wake.least.y, y),
                      std::min(wake.least.z, z)};
        wake.most = {std::max(wake.most.x, x), std::max(wake.most.y, y), std::max(wake.most.z, z)};
    }
}

bool roomWithoutASeat(const World& world) {
    return world.wakes.size() < maxSeatlessWakes ||
           std::cmp_less(std::ranges::count(world.wakes, std::optional<SeatIndex>{}, &Wake::seat),
                         maxSeatlessWakes);
}

/// Whether a stretch of one axis comes within `reach` of a value.
bool spans(std::int64_t one, std::int64_t other, std::int64_t value, std::int64_t reach) {
    if (one <= value - reach) return other > value - reach;
    return one < value + reach || other < value + reach;
}

bool nearBox(const WakePoint& one, const WakePoint& other, const WakePoint& at,
             std::int64_t reach) {
    return spans(one.z.raw, other.z.raw, at.z.raw, reach) &&
           spans(one.x.raw, other.x.raw, at.x.raw, reach) &&
           spans(one.y.raw, other.y.raw, at.y.raw, reach);
}

std::int64_t product(const WakePoint& a, const WakePoint& b) {
    return std::int64_t{a.x.raw} * b.x.raw + std::int64_t{a.y.raw} * b.y.raw +
           std::int64_t{a.z.raw} * b.z.raw;
}

/// Finds the nearest spot to a place, one stretch at a time, in whole units.
struct SpotSearch {
    WakePoint at;
    std::int64_t reach{};
    std::int64_t leastSquared = reach * reach;
    std::optional<WakeSpot> best;

    void tryStretch(const WakePoint& from, const WakePoint& to, Ticks fromAge, Ticks toAge) {
        const WakePoint run = to - from;
        const std::int64_t whole = std::max<std::int64_t>(product(run, run), 1);
        const std::int64_t along = product(at - from, run);
        // What is ahead of a stretch belongs to the one before, and ahead of the ship, to none.
        if (along <= 0) return;
        const Ratio part = share(Length{along}, Length{whole});
        const WakePoint offset = from + run * part - at;
        if (product(offset, offset) >= leastSquared) return;
        leastSquared = product(offset, offset);
        best = {placeOf(offset), placeOf(-run), mix(fromAge, toAge, part)};
    }
};

} // namespace

const Wake* wakeOf(const World& world, Handle owner) {
    const Wake* found = std::ranges::find(world.wakes, owner, &Wake::owner);
    return owner && found != world.wakes.end() ? found : nullptr;
}

Wake* claimWake(World& world, const Ship& ship, const Rules& rules) {
    Wake* found = std::ranges::find(world.wakes, ship.handle, &Wake::owner);
    if (found != world.wakes.end()) return found;
    if (world.wakes.full() || (!ship.seat && !roomWithoutASeat(world))) return nullptr;
    const WakeFigures& figures = rules.hulls[ship.hull].wake;
    world.wakes.add({.owner = ship.handle,
                     .seat = ship.seat,
                     .breadth = figures.breadth,
                     .lasts = figures.lasts,
                     .laid = world.tick});
    return &world.wakes.back();
}

void layWake(Tick& tick, Ship& ship) {
    const WakeFigures& figures = tick.rules.hulls[ship.hull].wake;
    Wake* wake = ship.seat || figures.inTraffic ? claimWake(tick.world, ship, tick.rules) : nullptr;
    if (wake == nullptr) return;
    const Ticks longer = ship.seat ? tick.world.seats[*ship.seat].longerWake : Ticks{};
    wake->lasts =
        std::clamp(figures.lasts + longer, wakeInterval, wakeInterval * (maxWakePoints - 1));
    if (!within(placeOf(wake->point(0)) - ship.pose.position, longestStride)) wake->count = 0;
    wake->laid = tick.world.tick;
    addPoint(*wake, ship.pose.position, static_cast<std::size_t>(wake->lasts / wakeInterval) + 1);
}

void fadeWakes(World& world) {
    world.wakes.removeIf(
        [&](const Wake& wake) { return world.tick - wake.laid > wake.lasts && !wake.isLane(); });
}

std::optional<Vector> headOf(const World& world, const Wake& wake) {
    const Ship* owner = world.find(wake.owner);
    if (owner == nullptr || wake.count == 0 ||
        !within(placeOf(wake.point(0)) - owner->pose.position, longestStride))
        return std::nullopt;
    return owner->pose.position;
}

std::optional<WakeSpot> nearestSpot(const World& world, const Wake& wake, const Vector& place,
                                    Length reach) {
    if (!mayReach(world, wake, place, reach)) return std::nullopt;
    SpotSearch search{.at = wakePointAt(place), .reach = reach.whole()};
    const Ticks now = wake.isLane() ? wake.laid : world.tick;
    if (const auto head = headOf(world, wake);
        head && nearBox(wakePointAt(*head), wake.point(0), search.at, search.reach))
        search.tryStretch(wakePointAt(*head), wake.point(0), {}, wake.ageOf(0, now));
    const WakePoint* from = &wake.point(0);
    for (std::size_t index = 1; index < wake.count; ++index) {
        const WakePoint& to = wake.point(index);
        const WakePoint& start = *std::exchange(from, &to);
        if (!nearBox(start, to, search.at, search.reach)) continue;
        const Ticks age = wake.ageOf(index - 1, now);
        if (age >= wake.lasts) break;
        search.tryStretch(start, to, age, age + wakeInterval);
    }
    return search.best;
}

bool addLane(World& world, std::span<const Vector> places, Length breadth) {
    const auto tooFar = [](const Vector& a, const Vector& b) {
        return !within(a - b, longestLaneStretch);
    };
    if (places.size() < 2 || places.size() > maxWakePoints || !roomWithoutASeat(world) ||
        std::ranges::adjacent_find(places, tooFar) != places.end())
        return false;
    Wake lane{.breadth = breadth, .lasts = wakeInterval * maxWakePoints};
    for (const Vector& place : places)
        addPoint(lane, place, maxWakePoints);
    return world.wakes.add(lane);
}

} // namespace twinwake::flight
