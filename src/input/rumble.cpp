#include "memory.hpp"
#include "twinwake/game/tick_events.hpp"
#include "twinwake/input/input.hpp"

namespace twinwake::input {
namespace {

constexpr Rumble nudge{{0.25F, 0.3F}, 0.08F};
constexpr Rumble whoosh{{0.15F, 0.6F}, 0.2F};
constexpr Rumble shieldBuzz{{0.2F, 0.55F}, 0.1F};
constexpr Rumble hullBlow{{0.75F, 0.5F}, 0.2F};
constexpr Rumble crunch{{0.9F, 0.3F}, 0.3F};
constexpr Rumble surge{{0.45F, 0.25F}, 0.4F};
constexpr Rumble breath{{0, 0.35F}, 0.7F};
constexpr Rumble roar{{0.8F, 0.6F}, 0.6F};
constexpr Rumble blast{{1, 1}, 0.7F};

std::optional<Rumble> rumbleOf(const flight::Event& event) {
    switch (event.kind) {
    case flight::EventKind::Hit: return event.reachedHull ? hullBlow : shieldBuzz;
    case flight::EventKind::Bumped: return crunch;
    case flight::EventKind::Destroyed: return blast;
    case flight::EventKind::MissileLaunched: return whoosh;
    case flight::EventKind::Scooped: return nudge;
    case flight::EventKind::BurnLit: return roar;
    case flight::EventKind::MoveBegan:
        if (event.move == flight::Move::Boost) return surge;
        return event.move == flight::Move::Burn ? std::optional{breath} : std::nullopt;
    default: return std::nullopt;
    }
}

std::optional<Rumble> rumbleOf(const surface::Event& event) {
    switch (event.kind) {
    case surface::EventKind::Hit: return hullBlow;
    case surface::EventKind::Crashed: return blast;
    case surface::EventKind::TouchedDown: return nudge;
    default: return std::nullopt;
    }
}

} // namespace

void rumbleFor(const game::TickEvents& events, Input& input) {
    for (const flight::Event& event : events.space)
        if (const auto shake = rumbleOf(event); shake && event.subject.seat)
            input.rumble(*event.subject.seat, *shake);
    for (const surface::Event& event : events.ground)
        if (const auto shake = rumbleOf(event); shake && event.seat)
            input.rumble(*event.seat, *shake);
}

void Input::rumble(flight::SeatIndex seat, Rumble shake) {
    if (const auto device = seating_.deviceOf(seat))
        rumble(*device, shake, options_.seats[seat].rumble);
}

void Input::rumble(Device device, Rumble shake, int strength) {
    if (!device.isPad()) return;
    const float gain = static_cast<float>(strength) / 100;
    shake.motors = {shake.motors.heavy * gain, shake.motors.light * gain};
    memory_->rumbles[device.number].push_back(shake);
}

void Input::teach(std::string mapping) {
    memory_->mappings.push_back(std::move(mapping));
}

PadOrders Input::takePadOrders() {
    PadOrders orders;
    orders.mappings.swap(memory_->mappings);
    for (std::size_t number = 0; number < maxPads; ++number) {
        Motors& motors = orders.motors[number];
        for (const Rumble& shake : memory_->rumbles[number])
            motors = {std::max(motors.heavy, shake.motors.heavy),
                      std::max(motors.light, shake.motors.light)};
    }
    return orders;
}

} // namespace twinwake::input
