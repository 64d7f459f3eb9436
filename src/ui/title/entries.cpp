#include "title/entries.hpp"

#include "career/school/school.hpp"
#include "duel/duel_entry.hpp"
#include "frame/context.hpp"
#include "invasion/invasion_entry.hpp"
#include "replays/demo_screen.hpp"
#include "replays/replay_list.hpp"
#include "replays/replay_screen.hpp"
#include "scenario/scenario_screen.hpp"
#include "settings/settings_screen.hpp"
#include "shipyard/gallery.hpp"
#include "station/career_entry.hpp"
#include "surface/surface_entry.hpp"

namespace twinwake::ui {

Rows titleRows(Context& context) {
    const auto entry = [&context](std::string label, void (*open)(Context&), std::string help) {
        return action(
            std::move(label), [&context, open] { open(context); }, std::move(help));
    };
    return {
        entry("Duel", openDuel,
              "Dogfight in split screen: two to four ships, flown by people or computers."),
        entry("Career", openCareer,
              "Trade and fight across eight galaxies, from Harmless to Elite."),
        action(
            "Flight school", [&context] { context.screens.open(makeFlightSchool(context)); },
            "A few minutes on how to steer, shoot, use a missile, fight and dock."),
        entry("Invasion", openInvasion,
              "One to four together, against growing waves of pirates and Thargoids."),
        entry("Planet surface", openSurface,
              "Fly a lander over any of 2,048 planets, for a score or in a duel."),
        action(
            "Replays", [&context] { context.open<ReplayList>(); },
            "Watch recent games again, from any seat and at any speed."),
        entry("Shipyard", openShipyard, "Look over every ship, and import shapes of your own."),
        entry("Settings", openSettings, "The picture, the sound, and everyone's keys and pads."),
        action("Quit", [&context] { context.screens.closeAll(); }),
    };
}

std::span<const QuickStart> quickStarts() {
    using enum QuickStart::Takes;
    using Text = const std::string&;
    static constexpr auto starts = std::to_array<QuickStart>({
        {"--duel", Nothing, "Go straight into a duel for two at one keyboard",
         [](Context& context, Text) { startDuelAtOnce(context); }},
        {"--career", OptionalName,
         "Go straight into a career: the one named, new if need be, or the last played",
         startCareerAtOnce},
        {"--invasion", Nothing, "Go straight into an invasion for one",
         [](Context& context, Text) { startInvasionAtOnce(context); }},
        {"--surface", Nothing, "Go straight into the score game over a planet",
         [](Context& context, Text) { startSurfaceAtOnce(context); }},
        {"--demo", Nothing, "Watch computer pilots until a key is pressed",
         [](Context& context, Text) { context.open<DemoScreen>(true); }},
        {"--replay", File, "Watch a recorded game",
         [](Context& context, Text file) { context.open<ReplayScreen>(file); }},
        {"--scenario", File, "Fly a scenario",
         [](Context& context, Text file) { context.open<ScenarioScreen>(file); }},
    });
    return starts;
}

void openLaunch(Context& context, const Launch& launch) {
    for (const QuickStart& start : quickStarts())
        if (start.flag == launch.flag) start.open(context, launch.argument);
}

} // namespace twinwake::ui
