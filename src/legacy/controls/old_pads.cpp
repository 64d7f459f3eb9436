#include "controls/old_controls.hpp"
#include "controls/old_file.hpp"
#include "twinwake/base/text.hpp"

namespace twinwake::legacy {
namespace {

using input::PadControl;
using input::PadSource;

/// In SFML's numbering. What [all] says holds wherever a layout does not say otherwise.
constexpr std::string_view shippedLayouts = R"(
[all]
south = "button 0"
east = "button 1"
west = "button 2"
north = "button 3"
left_bumper = "button 4"
right_bumper = "button 5"
left_trigger = "trigger Z"
right_trigger = "trigger R"
back = "button 6"
start = "button 7"
up = "-PovY"
down = "+PovY"
left = "-PovX"
right = "+PovX"
left_stick_up = "-Y"
left_stick_down = "+Y"
left_stick_left = "-X"
left_stick_right = "+X"
right_stick_up = "-V"
right_stick_down = "+V"
right_stick_left = "-U"
right_stick_right = "+U"

[xbox_linux]
left_stick_click = "button 9"
right_stick_click = "button 10"

[xbox_windows]
left_trigger = "+Z"
right_trigger = "-Z"
left_stick_click = "button 8"
right_stick_click = "button 9"
up = "+PovY"
down = "-PovY"

[xbox_bluetooth]
west = "button 3"
north = "button 4"
left_bumper = "button 6"
right_bumper = "button 7"
left_trigger = "button 8"
right_trigger = "button 9"
back = "button 10"
start = "button 11"
left_stick_click = "button 13"
right_stick_click = "button 14"
right_stick_up = "-R"
right_stick_down = "+R"
right_stick_left = "-Z"
right_stick_right = "+Z"

[playstation_linux]
west = "button 3"
north = "button 2"
back = "button 8"
start = "button 9"
left_stick_click = "button 11"
right_stick_click = "button 12"

[playstation_windows]
south = "button 1"
east = "button 2"
west = "button 0"
left_trigger = "button 6"
right_trigger = "button 7"
back = "button 8"
start = "button 9"
left_stick_click = "button 10"
right_stick_click = "button 11"
up = "+PovY"
down = "-PovY"
right_stick_up = "-R"
right_stick_down = "+R"
right_stick_left = "-Z"
right_stick_right = "+Z"
)";

constexpr auto oldDrivers = names("xbox_linux", "xbox_windows", "xbox_bluetooth",
                                  "playstation_linux", "playstation_windows");

/// SDL counts the axes that a pad has in Linux's order, which is SFML's X, Y, Z, U, V and R. Pads
/// with fewer than six lack U and V first.
std::optional<std::size_t> axisNumbered(char letter, std::size_t axes) {
    const std::string_view order = axes < 4    ? "xyz"
                                   : axes == 4 ? "xyzr"
                                   : axes == 5 ? "xyzur"
                                               : "xyzuvr";
    const std::size_t index = order.find(letter);
    return index < axes ? std::optional{index} : std::nullopt;
}

/// "button 3", "+X", "-PovY" or "trigger Z". Nothing for an axis that the pad lacks.
std::optional<PadSource> oldSourceOf(const TomlValue& value, const input::RawPad& pad) {
    using Kind = PadSource::Kind;
    for (std::size_t button = 0; button < 32; ++button)
        if (sameName(value.text(), "button " + std::to_string(button)))
            return PadSource{Kind::Button, button};
    const std::string text = lowerCase(trimmed(value.text()));
    for (const auto& [name, bit] :
         {std::pair{"-povy", 1U}, {"+povx", 2U}, {"+povy", 4U}, {"-povx", 8U}})
        if (text == name) return PadSource{Kind::Hat, 0, bit};
    for (const auto& [prefix, kind] :
         {std::pair{"+", Kind::Positive}, {"-", Kind::Negative}, {"trigger ", Kind::Rising}}) {
        for (const char letter : std::string_view{"xyzuvr"}) {
            if (text != std::string{prefix} + letter) continue;
            const auto axis = axisNumbered(letter, pad.axes.size());
            return axis ? std::optional{PadSource{kind, *axis}} : std::nullopt;
        }
    }
    throw value.error(R"(must be such as "button 3", "+X", "-PovY" or "trigger Z")");
}

/// Once the settings have been written again they no longer say, and it is the one that was edited.
std::string_view chosenDriver(const std::optional<TomlValue>& settings,
                              const std::optional<TomlValue>& changes) {
    const auto chosen = entryIn(settings, "devices", "other_layout");
    for (const std::string_view driver : oldDrivers)
        if (chosen ? sameName(chosen->text(), driver) : changes && changes->find(driver))
            return driver;
    return oldDrivers[0];
}

} // namespace

std::optional<input::PadLayout> oldPadLayout(const storage::DataFolder& data,
                                             const input::RawPad& pad) {
    const std::optional<TomlValue> changes = salvagedIfThere(data.root / "pads.toml");
    const std::string_view driver = chosenDriver(salvagedIfThere(data.settings()), changes);
    if (!changes && driver == oldDrivers[0]) return std::nullopt;

    input::PadLayout layout;
    for (const auto& file : {std::optional{TomlValue::parse(shippedLayouts, "pads.toml")}, changes})
        for (const std::string_view section : {std::string_view{"all"}, driver})
            for (const PadControl control : every<PadControl>)
                if (const auto value = entryIn(file, section, nameOf(control)))
                    layout[control] = oldSourceOf(*value, pad);
    return layout;
}

} // namespace twinwake::legacy
