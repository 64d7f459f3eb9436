#include "common/services.hpp"
#include "surface/surface_entry.hpp"
#include "surface/surface_lobby.hpp"
#include "twinwake/galaxy/chart.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {
namespace {

/// A whole name in the galaxy given or else any other, or failing that the start of one.
std::optional<galaxy::SystemId> planetCalled(const galaxy::Chart& chart, std::string_view name,
                                             int firstGalaxy) {
    const auto inTurn = [&](int step) { return (firstGalaxy - 1 + step) % chart.galaxyCount + 1; };
    for (int step = 0; step < chart.galaxyCount; ++step)
        if (const auto id = galaxy::systemNamed(chart, inTurn(step), name)) return id;
    for (int step = 0; step < chart.galaxyCount; ++step)
        if (const auto ids = galaxy::systemsStartingWith(chart, inTurn(step), name); !ids.empty())
            return ids.front();
    return std::nullopt;
}

std::string_view seatsWanted(game::SurfaceMode mode) {
    if (mostSeats(mode) == 1) return "For one.";
    return hasRivals(mode) ? "For two to four." : "For one to four, together.";
}

/// The choice of a planet and a game, beside that planet with the computer flying over it.
class PlanetScreen final : public PageScreen {
public:
    PlanetScreen(Frame& host, Services& shared, galaxy::SystemId first)
        : PageScreen{host}, services{shared}, content_{shared.resources.content()}, system_{first} {
    }

    [[nodiscard]] std::string_view name() const override { return "planets"; }

    void onTop() override {
        for (const surface::Handling handling : every<surface::Handling>)
            best_[handling] =
                bestSurfaceScore(frame, services->resources, {.handling = {handling}});
    }

    void update(float elapsedSeconds) override {
        if (content_ != services->resources.content()) takeUpReloadedPacks();
        menu_.update();
        frame->closeOnBack(*this);
        Preview& preview = previewOfChoice();
        clock_.add(elapsedSeconds);
        while (clock_.take()) {
            preview.runner.step();
            preview.effects.observe(preview.played().world, preview.runner.events().ground);
        }
    }

private:
    [[nodiscard]] Page page() const override {
        Hints hints = optionHints();
        const bool played = std::ranges::max(best_) > content_->surface.score.start;
        const std::string best = played ? fmt::format("{}, best scores: {} assisted, {} classic",
                                                      content_->surface.score.billing.title,
                                                      best_[surface::Handling::Assisted],
                                                      best_[surface::Handling::Classic])
                                        : "";
        return {.title = "Planet surface", .note = best, .help = menu_.help(), .hints = hints};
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
        const surface::World& world = preview.played().world;
        drawLandscape(canvas, body,
                      {world, preview.runner.content().surface, preview.effects, clock_.blend(),
                       frame->theme.picture},
                      0);
        canvas.outline(body, {palette.frame});
        words.cutTop(6);
        canvas.textIn(words.cutTop(36), captionOf(world.planet),
                      {.colour = palette.frame, .size = 15, .maxWidth = words.width});
        canvas.paragraph(words,
                         landscape_ ? "A practice ground, on no chart. Its shores never change."
                                    : descriptionOf(content_->galaxy, chart(), system_),
                         {.colour = palette.text, .size = 12});
    }

    struct Preview {
        game::Runner runner;
        render::SurfaceEffects effects;

        Preview(const game::SharedContent& content, const game::SurfaceSetup& setup,
                const model::Library& meshes)
            : runner{content, setup, game::Lineup{flight::PilotKind::Veteran}},
              effects{played().world, content->surface, meshes} {}

        [[nodiscard]] const game::SurfaceGame& played() const {
            return runner.state<game::SurfaceGame>();
        }
    };

    [[nodiscard]] const galaxy::Chart& chart() const { return content_->chart; }

    [[nodiscard]] game::SurfaceSetup choice(game::SurfaceMode mode = {}) const {
        if (landscape_) return {.mode = mode, .landscape = landscape_};
        return {.mode = mode, .system = system_};
    }

    void takeUpReloadedPacks() {
        const game::SharedContent& fresh = services->resources.content();
        if (landscape_)
            landscape_ =
                fresh->surface.landscapes.find(content_->surface.landscapes[*landscape_].id);
        if (!fresh->chart.has(system_)) system_ = fresh->chart.start;
        content_ = fresh;
        preview_.reset();
    }

    Preview& previewOfChoice() {
        const game::SurfaceSetup wanted = computerSurfaceGame(choice());
        if (!preview_ || preview_->played().setup != wanted || preview_->runner.finished())
            preview_.emplace(content_, wanted, services->resources.meshesOf(content_));
        return *preview_;
    }

    [[nodiscard]] std::string captionOf(const surface::Planet& planet) const {
        std::string caption = fmt::format("{} · {}", placeOf(choice(), *content_),
                                          content_->surface.climates[planet.land.climate].title);
        if (landscape_) return caption;
        return caption + " · " + content_->galaxy.economies[chart()[system_].economy].title;
    }

    [[nodiscard]] MenuRow landscapeRow() {
        const auto& landscapes = content_->surface.landscapes;
        std::vector<std::optional<Ref<surface::Landscape>>> choices{std::nullopt};
        for (const surface::Landscape& row : landscapes)
            choices.emplace_back(landscapes.refTo(row));
        return {.label = "Landscape",
                .value = landscape_ ? landscapes[*landscape_].title : "A system's",
                .help = "Any planet on the chart, or a practice ground.",
                .step = [this, choices](int by) { landscape_ = stepped(choices, landscape_, by); }};
    }

    void askForName() {
        const auto judge = [this](const std::string& name) -> Question::Verdict {
            const auto found = planetCalled(chart(), name, system_.galaxy);
            if (!found) return {false, "No planet's name begins like that."};
            return {true, fmt::format("{}, in reach {}.", chart()[*found].name, found->galaxy)};
        };
        const auto answer = [this](const std::string& name) {
            system_ = planetCalled(chart(), name, system_.galaxy).value_or(system_);
        };
        frame->open<TextEntry>(
            Question{"Find a planet", chart()[system_].name, galaxy::longestName, judge, answer});
    }

    MenuRows describe() {
        const auto play = [this](game::SurfaceMode mode) {
            return [this, mode] {
                frame->open<SurfaceLobby>(services, SurfaceChoices{content_, choice(mode)});
            };
        };
        const auto stepPlanet = [this](int by) {
            const int count = chart().systemsPerGalaxy;
            system_.index = (system_.index + by + count) % count;
        };
        MenuRows rows;
        for (const game::SurfaceMode mode : every<game::SurfaceMode>) {
            const surface::Billing& billing = billingOf(mode, content_->surface);
            rows.push_back(action(billing.title, play(mode),
                                  fmt::format("{} {}", seatsWanted(mode), billing.brief)));
        }
        rows.push_back(landscapeRow());
        if (landscape_) return rows;
        rows.push_back({.label = "Planet",
                        .value = chart()[system_].name,
                        .help = "Its hills, seas and climate come from its seed, and its towns "
                                "from its economy.",
                        .step = stepPlanet});
        rows.push_back({.label = "Reach",
                        .value = std::to_string(system_.galaxy),
                        .help = fmt::format("Each has {} planets.", chart().systemsPerGalaxy),
                        .step = [this](int by) {
                            const int count = chart().galaxyCount;
                            system_.galaxy = (system_.galaxy - 1 + by + count) % count + 1;
                        }});
        rows.push_back(action("Find by name", [this] { askForName(); }));
        rows.push_back(action("Surprise me", [this] {
            system_ = game::systemForSeed(chart(), services->nextSeed());
        }));
        return rows;
    }

    Borrowed<Services> services;
    game::SharedContent content_;
    galaxy::SystemId system_;
    std::optional<Ref<surface::Landscape>> landscape_; ///< In place of the system's planet.
    Table<surface::Handling, int> best_;
    std::optional<Preview> preview_;
    input::TickClock clock_;
    Menu menu_{frame, [this] { return describe(); }};
};

} // namespace

void openSurface(Frame& frame, Services& services) {
    frame.open<PlanetScreen>(services, services.resources.content()->chart.start);
}

void startSurfaceAtOnce(Frame& frame, Services& services) {
    const galaxy::SystemId system =
        game::systemForSeed(services.resources.content()->chart, services.nextSeed());
    frame.open<PlanetScreen>(services, system);
    frame.open<SurfaceScreen>(
        services,
        SurfaceChoices{services.resources.content(), {.system = system}, seatEveryone(frame, 1)});
}

} // namespace twinwake::ui
