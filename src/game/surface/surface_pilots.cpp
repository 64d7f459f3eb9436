#include "twinwake/game/surface_pilots.hpp"

namespace twinwake::game {
namespace {

constexpr std::uint64_t planetChoiceStream = 1;
constexpr std::uint64_t firstSurfacePilotStream = 100;
constexpr Rules unusedRules{};

} // namespace

void SurfacePilots::seat(flight::SeatIndex seat, std::uint64_t seed, flight::PilotKind skill,
                         surface::Errand errand) {
    pilots_[seat].emplace(errand, skill, Random::stream(seed, firstSurfacePilotStream + seat));
}

flight::SeatControls SurfacePilots::fill(flight::SeatControls controls,
                                         const surface::World& world) {
    for (flight::SeatIndex seat = 0; seat < world.craft.size(); ++seat)
        if (pilots_[seat]) controls[seat] = pilots_[seat]->fly(world, seat);
    return controls;
}

UnmannedSurfaceGame::UnmannedSurfaceGame(SurfaceSetup setup, surface::Errand errand) {
    setup.handling.fill(surface::Handling::Classic);
    game_ = start(setup, unusedRules);
    for (flight::SeatIndex seat = 0; seat < seatsFor(setup.mode); ++seat)
        pilots_.seat(seat, setup.seed, flight::PilotKind::Veteran, errand);
}

void UnmannedSurfaceGame::tick() {
    controls_ = pilots_.fill({}, game_.world);
    events_.clear();
    step(game_, controls_, unusedRules, events_);
}

galaxy::SystemId systemForSeed(std::uint64_t seed) {
    Random random = Random::stream(seed, planetChoiceStream);
    return {random.between(1, galaxy::galaxyCount), random.below(galaxy::systemsPerGalaxy)};
}

} // namespace twinwake::game
