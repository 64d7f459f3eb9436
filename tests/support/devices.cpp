#include "support/devices.hpp"

namespace twinwake::test {

void plugIn(input::Snapshot& devices, std::size_t number, input::PadModel model) {
    devices.pads[number] = input::PadReport{model, "Simulated pad", std::string(32, '0')};
}

void push(input::Snapshot& devices, std::size_t number, input::PadControl control, float travel) {
    auto& travels = devices.pads[number].value().travel;
    // A stick cannot be both ways at once.
    if (isStick(control))
        travels[static_cast<input::PadControl>(static_cast<unsigned>(control) ^ 1U)] = 0;
    travels[control] = isStick(control) || isTrigger(control) || travel == 0 ? travel : 1;
}

} // namespace twinwake::test
