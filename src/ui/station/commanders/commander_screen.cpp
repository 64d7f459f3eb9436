#include "career/school/school.hpp"
#include "common/row_choice.hpp"
#include "station/career_entry.hpp"
#include "station/commanders/roster.hpp"
#include "station/station_screen.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"
#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {
namespace {

storage::SavedCareer newCareer(const game::SharedContent& content, const std::string& name) {
    storage::SavedCareer career{content, newCommander(*content)};
    if (!name.empty()) career.commander.name = name;
    return career;
}

void enrol(Frame& frame, Services& services, const storage::SavedCareer& career) {
    frame.screens.backToTitle();
    frame.open<StationScreen>(services, career);
    frame.open<MenuDialogue>(
        "Welcome aboard",
        fmt::format(
            "You have one {}, {} and no reputation. The Carriers have a first job for you, on the "
            "board. The green line at the top always says what to do next.",
            career.content->flight.hulls[career.commander.boat.hull].title,
            career.content->chart.textOf(career.commander.cash)),
        MenuRows{action("To the quay", {}, "Flight school is on the title screen too."),
                 action(
                     "Flight school first",
                     [&frame, &services] { frame.screens.open(makeFlightSchool(frame, services)); },
                     "A few minutes: steer, shoot, use a missile, dock.")});
}

class CommanderScreen : public PageScreen {
public:
    CommanderScreen(Frame& host, Services& shared)
        : PageScreen{host}, services{shared}, menu_{host, [this] { return rows(); }} {
        prepare();
    }

    [[nodiscard]] std::string_view name() const override { return "Career"; }

    void onTop() override {
        saves_ = savesToShow(frame, services);
        prepare();
    }

    void update(float /*elapsedSeconds*/) override {
        if (reloadsSeen_ != services->resources.reloads()) onTop();
        menu_.update();
        frame->closeOnBack(*this);
    }

private:
    [[nodiscard]] Page page() const override {
        return {.title = std::string{name()}, .help = menu_.help(), .hints = menuHints()};
    }

    void layOutBody(Rect& body) override {
        constexpr float rowHeight = 52;
        const auto rowCount = static_cast<float>(menu_.refresh().size());
        menu_.layOut(body.cutLeft(400).middle(400, rowHeight * rowCount),
                     {.rowHeight = rowHeight, .textSize = 18});
    }

    void drawBody(const Canvas& canvas, Rect area) const override {
        menu_.draw(canvas);
        drawCard(canvas, area.cutRight(360).middle(360, 250));
        const game::Content& usual = *services->resources.content();
        const storage::SavedCareer* saved = shown();
        const auto hull = saved == nullptr
                              ? std::nullopt
                              : sameRow(saved->commander.boat.hull, saved->content->flight.hulls,
                                        usual.flight.hulls);
        drawShip(canvas, area.inset(30),
                 services->resources.meshes()[hull.value_or(usual.career.figures.start.hull)],
                 render::atAnchor(frame->clockSeconds), canvas.palette().ship,
                 frame->theme.picture);
    }

    [[nodiscard]] MenuRows rows() {
        const auto roster = [this](RosterPurpose purpose) {
            return [this, purpose] { openRoster(frame, services, purpose); };
        };
        MenuRows rows{
            action(
                "New skipper", [this] { askForName(); }, "Begin a career, on the chart below."),
            chartRow(), seedRow(),
            option("A lost ship", mortal_ ? "Ends the career" : "Is towed home", mortal_,
                   std::array{false, true}, "For a new skipper. A tow costs money and the cargo.")};
        MenuRow bringIn = action(
            "Import", [this] { openImport(frame, services); },
            "Bring in a friend's skipper, or a save from another game.");
        if (saves_.empty()) {
            rows.push_back(bringIn);
            return rows;
        }
        rows.insert(rows.begin(),
                    action(
                        "Continue", [this] { resume(frame, services, saves_.front()); },
                        "Carry on from where you last saved."));
        rows.insert(rows.end(), {action("Load", roster(RosterPurpose::Load),
                                        "Choose a saved skipper, or delete one."),
                                 bringIn,
                                 action("Export", roster(RosterPurpose::Export),
                                        "Write a skipper out as a file, for a friend.")});
        return rows;
    }

    [[nodiscard]] MenuRow chartRow() {
        const auto step = [this](int by) {
            std::vector<std::string> ids;
            for (const galaxy::ChartPlan& plan : fresh_.content->galaxy.charts)
                ids.push_back(plan.id);
            chart_ = stepped(ids, chartPlan().id, by);
            prepare();
        };
        MenuRow row = stepper("Chart", chartPlan().title, step,
                              "Where a new career is set. Packs can add charts.");
        if (fresh_.content->galaxy.charts.size() == 1) row.step = {};
        return row;
    }

    [[nodiscard]] MenuRow seedRow() {
        const auto ask = [this] {
            frame->open<TextEntry>(
                Question{.title = "Chart seed",
                         .suggestion = std::string{usualSeed},
                         .judge =
                             [](const std::string& given) {
                                 return Question::Verdict{
                                     true, sameName(given, usualSeed)
                                               ? "The chart as everyone knows it. Any other word "
                                                 "or number grows a new one."
                                               : "The same seed always grows the same chart."};
                             },
                         .answer =
                             [this](const std::string& given) {
                                 seed_ = given;
                                 prepare();
                             }});
        };
        return {.label = "Seed",
                .value = seed_,
                .help = "Any word or number grows different waters for a new career.",
                .choose = ask};
    }

    [[nodiscard]] const galaxy::ChartPlan& chartPlan() const {
        return fresh_.content->galaxy.charts[fresh_.content->chart.plan];
    }

    /// Makes `fresh_` from the packs in use and the chart and seed that were chosen.
    void prepare() {
        reloadsSeen_ = services->resources.reloads();
        fresh_ = newCareer(services->resources.contentUnder(), {});
        game::Recipe recipe = fresh_.content->recipe;
        if (fresh_.content->galaxy.charts.find(chart_)) recipe.chart = chart_;
        if (!sameName(seed_, usualSeed))
            recipe.chartSeed = wholeNumber<std::uint64_t>(seed_).value_or(hashOf(lowerCase(seed_)));
        frame->attempt(
            [&] { fresh_ = newCareer(services->resources.library().content(recipe), {}); });
    }

    void askForName() {
        const auto judge = [this](const std::string& given) {
            const auto same = [&](const storage::Save& save) { return sameName(save.name, given); };
            if (std::ranges::none_of(saves_, same))
                return Question::Verdict{true, "The ticket will be made out to " + given + "."};
            return Question::Verdict{false, "There is a skipper of that name already."};
        };
        std::string suggestion = fresh_.commander.name;
        frame->attempt([&] { suggestion = unusedName(services->resources.library(), suggestion); });
        frame->open<TextEntry>(Question{.title = "Your name",
                                        .suggestion = suggestion,
                                        .judge = judge,
                                        .answer = [this](const std::string& given) {
                                            storage::SavedCareer career =
                                                newCareer(fresh_.content, given);
                                            if (mortal_) career.commander.fate = game::Fate::Mortal;
                                            enrol(frame, services, career);
                                        }});
    }

    /// The latest save while the cursor is on Continue, and otherwise a new career.
    [[nodiscard]] const storage::SavedCareer* shown() const {
        if (saves_.empty() || menu_.cursor() != 0) return &fresh_;
        return saves_.front().latest ? &*saves_.front().latest : nullptr;
    }

    void drawCard(const Canvas& canvas, const Rect& box) const {
        Rect area = drawPanel(canvas, box, shown() == &fresh_ ? "A new skipper" : saves_[0].name);
        if (shown() == nullptr)
            return drawProse(canvas, frame, area, "This save will not load: " + saves_[0].problem,
                             canvas.palette().warning);
        const auto& [content, commander] = *shown();
        drawFacts(canvas, frame, area,
                  {{"Rank", {rankOf(commander.kills, *content).title}},
                   {"Cash", {content->chart.textOf(commander.cash)}},
                   {"Hull", {content->flight.hulls[commander.boat.hull].title}},
                   {"Moored at", {content->chart[commander.system].name}},
                   {"With the wardens", {standingOf(commander.offences, *content).title}}},
                  38);
    }

    static constexpr std::string_view usualSeed = "Usual";

    Borrowed<Services> services;
    std::vector<storage::Save> saves_;
    std::string chart_;
    std::string seed_{usualSeed};
    storage::SavedCareer fresh_;
    int reloadsSeen_{};
    bool mortal_{};
    Menu menu_;
};

} // namespace

void openCareer(Frame& frame, Services& services) {
    frame.open<CommanderScreen>(services);
}

void startCareerAtOnce(Frame& frame, Services& services, const std::string& name) {
    const std::vector<storage::Save> saves = savesToShow(frame, services);
    std::optional<storage::Save> save;
    frame.attempt([&] { save = findSave(services.resources.library(), name); });
    if (name.empty() && !saves.empty()) save = saves.front();
    if (save) return resume(frame, services, *save);
    frame.open<StationScreen>(services, newCareer(services.resources.contentUnder(), name));
}

} // namespace twinwake::ui
