#include "twinwake/galaxy/chart.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/math/trig.hpp"

#include <cstdlib>

namespace twinwake::galaxy {

LightYears distance(ChartPoint from, ChartPoint to) {
    const std::int64_t dx = std::abs(from.x - to.x);
    const std::int64_t dy = std::abs(from.y - to.y);
    const auto classic = LightYears::fromRaw(squareRoot(dx * dx + (dy / 2) * (dy / 2))) * 4;
    const auto precise = LightYears::fromRaw(squareRoot(64 * dx * dx + 16 * dy * dy) + 1) / 2;
    // The original rounds down so far that some of its jumps, one needed for a mission among them,
    // are really longer than a tankful.
    return classic <= fullTank ? std::min(precise, fullTank) : precise;
}

LightYears distance(SystemId from, SystemId to) {
    return distance(systemAt(from).position, systemAt(to).position);
}

SystemId nearestTo(int galaxy, ChartPoint point) {
    const auto remoteness = [point](const System& system) {
        const auto [x, y] = system.position;
        return system.position == point ? -1
                                        : std::abs(x - point.x) / 2 + std::abs(y - point.y) / 2;
    };
    return std::ranges::min_element(systemsOf(galaxy), {}, remoteness)->id;
}

SystemId galacticJumpFrom(int galaxy) {
    return nearestTo(galaxy % galaxyCount + 1, {96, 96});
}

std::optional<SystemId> systemNamed(int galaxy, std::string_view name) {
    for (const System& system : systemsOf(galaxy))
        if (sameName(system.name, name)) return system.id;
    return std::nullopt;
}

std::optional<SystemId> findSystem(int galaxy, std::string_view nameOrIndex) {
    const std::optional<int> index = wholeNumber(nameOrIndex);
    if (index && *index >= 0 && *index < systemsPerGalaxy) return SystemId{galaxy, *index};
    return systemNamed(galaxy, nameOrIndex);
}

std::vector<SystemId> systemsStartingWith(int galaxy, std::string_view letters) {
    std::vector<SystemId> found;
    for (const System& system : systemsOf(galaxy))
        if (sameName(std::string_view{system.name}.substr(0, letters.size()), letters))
            found.push_back(system.id);
    std::ranges::stable_sort(found, {}, [](SystemId id) { return systemAt(id).name; });
    return found;
}

std::vector<Jump> jumpsFrom(SystemId from, LightYears range) {
    const ChartPoint here = systemAt(from).position;
    std::vector<Jump> jumps;
    for (const System& system : systemsOf(from.galaxy)) {
        // Most systems are too far to one side to be worth two square roots.
        if (system.id == from || std::abs(system.position.x - here.x) * 4 > range.raw) continue;
        if (const LightYears away = distance(here, system.position); away <= range)
            jumps.push_back({system.id, away});
    }
    std::ranges::stable_sort(jumps, {}, &Jump::distance);
    return jumps;
}

Danger dangerOf(Government government) {
    if (government == Government::Anarchy) return Danger::Extreme;
    if (government <= Government::MultiGovernment) return Danger::High;
    return government <= Government::Confederacy ? Danger::Moderate : Danger::Low;
}

} // namespace twinwake::galaxy
