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
    if (const auto& rocks = rules.score.rocks)
        require(rocks->shortestLife <= rocks->longestLife, "surface_score.rocks.shortest_seconds",
                "it is more than longest_seconds");
    require(rules.rescue.nearestCall <= rules.rescue.furthestCall, "surface_rescue.nearest_call",
            "it is more than furthest_call");
    for (const Climate& climate : rules.climates)
        require(climate.lift[0] <= climate.lift[1], "climates." + climate.id + ".lift",
                "the lesser figure comes first");
    // Elsewhere on a pad, one would be in the way of a craft that begins or lands there.
    const auto inRing = [](int cell) { return cell > 0 && cell < padSize - 1; };
    for (const Fixture& fixture : rules.planets.layout.fixtures)
        require(!inRing(fixture.x) || !inRing(fixture.z), "surface.layout.fixtures",
                "one stands on the pad, and not at its edge");
}

} // namespace twinwake::surface
