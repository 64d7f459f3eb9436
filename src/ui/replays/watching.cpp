#include "replays/watching.hpp"

#include "twinwake/base/text.hpp"

// Each mode's `drawWatched`.
#include "career/career_view.hpp"
#include "duel/duel_view.hpp"
#include "invasion/invasion_view.hpp"
#include "scenario/scenario_view.hpp"
#include "surface/surface_view.hpp"

namespace twinwake::ui {

Seats Vantage::viewersOf(const game::Game& game) const {
    const Seats taken = seatsIn(game);
    return seat && std::ranges::count(taken, *seat) > 0 ? Seats{*seat} : taken;
}

std::vector<std::string> shownNames(std::vector<std::string> recorded) {
    for (std::string& name : recorded)
        name = capitalised(name);
    while (recorded.size() < flight::maxSeats)
        recorded.push_back(fmt::format("Seat {}", recorded.size() + 1));
    return recorded;
}

void drawWatchedGame(const Canvas& canvas, const GameView& views, const game::Game& game,
                     const Viewing& viewing) {
    std::visit([&](const auto& state) { drawWatched(canvas, views, state, viewing); }, game);
}

} // namespace twinwake::ui
