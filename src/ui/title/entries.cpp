#include "title/entries.hpp"

#include "career/school/school.hpp"
#include "common/services.hpp"
#include "cup/cup_entry.hpp"
#include "duel/duel_entry.hpp"
#include "invasion/invasion_entry.hpp"
#include "online/online_entry.hpp"
#include "packs/packs_screen.hpp"
#include "replays/demo_screen.hpp"
#include "replays/replay_list.hpp"
#include "replays/replay_screen.hpp"
#include "scenario/scenario_screen.hpp"
#include "settings/settings_screen.hpp"
#include "shipyard/gallery.hpp"
#include "station/career_entry.hpp"
#include "surface/surface_entry.hpp"

namespace twinwake::ui {

MenuRows titleRows(Frame& frame, Services& services) {
    const auto entry = [&frame, &services](std::string label, void (*open)(Frame&, Services&),
                                           std::string help) {
        return action(
            std::move(label), [&frame, &services, open] { open(frame, services); },
            std::move(help));
    };
    return {
        entry("Cup", openCup,
              "Short rounds in mixed modes for two to four, with standings, awards and a rematch."),
        entry("Duel", openDuel,
              "Dogfight in split screen: two to four ships, flown by people or computers."),
        entry(
            "Career", openCareer,
            "Carry cargo, take jobs and mind the lamps, from one end of the Shoals to the other."),
        action(
            "Flight school",
            [&frame, &services] { frame.screens.open(makeFlightSchool(frame, services)); },
            "Five minutes on how to steer, shoot, ride a wake, fight and dock."),
        entry(invasionTitle(services), openInvasion,
              "One to four together, against growing waves of Wreckers and Moths."),
        entry("Planet surface", openSurface,
              "Fly a skiff over any planet on the chart: for a score, a gunfight, a race or a "
              "rescue."),
        entry("Online", openOnline,
              "A cup, a duel or a lamp defence with friends in other homes, in split screen at "
              "each."),
        action(
            "Replays", [&frame, &services] { frame.open<ReplayList>(services.resources); },
            "Watch recent games again, from any seat and at any speed."),
        entry("Shipyard", openShipyard, "Look over every hull, and import shapes of your own."),
        entry("Packs", openPacks, "Switch mods on and off, and see what is wrong with one."),
        entry("Settings", openSettings, "The picture, the sound, and everyone's keys and pads."),
        action("Quit", [&frame] { frame.screens.closeAll(); }),
    };
}

std::span<const QuickStart> quickStarts() {
    using enum QuickStart::Takes;
    using Text = const std::string&;
    static constexpr auto starts = std::to_array<QuickStart>({
        {"--duel", Nothing, "Go straight into a duel for two at one keyboard",
         [](Frame& frame, Services& services, Text) { startDuelAtOnce(frame, services); }},
        {"--career", OptionalName,
         "Go straight into a career: the one named, new if need be, or the last played",
         startCareerAtOnce},
        {"--defence", Nothing, "Go straight into a lamp defence for one",
         [](Frame& frame, Services& services, Text) { startDefenceAtOnce(frame, services); }},
        {"--invasion", Nothing, "Go straight into an invasion for one",
         [](Frame& frame, Services& services, Text) { startInvasionAtOnce(frame, services); }},
        {"--surface", Nothing, "Go straight into the score game over a planet",
         [](Frame& frame, Services& services, Text) { startSurfaceAtOnce(frame, services); }},
        {"--demo", Nothing, "Watch computer pilots until a key is pressed",
         [](Frame& frame, Services& services, Text) { frame.open<DemoScreen>(services, true); }},
        {"--replay", File, "Watch a recorded game",
         [](Frame& frame, Services& services, Text file) {
             frame.open<ReplayScreen>(services.resources, file);
         }},
        {"--scenario", File, "Fly a scenario",
         [](Frame& frame, Services& services, Text file) {
             frame.open<ScenarioScreen>(services, file);
         }},
    });
    return starts;
}

void openLaunch(Frame& frame, Services& services, const Launch& launch) {
    for (const QuickStart& start : quickStarts())
        if (start.flag == launch.flag) start.open(frame, services, launch.argument);
}

} // namespace twinwake::ui
