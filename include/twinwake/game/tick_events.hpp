#pragma once

#include "twinwake/flight/events.hpp"
#include "twinwake/game/career_news.hpp"
#include "twinwake/surface/world.hpp"

namespace twinwake::game {

/// What happened in a tick, or came of a command, for the picture and the sound to answer.
struct TickEvents {
    flight::Events space;
    surface::Events ground;
    NewsList news;

    void clear() {
        space.clear();
        ground.clear();
        news.clear();
    }
};

} // namespace twinwake::game
