#pragma once

#include "twinwake/input/snapshot.hpp"

#include <SFML/Window/Event.hpp>

namespace twinwake::platform {

/// Adds a keyboard or mouse event to the snapshot.
void record(const sf::Event& event, input::Snapshot& snapshot);

/// `atRest` reports which pads are there, but nothing that is being done with them.
void readPads(input::Snapshot& snapshot, bool atRest);

void readKeycaps(input::Snapshot& snapshot);

} // namespace twinwake::platform
