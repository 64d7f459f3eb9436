#include "couch.hpp"

namespace elite::test {

Couch::Couch(const ui::Launch& launch) : game{{folder.path()}, launch} {
    frames();
}

void Couch::frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
        game.update(devices, frameSeconds);
        static_cast<void>(game.takeSounds(frameSeconds));
        devices.nextFrame();
    }
    static_cast<void>(game.draw());
}

bool Couch::waitFor(std::string_view screenName, float longest) {
    constexpr int stride = 12;
    const auto strides = static_cast<int>(longest / frameSeconds) / stride;
    for (int i = 0; i < strides && screen() != screenName; ++i)
        frames(stride);
    return screen() == screenName;
}

void Couch::tap(input::Key key, int times) {
    for (int i = 0; i < times; ++i) {
        devices.press(key);
        frames();
        devices.release(key);
        frames();
    }
}

void Couch::plugIn(std::size_t pad) {
    devices.pads[pad] = input::RawPad{.model = {input::PadModel::microsoft, 1}};
    for (std::size_t control = 0; control < countOf<input::PadControl>; ++control)
        push(pad, every<input::PadControl>[control], 0);
    frames();
}

void Couch::push(std::size_t pad, input::PadControl control, float travel) {
    const input::PadDriver driver = game.settings().controls.drivers[input::PadMake::Xbox];
    const input::PadSource source = storage::builtInPadLayouts()[driver][control];
    input::RawPad& raw = *devices.pads[pad];
    switch (source.kind) {
    case input::PadSource::Kind::Button: raw.buttons[source.button] = travel > 0; break;
    case input::PadSource::Kind::Positive: raw.axes[source.axis] = travel; break;
    case input::PadSource::Kind::Negative: raw.axes[source.axis] = -travel; break;
    case input::PadSource::Kind::Trigger: raw.axes[source.axis] = travel * 2 - 1; break;
    }
}

void Couch::tap(std::size_t pad, input::PadControl control, int times) {
    for (int i = 0; i < 2 * times; ++i) {
        push(pad, control, i % 2 == 0 ? 1 : 0);
        frames();
    }
}

} // namespace elite::test
