#include "keyboard.hpp"

#if defined(__unix__)
#include <X11/XKBlib.h>
#include <xkbcommon/xkbcommon.h>

#include <stdexcept>

namespace twinwake::platform {
namespace {

constexpr unsigned firstKeyCode = 8;

/// An accent that waits for its letter types nothing, but is printed on the key.
char32_t characterOf(xkb_keysym_t symbol) {
    switch (symbol) {
    case XKB_KEY_dead_grave: return U'`';
    case XKB_KEY_dead_acute: return U'´';
    case XKB_KEY_dead_circumflex: return U'^';
    case XKB_KEY_dead_tilde: return U'~';
    case XKB_KEY_dead_diaeresis: return U'¨';
    default: return xkb_keysym_to_utf32(symbol);
    }
}

input::Keycaps keycapsOn(Display* display) {
    input::Keycaps keycaps;
    XkbStateRec state{};
    XkbGetState(display, XkbUseCoreKbd, &state);
    XkbDescPtr layout = XkbGetMap(display, XkbAllClientInfoMask, XkbUseCoreKbd);
    if (layout == nullptr) return keycaps;
    const auto symbolAt = [&](unsigned scanCode, unsigned modifiers) {
        unsigned used{};
        KeySym symbol{};
        XkbTranslateKeyCode(layout, static_cast<KeyCode>(scanCode + firstKeyCode),
                            XkbBuildCoreState(modifiers, state.group), &used, &symbol);
        return static_cast<xkb_keysym_t>(symbol);
    };
    for (unsigned scanCode = 0; scanCode < scanCodeLimit; ++scanCode) {
        const auto key = keyAt(scanCode);
        if (!key) continue;
        const xkb_keysym_t plain = symbolAt(scanCode, 0);
        keycaps[*key] = keycapOf({characterOf(plain), characterOf(symbolAt(scanCode, ShiftMask)),
                                  characterOf(xkb_keysym_to_upper(plain))});
    }
    XkbFreeKeyboard(layout, 0, True);
    return keycaps;
}

} // namespace

/// X11 sends a window's key events to every client that asks, so this is a second connection.
struct Keyboard::Listener {
    input::Snapshot& snapshot;
    std::unique_ptr<Display, decltype(&XCloseDisplay)> connection{XOpenDisplay(nullptr),
                                                                  XCloseDisplay};
};

Keyboard::Keyboard(sf::WindowHandle window, input::Snapshot& snapshot)
    : listener_{new Listener{snapshot}} {
    Display* display = listener_->connection.get();
    if (display == nullptr) throw std::runtime_error{"the display refused a second connection"};
    XSelectInput(display, window, KeyPressMask | KeyReleaseMask);
    XkbSetDetectableAutoRepeat(display, True, nullptr);
    constexpr unsigned newLayout = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display, XkbUseCoreKbd, newLayout, newLayout);
    XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                          XkbGroupStateMask);
    snapshot.keycaps = keycapsOn(display);
}

Keyboard::~Keyboard() = default;

void Keyboard::poll() {
    Display* display = listener_->connection.get();
    input::Snapshot& snapshot = listener_->snapshot;
    bool layoutChanged = false;
    while (XPending(display) > 0) {
        XEvent event{};
        XNextEvent(display, &event);
        if (event.type != KeyPress && event.type != KeyRelease)
            layoutChanged = true;
        else if (const auto key = keyAt(event.xkey.keycode - firstKeyCode))
            snapshot.set(*key, event.type == KeyPress);
    }
    if (layoutChanged) snapshot.keycaps = keycapsOn(display);
}

} // namespace twinwake::platform
#endif
