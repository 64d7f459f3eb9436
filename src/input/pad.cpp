#include "twinwake/input/pad.hpp"

namespace twinwake::input {
namespace {

// The gap between the two keeps a trembling stick from pressing again and again.
constexpr float pressTravel = 0.55F;
constexpr float releaseTravel = 0.35F;

} // namespace

std::string_view labelOf(PadControl control, PadMake make) {
    // clang-format off
    static constexpr Table<PadMake, std::array<std::string_view, 12>> marked{{
        names("⬙", "⬗", "⬖", "⬘", "L1", "R1", "L2", "R2", "Select", "Start", "L3", "R3"),
        names("Ⓐ", "Ⓑ", "Ⓧ", "Ⓨ", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"),
        names("Ⓐ", "Ⓑ", "Ⓧ", "Ⓨ", "LB", "RB", "LT", "RT", "⧉", "☰", "LS", "RS"),
        names("✕", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3"),
        names("🅑", "🅐", "🅨", "🅧", "L", "R", "ZL", "ZR", "⊖", "⊕", "LS", "RS")}};
    static constexpr auto directions = names(
        "D-pad up", "D-pad down", "D-pad left", "D-pad right",
        "L stick up", "L stick down", "L stick left", "L stick right",
        "R stick up", "R stick down", "R stick left", "R stick right");
    // clang-format on
    constexpr auto firstDirection = static_cast<std::size_t>(PadControl::Up);
    static_assert(firstDirection + directions.size() == countOf<PadControl>);

    const auto index = static_cast<std::size_t>(control);
    return index < firstDirection ? marked[make][index] : directions[index - firstDirection];
}

void Pad::update(const PadReport& report) {
    const Flags<PadControl> before = held_;
    model_ = report.model;
    travel_ = report.travel;
    for (const PadControl control : every<PadControl>)
        held_.set(control, travel_[control] > (before.has(control) ? releaseTravel : pressTravel));
    pressed_ = held_.without(before);

    // Some devices that are not pads at all pass for one with a button that is always down.
    wantsLayout_ = !report.mapped && buttons_ && (report.raw.buttons & ~*buttons_).any();
    buttons_ = report.raw.buttons;
}

} // namespace twinwake::input
