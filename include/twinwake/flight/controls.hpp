#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/base/fields.hpp"
#include "twinwake/base/names.hpp"
#include "twinwake/math/quantity.hpp"

namespace twinwake::flight {

inline constexpr std::size_t maxSeats = 4;

/// A place in the list of seats, from 0. Players see it counted from 1.
using SeatIndex = std::uint8_t;
inline constexpr Limits seatLimits{0, maxSeats - 1};
inline constexpr Limits teamLimits{0, maxSeats};

/// From -fullDeflection to fullDeflection.
using Deflection = std::int8_t;
inline constexpr Deflection fullDeflection = 127;
inline constexpr Limits deflectionLimits{INT8_MIN, INT8_MAX};
/// From here, the throttle asks for a boost at top speed, or for a drift in a hard turn.
inline constexpr Deflection hardOver = 120;

inline constexpr std::uint8_t fullAimHelp = 100;

/// Recordings store these by position: add new ones at the end.
enum class Button : std::uint8_t {
    Fire,
    ArmMissile,
    FireMissile, ///< Arms a missile if none is armed, so that one button can do both.
    DisarmMissile,
    Jammer, ///< Under rules with wakes it burns, unless a jammer has a missile to stop.
    FrontView,
    RearView,
    LeftView,
    RightView,
    NextView,
    Flare,
    Thrust,
    Hover,
    FirstOffer, ///< These three answer a choice that a game puts to a seat.
    SecondOffer,
    ThirdOffer,
    Boost, ///< These three ask outright for what the throttle and the jammer's key also give.
    Drift,
    Burn,
};
constexpr auto namesOf(Button) {
    return names("fire", "arm_missile", "fire_missile", "disarm_missile", "jammer", "front_view",
                 "rear_view", "left_view", "right_view", "next_view", "flare", "thrust", "hover",
                 "first_offer", "second_offer", "third_offer", "boost", "drift", "burn");
}
using Buttons = Flags<Button>;

/// What one seat asks of its ship for one tick. Keys, pads, computer pilots and recordings all
/// come down to this. Buttons say what is held; the core works out what was newly pressed.
struct Controls {
    Deflection roll{};      ///< Positive is right.
    Deflection pitch{};     ///< Positive is climb.
    Deflection throttle{};  ///< Positive is faster.
    Deflection leanRight{}; ///< The attitude wanted over a planet's surface.
    Deflection leanAhead{};
    Buttons buttons;
    Deflection yaw{}; ///< Positive is right.

    // A seat's settings go with its controls, so that whatever carries those carries these.
    /// `roll` turns the nose sideways, as `pitch` does up and down. Only where ships can yaw.
    bool simpleSteering{};
    std::uint8_t aimHelp{}; ///< Per cent of the most that the rules allow.

    constexpr bool operator==(const Controls&) const = default;

    static constexpr void fields(auto& field) {
        field("roll", &Controls::roll, deflectionLimits);
        field("pitch", &Controls::pitch, deflectionLimits);
        field("throttle", &Controls::throttle, deflectionLimits);
        field("lean_right", &Controls::leanRight, deflectionLimits);
        field("lean_ahead", &Controls::leanAhead, deflectionLimits);
        field("buttons", &Controls::buttons);
        field("yaw", &Controls::yaw, deflectionLimits);
        field("simple_steering", &Controls::simpleSteering);
        field("aim_help", &Controls::aimHelp);
    }
};

/// Every seat's controls for one tick.
using SeatControls = std::array<Controls, maxSeats>;

/// The deflection nearest to a share of full travel.
[[nodiscard]] constexpr Deflection deflectionOf(Ratio travel) {
    const std::int64_t scaled =
        std::int64_t{std::clamp(travel, -unity, unity).raw} * fullDeflection;
    const std::int64_t half = Ratio::rawPerUnit / 2;
    return static_cast<Deflection>((scaled + (scaled < 0 ? -half : half)) / Ratio::rawPerUnit);
}

} // namespace twinwake::flight
