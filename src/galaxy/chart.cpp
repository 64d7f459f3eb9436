#include "twinwake/galaxy/chart.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/math/trig.hpp"
#include "twist.hpp"

#include <cstdlib>

namespace twinwake::galaxy {

Leagues distance(const Chart& chart, ChartPoint from, ChartPoint to) {
    const std::int64_t dx = std::int64_t{from.x - to.x} * chart.step.x;
    const std::int64_t dy = std::int64_t{from.y - to.y} * chart.step.y;
    const auto precise = Leagues::fromRaw(squareRoot(4 * (dx * dx + dy * dy)) + 1) / 2;
    const bool nearEnough = chart.growth == Growth::Twist && roughDistance(from, to) <= chart.tank;
    return nearEnough ? std::min(precise, chart.tank) : precise;
}

Leagues distance(const Chart& chart, SystemId from, SystemId to) {
    return distance(chart, chart[from].position, chart[to].position);
}

SystemId nearestTo(const Chart& chart, int galaxy, ChartPoint point) {
    const auto remoteness = [point](const System& system) {
        const auto [x, y] = system.position;
        return system.position == point ? -1
                                        : std::abs(x - point.x) / 2 + std::abs(y - point.y) / 2;
    };
    return std::ranges::min_element(chart.systemsOf(galaxy), {}, remoteness)->id;
}

std::array<SystemId, 2> headlandsOf(const Chart& chart, int galaxy) {
    const auto [west, east] = std::ranges::minmax_element(
        chart.systemsOf(galaxy), {}, [](const System& system) { return system.position.x; });
    return {west->id, east->id};
}

std::optional<SystemId> headlandFacing(const Chart& chart, SystemId id) {
    const int count = chart.galaxyCount;
    if (count == 1) return std::nullopt;
    const auto [west, east] = headlandsOf(chart, id.galaxy);
    if (id == east) return headlandsOf(chart, id.galaxy % count + 1).front();
    if (id == west) return headlandsOf(chart, (id.galaxy + count - 2) % count + 1).back();
    return std::nullopt;
}

std::optional<SystemId> systemNamed(const Chart& chart, int galaxy, std::string_view name) {
    for (const System& system : chart.systemsOf(galaxy))
        if (sameName(system.name, name)) return system.id;
    return std::nullopt;
}

std::optional<SystemId> findSystem(const Chart& chart, int galaxy, std::string_view nameOrIndex) {
    const std::optional<int> index = wholeNumber(nameOrIndex);
    if (index && chart.has({galaxy, *index})) return SystemId{galaxy, *index};
    return systemNamed(chart, galaxy, nameOrIndex);
}

std::vector<SystemId> systemsStartingWith(const Chart& chart, int galaxy,
                                          std::string_view letters) {
    std::vector<SystemId> found;
    for (const System& system : chart.systemsOf(galaxy))
        if (sameName(std::string_view{system.name}.substr(0, letters.size()), letters))
            found.push_back(system.id);
    std::ranges::stable_sort(found, {}, [&](SystemId id) { return chart[id].name; });
    return found;
}

std::vector<Jump> jumpsFrom(const Chart& chart, SystemId from, std::optional<Leagues> range) {
    const Leagues furthest = range.value_or(chart.tank);
    const ChartPoint here = chart[from].position;
    std::vector<Jump> jumps;
    for (const System& system : chart.systemsOf(from.galaxy)) {
        // Most systems are too far to one side to be worth a square root.
        if (system.id == from ||
            std::abs(system.position.x - here.x) * chart.step.x > furthest.raw ||
            std::abs(system.position.y - here.y) * chart.step.y > furthest.raw)
            continue;
        if (const Leagues away = distance(chart, here, system.position); away <= furthest)
            jumps.push_back({system.id, away});
    }
    std::ranges::stable_sort(jumps, {}, &Jump::distance);
    return jumps;
}

} // namespace twinwake::galaxy
