#include "surface/surface_command.hpp"

#include "batch.hpp"
#include "content/content_options.hpp"
#include "galaxy/commands.hpp"
#include "output/json.hpp"
#include "playback/commands.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/render/surface.hpp"
#include "twinwake/render/svg.hpp"
#include "twinwake/storage/ships.hpp"

namespace twinwake::cli {
namespace {

struct SurfaceOptions {
    BatchOptions batch;
    ContentOptions content;
    game::SurfaceMode mode = game::SurfaceMode::Score;
    std::optional<std::string> planet;
    GalaxyOption galaxy;
    int seats{};
    flight::PilotKind pilot = flight::PilotKind::Veteran;
    bool roundTrip{};
    int ticks = seconds(600).raw;
    RecordOption record;
    std::optional<std::filesystem::path> svg;

    void check() const {
        const auto wanted = static_cast<std::size_t>(seats);
        if (seats > 0 && (wanted < fewestSeats(mode) || wanted > mostSeats(mode)))
            throw shell::Contradiction{fmt::format("--seats {}: --mode {} takes from {} to {}",
                                                   seats, nameOf(mode), fewestSeats(mode),
                                                   mostSeats(mode))};
        if (roundTrip && computersHandling(mode) != surface::Handling::Classic)
            throw shell::Contradiction{
                fmt::format("--round-trip cannot be flown in --mode {}", nameOf(mode))};
    }

    [[nodiscard]] game::SurfaceSetup setupFor(std::uint64_t seed, const game::Content& played,
                                              const storage::Edition& edition) const {
        const std::optional<int> reach = galaxy.on(played.chart);
        game::SurfaceSetup setup = game::computerSurfaceGame(
            {.seed = seed, .mode = mode, .seats = static_cast<std::uint8_t>(seats)});
        if (!planet) {
            const galaxy::SystemId drawn = game::systemForSeed(played.chart, seed);
            setup.system = galaxy::SystemId{reach.value_or(drawn.galaxy), drawn.index};
        } else if (const auto landscape = played.surface.landscapes.find(*planet)) {
            setup.landscape = landscape;
        } else {
            setup.system = systemCalled(played.chart, *planet, reach.value_or(1), edition);
        }
        return setup;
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

const std::string& printedPlace(const game::SurfaceSetup& setup, const game::Content& content) {
    if (setup.landscape && !content.surface.landscapes[*setup.landscape].catalogue.empty())
        return content.surface.landscapes[*setup.landscape].catalogue;
    return placeOf(setup, content);
}

Json surfaceReport(const game::SurfaceGame& played, const Logbook& log,
                   const game::Content& content) {
    std::vector<Json> seats;
    for (const surface::Craft& craft : played.world.craft)
        seats.push_back(Json::object({{"score", craft.score},
                                      {"tally", craft.tally},
                                      {"lives", craft.lives},
                                      {"landings", craft.landings},
                                      {"furthest", log.furthest[seats.size()] / surface::tile},
                                      {"crashes", log.crashes[seats.size()]}}));
    const auto& system = played.setup.system;
    const auto winner = played.outcome.value_or(game::SurfaceOutcome{}).winner;
    return Json::object({{"seed", played.setup.seed},
                         {"planet", printedPlace(played.setup, content)},
                         {"galaxy", system ? Json(system->galaxy) : Json{}},
                         {"climate", content.surface.climates[played.world.planet.land.climate].id},
                         {"ticks", played.world.tick.raw},
                         {"finished", finished(played)},
                         {"winner", winner ? *winner + 1 : 0},
                         {"seats", seats},
                         {"hash", hashText(game::gameHash(played))}});
}

Json flyOverPlanet(const SurfaceOptions& options, const game::SurfaceSetup& setup,
                   const game::SharedContent& content, const model::Library& meshes) {
    const surface::Rules& rules = content->surface;
    game::Runner runner{content, setup};
    const auto& played = runner.state<game::SurfaceGame>();
    const surface::World& world = played.world;
    for (flight::SeatIndex seat = 0; seat < world.craft.size(); ++seat)
        runner.seat(seat, options.pilot,
                    options.roundTrip ? surface::Errand::RoundTrip : surface::Errand::Fight);
    if (options.record.wanted())
        runner.record(
            std::vector<std::string>(world.craft.size(), std::string{nameOf(options.pilot)}));
    std::optional<render::SurfaceEffects> effects;
    if (options.svg) effects.emplace(world, rules, meshes);

    Logbook log;
    const auto tripsOver = [&] {
        return options.roundTrip && std::ranges::all_of(world.craft, [&](const auto& craft) {
                   return craft.landings > 0 || craft.lives < rules.lander.lives;
               });
    };
    while (world.tick.raw < options.ticks && !runner.finished() && !tripsOver()) {
        runner.step();
        log.note(world, runner.events().ground);
        if (effects) effects->observe(world, runner.events().ground);
    }

    if (options.record.wanted()) options.record.write(runner.recording());
    if (effects) {
        render::DrawList picture;
        render::drawSurfaceSeats({picture, {render::layoutWidth, render::layoutHeight}},
                                 {world, rules, *effects});
        writeFile(*options.svg, toSvg(picture));
    }
    return surfaceReport(played, log, *content);
}

} // namespace

void addSurfaceCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<SurfaceOptions>();
    const shell::Command command =
        root.command("surface", "Let the computer fly over planets: a line of JSON for each game");
    addBatchOptions(command, options->batch, "How many games");
    command.choice<game::SurfaceMode>("--mode", options->mode, "Which game");
    command.number("--seats", options->seats, 1, int{surface::maxCraft},
                   "How many landers (default: the fewest that the game takes)");
    command.choice<flight::PilotKind>("--pilot", options->pilot, "Who flies them");
    command.text(
        "--planet", "SYSTEM", options->planet,
        "A system's name or index, or a landscape's id (default: each seed picks a system)");
    options->galaxy.addTo(command, "The planet's " + std::string{session.edition().word("reach")});
    command.flag("--round-trip", options->roundTrip, "Only fly 30 tiles out, return and land");
    command.number("--ticks", options->ticks, 0, game::longestRound.raw,
                   "Stop a game after this many; 120 are a second (default 72000)");
    addRulesOption(command, options->content);
    addChartOption(command, options->content);
    options->record.addTo(command);
    command.text("--svg", "FILE", options->svg, "Write the screen as it is when the game stops");
    command.onRun([options, &session] {
        options->check();
        options->record.checkFor(options->batch.games);
        if (options->svg && options->batch.games != 1)
            throw FileError{*options->svg, "a picture is of one game: leave out --games"};
        const game::SharedContent content = contentFor(session, options->content);
        const model::Library meshes =
            options->svg ? packedShips(session.library(), *content) : model::Library{};
        printEachGame(options->batch, session, [&](std::uint64_t seed) {
            return flyOverPlanet(*options, options->setupFor(seed, *content, session.edition()),
                                 content, meshes);
        });
    });
}

} // namespace twinwake::cli
