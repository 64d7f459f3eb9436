#pragma once

#include "twinwake/input/input.hpp"

namespace twinwake::ui {

/// For what cannot be undone, on a key that has other uses in menus: it must be held for a moment.
class SafetyCatch {
public:
    void press(input::Action control) {
        control_ = control;
        left_ = seconds(3) / 4;
    }

    /// Once a tick. Gives the control, once, when `seat` has held it for long enough.
    [[nodiscard]] std::optional<input::Action> step(const input::Input& input,
                                                    flight::SeatIndex seat) {
        if (!input.held(control_, seat)) left_ = {};
        if (left_ == Ticks{}) return std::nullopt;
        countDown(left_);
        return left_ == Ticks{} ? std::optional{control_} : std::nullopt;
    }

private:
    input::Action control_{};
    Ticks left_;
};

} // namespace twinwake::ui
