#pragma once

#include "../harness.hpp"
#include "station/station_screen.hpp"
#include "twinwake/storage/saves.hpp"

namespace twinwake::test {

/// The whole game, at a station.
struct Docked : Harness {
    storage::DataFolder data{folder.path()};
    game::Career& career;
    game::Commander& commander = career.commander;

    explicit Docked(const game::Commander& start = {}) : career{open(start)} {}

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

    [[nodiscard]] game::Commander saved() const { return loadCommander(data, commander.name); }

private:
    game::Career& open(const game::Commander& start) {
        game.frame().open<ui::StationScreen>(game.services(), start);
        game.frame().settle();
        frames();
        return top<ui::StationScreen>().career();
    }
};

} // namespace twinwake::test
