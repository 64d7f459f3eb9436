#include "twinwake/input/pad.hpp"

namespace twinwake::input {
namespace {

// The gap between the two keeps a trembling stick from pressing again and again.
constexpr float pressTravel = 0.55F;
constexpr float releaseTravel = 0.35F;

float travelOf(const RawPad& raw, PadSource source) {
    using enum PadSource::Kind;
    if (source.kind == Button) return raw.buttons[source.button] ? 1.0F : 0.0F;
    const std::optional<float> position = raw.axes[source.axis];
    if (!position) return 0;
    if (source.kind == Trigger) return std::clamp((*position + 1) / 2, 0.0F, 1.0F);
    return std::clamp(source.kind == Positive ? *position : -*position, 0.0F, 1.0F);
}

} // namespace

std::string_view labelOf(PadControl control, PadMake make) {
    constexpr auto xbox = names("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start");
    constexpr auto playStation =
        names("Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "Share", "Options");
    constexpr auto common = names("L3", "R3", "D-pad up", "D-pad down", "D-pad left", "D-pad right",
                                  "L stick up", "L stick down", "L stick left", "L stick right",
                                  "R stick up", "R stick down", "R stick left", "R stick right");
    static_assert(xbox.size() + common.size() == countOf<PadControl>);

    const auto index = static_cast<std::size_t>(control);
    if (index >= xbox.size()) return common[index - xbox.size()];
    return make == PadMake::PlayStation ? playStation[index] : xbox[index];
}

Table<PadMake, PadDriver> usualDrivers() {
    using enum PadDriver;
#ifdef __linux__
    return {{XboxLinux, PlayStationLinux, XboxLinux}};
#else
    return {{XboxWindows, PlayStationWindows, XboxWindows}};
#endif
}

void Pad::update(const RawPad& raw, const PadLayout& layout) {
    const Flags<PadControl> before = held_;
    model_ = raw.model;
    for (const PadControl control : every<PadControl>) {
        const PadSource source = layout[control];
        float travel = travelOf(raw, source);
        // Until first moved, a trigger can read as the middle of its axis: half pulled.
        if (travel < releaseTravel) seenAtRest_.set(control);
        if (source.kind == PadSource::Kind::Trigger && !seenAtRest_.has(control)) travel = 0;
        travel_[control] = travel;
        held_.set(control, travel > (before.has(control) ? releaseTravel : pressTravel));
    }
    pressed_ = held_.without(before);
}

} // namespace twinwake::input
