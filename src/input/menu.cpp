#include "menu.hpp"

namespace twinwake::input {
namespace {

struct MenuControls {
    Key left{};
    Key right{};
    PadControl pad{};
};

constexpr Table<MenuAction, MenuControls> menuControls{{{
    {Key::W, Key::Up, PadControl::Up},
    {Key::S, Key::Down, PadControl::Down},
    {Key::A, Key::Left, PadControl::Left},
    {Key::D, Key::Right, PadControl::Right},
    {Key::Space, Key::Enter, PadControl::South},
    {Key::Escape, Key::Backspace, PadControl::East},
    {Key::G, Key::P, PadControl::Start},
    {Key::Q, Key::Comma, PadControl::LeftBumper},
    {Key::E, Key::Period, PadControl::RightBumper},
    {Key::F, Key::M, PadControl::West},
    {Key::R, Key::K, PadControl::North},
    {Key::X, Key::L, PadControl::Back},
}}};

constexpr std::array menuStick{PadControl::LeftStickUp, PadControl::LeftStickDown,
                               PadControl::LeftStickLeft, PadControl::LeftStickRight};

constexpr float firstRepeatSeconds = 0.35F;
constexpr float nextRepeatSeconds = 0.08F;

constexpr bool isDirection(MenuAction action) {
    return action <= MenuAction::Right;
}

} // namespace

void MenuReader::update(const Snapshot& snapshot, const Pads& pads, std::bitset<maxPads> spent,
                        float elapsedSeconds) {
    events_.clear();
    held_ = {};
    for (const MenuAction action : every<MenuAction>) {
        const MenuControls& controls = menuControls[action];
        for (const auto& [key, half] :
             {std::pair{controls.left, leftKeys}, std::pair{controls.right, rightKeys}})
            note({.action = action, .device = half, .editsText = editsText(key)},
                 snapshot.pressed.has(key), snapshot.held.has(key));

        const PadControl stick =
            isDirection(action) ? menuStick[static_cast<std::size_t>(action)] : controls.pad;
        const auto either = [&](Flags<PadControl> set) {
            return set.has(controls.pad) || set.has(stick);
        };
        for (std::size_t number = 0; number < maxPads; ++number) {
            const bool live = pads[number] && !spent[number];
            note({action, padDevice(number)}, live && either(pads[number]->pressed()),
                 live && either(pads[number]->held()));
        }
    }
    repeat(elapsedSeconds);
}

void MenuReader::note(MenuEvent event, bool pressed, bool held) {
    if (held) held_.set(event.action);
    if (pressed) events_.push_back(event);
    // A device repeats only its latest direction, and any other press ends that.
    std::erase_if(repeats_, [&](const Repeat& other) {
        return other.event.device == event.device &&
               (pressed || (!held && other.event.action == event.action));
    });
    if (pressed && held && isDirection(event.action)) repeats_.push_back({event});
}

void MenuReader::repeat(float elapsedSeconds) {
    for (Repeat& held : repeats_) {
        if (!held.event.repeat) {
            held.event.repeat = true;
            held.waitSeconds = firstRepeatSeconds;
            continue;
        }
        held.waitSeconds -= elapsedSeconds;
        if (held.waitSeconds > 0) continue;
        held.waitSeconds = nextRepeatSeconds;
        events_.push_back(held.event);
    }
}

Binding menuBinding(MenuAction action, std::optional<Device> device) {
    const MenuControls& controls = menuControls[action];
    if (!device) return action <= MenuAction::Accept ? controls.right : controls.left;
    if (device->isPad()) return PadChord{controls.pad};
    return device == leftKeys ? controls.left : controls.right;
}

} // namespace twinwake::input
