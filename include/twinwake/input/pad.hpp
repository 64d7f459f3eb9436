#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/base/names.hpp"

#include <bitset>

namespace twinwake::input {

inline constexpr std::size_t maxPads = 8;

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

[[nodiscard]] constexpr bool isStick(PadControl control) {
    return control >= PadControl::LeftStickUp;
}
[[nodiscard]] constexpr bool isTrigger(PadControl control) {
    return control == PadControl::LeftTrigger || control == PadControl::RightTrigger;
}

/// Whose markings a pad carries.
enum class PadMake : std::uint8_t { Other, Xbox360, Xbox, PlayStation, Nintendo };
constexpr auto namesOf(PadMake) {
    return names("other", "xbox_360", "xbox", "playstation", "nintendo");
}

/// What is printed on the control: "Ⓐ", "✕" or "ZL". For another make, a picture of its place.
[[nodiscard]] std::string_view labelOf(PadControl control, PadMake make);

/// All that tells one pad from another. Two of one model look alike, unless they give serial
/// numbers.
struct PadModel {
    PadMake make{};
    std::size_t id{};

    constexpr bool operator==(const PadModel&) const = default;
};

/// A pad as its driver numbers things. A PadLayout says which is which.
struct RawPad {
    FixedList<float, 16> axes; ///< From -1 to 1.
    std::bitset<128> buttons;
    FixedList<std::uint8_t, 4> hats; ///< A bit for each of up, right, down and left.
};

/// One pad in one frame.
struct PadReport {
    PadModel model;
    std::string name;
    std::string guid;   ///< SDL's name for the model, under which a layout is stored.
    bool mapped = true; ///< If not, nobody knows which control is which, and only `raw` moves.
    Table<PadControl, float> travel; ///< From 0 to 1, before any dead zone.
    RawPad raw;
};

/// One pad, followed from frame to frame.
class Pad {
public:
    void update(const PadReport& report);

    [[nodiscard]] PadModel model() const { return model_; }
    /// From 0 to 1, before any dead zone.
    [[nodiscard]] float travel(PadControl control) const { return travel_[control]; }
    [[nodiscard]] Flags<PadControl> held() const { return held_; }
    [[nodiscard]] Flags<PadControl> pressed() const { return pressed_; }
    /// It has no layout, and someone has just pressed one of its buttons.
    [[nodiscard]] bool wantsLayout() const { return wantsLayout_; }

private:
    PadModel model_;
    Table<PadControl, float> travel_;
    Flags<PadControl> held_;
    Flags<PadControl> pressed_;
    std::optional<decltype(RawPad::buttons)> buttons_;
    bool wantsLayout_{};
};

} // namespace twinwake::input
