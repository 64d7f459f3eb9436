#include "memory.hpp"
#include "twinwake/game/tick_events.hpp"
#include "twinwake/input/input.hpp"

#include <cmath>
#include <utility>

namespace twinwake::input {
namespace {

using flight::Button;

constexpr std::array<std::pair<Action, Button>, 16> buttonActions{{
    {Action::Fire, Button::Fire},
    {Action::ArmMissile, Button::ArmMissile},
    {Action::FireMissile, Button::FireMissile},
    {Action::DisarmMissile, Button::DisarmMissile},
    {Action::Jammer, Button::Jammer},
    {Action::FrontView, Button::FrontView},
    {Action::RearView, Button::RearView},
    {Action::LeftView, Button::LeftView},
    {Action::RightView, Button::RightView},
    {Action::NextView, Button::NextView},
    {Action::Flare, Button::Flare},
    {Action::Thrust, Button::Thrust},
    {Action::Hover, Button::Hover},
    {Action::Boost, Button::Boost},
    {Action::Drift, Button::Drift},
    {Action::Burn, Button::Burn},
}};

/// A boost or a drift needs the throttle hard over, and few sticks are pushed quite to their end.
constexpr float throttleStickGain = 1.3F;

/// Two opposite actions, as keys and as a stick.
struct Push {
    int keys{};
    float stick{};
};

flight::Deflection quantised(float position) {
    return static_cast<flight::Deflection>(
        std::lround(std::clamp(position, -1.0F, 1.0F) * flight::fullDeflection));
}

/// Right and up from `centre`, where 1 is most of the way to the window's nearer edge.
Lean pointerOffset(Pixel pointer, std::optional<Pixel> centre, Pixel window) {
    const Pixel rest = centre.value_or(Pixel{window.x / 2, window.y / 2});
    const float reach =
        std::max(1.0F, 0.9F * std::min({rest.x, window.x - rest.x, rest.y, window.y - rest.y}));
    return {(pointer.x - rest.x) / reach, (rest.y - pointer.y) / reach};
}

/// The mouse cannot drift as a stick does, so it needs only enough dead zone to find the middle.
Feel forMouse(Feel feel) {
    feel.deadZone = 3;
    return feel;
}

/// Spends one tick of what the wheel has asked for.
float wheelThrottle(float& ticksOwed) {
    const float throttle = std::clamp(ticksOwed, -1.0F, 1.0F);
    ticksOwed -= throttle;
    return throttle;
}

void pressButton(Button button, bool held, bool& tapped, SeatMemory& memory) {
    // The core sees a new press only after a tick without it, so the tap waits for that.
    if (tapped && memory.sent.has(button)) {
        memory.sent.set(button, false);
        return;
    }
    if (tapped) memory.armed.set(button);
    memory.sent.set(button, std::exchange(tapped, false) || (held && memory.armed.has(button)));
}

} // namespace

void Input::noteSteeringHand() {
    const auto steers = [this](Scheme half) {
        using enum Action;
        return std::ranges::any_of(std::array{Dive, Climb, RollLeft, RollRight},
                                   [&](Action action) {
                                       // A half's key counts only if it does the same for someone
                                       // with the whole keyboard.
                                       return read(action, half, leftKeys).held &&
                                              read(action, Scheme::Keyboard, leftKeys).held;
                                   });
    };
    const bool alone =
        seating_.seatOf(leftKeys).has_value() != seating_.seatOf(rightKeys).has_value();
    if (!alone || steers(Scheme::LeftKeys))
        memory_->steersOnRight = false;
    else if (steers(Scheme::RightKeys))
        memory_->steersOnRight = true;
}

Device Input::steeringHalf() const {
    return memory_->steersOnRight ? rightKeys : leftKeys;
}

flight::SeatControls Input::tick() {
    if (snapshot_.mouse.position != memory_->mouseParked) memory_->mouseParked.reset();
    noteSteeringHand();
    flight::SeatControls controls;
    for (flight::SeatIndex seat = 0; seat < flight::maxSeats; ++seat)
        if (seating_.deviceOf(seat)) controls[seat] = tick(seat);
    return controls;
}

flight::Controls Input::tick(flight::SeatIndex seat) {
    const Feel& feel = options_.seats[seat];
    SeatMemory& memory = memory_->seats[seat];
    const auto side = [&](Action action) {
        const Reading reading = read(action, seat);
        const bool tapped = std::exchange(memory.tapped[action], false) && reading.travel == 0;
        return Push{reading.keyHeld || tapped ? 1 : 0, reading.travel};
    };
    const auto between = [&](Action negative, Action positive) {
        const Push less = side(negative);
        const Push more = side(positive);
        return Push{more.keys - less.keys, stickResponse(more.stick - less.stick, feel)};
    };
    const Push across = between(Action::RollLeft, Action::RollRight);
    const Push back = between(Action::Dive, Action::Climb);
    const Push speed = between(Action::Slower, Action::Faster);
    const Push aside = between(Action::YawLeft, Action::YawRight);
    const bool simple = feel.steering == Steering::Simple;

    Lean pointer;
    if (options_.fliesByMouse(seat) && snapshot_.mouse.position && !memory_->mouseParked)
        pointer = pointerOffset(*snapshot_.mouse.position, mouseCentre_, snapshot_.windowSize);
    const Lean mouse{stickResponse(pointer.right, forMouse(feel)),
                     stickResponse(pointer.ahead, forMouse(feel))};

    const float roll = memory.roll.tick(across.keys, Turn::Roll, feel) + across.stick + mouse.right;
    const float pull = memory.pitch.tick(back.keys, Turn::Pitch, feel) + back.stick;
    const float pitch = (simple ? -pull : pull) + mouse.ahead;
    const float yaw = memory.yaw.tick(aside.keys, Turn::Pitch, feel) + aside.stick;
    const Lean held =
        memory.leaner.tick({static_cast<float>(across.keys), static_cast<float>(-back.keys)},
                           {across.stick, -back.stick}, feel);
    const Lean lean = Lean{held.right + mouse.right, held.ahead + mouse.ahead}.within(1);

    for (const auto& [action, button] : buttonActions)
        pressButton(button, read(action, seat).held, memory.tapped[action], memory);

    return {.roll = quantised(feel.invertRoll ? -roll : roll),
            .pitch = quantised(feel.invertPitch ? -pitch : pitch),
            .throttle = quantised(static_cast<float>(speed.keys) + speed.stick * throttleStickGain +
                                  wheelThrottle(memory.wheelTicks)),
            .leanRight = quantised(lean.right),
            .leanAhead = quantised(lean.ahead),
            .buttons = memory.sent,
            .yaw = quantised(simple ? 0 : yaw),
            .simpleSteering = simple,
            .aimHelp = static_cast<std::uint8_t>(feel.aimHelp)};
}

void Input::ignoreWhileHeld(Action action) {
    for (flight::SeatIndex seat = 0; seat < flight::maxSeats; ++seat)
        memory_->ignored[seat][action] = readBindings(action, seat).active();
}

void Input::followDrifts(const game::TickEvents& events) {
    for (const flight::Event& event : events.space)
        if (const auto seat = event.subject.seat;
            seat && event.kind == flight::EventKind::MoveEnded && event.move == flight::Move::Drift)
            memory_->ignored[*seat][Action::Slower] = readBindings(Action::Slower, *seat).active();
}

void Input::resetControls() {
    memory_->seats = {};
    memory_->mouseParked = snapshot_.mouse.position;
}

} // namespace twinwake::input
