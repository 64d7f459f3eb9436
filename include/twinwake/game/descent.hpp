#pragma once

#include "twinwake/game/commander.hpp"
#include "twinwake/surface/world.hpp"

// A visit to the planet, by lander, in the middle of a career's flight. The ship waits in orbit,
// and space stands still. It begins with the command Descend. The commander's touchdown fills the
// ship's tank, a climb to orbitHeight brings the whole crew back, and the commander's crash is a
// loss, unless it is on a job.

namespace twinwake::game {

/// From the planet's centre.
inline constexpr Length descentRange = Length::of(38'000);
/// For a job, at any speed. It takes in the place where a skip ends.
inline constexpr Length jobDescentRange = Length::of(72'000);
inline constexpr flight::Speed descentSpeed = flight::Speed::of(15);
inline constexpr Length orbitHeight = surface::tiles(36);

struct Descent {
    bool underWay{};        ///< Or ended in a crash that is still being watched.
    std::optional<int> job; ///< That has work here, by its place in Commander::jobs.
    /// A craft for each seat, up to the last that a person has.
    surface::World world;

    static constexpr void fields(auto& field) {
        field("under_way", &Descent::underWay);
        field("job", &Descent::job, {0, mostJobs - 1});
        field("world", &Descent::world);
    }
};

} // namespace twinwake::game
