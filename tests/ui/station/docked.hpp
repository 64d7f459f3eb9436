#pragma once

#include "../harness.hpp"
#include "station/station_screen.hpp"
#include "support/careers.hpp"
#include "twinwake/storage/saves.hpp"

namespace twinwake::test {

/// A new commander, after `change`.
[[nodiscard]] game::Commander skipperWho(const auto& change) {
    game::Commander commander = skipper();
    change(commander);
    return commander;
}

/// The whole game, in harbour.
struct Docked : Harness {
    const game::Content& content = standard();
    game::Career& career; ///< A test may stage things in it that no command could.
    game::Commander& commander = career.commander;

    explicit Docked(const game::Commander& start = skipper()) : career{moor(start)} {}

    void openTab(ui::Tab tab) {
        for (std::size_t i = 0; i < countOf<ui::Tab> && screen() != nameOf(tab); ++i)
            tap(input::Key::E);
    }

    void type(const std::string& text) {
        devices.typed = text;
        frames();
    }

    void click(input::Pixel at) {
        devices.moveMouse(at);
        tap(input::Key::MouseLeft);
    }

    [[nodiscard]] game::Commander saved() const {
        return loadCommander(library, commander.name).commander;
    }

private:
    game::Career& moor(const game::Commander& start) {
        auto& station = open<ui::StationScreen>(storage::SavedCareer{shared(content), start});
        frames();
        return const_cast<game::Career&>(station.game().state<game::Career>());
    }
};

} // namespace twinwake::test
