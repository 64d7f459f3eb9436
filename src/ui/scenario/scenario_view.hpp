#pragma once

#include "play/game_view.hpp"

namespace twinwake::ui {

inline void drawWatched(const Canvas& canvas, const GameView& views, const game::Scenario& scenario,
                        const Viewing& viewing) {
    views.draw(canvas, views.scene(scenario.world, render::duelSky(), viewing.blend),
               [&](flight::SeatIndex seat) {
                   return render::Cockpit{.name = viewing.names[seat], .chase = viewing.chase};
               });
}

} // namespace twinwake::ui
