#pragma once

#include "frame/context.hpp"
#include "support/files.hpp"

namespace twinwake::test {

/// The whole game with simulated devices and no window, at 60 frames a second.
struct Couch {
    static constexpr float frameSeconds = 1.F / 60;

    ScratchFolder folder;
    input::Snapshot devices;
    ui::App game;

    explicit Couch(const ui::Launch& launch = {});

    /// The last frame is also drawn.
    void frames(int count = 1);
    void wait(float secondsToWait) { frames(static_cast<int>(secondsToWait / frameSeconds)); }
    /// False if the screen had not come after that many seconds.
    bool waitFor(std::string_view screenName, float longest);

    void tap(input::Key key, int times = 1);

    /// An Xbox pad, as its driver on this system reports it.
    void plugIn(std::size_t pad);
    void unplug(std::size_t pad) { devices.pads[pad].reset(); }
    void push(std::size_t pad, input::PadControl control, float travel = 1);
    void tap(std::size_t pad, input::PadControl control, int times = 1);

    /// How many rows down the title's menu this one is.
    [[nodiscard]] int titleRow(std::string_view label);

    [[nodiscard]] std::string screen() const { return std::string{game.screenName()}; }
    template <class Kind>
    [[nodiscard]] Kind& top() {
        return dynamic_cast<Kind&>(game.context().screens.top());
    }
};

} // namespace twinwake::test
