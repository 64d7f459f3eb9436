#include "surface/surface_command.hpp"

#include "batch.hpp"
#include "galaxy/commands.hpp"
#include "output/json.hpp"
#include "playback/commands.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/game/surface_pilots.hpp"
#include "twinwake/render/surface.hpp"
#include "twinwake/render/svg.hpp"
#include "twinwake/storage/rules_file.hpp"

namespace twinwake::cli {
namespace {

struct SurfaceOptions {
    BatchOptions batch;
    game::SurfaceMode mode = game::SurfaceMode::Score;
    std::optional<std::string> planet;
    std::optional<int> galaxy;
    bool roundTrip{};
    int ticks = seconds(600).raw;
    RecordOption record;
    std::optional<std::filesystem::path> svg;

    [[nodiscard]] std::optional<galaxy::SystemId> systemFor(std::uint64_t gameSeed) const {
        if (planet && sameName(*planet, "lander")) return std::nullopt;
        if (planet) return systemCalled(*planet, galaxy.value_or(1));
        const galaxy::SystemId drawn = game::systemForSeed(gameSeed);
        return galaxy::SystemId{galaxy.value_or(drawn.galaxy), drawn.index};
    }
};

/// What a game's final state does not say.
struct Logbook {
    std::array<Length, surface::maxCraft> furthest{};
    std::array<std::vector<std::string_view>, surface::maxCraft> crashes;

    void note(const surface::World& world, const surface::Events& events) {
        for (std::size_t seat = 0; seat < world.craft.size(); ++seat) {
            const surface::Craft& craft = world.craft[seat];
            const Vector way = surface::flat(surface::wayBetween(craft.berth, craft.position));
            furthest[seat] = std::max(furthest[seat], length(way));
        }
        for (const surface::Event& event : events)
            if (event.kind == surface::EventKind::Crashed)
                crashes[*event.seat].push_back(nameOf(world.craft[*event.seat].crash));
    }
};

Json surfaceReport(const game::SurfaceGame& played, const Logbook& log) {
    std::vector<Json> seats;
    for (const surface::Craft& craft : played.world.craft)
        seats.push_back(Json::object({{"score", craft.score},
                                      {"lives", craft.lives},
                                      {"landings", craft.landings},
                                      {"furthest", log.furthest[seats.size()] / surface::tile},
                                      {"crashes", log.crashes[seats.size()]}}));
    const auto& system = played.setup.system;
    const auto winner = played.outcome.value_or(game::SurfaceOutcome{}).winner;
    return Json::object({{"seed", played.setup.seed},
                         {"planet", system ? galaxy::systemAt(*system).name : "Lander"},
                         {"galaxy", system ? Json(system->galaxy) : Json{}},
                         {"climate", nameOf(played.world.planet.climate)},
                         {"ticks", played.world.tick.raw},
                         {"finished", finished(played)},
                         {"winner", winner ? *winner + 1 : 0},
                         {"seats", seats},
                         {"hash", hashText(Hasher{}.add(played).value())}});
}

Json flyOverPlanet(const SurfaceOptions& options, std::uint64_t seed, const Session& session) {
    game::UnmannedSurfaceGame flown{
        {.seed = seed, .mode = options.mode, .system = options.systemFor(seed)},
        options.roundTrip ? surface::Errand::RoundTrip : surface::Errand::Fight};
    const game::SurfaceGame& played = flown.game();
    const surface::World& world = played.world;
    std::optional<game::Recorder> recorder;
    if (options.record.wanted())
        recorder.emplace(played.setup, storage::loadRules("modern", session.data),
                         std::vector<std::string>(world.craft.size(), "veteran"));
    std::optional<render::SurfaceShow> show;
    if (options.svg) show.emplace(world);

    Logbook log;
    const auto tripsOver = [&] {
        return options.roundTrip && std::ranges::all_of(world.craft, [](const auto& craft) {
                   return craft.landings > 0 || craft.lives < surface::startingLives;
               });
    };
    while (world.tick.raw < options.ticks && !finished(played) && !tripsOver()) {
        flown.tick();
        log.note(world, flown.events());
        if (recorder) recorder->add(flown.controls(), played);
        if (show) show->observe(world, flown.events());
    }

    if (recorder) options.record.write(recorder->recording());
    if (show) {
        render::DrawList picture;
        render::drawSurfaceSeats({picture, {render::layoutWidth, render::layoutHeight}},
                                 {world, *show});
        writeFile(*options.svg, toSvg(picture));
    }
    return surfaceReport(played, log);
}

} // namespace

void addSurfaceCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<SurfaceOptions>();
    const shell::Command command =
        root.command("surface", "Let the computer fly over planets: a line of JSON for each game");
    addBatchOptions(command, options->batch, "How many games");
    command.choice<game::SurfaceMode>("--mode", options->mode, "Which game");
    command.text("--planet", "SYSTEM", options->planet,
                 "A system's name or index, or lander (default: each seed picks one)");
    command.number("--galaxy", options->galaxy, 1, galaxy::galaxyCount, "The planet's galaxy");
    command.flag("--round-trip", options->roundTrip, "Only fly 30 tiles out, return and land");
    command.number("--ticks", options->ticks, 0, game::longestRecording.raw,
                   "Stop a game after this many; 120 are a second (default 72000)");
    options->record.addTo(command);
    command.text("--svg", "FILE", options->svg, "Write the screen as it is when the game stops");
    command.onRun([options, &session] {
        options->record.checkFor(options->batch.games);
        if (options->svg && options->batch.games != 1)
            throw FileError{*options->svg, "a picture is of one game: leave out --games"};
        printEachGame(options->batch, session.out,
                      [&](std::uint64_t seed) { return flyOverPlanet(*options, seed, session); });
    });
}

} // namespace twinwake::cli
