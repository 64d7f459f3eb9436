#include "harness.hpp"

#include "support/devices.hpp"
#include "title/entries.hpp"

namespace twinwake::test {

Harness::Harness(const ui::Launch& launch) : game{library, launch} {
    if (!launch.network) game.services().network = network.machine(1);
    frames();
}

void Harness::frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
        game.update(devices, frameSeconds);
        static_cast<void>(game.takeSounds(frameSeconds));
        devices.nextFrame();
    }
    game.draw(picture);
}

bool Harness::waitFor(std::string_view screenName, float longest) {
    constexpr int stride = 12;
    const auto strides = static_cast<int>(longest / frameSeconds) / stride;
    for (int i = 0; i < strides && screen() != screenName; ++i)
        frames(stride);
    return screen() == screenName;
}

void Harness::tap(input::Key key, int times) {
    for (int i = 0; i < times; ++i) {
        devices.press(key);
        frames();
        devices.release(key);
        frames();
    }
}

void Harness::plugIn(std::size_t pad) {
    test::plugIn(devices, pad);
    frames();
}

void Harness::push(std::size_t pad, input::PadControl control, float travel) {
    test::push(devices, pad, control, travel);
}

void Harness::tap(std::size_t pad, input::PadControl control, int times) {
    for (int i = 0; i < 2 * times; ++i) {
        push(pad, control, i % 2 == 0 ? 1 : 0);
        frames();
    }
}

void Harness::install(const std::string& id, const std::string& toml) {
    folder.write("packs/" + id + "/pack.toml",
                 "version = 1\nid = \"" + id + "\"\ntitle = \"A pack\"\n" + toml);
    game.services().resources.reload();
}

int Harness::titleRow(std::string_view label) {
    const ui::MenuRows rows = ui::titleRows(game.frame(), game.services());
    return static_cast<int>(std::ranges::find(rows, label, &ui::MenuRow::label) - rows.begin());
}

} // namespace twinwake::test
