#pragma once

#include "twinwake/input/snapshot.hpp"

namespace twinwake::input {

// clang-format off
/// A part of a pad, by where it is. Each direction of a stick counts as one.
enum class PadControl : std::uint8_t {
    South, East, West, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger,
    Back, Start, LeftStickClick, RightStickClick, Up, Down, Left, Right,
    LeftStickUp, LeftStickDown, LeftStickLeft, LeftStickRight,
    RightStickUp, RightStickDown, RightStickLeft, RightStickRight,
};
constexpr auto namesOf(PadControl) {
    return names(
        "south", "east", "west", "north", "left_bumper", "right_bumper", "left_trigger",
        "right_trigger", "back", "start", "left_stick_click", "right_stick_click",
        "up", "down", "left", "right",
        "left_stick_up", "left_stick_down", "left_stick_left", "left_stick_right",
        "right_stick_up", "right_stick_down", "right_stick_left", "right_stick_right");
}
// clang-format on

enum class PadMake : std::uint8_t { Xbox, PlayStation, Other };
constexpr auto namesOf(PadMake) {
    return names("xbox", "playstation", "other");
}

[[nodiscard]] constexpr PadMake makeOf(PadModel model) {
    if (model.vendor == PadModel::microsoft) return PadMake::Xbox;
    return model.vendor == PadModel::sony ? PadMake::PlayStation : PadMake::Other;
}

/// What is printed on the control: "A" or "Cross".
[[nodiscard]] std::string_view labelOf(PadControl control, PadMake make);

/// Where a driver reports one control.
struct PadSource {
    enum class Kind : std::uint8_t {
        Button,
        Positive, ///< Half of an axis that rests in the middle.
        Negative,
        Trigger, ///< The whole of an axis that rests at -1.
    };

    Kind kind{};
    std::uint8_t button{};
    RawAxis axis{};

    constexpr bool operator==(const PadSource&) const = default;
};

using PadLayout = Table<PadControl, PadSource>;

/// The sections of assets/pads.toml.
enum class PadDriver : std::uint8_t {
    XboxLinux,
    XboxWindows,
    XboxBluetooth,
    PlayStationLinux,
    PlayStationWindows
};
constexpr auto namesOf(PadDriver) {
    return names("Xbox Linux", "Xbox Windows", "Xbox Bluetooth", "PlayStation Linux",
                 "PlayStation Windows");
}

using PadLayouts = Table<PadDriver, PadLayout>;

/// What each make of pad most likely uses on this operating system.
[[nodiscard]] Table<PadMake, PadDriver> usualDrivers();

/// One pad, read through its layout from frame to frame.
class Pad {
public:
    void update(const RawPad& raw, const PadLayout& layout);

    [[nodiscard]] PadModel model() const { return model_; }
    /// From 0 to 1, before any dead zone.
    [[nodiscard]] float travel(PadControl control) const { return travel_[control]; }
    [[nodiscard]] Flags<PadControl> held() const { return held_; }
    [[nodiscard]] Flags<PadControl> pressed() const { return pressed_; }

private:
    PadModel model_;
    Table<PadControl, float> travel_;
    Flags<PadControl> held_;
    Flags<PadControl> pressed_;
    Flags<PadControl> seenAtRest_;
};

} // namespace twinwake::input
