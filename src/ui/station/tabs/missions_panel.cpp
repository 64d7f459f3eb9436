#include "station/briefing_screen.hpp"
#include "station/tabs/panels.hpp"

namespace twinwake::ui {
namespace {

class MissionsPanel : public Panel {
public:
    explicit MissionsPanel(Desk& shared)
        : Panel{shared}, log_{missionLogOf(desk.commander())},
          menu_{context, [this] { return rows(); }} {
        if (const auto lead = leadFor(desk.commander()); lead && desk.docked() && !log_.goal)
            log_.goal = lead;
    }

    void update(float /*elapsedSeconds*/) override { menu_.update(); }

    void draw(const Canvas& canvas, Rect area) override {
        Rect task = drawPanel(canvas, area.column(0, 2, 20), "Your task");
        drawProse(canvas, context, task, log_.task);
        const auto gossip = desk.docked() ? gossipFor(desk.commander()) : std::nullopt;
        if (gossip && !log_.task.ends_with(*gossip))
            drawProse(canvas, context, task, "Overheard here: " + *gossip, canvas.palette().accent);
        const Rect messages = drawPanel(canvas, area.column(1, 2, 20),
                                        log_.goal ? "Course and messages" : "Messages");
        if (log_.received.empty()) drawNothingHere(canvas, messages, "None yet.");
        menu_.draw(canvas, messages);
    }

    [[nodiscard]] Hints hints() const override {
        if (log_.received.empty()) return {};
        return {{"↑↓", "Move"}, {input::MenuAction::Accept, "Select"}};
    }

    [[nodiscard]] std::string help() const override { return std::string{menu_.help()}; }

private:
    [[nodiscard]] Rows rows() const {
        Rows rows;
        for (const game::Briefing briefing : log_.received) {
            const game::Message message = messageOf(briefing, desk.commander());
            rows.insert(rows.begin(),
                        action(
                            std::string{message.title},
                            [this, message] { context.open<BriefingScreen>(message); },
                            fmt::format("From {}.", message.sender)));
        }
        if (const auto goal = log_.goal)
            rows.insert(rows.begin(), action("Set course for " + systemName(*goal),
                                             [this, goal] { desk.setCourse(*goal); }));
        return rows;
    }

    game::MissionLog log_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Panel> makeMissionsPanel(Desk& desk) {
    return std::make_unique<MissionsPanel>(desk);
}

} // namespace twinwake::ui
