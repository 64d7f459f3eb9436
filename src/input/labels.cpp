#include "menu.hpp"
#include "twinwake/input/input.hpp"

#include <fmt/format.h>

namespace twinwake::input {
namespace {

PadMake makeOf(const Pads& pads, std::optional<Device> device) {
    if (!device || !device->isPad() || !pads[device->number]) return PadMake::Other;
    return pads[device->number]->model().make;
}

/// From the labels of up, left, down and right.
std::string fourWays(const std::array<std::string, 4>& ways) {
    std::string all = fmt::format("{} {} {} {}", ways[0], ways[1], ways[2], ways[3]);
    if (all == "Up Left Down Right") return "Arrows";
    for (const std::string_view part : {"L stick", "R stick", "D-pad"})
        if (all == fmt::format("{0} up {0} left {0} down {0} right", part))
            return std::string{part};
    const bool letters = std::ranges::all_of(ways, [](const std::string& label) {
        return std::ranges::count_if(label, [](char byte) { return (byte & 0xC0) != 0x80; }) == 1;
    });
    return letters ? ways[0] + ways[1] + ways[2] + ways[3] : all;
}

} // namespace

std::string_view labelOf(Key key, const Keycaps& keycaps) {
    static constexpr auto smallMarks =
        std::to_array<std::array<std::string_view, 2>>({{",", "Comma"},
                                                        {".", "Period"},
                                                        {";", "Semicolon"},
                                                        {":", "Colon"},
                                                        {"'", "Quote"},
                                                        {"`", "Grave"},
                                                        {"´", "Acute"},
                                                        {"-", "Minus"},
                                                        {"=", "Equals"},
                                                        {"/", "Slash"},
                                                        {"\\", "Backslash"}});
    for (const auto& [mark, name] : smallMarks)
        if (keycaps[key] == mark) return name;
    return keycaps[key].empty() ? nameOf(key) : std::string_view{keycaps[key]};
}

PadMake Input::makeFor(Scheme scheme) const {
    for (flight::SeatIndex seat = 0; seat < flight::maxSeats; ++seat) {
        const std::optional<Device> device = seating_.deviceOf(seat);
        if (scheme == padScheme(seat) && device && device->isPad()) return makeOf(pads_, device);
    }
    return makeOf(pads_, lastDevice_);
}

std::string Input::label(const Binding& binding, Scheme scheme, PadMake make) const {
    if (const Key* key = std::get_if<Key>(&binding))
        return std::string{labelOf(*key, snapshot_.keycaps)};
    const PadChord chord = std::get<PadChord>(binding);
    const std::string_view control = labelOf(chord.control, make);
    if (!chord.shifted) return std::string{control};
    const BindingList& shifts = options_.bindings[scheme][Action::Shift];
    return fmt::format(
        "{}+{}", shifts.empty() ? "Shift" : labelOf(std::get<PadChord>(shifts[0]).control, make),
        control);
}

std::string Input::label(const Binding& binding, Scheme scheme) const {
    return label(binding, scheme, makeFor(scheme));
}

std::string Input::label(Action action, Device device) const {
    Scheme scheme = seating_.schemeOf(device);
    if (!offers(scheme, action)) scheme = Scheme::Keyboard;
    const BindingList& list = options_.bindings[scheme][action];
    return list.empty() ? std::string{} : label(list[0], scheme, makeOf(pads_, device));
}

std::string Input::label(Action action, flight::SeatIndex seat) const {
    const BindingList& clicks = options_.bindings[Scheme::Mouse][action];
    if (options_.fliesByMouse(seat) && !clicks.empty()) return label(clicks[0], Scheme::Mouse);
    return label(action, seating_.deviceOf(seat).value_or(lastDevice_));
}

std::string Input::joinKeyLabel() const {
    const BindingList& list = options_.bindings[Scheme::RightKeys][Action::Fire];
    return list.empty() ? std::string{} : label(list[0], Scheme::RightKeys);
}

std::string Input::steeringLabel(Device device) const {
    if (const auto seat = seating_.seatOf(device); seat && options_.fliesByMouse(*seat))
        return "Mouse";
    return fourWays({label(Action::Dive, device), label(Action::RollLeft, device),
                     label(Action::Climb, device), label(Action::RollRight, device)});
}

std::string Input::menuSteeringLabel(Device device) const {
    return fourWays({label(MenuAction::Up, device), label(MenuAction::Left, device),
                     label(MenuAction::Down, device), label(MenuAction::Right, device)});
}

std::string Input::label(MenuAction action, Device device) const {
    return label(menuBinding(action, device), Scheme::Pad1, makeOf(pads_, device));
}

std::string Input::label(MenuAction action) const {
    if (lastDevice_.isPad()) return label(action, lastDevice_);
    return label(menuBinding(action, std::nullopt), Scheme::Keyboard);
}

std::string Input::nameOf(Device device) const {
    if (device.isPad()) return fmt::format("Pad {}", device.number + 1);
    if (seating_.schemeOf(device) == Scheme::Keyboard) return "Keyboard";
    return device == leftKeys ? "Left keys" : "Right keys";
}

} // namespace twinwake::input
