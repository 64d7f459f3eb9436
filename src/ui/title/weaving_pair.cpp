#include "title/weaving_pair.hpp"

#include "twinwake/flight/arrivals.hpp"
#include "twinwake/game/duel.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

// In the camera's frame.
constexpr glm::vec3 leaderPlace{20, -70, 720};
constexpr glm::vec3 course{-0.74F, -0.14F, -0.66F};
constexpr glm::vec3 sideways{0.66F, 0, -0.74F};

constexpr float pace = 380;       ///< In a second.
constexpr float weaveRate = 1.7F; ///< Radians in a second.
constexpr float weaveReach = 120;
constexpr double secondBehind = 0.7; ///< Seconds.
constexpr Ticks wakeLength = seconds(7);

} // namespace

WeavingPair::WeavingPair(const Resources& resources)
    : content_{resources.content()}, meshes_{resources.meshes()},
      axes_{render::facingSeamark(-0.42F)} {
    world_.conditions.harmless = true;
    const std::vector<Ref<flight::Hull>> hulls = game::offeredInDuels(content_->flight.hulls);
    for (const std::uint32_t number : {0U, 1U}) {
        flight::Loadout loadout = content_->flight.loadout;
        if (!hulls.empty()) loadout.hull = hulls[number * hulls.size() / 2];
        if (const auto seat =
                addSeat(world_, content_->flight, {.loadout = loadout, .identity = number}))
            world_.seats[*seat].longerWake = wakeLength;
    }
    while (world_.tick < wakeLength)
        step();
}

Vector WeavingPair::middleAt(double seconds) const {
    const double whole = std::floor(seconds); // Apart, so that a float holds the rest exactly.
    const glm::vec3 inASecond = axes_ * course * pace;
    return render::toVector(inASecond) * static_cast<std::int64_t>(whole) +
           render::toVector(inASecond * static_cast<float>(seconds - whole));
}

Vector WeavingPair::placeAt(double seconds, flight::SeatIndex seat) const {
    const double along = seconds - secondBehind * seat;
    const double angle = along * weaveRate + std::numbers::pi * seat;
    const glm::vec3 aside = sideways * static_cast<float>(std::cos(angle)) +
                            glm::vec3{0, 0.7F * static_cast<float>(std::sin(angle)), 0};
    return middleAt(along) + render::toVector(axes_ * (leaderPlace + aside * weaveReach));
}

void WeavingPair::step() {
    const double now = as<double>(world_.tick) / ticksPerSecond;
    for (flight::SeatIndex seat = 0; seat < world_.seats.size(); ++seat) {
        flight::Ship& ship = world_.shipOf(seat);
        const Vector place = placeAt(now, seat);
        const Vector inward = middleAt(now - secondBehind * seat) +
                              render::toVector(axes_ * (leaderPlace + glm::vec3{0, 300, 0})) -
                              place;
        ship.pose = {place,
                     facing(directionOf(placeAt(now + 0.05, seat) - place), directionOf(inward))};
        ship.speed = content_->flight.hulls[ship.hull].seat.topSpeed;
    }
    flight::Events events;
    flight::step(world_, {}, content_->flight, events);
    effects_.observe(world_, events, content_->flight, meshes_);
}

void WeavingPair::update(float elapsedSeconds) {
    ticksOwed_ += std::min(elapsedSeconds, 0.25F) * ticksPerSecond;
    while (ticksOwed_ >= 1) {
        step();
        ticksOwed_ -= 1;
    }
}

void WeavingPair::draw(const Canvas& canvas, const render::Options& options) const {
    const game::ArenaRules& arenas = content_->arena;
    const render::Scene scene{world_,     content_->flight,
                              effects_,   meshes_,
                              ticksOwed_, render::duelSky(arenas.arenas[arenas.duel.arena]),
                              options};
    const double now = (as<double>(world_.tick) - 1 + ticksOwed_) / ticksPerSecond;
    drawSpace(
        canvas, canvas.bounds(), scene,
        {.stance = {middleAt(now), axes_}, .velocity = axes_ * course * (pace / ticksPerSecond)});
}

} // namespace twinwake::ui
