#pragma once

#include "twinwake/render/cockpit.hpp"
#include "widgets/page.hpp"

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
void drawPrompt(const Canvas& glass, Context& context, const Prompt& prompt);

} // namespace twinwake::ui
