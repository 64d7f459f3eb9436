#pragma once

#include "twinwake/input/input.hpp"

namespace twinwake::input {

/// Waits for the press that will become a binding. On a pad that may be a chord, so the shift
/// button itself counts only once it has been let go with nothing else pressed.
class Capture {
public:
    explicit Capture(Use use) : use_{use} {}

    /// Call on each frame after the one that began the capture.
    [[nodiscard]] std::optional<Binding> update(const Input& input);

private:
    [[nodiscard]] static std::optional<Binding> fromPad(const Pad& pad, const BindingList& shifts,
                                                        std::optional<PadControl>& shiftDown);

    Use use_;
    std::array<std::optional<PadControl>, maxPads> shiftsDown_;
};

} // namespace twinwake::input
