#pragma once

#include "twinwake/input/input.hpp"

#include <memory>

namespace twinwake::platform {

/// The pads, through SDL's controller interface. One keeps its number for as long as it is plugged
/// in. They need no window.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Call once a frame. Without `focused`, pads come and go but nothing on them moves.
    void read(input::Snapshot& devices, bool focused);
    /// Call once a frame: motors stop by themselves if these cease to come.
    void carryOut(const input::PadOrders& orders);

private:
    struct Ports;
    std::unique_ptr<Ports> ports_;
};

} // namespace twinwake::platform
