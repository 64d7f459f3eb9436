#pragma once

#include "twinwake/input/snapshot.hpp"

#include <SFML/Window/Window.hpp>

namespace twinwake::platform {

/// What an event says of the window itself.
enum class News : std::uint8_t { Other, CloseRequested, FocusLost, Focused };

/// Takes the window's next event, if there is one, and adds any key or mouse in it to the snapshot.
[[nodiscard]] std::optional<News> takeEvent(sf::Window& window, input::Snapshot& snapshot);

/// Where Keyboard is not native.
void readKeycaps(input::Snapshot& snapshot);

} // namespace twinwake::platform
