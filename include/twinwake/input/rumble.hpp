#pragma once

namespace twinwake::game {
struct TickEvents;
}

namespace twinwake::input {

class Input;

/// The speeds of a pad's two motors, from 0 to 1.
struct Motors {
    float heavy{}, light{};

    constexpr bool operator==(const Motors&) const = default;
};

struct Rumble {
    Motors motors;
    float seconds{};
};

/// Lets each seat feel what one tick did to its own ship.
void rumbleFor(const game::TickEvents& events, Input& input);

} // namespace twinwake::input
