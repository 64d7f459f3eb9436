#pragma once

#include "twinwake/input/bindings.hpp"

namespace twinwake::input {

enum class KeyResponse : std::uint8_t {
    Direct,  ///< A tap is a fine correction, and the turn stops soon after the key is let go.
    Classic, ///< A slow ramp, with damping and auto-recentre.
};
constexpr auto namesOf(KeyResponse) {
    return names("direct", "classic");
}

enum class Steering : std::uint8_t {
    Simple, ///< The ship goes where the stick points: up is up.
    Full,   ///< Roll, pitch and yaw. The stick is pulled back to climb.
};
constexpr auto namesOf(Steering) {
    return names("simple", "full");
}

/// How one seat likes its controls to feel.
struct Feel {
    Steering steering = Steering::Simple;
    int aimHelp = 60; ///< Per cent of the most that the rules allow.
    KeyResponse keyResponse = KeyResponse::Direct;
    bool damping = true;      ///< Of the classic response.
    bool autoRecentre = true; ///< Likewise.
    bool invertPitch = false;
    bool invertRoll = false;
    int sensitivity = 100; ///< Per cent.
    int deadZone = 15;     ///< Per cent of a stick's travel.
    bool selfLevelling = true;
    int rumble = 80; ///< Per cent.

    constexpr bool operator==(const Feel&) const = default;
};

/// From -1 to 1. Nothing within the dead zone, then a curve that rises from zero, gently at first.
[[nodiscard]] float stickResponse(float position, const Feel& feel);

enum class MouseFlight : std::uint8_t { Off, Seat1, Seat2, Seat3, Seat4 };
constexpr auto namesOf(MouseFlight) {
    return names("off", "seat_1", "seat_2", "seat_3", "seat_4");
}

/// Everything about the controls that a player can change.
struct Options {
    Bindings bindings = defaultBindings();
    std::array<Feel, flight::maxSeats> seats{};
    MouseFlight mouseFlight = MouseFlight::Off;

    [[nodiscard]] constexpr bool fliesByMouse(flight::SeatIndex seat) const {
        return static_cast<int>(mouseFlight) == seat + 1;
    }
    bool operator==(const Options&) const = default;
};

} // namespace twinwake::input
