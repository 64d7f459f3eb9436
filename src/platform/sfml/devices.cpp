#include "sfml/devices.hpp"

#include <SFML/System/Utf.hpp>

#include <iterator>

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
        if (const int offset = code - run.first; offset >= 0 && offset < run.count)
            return static_cast<Key>(static_cast<int>(run.key) + offset);
    return std::nullopt;
}

// clang-format off
/// By what is printed on the key.
std::optional<Key> keyOf(sf::Keyboard::Key code) {
    using K = sf::Keyboard;
    return keyIn<K::Key>({
        {K::A, Key::A, 26}, {K::Num0, Key::Digit0, 10}, {K::Numpad0, Key::Numpad0, 10},
        {K::F1, Key::F1, 12}, {K::Add, Key::NumpadPlus, 4},
        {K::Comma, Key::Comma}, {K::Period, Key::Period}, {K::Slash, Key::Slash},
        {K::Semicolon, Key::Semicolon}, {K::Quote, Key::Quote}, {K::LBracket, Key::LeftBracket},
        {K::RBracket, Key::RightBracket}, {K::Backslash, Key::Backslash}, {K::Hyphen, Key::Minus},
        {K::Equal, Key::Equals}, {K::Tilde, Key::Grave}, {K::Space, Key::Space},
        {K::Backspace, Key::Backspace}, {K::Enter, Key::Enter}, {K::Escape, Key::Escape},
        {K::Tab, Key::Tab}, {K::Up, Key::Up}, {K::Down, Key::Down}, {K::Left, Key::Left},
        {K::Right, Key::Right}, {K::Insert, Key::Insert}, {K::Delete, Key::Delete},
        {K::Home, Key::Home}, {K::End, Key::End}, {K::PageUp, Key::PageUp},
        {K::PageDown, Key::PageDown}, {K::LShift, Key::LeftShift}, {K::RShift, Key::RightShift},
        {K::LControl, Key::LeftControl}, {K::RControl, Key::RightControl},
        {K::LAlt, Key::LeftAlt}, {K::RAlt, Key::RightAlt}}, code);
}

#if SFML_VERSION_MINOR >= 6
/// By where the key is, for those that move from one country's layout to another's.
std::optional<Key> keyOf(sf::Keyboard::Scancode code) {
    using S = sf::Keyboard::Scan;
    return keyIn<S::Scancode>({
        {S::A, Key::A, 26}, {S::Num1, Key::Digit1, 9}, {S::Num0, Key::Digit0},
        {S::Comma, Key::Comma}, {S::Period, Key::Period}, {S::Slash, Key::Slash},
        {S::Semicolon, Key::Semicolon}, {S::Apostrophe, Key::Quote},
        {S::LBracket, Key::LeftBracket}, {S::RBracket, Key::RightBracket},
        {S::Backslash, Key::Backslash}, {S::Hyphen, Key::Minus}, {S::Equal, Key::Equals},
        {S::Grave, Key::Grave}}, code);
}
#endif
// clang-format on

std::optional<Key> keyOf(const sf::Event::KeyEvent& event) {
#if SFML_VERSION_MINOR >= 6
    if (const auto key = keyOf(event.scancode)) return key;
#endif
    return keyOf(event.code);
}

std::optional<Key> keyOf(sf::Mouse::Button button) {
    return keyIn<sf::Mouse::Button>({{sf::Mouse::Left, Key::MouseLeft, 5}}, button);
}

void setKey(input::Snapshot& snapshot, std::optional<Key> key, bool down) {
    if (key && down) snapshot.press(*key);
    if (key && !down) snapshot.release(*key);
}

input::Pixel pixelAt(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

input::RawPad readPad(unsigned number, bool atRest) {
    const sf::Joystick::Identification identity = sf::Joystick::getIdentification(number);
    input::RawPad pad{{identity.vendorId, identity.productId}};
    if (atRest) return pad;
    for (const input::RawAxis axis : every<input::RawAxis>) {
        const auto theirs = static_cast<sf::Joystick::Axis>(axis);
        if (sf::Joystick::hasAxis(number, theirs))
            pad.axes[axis] = sf::Joystick::getAxisPosition(number, theirs) / 100;
    }
    for (unsigned button = 0; button < input::maxPadButtons; ++button)
        pad.buttons[button] = sf::Joystick::isButtonPressed(number, button);
    return pad;
}

} // namespace

void record(const sf::Event& event, input::Snapshot& snapshot) {
    constexpr sf::Uint32 deleteCharacter = 0x7F;
    switch (event.type) {
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
        setKey(snapshot, keyOf(event.key), event.type == sf::Event::KeyPressed);
        break;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        snapshot.mouse.position = pixelAt(event.mouseButton.x, event.mouseButton.y);
        setKey(snapshot, keyOf(event.mouseButton.button),
               event.type == sf::Event::MouseButtonPressed);
        break;
    case sf::Event::MouseMoved:
        snapshot.moveMouse(pixelAt(event.mouseMove.x, event.mouseMove.y));
        break;
    case sf::Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
            snapshot.mouse.wheel += event.mouseWheelScroll.delta;
        break;
    case sf::Event::TextEntered:
        if (event.text.unicode >= ' ' && event.text.unicode != deleteCharacter)
            sf::Utf8::encode(event.text.unicode, std::back_inserter(snapshot.typed));
        break;
    default: break;
    }
}

void readPads(input::Snapshot& snapshot, bool atRest) {
    static_assert(input::maxPads == sf::Joystick::Count &&
                  input::maxPadButtons == sf::Joystick::ButtonCount &&
                  countOf<input::RawAxis> == sf::Joystick::AxisCount);
    for (unsigned number = 0; number < input::maxPads; ++number)
        snapshot.pads[number] = sf::Joystick::isConnected(number)
                                    ? std::optional{readPad(number, atRest)}
                                    : std::nullopt;
}

void readKeycaps([[maybe_unused]] input::Snapshot& snapshot) {
#if SFML_VERSION_MINOR >= 6
    for (int index = 0; index < sf::Keyboard::Scan::ScancodeCount; ++index) {
        const auto code = static_cast<sf::Keyboard::Scancode>(index);
        if (const auto place = keyOf(code))
            snapshot.keycaps[*place] = keyOf(sf::Keyboard::localize(code)).value_or(*place);
    }
#endif
}

} // namespace twinwake::platform
