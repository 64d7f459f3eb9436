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

namespace elite::ui {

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
            "Two minutes on how to steer, shoot, use a missile and dock."),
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

void openLaunch(Context& context, const Launch& launch) {
    if (launch.duel) startDuelAtOnce(context);
    if (launch.invasion) startInvasionAtOnce(context);
    if (launch.surface) startSurfaceAtOnce(context);
    if (launch.career) startCareerAtOnce(context, *launch.career);
    if (launch.demo) context.open<DemoScreen>(true);
    if (launch.replay) context.open<ReplayScreen>(*launch.replay);
    if (launch.scenario) context.open<ScenarioScreen>(*launch.scenario);
}

} // namespace elite::ui
