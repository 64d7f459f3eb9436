#pragma once

#include "common/toolkit.hpp"
#include "twinwake/render/cockpit.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// What a pilot should do next: in words, as controls, and as a place to fly to.
struct Prompt {
    std::string words;
    Hints hints;
    std::optional<render::Waypoint> waypoint;
    bool dockingGuide{};
    bool urgent{}; ///< Shown even to a player who has turned prompts off.
};

/// On a seat's glass, clear of its sights and dials.
void drawPrompt(const Canvas& glass, const Frame& frame, const Prompt& prompt);

} // namespace twinwake::ui
