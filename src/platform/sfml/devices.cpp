#include "sfml/devices.hpp"

#include "keyboard.hpp"
#include "twinwake/base/text.hpp"

#include <SFML/System/Utf.hpp>
#include <SFML/Window/Event.hpp>

#include <iterator>

#define TWINWAKE_SFML_HAS_SCANCODES (SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6)

namespace twinwake::platform {
namespace {

using input::Key;

template <class Code>
struct KeyRun {
    Code first;
    Key key{};
    int count = 1;
};

template <class Code>
std::optional<Key> keyIn(std::initializer_list<KeyRun<Code>> runs, Code code) {
    for (const KeyRun<Code>& run : runs)
        if (const int offset = static_cast<int>(code) - static_cast<int>(run.first);
            offset >= 0 && offset < run.count)
            return static_cast<Key>(static_cast<int>(run.key) + offset);
    return std::nullopt;
}

// clang-format off
/// The keys that are the same on every layout.
std::optional<Key> keyOf(sf::Keyboard::Key code) {
    using K = sf::Keyboard::Key;
    return keyIn<K>({
        {K::Numpad0, Key::Numpad0, 10}, {K::F1, Key::F1, 12}, {K::Add, Key::NumpadPlus, 4},
        {K::Space, Key::Space},
        {K::Backspace, Key::Backspace}, {K::Enter, Key::Enter}, {K::Escape, Key::Escape},
        {K::Tab, Key::Tab}, {K::Up, Key::Up}, {K::Down, Key::Down}, {K::Left, Key::Left},
        {K::Right, Key::Right}, {K::Insert, Key::Insert}, {K::Delete, Key::Delete},
        {K::Home, Key::Home}, {K::End, Key::End}, {K::PageUp, Key::PageUp},
        {K::PageDown, Key::PageDown}, {K::LShift, Key::LeftShift}, {K::RShift, Key::RightShift},
        {K::LControl, Key::LeftControl}, {K::RControl, Key::RightControl},
        {K::LAlt, Key::LeftAlt}, {K::RAlt, Key::RightAlt}}, code);
}

#if TWINWAKE_SFML_HAS_SCANCODES
/// The others, by place, for a system where Keyboard is not native.
std::optional<Key> keyOf(sf::Keyboard::Scancode code) {
    using S = sf::Keyboard::Scan;
    return keyIn<sf::Keyboard::Scancode>({
        {S::A, Key::A, 26}, {S::Num1, Key::Digit1, 9}, {S::Num0, Key::Digit0},
        {S::Comma, Key::Comma}, {S::Period, Key::Period}, {S::Slash, Key::Slash},
        {S::Semicolon, Key::Semicolon}, {S::Apostrophe, Key::Quote},
        {S::LBracket, Key::LeftBracket}, {S::RBracket, Key::RightBracket},
        {S::Backslash, Key::Backslash}, {S::Hyphen, Key::Minus}, {S::Equal, Key::Equals},
        {S::Grave, Key::Grave}, {S::NonUsBackslash, Key::Iso}}, code);
}
#endif
// clang-format on

std::optional<Key> keyOfEvent(const auto& event) {
#if TWINWAKE_SFML_HAS_SCANCODES
    if (const auto key = keyOf(event.scancode); key && !Keyboard::native) return key;
#endif
    return keyOf(event.code);
}

std::optional<Key> keyOf(sf::Mouse::Button button) {
    return keyIn<sf::Mouse::Button>({{sf::Mouse::Button::Left, Key::MouseLeft, 5}}, button);
}

void setKey(input::Snapshot& snapshot, std::optional<Key> key, bool down) {
    if (key) snapshot.set(*key, down);
}

input::Pixel pixelAt(sf::Vector2i at) {
    return {static_cast<float>(at.x), static_cast<float>(at.y)};
}

void click(input::Snapshot& snapshot, sf::Mouse::Button button, sf::Vector2i at, bool down) {
    snapshot.mouse.position = pixelAt(at);
    setKey(snapshot, keyOf(button), down);
}

void scroll(input::Snapshot& snapshot, const auto& event) {
    if (event.wheel == sf::Mouse::Wheel{}) snapshot.mouse.wheel += event.delta; // The vertical one.
}

void type(input::Snapshot& snapshot, char32_t letter) {
    constexpr char32_t deleteCharacter = 0x7F;
    if (letter >= ' ' && letter != deleteCharacter)
        sf::Utf8::encode(letter, std::back_inserter(snapshot.typed));
}

} // namespace

#if SFML_VERSION_MAJOR >= 3

std::optional<News> takeEvent(sf::Window& window, input::Snapshot& snapshot) {
    using E = sf::Event;
    const std::optional<E> event = window.pollEvent();
    if (!event) return std::nullopt;
    if (const auto* key = event->getIf<E::KeyPressed>()) setKey(snapshot, keyOfEvent(*key), true);
    if (const auto* key = event->getIf<E::KeyReleased>()) setKey(snapshot, keyOfEvent(*key), false);
    if (const auto* mouse = event->getIf<E::MouseButtonPressed>())
        click(snapshot, mouse->button, mouse->position, true);
    if (const auto* mouse = event->getIf<E::MouseButtonReleased>())
        click(snapshot, mouse->button, mouse->position, false);
    if (const auto* move = event->getIf<E::MouseMoved>())
        snapshot.moveMouse(pixelAt(move->position));
    if (const auto* wheel = event->getIf<E::MouseWheelScrolled>()) scroll(snapshot, *wheel);
    if (const auto* text = event->getIf<E::TextEntered>()) type(snapshot, text->unicode);
    if (event->is<E::Closed>()) return News::CloseRequested;
    if (event->is<E::FocusLost>()) return News::FocusLost;
    return event->is<E::FocusGained>() || event->is<E::KeyPressed>() ? News::Focused : News::Other;
}

#else

std::optional<News> takeEvent(sf::Window& window, input::Snapshot& snapshot) {
    using E = sf::Event;
    E event{};
    if (!window.pollEvent(event)) return std::nullopt;
    switch (event.type) {
    case E::KeyPressed: setKey(snapshot, keyOfEvent(event.key), true); return News::Focused;
    case E::KeyReleased: setKey(snapshot, keyOfEvent(event.key), false); break;
    case E::MouseButtonPressed:
    case E::MouseButtonReleased:
        click(snapshot, event.mouseButton.button, {event.mouseButton.x, event.mouseButton.y},
              event.type == E::MouseButtonPressed);
        break;
    case E::MouseMoved: snapshot.moveMouse(pixelAt({event.mouseMove.x, event.mouseMove.y})); break;
    case E::MouseWheelScrolled: scroll(snapshot, event.mouseWheelScroll); break;
    case E::TextEntered: type(snapshot, event.text.unicode); break;
    case E::Closed: return News::CloseRequested;
    case E::LostFocus: return News::FocusLost;
    case E::GainedFocus: return News::Focused;
    default: break;
    }
    return News::Other;
}

#endif

void readKeycaps([[maybe_unused]] input::Snapshot& snapshot) {
#if TWINWAKE_SFML_HAS_SCANCODES
    if (Keyboard::native) return;
    for (int index = 0; index < static_cast<int>(sf::Keyboard::Scan::Numpad0); ++index) {
        const auto code = static_cast<sf::Keyboard::Scancode>(index);
        const sf::String name = sf::Keyboard::getDescription(code);
        if (const auto place = keyOf(code); place && name.getSize() == 1)
            snapshot.keycaps[*place] = upperCase(keycapOf({name[0], name[0], name[0]}));
    }
#endif
}

} // namespace twinwake::platform
