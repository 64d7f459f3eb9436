#pragma once

#include "twinwake/input/input.hpp"

namespace twinwake::input {

/// Turns every device's presses into menu actions, and repeats a direction while it is held.
class MenuReader {
public:
    /// `spent` are the pads whose presses this frame have been used for something else.
    void update(const Snapshot& snapshot, const Pads& pads, std::bitset<maxPads> spent,
                float elapsedSeconds);

    [[nodiscard]] std::span<const MenuEvent> events() const { return events_; }
    [[nodiscard]] bool held(MenuAction action) const { return held_.has(action); }

private:
    struct Repeat {
        MenuEvent event;
        float waitSeconds{};
    };

    void note(MenuEvent event, bool pressed, bool held);
    void repeat(float elapsedSeconds);

    std::vector<MenuEvent> events_;
    std::vector<Repeat> repeats_;
    Flags<MenuAction> held_;
};

/// The key or control that a hint should name. With no device, the keyboard as a whole.
[[nodiscard]] Binding menuBinding(MenuAction action, std::optional<Device> device);

} // namespace twinwake::input
