#pragma once

#include "support/devices.hpp"
#include "twinwake/input/input.hpp"

namespace twinwake::input {

/// Simulated devices in front of a real Input. Each change takes one frame.
struct InputHarness {
    static constexpr float frameSeconds = 1.0F / 60;

    Snapshot devices;
    Input input;

    void frame() {
        input.update(devices, frameSeconds);
        devices.nextFrame();
    }
    void press(Key key) {
        devices.press(key);
        frame();
    }
    void release(Key key) {
        devices.release(key);
        frame();
    }
    /// Down and up again between two frames.
    void tap(Key key) {
        devices.press(key);
        release(key);
    }
    void plugIn(std::size_t number, PadModel model = test::xboxPad) {
        test::plugIn(devices, number, model);
        frame();
    }
    void unplug(std::size_t number) {
        devices.pads[number].reset();
        frame();
    }
    void push(std::size_t number, PadControl control, float travel = 1) {
        test::push(devices, number, control, travel);
        frame();
    }
    template <class Change>
    void change(Change change) {
        Options options = input.options();
        change(options);
        input.setOptions(options);
    }
    /// The first seat's controls on the last of so many ticks.
    flight::Controls after(int ticks) {
        for (; ticks > 1; --ticks)
            static_cast<void>(input.tick());
        return input.tick()[0];
    }
};

} // namespace twinwake::input
