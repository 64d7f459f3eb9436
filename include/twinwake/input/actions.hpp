#pragma once

#include "twinwake/base/names.hpp"

#include <cstdint>

namespace twinwake::input {

// clang-format off
/// Whatever a player can bind. While docked, the four views stand for launch, buy, sell and fit out.
enum class Action : std::uint8_t {
    // Each seat's own.
    Dive, Climb, RollLeft, RollRight, Faster, Slower, Fire,
    FireMissile, ArmMissile, DisarmMissile, Jammer, Flare,
    FrontView, RearView, LeftView, RightView, NextView,
    YawLeft, YawRight, Boost, Drift, Burn, Thrust, Hover,
    Shift, ///< Held on a pad, it gives other controls a second meaning.
    // Common to both halves of a keyboard.
    Jump, Crossing, Skip, HarbourPilot, Lifeboat, AccelerateTime,
    ShipScreens, ReachChart, LocalChart, SystemData, Market, Status, Inventory,
    Pause, ToggleLook, Fullscreen, DebugOverlay, ReloadPacks,
};
constexpr auto namesOf(Action) {
    return names(
        "dive", "climb", "roll_left", "roll_right", "faster", "slower", "fire",
        "fire_missile", "arm_missile", "disarm_missile", "jammer", "flare",
        "front_view", "rear_view", "left_view", "right_view", "next_view",
        "yaw_left", "yaw_right", "boost", "drift", "burn", "thrust", "hover",
        "shift",
        "jump", "crossing", "skip", "harbour_pilot", "lifeboat",
        "accelerate_time",
        "ship_screens", "reach_chart", "local_chart", "system_data", "market", "status",
        "inventory",
        "pause", "toggle_look", "fullscreen", "debug_overlay", "reload_packs");
}
// clang-format on
static_assert(every<Action>.back() == Action::ReloadPacks);

[[nodiscard]] constexpr bool isCommon(Action action) {
    return action >= Action::Jump;
}

/// A ship can be flown without these, so their defaults give way to whatever a player has chosen.
[[nodiscard]] constexpr bool isSpare(Action action) {
    return action >= Action::YawLeft && action <= Action::Burn;
}

/// "Fire missile", for the screen.
[[nodiscard]] std::string titleOf(Action action);

/// Menus have fixed controls, so that no rebinding can lock a player out of them.
enum class MenuAction : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Start,
    PreviousTab,
    NextTab,
    Extra1, ///< A screen's own uses: west, north and back on a pad.
    Extra2,
    Extra3,
};
constexpr auto namesOf(MenuAction) {
    return names("up", "down", "left", "right", "accept", "back", "start", "previous_tab",
                 "next_tab", "extra_1", "extra_2", "extra_3");
}

} // namespace twinwake::input
