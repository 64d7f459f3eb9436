#include "station/next_step.hpp"
#include "station/tabs/panels.hpp"

namespace twinwake::ui {
namespace {

std::string manifestOf(const game::TradeRun& run, const TabState& state) {
    std::string words;
    for (const auto& [goods, amount] : run.lots)
        words += fmt::format("{}{} {}", words.empty() ? "" : ", ",
                             amountOf(state.goods(goods), amount), state.goods(goods).title);
    if (!run.jobs.empty())
        words += (words.empty() ? "" : " and ") + counted(run.jobs.size(), "job");
    return words.empty() ? "nothing more" : words;
}

class AdviserPanel : public Panel {
public:
    explicit AdviserPanel(TabState& shared)
        : Panel{shared}, runs_{advisedRuns(state->commander(), state->content())},
          menu_{frame, [this] { return rows(); }} {
        if (state->astray()) runs_.clear();
        // The cursor starts on the course, or else on the best run that a beginner is likely to
        // survive.
        const auto prudent = std::ranges::find_if(runs_, [this](const game::TradeRun& run) {
            return state->chart()[run.jump.to].danger < galaxy::Danger::High;
        });
        const auto onCourse = std::ranges::find_if(
            runs_, [this](const game::TradeRun& run) { return isOnCourse(run); });
        menu_.moveTo(
            static_cast<int>((onCourse != runs_.end() ? onCourse : prudent) - runs_.begin()));
    }

    void update(float /*elapsedSeconds*/) override {
        menu_.update();
        if (frame->pressed(input::MenuAction::Extra1) && !runs_.empty())
            headFor(runs_[menu_.cursor()]);
    }

    void draw(const Canvas& canvas, Rect area) const override {
        if (runs_.empty()) return drawNothingHere(canvas, area, whyNoAdvice());
        menu_.draw(canvas);
        drawRun(canvas, area, runs_[menu_.cursor()]);
    }

    void layOut(Rect& area) override {
        if (runs_.empty()) return;
        const Rect table = area.cutLeft(area.width - 400);
        area.cutLeft(20);
        const auto cellsOf = [&](int row) {
            const game::TradeRun& run = runs_[row];
            const render::Palette& palette = frame->palette();
            const galaxy::System& there = state->chart()[run.jump.to];
            const Cell course{"▶ " + state->systemName(run.jump.to), palette.accent};
            return Cells{isOnCourse(run) ? course : Cell{state->systemName(run.jump.to)},
                         {state->content().galaxy.economies[there.economy].title},
                         {textOf(run.jump.distance)},
                         dangerCell(there.danger, palette),
                         gainCell(run.takings(), palette)};
        };
        menu_.layOut(table, {.columns = {{"Run to", 15},
                                         {"Economy", 23},
                                         {"Distance", 10, Align::Right},
                                         {"Danger", 13, Align::Right},
                                         {"Likely takings", 15, Align::Right}},
                             .cellsOf = cellsOf,
                             .tallestRow = 34});
    }

    [[nodiscard]] Hints hints() const override {
        if (runs_.empty()) return {};
        if (!state->docked()) return {{"↑↓", "Move"}, {input::MenuAction::Accept, "Set course"}};
        return {{"↑↓", "Move"},
                {input::MenuAction::Accept, "Take all this on, and set course"},
                {input::MenuAction::Extra1, "Only set course"}};
    }

    [[nodiscard]] std::string help() const override {
        return "The best legal cargo and safe jobs for each neighbour, allowing for the news and "
               "your own sales.";
    }

private:
    [[nodiscard]] MenuRows rows() {
        return MenuRows(runs_.size(), {.choose = [this] { take(runs_[menu_.cursor()]); }});
    }

    [[nodiscard]] bool isOnCourse(const game::TradeRun& run) const {
        const auto& course = state->course();
        return course && !course->empty() && course->front().to == run.jump.to;
    }

    /// A longer course that passes that way is kept.
    void headFor(const game::TradeRun& run) {
        state->setCourse(isOnCourse(run) ? *state->commander().destination : run.jump.to);
    }

    void take(const game::TradeRun& run) {
        headFor(run);
        if (!state->docked()) return;
        for (const game::Job& job : run.jobs)
            state->order(game::AcceptJob{job.mission}, {});
        for (const auto& [goods, amount] : run.lots)
            state->buy(goods, amount);
        state->confirm(fmt::format("Took on {}. Course set for {}.", manifestOf(run, state),
                                   state->systemName(*state->commander().destination)),
                       audio::Cue::Cash);
        runs_.clear(); // Otherwise a second press would spend the change on another course.
        loadedFor_ = run.jump;
    }

    [[nodiscard]] std::string whyNoAdvice() const {
        if (state->astray()) return "The adviser's only advice is to leave.";
        if (loadedFor_)
            return loadedFor_->distance <= state->commander().fuel
                       ? "Loaded and ready to launch."
                       : "Loaded. Buy fuel before you launch.";
        if (holdUsed(state->commander(), state->content()) >=
            holdSize(state->commander(), state->content()))
            return "Your hold is full.";
        return "Nothing that you can afford here sells for more within one jump.";
    }

    void drawRun(const Canvas& canvas, const Rect& box, const game::TradeRun& run) const {
        const render::Palette& palette = canvas.palette();
        Rect area = drawPanel(canvas, box, "Run to " + state->systemName(run.jump.to));
        const Credits fuel = priceOf(run.jump.distance, state->content());
        Rect sums = area.cutBottom(4 * 32);
        canvas.line(sums.at(0, 0), sums.at(1, 0), {palette.faint, 1, false});
        drawFacts(canvas, frame, sums,
                  {{"You pay", {figureOf(run.cost)}},
                   {"It should fetch", {figureOf(run.cost + run.profit)}},
                   {"Jobs, for this jump", {figureOf(run.pay)}},
                   {"After fuel", gainCell(run.takings() - fuel, palette)}});
        std::vector<Fact> lots;
        lots.reserve(run.jobs.size() + run.lots.size());
        for (const game::Job& job : run.jobs) {
            const game::Mission& mission = missionOf(job, state->content());
            const std::string to = "to " + state->systemName(job.to.value_or(run.jump.to));
            lots.push_back({mission.title, mission.rush ? Cell{to + ", timed", palette.warning}
                                                        : Cell{to, palette.accent}});
        }
        for (const auto& [goods, amount] : run.lots)
            lots.push_back(
                {fmt::format("{} {}", amountOf(state->goods(goods), amount),
                             state->goods(goods).title),
                 {Label{"{} → {}", figureOf(priceHere(state->commander(), goods, state->content())),
                        figureOf(state->expectedPrice(goods, run.jump.to))}}});
        if (lots.empty()) drawProse(canvas, frame, area, "No cargo from here would pay there.");
        drawFacts(canvas, frame, area, lots,
                  std::min(area.height / static_cast<float>(lots.size() + 1), 32.F));
    }

    std::vector<game::TradeRun> runs_;
    std::optional<galaxy::Jump> loadedFor_;
    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeAdviserPanel(TabState& state) {
    return std::make_unique<AdviserPanel>(state);
}

} // namespace twinwake::ui
