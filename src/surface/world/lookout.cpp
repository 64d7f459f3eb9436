#include "world/lookout.hpp"

namespace twinwake::surface {

Length safeHeight(const Planet& planet, const Craft& craft) {
    constexpr Length margin = restingHeight + sceneryReach + tiles(3, 5);
    Length highest;
    for (const int ticksAhead : {0, 35, 70, 110, 150})
        highest = std::max(highest, heightAt(planet, craft.position + craft.velocity * ticksAhead));
    return highest + margin;
}

bool bankAhead(const Planet& planet, const Craft& craft) {
    const Length here = heightAt(planet, craft.position);
    return std::ranges::any_of(std::array{25, 50}, [&](int ticksAhead) {
        const Vector place = craft.position + craft.velocity * ticksAhead;
        const Length ground = heightAt(planet, place);
        return ground > here + tile / 2 && place.y < ground + restingHeight + sceneryReach;
    });
}

std::array<Cell, 25> districtsRound(const Vector& place) {
    std::array<Cell, 25> cells;
    for (int i = 0; i < 25; ++i)
        cells[i] =
            Cell::under(place + Vector{tiles(i % 5 - 2), {}, tiles(i / 5 - 2)} * districtSize);
    return cells;
}

bool clearToLand(const Planet& planet, const Vector& place) {
    return std::ranges::any_of(planet.pads, [&](const Pad& pad) {
        const Vector way = wayBetween(pad.centre(), place);
        return abs(way.z) < tiles(11, 4) && way.x > -tiles(11, 4) && way.x < tiles(5, 2);
    });
}

Length landingDescent(Length clearance) {
    return -perSecond(std::min(tiles(3, 5) + clearance * 3 / 5, tiles(4)));
}

} // namespace twinwake::surface
