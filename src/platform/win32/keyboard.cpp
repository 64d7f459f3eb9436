#include "keyboard.hpp"

#if defined(_WIN32)
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

namespace twinwake::platform {
namespace {

constexpr const wchar_t* listenerProperty = L"twinwake keyboard";

wchar_t typedBy(unsigned scanCode, bool shifted) {
    constexpr UINT keepDeadKeys = 4;
    std::array<BYTE, 256> held{};
    held[VK_SHIFT] = shifted ? 0x80 : 0;
    std::array<wchar_t, 8> typed{};
    const int count = ToUnicode(MapVirtualKeyW(scanCode, MAPVK_VSC_TO_VK), scanCode, held.data(),
                                typed.data(), static_cast<int>(typed.size()), keepDeadKeys);
    return count != 0 ? typed[0] : L'\0';
}

input::Keycaps currentKeycaps() {
    input::Keycaps keycaps;
    for (unsigned scanCode = 0; scanCode < scanCodeLimit; ++scanCode) {
        const auto key = keyAt(scanCode);
        if (!key) continue;
        const wchar_t plain = typedBy(scanCode, false);
        wchar_t capital = plain;
        CharUpperBuffW(&capital, 1);
        keycaps[*key] = keycapOf({plain, typedBy(scanCode, true), capital});
    }
    return keycaps;
}

} // namespace

/// Sees each message on its way to SFML's window procedure.
struct Keyboard::Listener {
    input::Snapshot& snapshot;
    HWND window{};
    LONG_PTR next{};

    void note(UINT message, LPARAM details) {
        const bool down = message == WM_KEYDOWN || message == WM_SYSKEYDOWN;
        const bool up = message == WM_KEYUP || message == WM_SYSKEYUP;
        // With the bit above it, which marks the keypad's and the media keys that share a code.
        const auto key = keyAt(HIWORD(details) & (KF_EXTENDED | 0xFFU));
        if (key && (down || up)) snapshot.set(*key, down);
        if (message == WM_INPUTLANGCHANGE) snapshot.keycaps = currentKeycaps();
    }

    static LRESULT CALLBACK receive(HWND to, UINT message, WPARAM word, LPARAM details) {
        auto* self = static_cast<Listener*>(GetPropW(to, listenerProperty));
        self->note(message, details);
        return CallWindowProcW(reinterpret_cast<WNDPROC>(self->next), to, message, word, details);
    }
};

Keyboard::Keyboard(sf::WindowHandle window, input::Snapshot& snapshot)
    : listener_{new Listener{snapshot, window}} {
    SetPropW(window, listenerProperty, listener_.get());
    listener_->next =
        SetWindowLongPtrW(window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(&Listener::receive));
    snapshot.keycaps = currentKeycaps();
}

Keyboard::~Keyboard() {
    SetWindowLongPtrW(listener_->window, GWLP_WNDPROC, listener_->next);
    RemovePropW(listener_->window, listenerProperty);
}

void Keyboard::poll() {} // The messages come as SFML takes them.

} // namespace twinwake::platform
#endif
