#include "station/tabs/panels.hpp"
#include "twinwake/game/missions.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

/// The jobs in hand, and below them the harbour's board.
class JobsPanel : public Panel {
public:
    explicit JobsPanel(TabState& shared)
        : Panel{shared}, jumps_{jumpCountsFrom(state->chart(), state->commander().system)},
          menu_{frame,
                [this] { return MenuRows(jobs_.size(), {.choose = [this] { choose(); }}); }} {
        list();
    }

    void update(float /*elapsedSeconds*/) override {
        menu_.update();
        if (frame->pressed(input::MenuAction::Extra1) && inHand(menu_.cursor())) askToGiveUp();
    }

    void layOut(Rect& area) override {
        if (jobs_.empty()) return;
        const Rect table = area.cutLeft(area.width - 440);
        area.cutLeft(20);
        menu_.layOut(table, {.columns = {{"Job", 28},
                                         {"Bound for", 16},
                                         {"Pay", 14, Align::Right},
                                         {"", 11, Align::Right}},
                             .cellsOf = [this](int row) { return cellsOf(row); }});
    }

    void draw(const Canvas& canvas, Rect area) const override {
        if (jobs_.empty())
            return drawNothingHere(canvas, area,
                                   state->docked() ? "The board is bare today."
                                                   : "You have no jobs in hand.");
        menu_.draw(canvas);
        drawJob(canvas, area, jobs_[menu_.cursor()]);
    }

    [[nodiscard]] Hints hints() const override {
        using input::MenuAction;
        if (jobs_.empty()) return {};
        if (!inHand(menu_.cursor())) return {{"↑↓", "Move"}, {MenuAction::Accept, "Take the job"}};
        return {
            {"↑↓", "Move"}, {MenuAction::Accept, "Set course"}, {MenuAction::Extra1, "Give up"}};
    }

    [[nodiscard]] std::string help() const override {
        return "Each harbour has its own board. A job is paid when you dock with it done.";
    }

private:
    void list() {
        const game::Commander& commander = state->commander();
        jobs_.assign(commander.jobs.begin(), commander.jobs.end());
        if (state->docked())
            for (const game::Job& job : jobBoard(commander, state->content()))
                jobs_.push_back(job);
        menu_.refresh();
    }

    [[nodiscard]] bool inHand(int row) const { return row < std::ssize(state->commander().jobs); }
    [[nodiscard]] const game::Mission& missionOf(const game::Job& job) const {
        return state->content().career.missions[job.mission];
    }

    void choose() {
        const game::Job job = jobs_[menu_.cursor()];
        const std::optional<galaxy::SystemId> goal = goalOf(job, state->content());
        if (inHand(menu_.cursor()))
            return goal ? state->setCourse(*goal) : state->confirm("Any harbour will do.");
        const bool setsCourse = goal && !state->commander().destination;
        const std::string taken = setsCourse ? "Taken, and the course is set. " : "Taken. ";
        if (!state->order(game::AcceptJob{job.mission}, taken + taskOf(job, state->content()),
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
        frame->open<MenuDialogue>("Give this job up?",
                                  taskOf(jobs_[menu_.cursor()], state->content()),
                                  MenuRows{action("Keep it", {}), action("Give it up", giveUp)});
    }

    [[nodiscard]] Cells cellsOf(int row) const {
        const game::Job& job = jobs_[row];
        const std::optional<galaxy::SystemId> goal = goalOf(job, state->content());
        return {{missionOf(job).title},
                {goal ? state->systemName(*goal) : "Any harbour"},
                {textOf(job.pay)},
                inHand(row) ? Cell{"✓ In hand", frame->palette().good} : Cell{}};
    }

    [[nodiscard]] std::string wayTo(galaxy::SystemId goal) const {
        if (goal.galaxy != state->commander().system.galaxy)
            return fmt::format("In reach {}", goal.galaxy);
        const std::optional<int> jumps = jumps_[goal.index];
        return jumps ? counted(*jumps, "jump") : "No lane leads there";
    }

    void drawJob(const Canvas& canvas, const Rect& box, const game::Job& job) const {
        const render::Palette& palette = canvas.palette();
        const game::Content& content = state->content();
        const game::Mission& mission = missionOf(job);
        const auto words = [&](std::string_view text) {
            return wordsFor(text, job, state->commander(), content);
        };
        Rect area = drawPanel(canvas, box, mission.sender.empty() ? mission.title : mission.sender);
        std::vector<Fact> facts;
        if (const auto goal = goalOf(job, content))
            facts = {{"Distance", {wayTo(*goal)}},
                     {"Danger there", dangerCell(state->chart()[*goal].danger, palette)}};
        if (mission.tonnes > 0) facts.push_back({"Hold", {Label{"{} t", mission.tonnes}}});
        for (const Ref<game::Outfit> outfit : mission.reward.outfits)
            facts.push_back({"Also pays", {content.career.outfits[outfit].title}});
        Rect figures = area.cutBottom(30 * static_cast<float>(facts.size()));
        drawFacts(canvas, frame, figures, facts, 30);
        const Canvas above = canvas.clipped(area);
        drawProse(above, frame, area, taskOf(job, content), palette.accent);
        drawProse(above, frame, area, words(mission.brief));
    }

    galaxy::JumpCounts jumps_;
    std::vector<game::Job> jobs_;
    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeJobsPanel(TabState& state) {
    return std::make_unique<JobsPanel>(state);
}

} // namespace twinwake::ui
