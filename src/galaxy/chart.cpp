#include "twinwake/galaxy/chart.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/math/trig.hpp"

#include <cstdlib>

namespace twinwake::galaxy {

LightYears distance(ChartPoint from, ChartPoint to) {
    const std::int64_t dx = std::abs(from.x - to.x);
    const std::int64_t dy = std::abs(from.y - to.y);
    const auto rough = LightYears::fromRaw(squareRoot(dx * dx + (dy / 2) * (dy / 2))) * 4;
    const auto precise = LightYears::fromRaw(squareRoot(64 * dx * dx + 16 * dy * dy) + 1) / 2;
    // A lane is open if it is in range by the rough measure, which rounds down a long way.
    return rough <= fullTank ? std::min(precise, fullTank) : precise;
}

LightYears distance(const Chart& chart, SystemId from, SystemId to) {
    return distance(chart[from].position, chart[to].position);
}

SystemId nearestTo(const Chart& chart, int galaxy, ChartPoint point) {
    const auto remoteness = [point](const System& system) {
        const auto [x, y] = system.position;
        return system.position == point ? -1
                                        : std::abs(x - point.x) / 2 + std::abs(y - point.y) / 2;
    };
    return std::ranges::min_element(chart.systemsOf(galaxy), {}, remoteness)->id;
}

std::optional<SystemId> systemNamed(const Chart& chart, int galaxy, std::string_view name) {
    for (const System& system : chart.systemsOf(galaxy))
        if (sameName(system.name, name)) return system.id;
    return std::nullopt;
}

std::optional<SystemId> findSystem(const Chart& chart, int galaxy, std::string_view nameOrIndex) {
    const std::optional<int> index = wholeNumber(nameOrIndex);
    if (index && *index >= 0 && *index < systemsPerGalaxy) return SystemId{galaxy, *index};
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

std::vector<Jump> jumpsFrom(const Chart& chart, SystemId from, LightYears range) {
    const ChartPoint here = chart[from].position;
    std::vector<Jump> jumps;
    for (const System& system : chart.systemsOf(from.galaxy)) {
        // Most systems are too far to one side to be worth two square roots.
        if (system.id == from || std::abs(system.position.x - here.x) * 4 > range.raw ||
            std::abs(system.position.y - here.y) * 2 > range.raw)
            continue;
        if (const LightYears away = distance(here, system.position); away <= range)
            jumps.push_back({system.id, away});
    }
    std::ranges::stable_sort(jumps, {}, &Jump::distance);
    return jumps;
}

} // namespace twinwake::galaxy
