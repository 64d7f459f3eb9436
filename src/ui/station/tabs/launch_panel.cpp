#include "station/tabs/panels.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::ui {
namespace {

struct Check {
    bool passed{};
    std::string text;
};

class LaunchPanel : public Panel {
public:
    LaunchPanel(TabState& shared, MenuRows choices)
        : Panel{shared}, menu_{frame, [rows = std::move(choices)] { return rows; }} {}

    void update(float /*elapsedSeconds*/) override { menu_.update(); }

    void layOut(Rect& area) override {
        picture_ = area.cutLeft(420).inset(40, 0);
        menu_.layOut(picture_.cutBottom(150),
                     {.rowHeight = 50, .textSize = 18, .align = Align::Centre});
    }

    void draw(const Canvas& canvas, Rect area) const override {
        const render::Palette& palette = canvas.palette();
        menu_.draw(canvas);
        drawShip(canvas, picture_.inset(10),
                 state->meshes()[state->content().career.figures.harbour.tower],
                 render::onTurntable(frame->clockSeconds * 0.3F, 0.1F), palette.station,
                 frame->theme.picture);

        Rect list = drawPanel(canvas, area.row(0, 2, 12), "Before you go");
        const float rowHeight = std::min(list.height / 4, 48.F);
        for (const auto& [passed, text] : checks()) {
            Rect row = list.cutTop(rowHeight).inset(6, 0);
            canvas.textIn(row.cutLeft(34), passed ? "✓" : "!",
                          {.colour = passed ? palette.good : palette.warning, .size = 16});
            canvas.textIn(row, text,
                          {.colour = passed ? palette.text : palette.warning,
                           .size = 14 * frame->textScale()});
        }
        drawTrip(canvas, drawPanel(canvas, area.row(1, 2, 12), "Once you are out"));
    }

    [[nodiscard]] Hints hints() const override {
        return {{"↑↓", "Move"}, {input::MenuAction::Accept, "Select"}};
    }

    [[nodiscard]] std::string help() const override { return menu_.help(); }

private:
    [[nodiscard]] std::vector<Check> checks() const {
        const game::Commander& commander = state->commander();
        std::vector<Check> list;
        if (const auto& course = state->course(); course && !course->empty()) {
            const galaxy::Jump jump = course->front();
            const galaxy::Danger danger = state->chart()[jump.to].danger;
            list.push_back({danger < galaxy::Danger::High,
                            fmt::format("Next jump: {}, where the danger is {}.",
                                        state->systemName(jump.to), nameOf(danger))});
            if (!isOpenTo(commander, jump.to, state->content()))
                list.back() = {false, fmt::format("Next jump: {}, which will sell you only fuel.",
                                                  state->systemName(jump.to))};
            if (isDark(commander, {commander.system, jump.to}))
                list.back() = {hasConsort(state->career()),
                               fmt::format("The lane to {} is dark, and takes two ships.",
                                           state->systemName(jump.to))};
            list.push_back({jump.distance <= commander.fuel,
                            fmt::format("It takes {} of fuel, and you have {}.",
                                        textOf(jump.distance), textOf(commander.fuel))});
        } else {
            list.push_back({false, "No course is set. Pick a system on the local chart."});
        }
        Credits paid;
        for (const Credits lot : commander.paid)
            paid += lot;
        const bool laden = commander.cargo != galaxy::Cargo{};
        if (laden)
            list.push_back({true, fmt::format("Your cargo cost {}.", textOf(paid))});
        else if (commander.jobs.empty())
            list.push_back({false, "You have no goods aboard, so there will be nothing to sell."});
        const bool legal = contraband(commander, state->content()) == 0;
        list.push_back({legal, legal ? "Nothing aboard is illegal."
                                     : "Launching with illegal goods will go on your record."});
        return list;
    }

    void drawTrip(const Canvas& canvas, Rect area) const {
        using enum input::Action;
        const bool piloted = can(state->commander(), game::Ability::HarbourPilot, state->content());
        const bool accompanied =
            std::ranges::count(state->career().crew, true, &game::CrewMember::present) > 1;
        const auto keysFor = [this](input::Action control) {
            return frame->input.label(control, frame->input.lastDevice());
        };
        const std::array<std::pair<std::string, std::string_view>, 5> steps{
            {{keysFor(Jump), "Take the lane to the next system on your course."},
             {keysFor(Skip), "Face its planet and skip ahead, when no ship is near."},
             {keysFor(piloted ? HarbourPilot : Slower),
              piloted ? "Let the harbour pilot take you in."
                      : "Slow down to dock, and follow the marker in."},
             {keysFor(ShipScreens), "See these screens in flight."},
             {accompanied ? keysFor(Pause) : frame->input.joinKeyLabel(),
              accompanied ? "Friends join and leave from the pause menu."
                          : "A friend joins with this, a pad's fire, or the pause menu."}}};
        const float rowHeight = std::min(area.height / steps.size(), 48.F);
        float widest = 0;
        for (const auto& step : steps)
            widest = std::max(widest, keycapWidth(step.first, 12));
        for (const auto& [keys, text] : steps) {
            Rect row = area.cutTop(rowHeight).inset(6, 0);
            drawKeycap(canvas, row.cutLeft(widest + 18).at(0, 0.5F), keys, 12,
                       canvas.palette().frame);
            canvas.textIn(row, text,
                          {.colour = canvas.palette().text, .size = 14 * frame->textScale()});
        }
    }

    Menu menu_;
    Rect picture_;
};

} // namespace

std::unique_ptr<Panel> makeLaunchPanel(TabState& state, MenuRows choices) {
    return std::make_unique<LaunchPanel>(state, std::move(choices));
}

} // namespace twinwake::ui
