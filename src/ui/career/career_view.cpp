#include "career/career_view.hpp"

#include "common/system_sky.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::ui {

namespace {

render::Sky skyOf(const game::Career& career, const game::Content& content) {
    const galaxy::System& system = content.chart[career.commander.system];
    if (!career.bodies) return render::straySky(system.seed);
    render::Sky sky = systemSky(system, content);
    sky.planet = {career.bodies->planet, game::bodyRadius};
    sky.sun = {career.bodies->sun, game::bodyRadius};
    return sky;
}

} // namespace

render::Scene sceneOf(const GameView& view, const game::Career& career, float blend) {
    render::Scene scene = view.scene(career.world, skyOf(career, view.content()), blend);
    scene.harbours = &view.content();
    scene.marks = career.marks;
    if (!career.marks.empty() && career.marks[0].kind != game::MarkKind::Picket)
        scene.sought.fill(0);
    return scene;
}

std::string whereIs(const game::Career& career, const game::Content& content) {
    if (inDarkLane(career)) return "A dark lane";
    return career.astray ? "Between lamps" : content.chart[career.commander.system].name;
}

render::Cockpit cockpitFor(const game::Career& career, const game::Content& content,
                           flight::SeatIndex seat, bool hurrying) {
    constexpr int low = game::fullGauge / 4;
    constexpr int hot = 176;
    const bool commander = seat == game::commandersSeat;
    render::Lamps lamps;
    if (commander && career.harbourPilot) lamps.add({"PILOT ABOARD"});
    if (hurrying) lamps.add({"FAST TIME"});
    if (altitudeOf(career, seat) < low) lamps.add({"TOO LOW", true});
    if (isSkimming(career, seat, content))
        lamps.add({"SKIMMING", true});
    else if (cabinTemperatureOf(career, seat) >= hot)
        lamps.add({"NEAR THE SUN", true});
    return {.name = commander ? std::string_view{career.commander.name} : "",
            .goal = goalOf(career),
            .ringRange = ringReach,
            .lamps = lamps};
}

void drawWatched(const Canvas& canvas, const GameView& view, const game::Career& career,
                 const Viewing& viewing) {
    const std::string place = whereIs(career, view.content());
    const std::string cash = view.content().chart.textOf(career.commander.cash);
    if (const surface::World* ground = visitedSurface(career))
        return view.draw(canvas, view.scene(*ground, viewing.blend), [&](flight::SeatIndex seat) {
            return render::SurfacePanel{viewing.names[seat], place, cash, false};
        });
    if (career.phase == game::Phase::Docked || view.viewers.empty())
        return drawBanner(canvas, canvas.bounds(), "IN HARBOUR", Label{"{} · {}", place, cash},
                          canvas.palette().frame);
    const Label headline{"{} · {}", place, cash};
    view.draw(canvas, sceneOf(view, career, viewing.blend), [&](flight::SeatIndex seat) {
        render::Cockpit cockpit = cockpitFor(career, view.content(), seat);
        cockpit.score = headline;
        cockpit.chase = viewing.chase;
        return cockpit;
    });
}

} // namespace twinwake::ui
