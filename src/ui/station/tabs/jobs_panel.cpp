#include "station/tabs/panels.hpp"
#include "twinwake/game/missions.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

/// The jobs in hand, and below them the harbour's board.
class JobsPanel : public Panel {
public:
    explicit JobsPanel(TabState& shared)
        : Panel{shared}, menu_{frame, [this] {
                                   return MenuRows(jobs_.size(), {.choose = [this] { choose(); }});
                               }} {
        list();
        // The story comes first on the board, and is what a newcomer is sent here for.
        if (const auto held = state->commander().jobs.size();
            held < jobs_.size() && missionOf(jobs_[held]).story)
            menu_.moveTo(static_cast<int>(held));
    }

    void update(float /*elapsedSeconds*/) override {
        menu_.update();
        if (frame->pressed(input::MenuAction::Extra1) && inHand(menu_.cursor())) askToGiveUp();
    }

    void layOut(Rect& area) override {
        if (jobs_.empty()) return;
        const Rect table = area.cutLeft(area.width - 470);
        area.cutLeft(20);
        menu_.layOut(table, {.columns = {{"Job", 31},
                                         {"Kind", 15},
                                         {"Bound for", 17},
                                         {"Risk", 12},
                                         {"Pay", 15, Align::Right}},
                             .cellsOf = [this](int row) { return cellsOf(row); }});
    }

    void draw(const Canvas& canvas, Rect area) const override {
        if (jobs_.empty())
            return drawNothingHere(canvas, area,
                                   state->docked() ? "The board is bare today."
                                                   : "You have no jobs in hand.");
        menu_.draw(canvas);
        drawJob(canvas, area, menu_.cursor());
    }

    [[nodiscard]] Hints hints() const override {
        using input::MenuAction;
        if (jobs_.empty()) return {};
        if (!inHand(menu_.cursor())) return {{"↑↓", "Move"}, {MenuAction::Accept, "Take the job"}};
        return {
            {"↑↓", "Move"}, {MenuAction::Accept, "Set course"}, {MenuAction::Extra1, "Give up"}};
    }

    [[nodiscard]] std::string help() const override {
        return "★ marks the story, and ✓ a job in hand. Any job can be given up, at no cost.";
    }

private:
    void list() {
        const game::Commander& commander = state->commander();
        jobs_.assign(commander.jobs.begin(), commander.jobs.end());
        if (state->docked())
            for (const game::Job& job : jobBoard(commander, state->content()))
                jobs_.push_back(job);
        prospects_.clear();
        for (const game::Job& job : jobs_)
            prospects_.push_back({riskOf(job, commander, state->content()), wayTo(job)});
        menu_.refresh();
    }

    [[nodiscard]] bool inHand(int row) const { return row < std::ssize(state->commander().jobs); }
    [[nodiscard]] const game::Mission& missionOf(const game::Job& job) const {
        return game::missionOf(job, state->content());
    }

    void choose() {
        const game::Job job = jobs_[menu_.cursor()];
        const std::optional<galaxy::SystemId> goal =
            goalOf(job, state->commander(), state->content());
        if (inHand(menu_.cursor()))
            return goal ? state->setCourse(*goal) : state->confirm("Any harbour will do.");
        const bool setsCourse = goal && !state->commander().destination;
        const std::string taken = setsCourse ? "Taken, and the course is set. " : "Taken. ";
        if (!state->order(game::AcceptJob{job.mission},
                          taken + taskOf(job, state->commander(), state->content()),
                          audio::Cue::MenuAccept))
            return;
        if (setsCourse) state->selected = *goal;
        list();
        menu_.moveTo(static_cast<int>(state->commander().jobs.size()) - 1);
    }

    void askToGiveUp() {
        const auto giveUp = [this, job = menu_.cursor()] {
            state->order(game::GiveUpJob{job}, "Given up.", audio::Cue::MenuAccept);
            list();
            menu_.moveTo(0);
        };
        frame->open<MenuDialogue>(
            "Give this job up?",
            taskOf(jobs_[menu_.cursor()], state->commander(), state->content()),
            MenuRows{action("Keep it", {}), action("Give it up", giveUp)});
    }

    [[nodiscard]] Cells cellsOf(int row) const {
        const render::Palette& palette = frame->palette();
        const game::Job& job = jobs_[row];
        const game::Mission& mission = missionOf(job);
        const auto goal = goalOf(job, state->commander(), state->content());
        const Cell title = inHand(row)     ? Cell{"✓ " + mission.title, palette.good}
                           : mission.story ? Cell{"★ " + mission.title, palette.frame}
                                           : Cell{mission.title};
        return {title,
                {capitalised(nameOf(kindOf(mission))), palette.dim},
                {goal ? state->systemName(*goal) : "Any harbour"},
                dangerCell(prospects_[row].risk, palette),
                {figureOf(payDue(job, state->commander(), state->content()))}};
    }

    [[nodiscard]] std::string wayTo(const game::Job& job) const {
        const game::Commander& commander = state->commander();
        const auto goal = goalOf(job, commander, state->content());
        if (!goal) return "–";
        if (goal->galaxy != commander.system.galaxy)
            return fmt::format("In reach {}", goal->galaxy);
        if (job.lane && job.lane->touches(commander.system)) return "The dark lane from here";
        const auto route = routeTo(commander, *goal, state->content());
        if (!route) return "No lane leads there";
        if (route->empty()) return "Here";
        if (route->size() > 3) return counted(route->size(), "jump");
        return commaList(*route,
                         [this](const galaxy::Jump& jump) { return state->systemName(jump.to); });
    }

    /// Besides its pay.
    [[nodiscard]] std::string rewardOf(const game::Reward& reward) const {
        const game::CareerRules& career = state->content().career;
        std::vector<std::string> parts;
        for (const game::Patron& patron : career.patrons)
            if (const auto ref = career.patrons.refTo(patron); reward.goodwill[ref] != 0)
                parts.push_back(
                    fmt::format("{} {:+}", titleOf(ref, state->content()), reward.goodwill[ref]));
        for (const Ref<game::Outfit> outfit : reward.outfits)
            parts.push_back(career.outfits[outfit].title);
        return commaList(parts, std::identity{});
    }

    void drawJob(const Canvas& canvas, const Rect& box, int row) const {
        const render::Palette& palette = canvas.palette();
        const game::Job& job = jobs_[row];
        const game::Mission& mission = missionOf(job);
        Rect area = drawPanel(canvas, box, mission.sender.empty() ? mission.title : mission.sender);
        std::vector<Fact> facts{{"Route", {prospects_[row].way}}};
        if (mission.tonnes > 0) facts.push_back({"Hold", {Label{"{} t", mission.tonnes}}});
        if (mission.passengers > 0) facts.push_back({"Berths", {Label{"{}", mission.passengers}}});
        if (const std::string more = rewardOf(mission.reward); !more.empty())
            facts.push_back({"Earns", {more}});
        Rect figures = area.cutBottom(26 * static_cast<float>(facts.size()));
        drawFacts(canvas, frame, figures, facts, 26);
        drawProse(canvas, frame, area, taskOf(job, state->commander(), state->content()),
                  palette.accent);
        drawFitted(canvas, frame, area,
                   wordsFor(mission.brief, job, state->commander(), state->content()));
    }

    /// What takes a search of the chart to work out.
    struct Outlook {
        galaxy::Danger risk{};
        std::string way;
    };

    std::vector<game::Job> jobs_;
    std::vector<Outlook> prospects_;
    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeJobsPanel(TabState& state) {
    return std::make_unique<JobsPanel>(state);
}

} // namespace twinwake::ui
