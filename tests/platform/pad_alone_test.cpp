#include "couch.hpp"

#include <doctest/doctest.h>

namespace twinwake::platform {
namespace {

constexpr int south = SDL_CONTROLLER_BUTTON_A;
constexpr int west = SDL_CONTROLLER_BUTTON_X;
constexpr int start = SDL_CONTROLLER_BUTTON_START;
constexpr int down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr int nextTab = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;

/// A screen, the button that opens it from some row of the one before, and those beyond it.
struct Door {
    std::string screen;
    std::vector<Door> beyond;
    int button = south;
    int firstRow{};
    int tab{};
    int seconds{}; ///< That it may take to come.
};

/// Finds each door's row by trying them in turn, so that menus can be rearranged freely.
class Explorer : public test::Couch {
public:
    void explore(const std::vector<Door>& doors) {
        for (Door door : doors) {
            constexpr int mostRows = 14;
            route_.push_back({door.screen, {}, door.button, door.firstRow, door.tab, door.seconds});
            while (route_.back().firstRow < mostRows && !walk())
                ++route_.back().firstRow;
            CHECK_MESSAGE(screen() == door.screen, "the route has ", route_.size(), " doors");
            if (screen() == door.screen) explore(door.beyond);
            route_.pop_back();
        }
    }

    /// From a new game's title.
    bool walk() {
        std::filesystem::remove_all(library.data().saves());
        game = std::make_unique<ui::App>(library, ui::Launch{});
        frames();
        for (const Door& door : route_) {
            tap(pad, nextTab, door.tab);
            tap(pad, down, door.firstRow);
            tap(pad, door.button);
            for (int frame = 0; frame < door.seconds * 60 && screen() != door.screen; ++frame)
                frames();
            frames(door.seconds > 0 ? 60 : 0); // A screen that interrupts flight is deaf at first.
        }
        return screen() == route_.back().screen;
    }

    test::VirtualPad pad{test::dualShock};

private:
    std::vector<Door> route_;
};

std::vector<Door> stationDoors() {
    std::vector<Door> doors;
    int tab = 0;
    for (const char* name : {"Papers", "Adviser", "Market", "Hold", "Jobs", "Journal", "Chandler",
                             "Yard", "Crew", "Local", "Reach", "Almanac", "Launch"})
        doors.push_back({.screen = name, .button = down, .tab = tab++});
    return doors;
}

} // namespace

TEST_CASE("one pad alone reaches every screen that a menu leads to") {
    const Door pause{"pause", {{"controls reminder"}, {"settings"}}, start};
    const Door flight{.screen = "career flight",
                      .beyond = {{.screen = "Local", .button = SDL_CONTROLLER_BUTTON_BACK}},
                      .tab = 12,
                      .seconds = 6};
    std::vector<Door> station = stationDoors();
    station.push_back(flight);
    Explorer{}.explore({
        {"lobby", {{"briefing", {}, start}}},
        {.screen = "lobby",
         .beyond = {{"quay", {{"duel", {pause}, start}, {"stores"}}, start}},
         .firstRow = 1},
        {"Career",
         {{"Your name", {{"Welcome aboard", {{"Papers", station}}, start}}},
          {"Chart seed"},
          {"file chooser"}}},
        {"flight school"},
        {.screen = "lobby", .beyond = {{"invasion"}, {"best scores"}}, .firstRow = 2},
        {"planets", {{"lobby", {{"surface"}}}}},
        {"replays"},
        {"shipyard", {{"imported ships", {{"file chooser"}}, west}}},
        {"packs"},
        {"settings",
         {{.screen = "input test", .tab = 4},
          {.screen = "pad wizard", .tab = 4},
          {.screen = "Up, or dive", .beyond = {{"capture"}}, .tab = 2}}},
    });
}

} // namespace twinwake::platform
