#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/base/names.hpp"
#include "twinwake/input/pad.hpp"

#include <bitset>

namespace twinwake::input {

// clang-format off
/// A place on the keyboard, named as on a US one. `Iso` is the extra key beside the left shift.
/// The mouse's buttons are keys too, so that they bind like any other.
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    NumpadPlus, NumpadMinus, NumpadTimes, NumpadDivide,
    Comma, Period, Slash, Semicolon, Quote, LeftBracket, RightBracket, Backslash, Minus, Equals,
    Grave, Iso, Space, Backspace,
    Enter, Escape, Tab, Up, Down, Left, Right, Insert, Delete, Home, End, PageUp, PageDown,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
    MouseLeft, MouseRight, MouseMiddle, MouseBack, MouseForward,
};
/// For files, and for the screen where a key has no other marking.
constexpr auto namesOf(Key) {
    return names(
        "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
        "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
        "Num 0", "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9",
        "Num plus", "Num minus", "Num times", "Num divide",
        "Comma", "Period", "Slash", "Semicolon", "Quote", "[", "]", "Backslash", "Minus", "Equals",
        "Grave", "ISO", "Space", "Backspace",
        "Enter", "Esc", "Tab", "Up", "Down", "Left", "Right", "Insert", "Delete", "Home", "End",
        "Page up", "Page down",
        "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
        "Left shift", "Right shift", "Left ctrl", "Right ctrl", "Left alt", "Right alt",
        "Left click", "Right click", "Middle click", "Mouse 4", "Mouse 5");
}
// clang-format on
static_assert(every<Key>.back() == Key::MouseForward);

/// Whether a text field has its own use for the key.
[[nodiscard]] constexpr bool editsText(Key key) {
    return key <= Key::Backspace;
}

/// Whether what is printed on the key differs from one country's keyboard to another's.
[[nodiscard]] constexpr bool variesByLayout(Key key) {
    return key <= Key::Digit9 || (key >= Key::Comma && key <= Key::Iso);
}

/// The character on each key that varies, in UTF-8: on a French keyboard, W says "Z". Empty where
/// the window cannot tell.
using Keycaps = Table<Key, std::string>;

/// For a hint. A mark that is too small to read is spelt out: "Comma".
[[nodiscard]] std::string_view labelOf(Key key, const Keycaps& keycaps);

[[nodiscard]] constexpr bool onMouse(Key key) {
    return key >= Key::MouseLeft;
}

class KeySet {
public:
    [[nodiscard]] bool has(Key key) const { return bits_[static_cast<std::size_t>(key)]; }
    [[nodiscard]] bool any() const { return bits_.any(); }
    void set(Key key, bool on = true) { bits_[static_cast<std::size_t>(key)] = on; }

private:
    std::bitset<countOf<Key>> bits_;
};

/// Window pixels, from the top left.
struct Pixel {
    float x{}, y{};

    constexpr bool operator==(const Pixel&) const = default;
};

struct Mouse {
    std::optional<Pixel> position; ///< Nothing until it has been over the window.
    bool moved{};
    float wheel{}; ///< Notches this frame; positive is away from the player.
};

/// The state of every device for one frame, filled in by the window or by a test.
struct Snapshot {
    KeySet held;
    KeySet pressed;    ///< Went down this frame, even if already up again.
    KeySet repeated;   ///< As `pressed`, plus the keyboard's own repeats: for editing text.
    std::string typed; ///< UTF-8, without control characters.
    Mouse mouse;
    std::array<std::optional<PadReport>, maxPads> pads;
    Pixel windowSize{1280, 720};
    bool focusLost{};
    Keycaps keycaps;

    void press(Key key) {
        if (!held.has(key)) pressed.set(key);
        held.set(key);
        repeated.set(key);
    }
    void release(Key key) { held.set(key, false); }
    void set(Key key, bool down) { down ? press(key) : release(key); }
    void moveMouse(Pixel to) {
        mouse.position = to;
        mouse.moved = true;
    }
    /// A key let go in another window is never reported, so all count as let go now.
    void loseFocus() {
        held = {};
        focusLost = true;
    }
    /// Forgets what happened during the last frame, and keeps what is held.
    void nextFrame() {
        pressed = repeated = {};
        typed.clear();
        mouse = {mouse.position};
        focusLost = false;
    }
};

} // namespace twinwake::input
