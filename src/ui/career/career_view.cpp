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

render::Cockpit CareerDials::cockpitFor(const game::Career& career, const game::Content& content,
                                        flight::SeatIndex seat, bool hurrying) {
    const bool commander = seat == game::commandersSeat;
    const auto gauge = [](int reading) { return static_cast<float>(reading) / game::fullGauge; };
    const int altitude = altitudeOf(career, seat);
    const int cabin = cabinTemperatureOf(career, seat);
    dials_ = {{{"FUEL", as<float>(career.commander.fuel) / as<float>(content.chart.tank)},
               {"CABIN", gauge(cabin), cabin >= 176},
               {"HEIGHT", gauge(altitude), altitude < 64}}};
    lamps_ = {{{"LAMP", watersOf(career) == game::Waters::Harbour},
               {"PILOT", commander && career.harbourPilot},
               {"TIME", hurrying}}};
    return {.name = commander ? std::string_view{career.commander.name} : "",
            .goal = goalOf(career),
            .ringRange = ringReach,
            .dials = std::span{dials_}.subspan(commander ? 0 : 1), // Only the commander has a tank.
            .lamps = lamps_};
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
    CareerDials dials;
    view.draw(canvas, sceneOf(view, career, viewing.blend), [&](flight::SeatIndex seat) {
        render::Cockpit cockpit = dials.cockpitFor(career, view.content(), seat);
        cockpit.score = headline;
        cockpit.chase = viewing.chase;
        return cockpit;
    });
}

} // namespace twinwake::ui
