#pragma once

#include "support/content.hpp"
#include "twinwake/surface/world.hpp"

#include <map>
#include <vector>

namespace twinwake::surface {

inline double inTiles(Length distance) {
    return as<double>(distance) / as<double>(tile);
}

inline double inTilesASecond(Length speed) {
    return inTiles(speed) * ticksPerSecond;
}

inline double inDegrees(Angle angle) {
    return as<double>(angle) / as<double>(degrees(1));
}

inline flight::Controls holding(flight::Buttons buttons, int right = 0, int ahead = 0) {
    return {.leanRight = static_cast<flight::Deflection>(right),
            .leanAhead = static_cast<flight::Deflection>(ahead),
            .buttons = buttons};
}

inline Planet defaultPlanet(const Rules& rules, std::uint64_t seed = 1) {
    return planetOf(rules.landscapes[rules.planets.landscape], seed, rules);
}

/// One craft on the rules' own landscape, and all that has happened to it.
struct Outing {
    const Rules& rules;
    World world = worldOver(defaultPlanet(rules), rules);
    std::vector<Event> events;

    explicit Outing(Handling handling = Handling::Classic,
                    const game::Content& content = test::standard())
        : rules{content.surface} {
        addCraft(world, rules, handling);
    }

    Craft& craft() { return world.craft[0]; }

    void placeAt(const Vector& place, const Vector& velocity = {}) {
        craft().phase = Phase::Flying;
        craft().position = place;
        craft().velocity = velocity;
    }

    void fly(Ticks time, const flight::Controls& controls = {}) {
        for (; time > Ticks{}; time -= oneTick) {
            Events latest;
            step(world, {controls}, rules, latest);
            events.insert(events.end(), latest.begin(), latest.end());
        }
    }

    /// Lets go of the controls until the flight ends, one way or another.
    void fall() {
        for (int i = 0; i < 60 * ticksPerSecond && craft().phase == Phase::Flying; ++i)
            fly(oneTick);
    }

    [[nodiscard]] int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }

    /// The ground or sea in an empty cell, away from the pad, whose bed is about `bed`.
    [[nodiscard]] Vector somewhereBare(Length bed) const {
        for (int index = 60 * tilesRound;; ++index) {
            const Cell cell = Cell::at(index, index / tilesRound);
            if (!sceneryAt(world.planet, cell) &&
                abs(bedAt(world.planet, cell.centre()) - bed) < tile / 4)
                return cell.centre() + upward * heightAt(world.planet, cell.centre());
        }
    }
    [[nodiscard]] Vector someLand() const { return somewhereBare(tiles(2)); }
    [[nodiscard]] Vector someSea() const { return somewhereBare(-tile); }

    /// Where something stands on land with nothing in front of it, well away from the pad.
    [[nodiscard]] Vector someScenery(Owner owner = Owner::Nobody) const {
        const auto suits = [&](Cell cell) {
            const auto scenery = sceneryAt(world.planet, cell);
            return scenery && rules.scenery[*scenery].owner == owner &&
                   bedAt(world.planet, cell.centre()) > Length{} &&
                   !sceneryAt(world.planet, Cell::at(cell.x, cell.z - 1));
        };
        int index = 40 * tilesRound;
        while (!suits(Cell::at(index, index / tilesRound)))
            ++index;
        const Vector middle = Cell::at(index, index / tilesRound).centre();
        return middle + upward * heightAt(world.planet, middle);
    }
};

struct Census {
    int sea{}, objects{};
    double highest{};
    std::map<std::string, int> kinds;
    std::map<std::string, int> afloat;
};

inline Census censusOf(const Planet& planet, const Rules& rules = test::standard().surface) {
    Census census;
    for (int index = 0; index < tilesRound * tilesRound; ++index) {
        const Cell cell = Cell::at(index, index / tilesRound);
        const Length height = heightAt(planet, cell.corner());
        census.sea += height == Length{} ? 1 : 0;
        census.highest = std::max(census.highest, inTiles(height));
        if (const auto scenery = sceneryAt(planet, cell)) {
            ++census.objects;
            ++census.kinds[rules.scenery[*scenery].id];
            if (bedAt(planet, cell.centre()) <= Length{})
                ++census.afloat[rules.scenery[*scenery].id];
        }
    }
    return census;
}

inline constexpr Vector highOverPad{tiles(4), tiles(40), tiles(4)};

} // namespace twinwake::surface
