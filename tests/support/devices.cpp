#include "support/devices.hpp"

#include "twinwake/storage/settings.hpp"

namespace twinwake::test {

void plugIn(input::Snapshot& devices, std::size_t number, input::PadModel model) {
    devices.pads[number] = input::RawPad{model};
    for (const input::PadControl control : every<input::PadControl>)
        push(devices, number, control, 0);
}

void push(input::Snapshot& devices, std::size_t number, input::PadControl control, float travel) {
    using enum input::PadSource::Kind;
    input::RawPad& pad = devices.pads[number].value();
    const input::PadSource source =
        storage::builtInPadLayouts()[input::usualDrivers()[makeOf(pad.model)]][control];
    switch (source.kind) {
    case Button: pad.buttons[source.button] = travel > 0; break;
    case Positive: pad.axes[source.axis] = travel; break;
    case Negative: pad.axes[source.axis] = -travel; break;
    case Trigger: pad.axes[source.axis] = 2 * travel - 1; break;
    }
}

} // namespace twinwake::test
