#include "twinwake/surface/rules.hpp"

namespace twinwake::surface {

void findFaults(const Rules& rules, RowFaults& faults) {
    const auto require = [&](bool holds, std::string key, const char* cause) {
        if (!holds) faults.push_back({std::move(key), cause});
    };
    const LanderRules& lander = rules.lander;
    require(rules.planets.landscape.raw < rules.landscapes.size(), "surface.landscape",
            "there is no landscape");
    require(!rules.planets.ruralClimates.empty(), "surface.rural_climates", "it lists none");
    require(!rules.planets.urbanClimates.empty(), "surface.urban_climates", "it lists none");
    require(lander.thrust > rules.planets.gravity, "lander.thrust",
            "it must be more than surface.gravity, or no lander could lift off");
    require(lander.startingFuel <= lander.tank, "lander.starting_fuel",
            "it is more than the tank holds");
    require(rules.rocks.shortestLife <= rules.rocks.longestLife, "falling_rocks.shortest_seconds",
            "it is more than longest_seconds");
    for (const Climate climate : every<Climate>) {
        const auto [least, most] = rules.climates[climate].lift;
        require(least <= most, "climates." + std::string{nameOf(climate)} + ".lift",
                "the lesser figure comes first");
    }
}

} // namespace twinwake::surface
