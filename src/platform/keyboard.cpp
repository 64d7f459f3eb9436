#include "keyboard.hpp"

#include "twinwake/render/text.hpp"

#include <SFML/System/Utf.hpp>

#include <iterator>
#include <vector>

namespace twinwake::platform {

std::optional<input::Key> keyAt(unsigned scanCode) {
    using enum input::Key;
    // clang-format off
    static const std::vector<std::pair<unsigned, std::vector<input::Key>>> rows{
        {0x02, {Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
                Minus, Equals}},
        {0x10, {Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket}},
        {0x1E, {A, S, D, F, G, H, J, K, L, Semicolon, Quote, Grave}},
        {0x2B, {Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash}},
        {0x56, {Iso}}};
    // clang-format on
    for (const auto& [first, keys] : rows)
        if (scanCode >= first && scanCode - first < keys.size()) return keys[scanCode - first];
    return std::nullopt;
}

std::string keycapOf(KeyFaces faces) {
    // The French type their digits with shift, but know the keys by them all the same.
    const bool digit = faces.shifted >= U'0' && faces.shifted <= U'9';
    const char32_t face = digit || faces.shifted == faces.capital ? faces.shifted : faces.plain;
    std::string keycap;
    if (face > U' ' && render::canDraw(face)) sf::Utf8::encode(face, std::back_inserter(keycap));
    return keycap;
}

#if !defined(__unix__) && !defined(_WIN32)
struct Keyboard::Listener {};
Keyboard::Keyboard(sf::WindowHandle /*window*/, input::Snapshot& /*snapshot*/) {}
Keyboard::~Keyboard() = default;
void Keyboard::poll() {}
#endif

} // namespace twinwake::platform
