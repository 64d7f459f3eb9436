#pragma once

#include "twinwake/surface/world.hpp"

#include <vector>

namespace twinwake::surface {

inline double inTiles(Length distance) {
    return as<double>(distance) / as<double>(tile);
}

inline double inTilesPerFrame(Length speed) {
    return inTiles(speed) * 9.6;
}

inline double inDegrees(Angle angle) {
    return as<double>(angle) / as<double>(degrees(1));
}

inline flight::Controls holding(flight::Buttons buttons, int right = 0, int ahead = 0) {
    return {.leanRight = static_cast<flight::Deflection>(right),
            .leanAhead = static_cast<flight::Deflection>(ahead),
            .buttons = buttons};
}

/// One craft on Lander's landscape, and all that has happened to it.
struct Outing {
    World world{.planet = landerPlanet(1)};
    std::vector<Event> events;

    explicit Outing(Handling handling = Handling::Classic) { addCraft(world, handling); }

    Craft& craft() { return world.craft[0]; }

    void placeAt(const Vector& place, const Vector& velocity = {}) {
        craft().phase = Phase::Flying;
        craft().position = place;
        craft().velocity = velocity;
    }

    void fly(Ticks time, const flight::Controls& controls = {}) {
        for (; time > Ticks{}; time -= oneTick) {
            Events latest;
            step(world, {controls}, latest);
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

    /// Where a tree or building stands, well away from the pad.
    [[nodiscard]] Vector someScenery() const {
        int index = 40 * tilesRound;
        while (!sceneryAt(world.planet, Cell::at(index, index / tilesRound)))
            ++index;
        const Vector middle = Cell::at(index, index / tilesRound).centre();
        return middle + upward * heightAt(world.planet, middle);
    }
};

inline constexpr Vector highOverPad{tiles(4), tiles(40), tiles(4)};

} // namespace twinwake::surface
