#include "own_display.hpp"
#include "twinwake/input/input.hpp"
#include "twinwake/platform/window.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstdlib>
#include <map>
#include <thread>

namespace twinwake::app {
namespace {

using input::Action;
using input::Key;

void shell(const std::string& command) {
    // NOLINTNEXTLINE(bugprone-command-processor): the commands are the literals below.
    REQUIRE_MESSAGE(std::system(command.c_str()) == 0, command);
}

/// X11's number for a place on a PC keyboard.
int keyCodeOf(Key key) {
    const std::string name{nameOf(key)};
    for (const auto& [first, row] : std::map<int, std::string>{
             {10, "1234567890"}, {24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM"}})
        if (name.size() == 1 && row.find(name) != std::string::npos)
            return first + static_cast<int>(row.find(name));
    if (key >= Key::F1 && key <= Key::F10)
        return 67 + static_cast<int>(key) - static_cast<int>(Key::F1);
    return std::map<std::string, int>{
        {"Esc", 9},     {"Minus", 20},  {"Equals", 21}, {"Backspace", 22}, {"Tab", 23},
        {"[", 34},      {"]", 35},      {"Enter", 36},  {"Semicolon", 47}, {"Quote", 48},
        {"Comma", 59},  {"Period", 60}, {"Slash", 61},  {"Space", 65},     {"F11", 95},
        {"F12", 96},    {"Up", 111},    {"Left", 113},  {"Right", 114},    {"Down", 116},
        {"Delete", 119}}
        .at(name);
}

struct Typists {
    platform::Window window{{.title = "Keys", .size = glm::ivec2{200, 100}}, {}};
    input::Input input;
    std::string typed;

    Typists() {
        input.seating().join(input::leftKeys);
        input.seating().join(input::rightKeys);
        shell("xdotool windowfocus --sync $(xdotool search --name '^Keys$')");
    }

    bool await(auto done) {
        for (int frame = 0; frame < 5000; ++frame) {
            input.update(window.poll(), 0);
            typed += input.snapshot().typed;
            if (done()) return true;
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        }
        return false;
    }

    /// Whether the key works the action, and then lets it go.
    bool works(Key key, Action action, flight::SeatIndex seat) {
        shell(fmt::format("xdotool key --delay 0 {:02}", keyCodeOf(key)));
        const bool worked = await([&] { return input.snapshot().pressed.any(); }) &&
                            input.pressed(action, seat) &&
                            (isCommon(action) || !input.pressed(action, seat == 0 ? 1 : 0));
        return worked && await([&] { return !input.snapshot().held.any(); });
    }

    void checkEveryDefault() {
        for (const flight::SeatIndex seat : std::array<flight::SeatIndex, 2>{0, 1}) {
            const input::Scheme half =
                seat == 0 ? input::Scheme::LeftKeys : input::Scheme::RightKeys;
            for (const Action action : every<Action>) {
                if (isCommon(action) && seat != 0) continue;
                for (const input::Binding& binding :
                     input.options()
                         .bindings[isCommon(action) ? input::Scheme::Keyboard : half][action])
                    CHECK_MESSAGE(works(std::get<Key>(binding), action, seat),
                                  input::spell(binding));
            }
        }
    }

    [[nodiscard]] std::string labels() const {
        std::string all = input.menuSteeringLabel(input::leftKeys);
        for (const Key key : {Key::Q, Key::Z, Key::M, Key::Period, Key::LeftBracket, Key::Digit1})
            all += " " + input.label(key, input::Scheme::Keyboard);
        return all;
    }
};

struct Layout {
    std::string name;
    std::string labels;
    std::string typedByW;
};

} // namespace

TEST_CASE("on a display of its own: keys by place" * doctest::skip()) {
    Typists typists;
    for (const Layout& layout :
         std::vector<Layout>{{"fr", "ZQSD A W Comma Colon ^ 1", "z"},
                             {"de", "WASD Q Y M Period Ü 1", "w"},
                             {"ru", "ЦФЫВ Й Я Ь Ю Х 1", "ц"},
                             {"us -variant dvorak", "Comma A O E Quote Semicolon M V Slash 1", ","},
                             {"us", "WASD Q Z M Period [ 1", "w"}}) {
        CAPTURE(layout.name);
        shell("setxkbmap -layout " + layout.name);
        typists.await([&] { return typists.labels() == layout.labels; });
        CHECK(typists.labels() == layout.labels);

        typists.typed.clear();
        shell(fmt::format("xdotool key {}", keyCodeOf(Key::W)));
        typists.await(
            [&] { return !typists.typed.empty() && !typists.input.snapshot().held.any(); });
        CHECK(typists.typed == layout.typedByW);
        typists.checkEveryDefault();
    }
}

TEST_CASE("under five layouts, every default key registers and is named as it is printed") {
    test::onADisplayOfItsOwn("keys");
}

} // namespace twinwake::app
