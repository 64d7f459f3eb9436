#include "output/json.hpp"
#include "playback/commands.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/render/cockpit.hpp"
#include "twinwake/render/svg.hpp"
#include "twinwake/storage/scenario_file.hpp"
#include "twinwake/storage/settings.hpp"
#include "twinwake/storage/ships.hpp"

#include <ostream>

namespace twinwake::cli {
namespace {

constexpr render::Rect usualWindow{0, 0, 1280, 720};
constexpr int mostTicks = 10'000'000;
/// No effect lasts longer, so earlier ticks leave no mark on the picture.
constexpr Ticks visiblePast = seconds(10);

struct RunOptions {
    std::filesystem::path scenario;
    int ticks{};
    std::optional<std::filesystem::path> svg;
    render::Look look = render::Look::Wire;
    RecordOption record;
};

void addPlacement(Json& object, const render::BasicPlacement<double>& placement) {
    const auto triple = [](const glm::dvec3& v) { return std::array{v.x, v.y, v.z}; };
    object.add("position", triple(placement.position))
        .add("side", triple(placement.axes[0]))
        .add("roof", triple(placement.axes[1]))
        .add("nose", triple(placement.axes[2]));
}

Json shipReport(const flight::World& world, const flight::Ship& ship, const flight::Rules& rules,
                const storage::Edition& edition) {
    const auto shield = [&](flight::Shield which) {
        return ship.seat ? as<double>(world.seats[*ship.seat].shields[which]) : 0.0;
    };
    Json report = Json::object({{"slot", ship.handle.slot},
                                {"type", rules.hulls[ship.hull].id},
                                {"seat", ship.seat ? Json(*ship.seat + 1) : Json{}}});
    addPlacement(report, {render::toGlm<double>(ship.pose.position),
                          render::stanceOf<double>(ship.pose).axes});
    return report.add("speed", as<double>(ship.speed) / (ship.seat ? 1 : edition.trafficSpeedUnit))
        .add("energy", as<double>(ship.energy))
        .add("front_shield", shield(flight::Shield::Front))
        .add("aft_shield", shield(flight::Shield::Aft))
        .add("flying", ship.flying());
}

Json viewReport(const render::Scene& scene, flight::SeatIndex seat) {
    const flight::World& world = scene.world;
    const render::Lens lens{splitScreen(usualWindow, world.seats.size())[seat],
                            render::Options{}.fieldOfView};
    // With no past, the camera does not swing, so a picture cannot change a verdict.
    const render::Effects none;
    const render::Scene still{world, scene.rules, none, scene.meshes, 1, scene.sky, scene.options};
    const render::Camera camera = pilotCamera(still, seat);
    const auto own = render::stanceOf<double>(world.shipOf(seat).pose);
    std::vector<Json> contacts;
    for (const flight::Ship& ship : world.ships) {
        if (ship.seat == seat || ship.life == flight::Life::Vacant ||
            ship.life == flight::Life::Gone)
            continue;
        Json report = Json::object({{"slot", ship.handle.slot}});
        addPlacement(report, place(own, render::stanceOf<double>(ship.pose)));
        contacts.push_back(report.add("verdict", nameOf(verdictOf(still, camera, lens, ship))));
    }
    return Json::object({{"seat", seat + 1}, {"contacts", contacts}});
}

Json worldReport(const render::Scene& scene, std::uint64_t hash, const storage::Edition& edition) {
    const flight::World& world = scene.world;
    std::vector<Json> ships;
    for (const flight::Ship& ship : world.ships)
        if (ship.life != flight::Life::Vacant)
            ships.push_back(shipReport(world, ship, scene.rules, edition));
    std::vector<Json> views;
    views.reserve(world.seats.size());
    for (flight::SeatIndex seat = 0; seat < world.seats.size(); ++seat)
        views.push_back(viewReport(scene, seat));
    return Json::object(
        {{"tick", world.tick.raw}, {"hash", hashText(hash)}, {"ships", ships}, {"views", views}});
}

/// As the window has them: with the player's imports, unless those are switched off.
model::Library meshesInPicture(const Session& session, const game::Content& content) {
    if (!loadSettings(session.library()).settings.importedShips)
        return packedShips(session.library(), content);
    storage::LoadedShips loaded = loadShips(session.library(), content);
    for (const std::string& problem : loaded.problems)
        session.tell(problem);
    return std::move(loaded.library);
}

void runScenario(const RunOptions& options, const Session& session) {
    const auto [content, setup] = readScenario(session.library(), options.scenario);
    game::Runner runner{content, setup, crewOf(setup)};
    const flight::World& world = runner.state<game::Scenario>().world;
    if (options.svg && world.seats.empty())
        throw FileError{options.scenario, "no ship has a seat, so there is no view"};
    if (options.record.wanted())
        runner.record(std::vector<std::string>(world.seats.size(), "Script"));

    const model::Library meshes = packedShips(session.library(), *content);
    const model::Library drawn = options.svg ? meshesInPicture(session, *content) : meshes;
    render::Effects effects;
    for (Ticks left{options.ticks}; left > Ticks{}; left -= oneTick) {
        runner.step();
        if (options.svg && left <= visiblePast)
            effects.observe(world, runner.events().space, content->flight, drawn);
    }

    render::Options look{options.look};
    if (session.edition().seesFromCockpit) look.viewpoints.fill(render::Viewpoint::Cockpit);
    const auto sceneWith = [&, &rules = content->flight](const model::Library& shapes) {
        return render::Scene{
            .world = world, .rules = rules, .effects = effects, .meshes = shapes, .options = look};
    };
    if (options.svg) {
        render::DrawList picture;
        drawSeats(render::Canvas{picture, usualWindow.size()}, sceneWith(drawn));
        writeFile(*options.svg, toSvg(picture));
    }
    if (options.record.wanted()) options.record.write(runner.recording());
    // An import is for the eye alone, so it changes no verdict.
    session.print(worldReport(sceneWith(meshes), runner.hash(), session.edition()));
}

} // namespace

void addRunCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<RunOptions>();
    const shell::Command command =
        root.command("run", "Run a scenario, and print where every ship is and who can see it");
    command.text("scenario", "FILE", options->scenario, "The scenario");
    command.number("--ticks", options->ticks, 0, mostTicks,
                   "How many ticks to run; 120 are a second (default 0)");
    command.text("--svg", "FILE", options->svg, "Write the split screen as it is by then");
    command.choice<render::Look>("--look", options->look, "How the picture shows ships");
    options->record.addTo(command);
    command.onRun([options, &session] { runScenario(*options, session); });
}

} // namespace twinwake::cli
