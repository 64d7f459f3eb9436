#include "station/briefing_screen.hpp"
#include "station/tabs/panels.hpp"

namespace twinwake::ui {
namespace {

class MissionsPanel : public Panel {
public:
    explicit MissionsPanel(TabState& shared)
        : Panel{shared}, log_{missionLogOf(state->commander())},
          menu_{frame, [this] { return rows(); }} {
        if (const auto lead = leadFor(state->commander()); lead && state->docked() && !log_.goal)
            log_.goal = lead;
    }

    void update(float /*elapsedSeconds*/) override { menu_.update(); }

    void layOut(Rect& area) override { menu_.layOut(insidePanel(area.column(1, 2, 20))); }

    void draw(const Canvas& canvas, Rect area) const override {
        Rect task = drawPanel(canvas, area.column(0, 2, 20), "Your task");
        drawProse(canvas, frame, task, log_.task);
        const auto gossip = state->docked() ? gossipFor(state->commander()) : std::nullopt;
        if (gossip && !log_.task.ends_with(*gossip))
            drawProse(canvas, frame, task, "Overheard here: " + *gossip, canvas.palette().accent);
        const Rect messages = drawPanel(canvas, area.column(1, 2, 20),
                                        log_.goal ? "Course and messages" : "Messages");
        if (log_.received.empty()) drawNothingHere(canvas, messages, "None yet.");
        menu_.draw(canvas);
    }

    [[nodiscard]] Hints hints() const override {
        if (log_.received.empty()) return {};
        return {{"↑↓", "Move"}, {input::MenuAction::Accept, "Select"}};
    }

    [[nodiscard]] std::string help() const override { return menu_.help(); }

private:
    [[nodiscard]] MenuRows rows() {
        MenuRows rows;
        for (const game::Briefing briefing : log_.received) {
            const game::Message message = messageOf(briefing, state->commander());
            rows.insert(rows.begin(), action(
                                          std::string{message.title},
                                          [this, message] {
                                              frame->open<BriefingScreen>(services->resources.ships,
                                                                          message);
                                          },
                                          fmt::format("From {}.", message.sender)));
        }
        if (const auto goal = log_.goal)
            rows.insert(rows.begin(), action("Set course for " + systemName(*goal),
                                             [this, goal] { state->setCourse(*goal); }));
        return rows;
    }

    game::MissionLog log_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Panel> makeMissionsPanel(TabState& state) {
    return std::make_unique<MissionsPanel>(state);
}

} // namespace twinwake::ui
