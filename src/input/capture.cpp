#include "twinwake/input/capture.hpp"

namespace twinwake::input {

std::optional<Binding> Capture::update(const Input& input) {
    if (!isPad(use_.scheme)) {
        for (const Key key : every<Key>)
            if (input.snapshot().pressed.has(key) && (use_.scheme != Scheme::Mouse || onMouse(key)))
                return key;
        return std::nullopt;
    }
    const BindingList shifts = use_.action == Action::Shift
                                   ? BindingList{}
                                   : input.options().bindings[use_.scheme][Action::Shift];
    for (std::size_t number = 0; number < maxPads; ++number) {
        const std::optional<Pad>& pad = input.pads()[number];
        if (!pad) continue;
        if (auto binding = fromPad(*pad, shifts, shiftsDown_[number])) return binding;
    }
    return std::nullopt;
}

std::optional<Binding> Capture::fromPad(const Pad& pad, const BindingList& shifts,
                                        std::optional<PadControl>& shiftDown) {
    std::optional<PadControl> other;
    for (const PadControl control : every<PadControl>) {
        if (!pad.pressed().has(control)) continue;
        const bool isShift = std::ranges::count(shifts, Binding{PadChord{control}}) != 0;
        (isShift ? shiftDown : other) = control;
    }
    if (other) return PadChord{*other, shiftDown.has_value()};
    if (shiftDown && !pad.held().has(*shiftDown)) return PadChord{*shiftDown};
    return std::nullopt;
}

} // namespace twinwake::input
