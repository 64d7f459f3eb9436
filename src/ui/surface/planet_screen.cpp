#include "common/services.hpp"
#include "surface/surface_entry.hpp"
#include "surface/surface_lobby.hpp"
#include "twinwake/galaxy/chart.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {
namespace {

/// A whole name in the galaxy given or else any other, or failing that the start of one.
std::optional<galaxy::SystemId> planetCalled(std::string_view name, int firstGalaxy) {
    const auto inTurn = [&](int step) {
        return (firstGalaxy - 1 + step) % galaxy::galaxyCount + 1;
    };
    for (int step = 0; step < galaxy::galaxyCount; ++step)
        if (const auto id = galaxy::systemNamed(inTurn(step), name)) return id;
    for (int step = 0; step < galaxy::galaxyCount; ++step)
        if (const auto ids = galaxy::systemsStartingWith(inTurn(step), name); !ids.empty())
            return ids.front();
    return std::nullopt;
}

/// The choice of a planet and a game, beside that planet with the computer flying over it.
class PlanetScreen final : public PageScreen {
public:
    PlanetScreen(Frame& host, Services& shared, galaxy::SystemId first)
        : PageScreen{host}, services{shared}, system_{first} {}

    [[nodiscard]] std::string_view name() const override { return "planets"; }

    void onTop() override {
        bestAssisted_ = bestSurfaceScore(frame, services, surface::Handling::Assisted);
        bestClassic_ = bestSurfaceScore(frame, services, surface::Handling::Classic);
    }

    void update(float elapsedSeconds) override {
        menu_.update();
        frame->closeOnBack(*this);
        Preview& preview = previewOfChoice();
        clock_.add(elapsedSeconds);
        while (clock_.take()) {
            preview.flight.tick();
            preview.effects.observe(preview.flight.game().world, preview.flight.events());
        }
    }

private:
    [[nodiscard]] Page page() const override {
        Hints hints = menuHints();
        hints.insert(hints.begin() + 1, {"←→", "Change"});
        const bool played = std::max(bestAssisted_, bestClassic_) > surface::startingScore;
        const std::string best = played ? fmt::format("Best scores: {} assisted, {} classic",
                                                      bestAssisted_, bestClassic_)
                                        : "";
        return {.title = "PLANET SURFACE", .note = best, .help = menu_.help(), .hints = hints};
    }

    void layOutBody(Rect& body) override {
        previewOfChoice();
        menu_.layOut(body.cutLeft(400), {.rowHeight = 44, .textSize = 15});
        body.cutLeft(24);
    }

    void drawBody(const Canvas& canvas, Rect body) const override {
        menu_.draw(canvas);

        const render::Palette& palette = canvas.palette();
        Rect words = body.cutBottom(96);
        const Preview& preview = *preview_;
        const surface::World& world = preview.flight.game().world;
        drawLandscape(canvas, body, {world, preview.effects, clock_.blend(), frame->theme.picture},
                      0);
        canvas.outline(body, {palette.frame});
        words.cutTop(6);
        canvas.textIn(words.cutTop(36), captionOf(world.planet),
                      {.colour = palette.frame, .size = 15});
        canvas.paragraph(words,
                         lander_
                             ? "The hills and seas of David Braben's Lander, from its own formula."
                             : descriptionOf(systemAt(system_)),
                         {.colour = palette.text, .size = 12});
    }

    struct Preview {
        game::UnmannedSurfaceGame flight;
        render::SurfaceShow effects{flight.game().world};

        explicit Preview(std::optional<galaxy::SystemId> system) : flight{{.system = system}} {}
    };

    [[nodiscard]] std::optional<galaxy::SystemId> choice() const {
        return lander_ ? std::nullopt : std::optional{system_};
    }

    Preview& previewOfChoice() {
        if (!preview_ || preview_->flight.game().setup.system != choice() ||
            finished(preview_->flight.game()))
            preview_.emplace(choice());
        return *preview_;
    }

    [[nodiscard]] std::string captionOf(const surface::Planet& planet) const {
        if (lander_) return planetName({});
        return fmt::format("{} · {} · {}", planetName(system_), capitalised(nameOf(planet.climate)),
                           nameOf(systemAt(system_).economy));
    }

    void askForName() {
        const auto judge = [this](const std::string& name) -> Question::Verdict {
            const auto found = planetCalled(name, system_.galaxy);
            if (!found) return {false, "No planet's name begins like that."};
            return {true, fmt::format("{}, in galaxy {}.", planetName(found), found->galaxy)};
        };
        const auto answer = [this](const std::string& name) {
            system_ = planetCalled(name, system_.galaxy).value_or(system_);
        };
        frame->open<TextEntry>(Question{"FIND A PLANET", planetName(system_), 8, judge, answer});
    }

    MenuRows describe() {
        const auto play = [this](game::SurfaceMode mode) {
            return [this, mode] { frame->open<SurfaceLobby>(services, mode, choice()); };
        };
        const auto stepPlanet = [this](int by) {
            system_.index =
                (system_.index + by + galaxy::systemsPerGalaxy) % galaxy::systemsPerGalaxy;
        };
        MenuRows rows{
            action(
                "Score game", play(game::SurfaceMode::Score),
                "Three lives to shoot all you can. Above 800 points, rocks fall on the red rings."),
            action("Duel", play(game::SurfaceMode::Duel),
                   "Two landers with a pad and three lives each, flown by people or computers."),
            option("Landscape", lander_ ? "Lander's" : "A system's", lander_,
                   std::array{false, true}, "One of 2,048 planets, or the original's own.")};
        if (lander_) return rows;
        rows.push_back({.label = "Planet",
                        .value = planetName(system_),
                        .help = "Its hills, seas and climate come from its seed, and its towns "
                                "from its economy.",
                        .step = stepPlanet});
        rows.push_back(option("Galaxy", std::to_string(system_.galaxy), system_.galaxy,
                              std::array{1, 2, 3, 4, 5, 6, 7, 8}, "Each has 256 planets."));
        rows.push_back(action("Find by name", [this] { askForName(); }));
        rows.push_back(
            action("Surprise me", [this] { system_ = game::systemForSeed(services->nextSeed()); }));
        return rows;
    }

    Borrowed<Services> services;
    galaxy::SystemId system_;
    bool lander_{};
    int bestAssisted_{}, bestClassic_{};
    std::optional<Preview> preview_;
    TickClock clock_;
    Menu menu_{frame, [this] { return describe(); }};
};

} // namespace

void openSurface(Frame& frame, Services& services) {
    frame.open<PlanetScreen>(services, galaxy::lave);
}

void startSurfaceAtOnce(Frame& frame, Services& services) {
    const galaxy::SystemId system = game::systemForSeed(services.nextSeed());
    frame.open<PlanetScreen>(services, system);
    frame.open<SurfaceScreen>(services,
                              SurfaceChoices{.system = system, .crew = seatEveryone(frame, 1)});
}

} // namespace twinwake::ui
