#include "station/tabs/panels.hpp"
#include "twinwake/game/story.hpp"

namespace twinwake::ui {
namespace {

struct JournalEntry {
    Cell title;
    Cell where;
    std::string words;
    std::optional<galaxy::SystemId> place;
};

/// What to do next, the news from harbours near by, and the story so far.
class JournalPanel : public Panel {
public:
    explicit JournalPanel(TabState& shared)
        : Panel{shared},
          menu_{frame,
                [this] { return MenuRows(entries_.size(), {.choose = [this] { follow(); }}); }} {
        const game::StoryProgress story = storyOf(state->commander(), state->content());
        entries_.push_back({{"★ What next", frame->palette().frame},
                            {Label{"{} of {} told", story.done, story.total}},
                            nextInStory(state->commander(), state->content()),
                            storysGoal()});
        addNews();
        addDarkLanes();
        addChapters();
        menu_.refresh();
    }

    void update(float /*elapsedSeconds*/) override { menu_.update(); }

    void layOut(Rect& area) override {
        const Rect table = area.cutLeft(area.width - 500);
        area.cutLeft(20);
        menu_.layOut(table,
                     {.columns = {{"", 30}, {"", 26, Align::Right}}, .cellsOf = [this](int row) {
                          return Cells{entries_[row].title, entries_[row].where};
                      }});
    }

    void draw(const Canvas& canvas, Rect area) const override {
        menu_.draw(canvas);
        const JournalEntry& entry = entries_[menu_.cursor()];
        drawFitted(canvas, frame, drawPanel(canvas, area, entry.title.text), entry.words);
    }

    [[nodiscard]] Hints hints() const override {
        if (!entries_[menu_.cursor()].place) return {{"↑↓", "Move"}};
        return {{"↑↓", "Move"}, {input::MenuAction::Accept, "Set course"}};
    }
    [[nodiscard]] std::string help() const override {
        return "A day is a jump. The news is only of what you could reach while it lasts.";
    }

private:
    void follow() {
        if (const auto place = entries_[menu_.cursor()].place) state->setCourse(*place);
    }

    [[nodiscard]] std::optional<galaxy::SystemId> storysGoal() const {
        for (const game::Job& job : state->commander().jobs)
            if (missionOf(job, state->content()).story)
                return goalOf(job, state->commander(), state->content());
        return std::nullopt;
    }

    void addNews() {
        constexpr std::size_t mostShown = 8;
        const game::Commander& commander = state->commander();
        std::vector<game::LocalNews> all = newsNear(commander, state->content());
        all.resize(std::min(all.size(), mostShown));
        for (const game::LocalNews& news : all) {
            const game::Tiding& tiding = state->content().career.tidings[news.tiding];
            const std::string goods =
                news.goods ? state->goods(*news.goods).title : "All that it wants";
            entries_.push_back(
                {{news.goods ? tiding.title + ": " + lowerCase(goods) : tiding.title},
                 {fmt::format("{}, {}", state->systemName(news.at),
                              counted(away_[news.at.index].value_or(0), "jump"))},
                 fmt::format("{}\n\n{}: {:+}% on the price, for {} more.",
                             reportOf(news, state->content()), goods, tiding.pricePercent - 100,
                             counted(news.lastDay - commander.jumps, "day")),
                 news.at});
        }
    }

    void addDarkLanes() {
        constexpr int furthest = 3;
        for (const galaxy::Lane& lane : state->commander().darkLanes) {
            if (lane.one.galaxy != state->here().id.galaxy ||
                away_[lane.one.index].value_or(furthest + 1) > furthest)
                continue;
            const std::string ends =
                state->systemName(lane.one) + " to " + state->systemName(lane.other);
            entries_.push_back({{"Dark lane", frame->palette().danger},
                                {ends},
                                "The lane from " + ends +
                                    " has gone out, and routes go round it. The boards near it "
                                    "offer the job of relighting it.",
                                lane.one});
        }
    }

    /// The latest first.
    void addChapters() {
        const game::MissionList& done = state->commander().done;
        for (std::size_t place = done.size(); place-- > 0;) {
            const game::Mission& mission = state->content().career.missions[done[place]];
            if (!mission.story) continue;
            const game::Job job{
                .mission = done[place], .from = state->here().id, .pay = mission.pay};
            entries_.push_back(
                {{"✓ " + mission.title, frame->palette().dim},
                 {mission.sender, frame->palette().dim},
                 wordsFor(mission.debrief, job, state->commander(), state->content())});
        }
    }

    galaxy::JumpCounts away_ =
        jumpCountsFrom(state->chart(), state->commander().system, state->commander().darkLanes);
    std::vector<JournalEntry> entries_;
    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeJournalPanel(TabState& state) {
    return std::make_unique<JournalPanel>(state);
}

} // namespace twinwake::ui
