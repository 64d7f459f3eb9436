#include "career/school/school.hpp"
#include "station/career_entry.hpp"
#include "station/commanders/roster.hpp"
#include "station/station_screen.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"
#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {
namespace {

void enrol(Frame& frame, Services& services, const std::string& name) {
    frame.screens.backToTitle();
    frame.open<StationScreen>(services, game::Commander{.name = name});
    frame.open<MenuDialogue>(
        "Welcome, Commander",
        "You have a Cobra, 100 credits and eight galaxies. Buy cheap, fly, sell dear, and spend "
        "the profit on your ship. The green line at the top always says what to do next.",
        MenuRows{action("Start trading", {}, "Flight school is on the title screen too."),
                 action(
                     "Flight school first",
                     [&frame, &services] { frame.screens.open(makeFlightSchool(frame, services)); },
                     "A few minutes: steer, shoot, use a missile, dock.")});
}

class CommanderScreen : public PageScreen {
public:
    CommanderScreen(Frame& host, Services& shared)
        : PageScreen{host}, services{shared}, menu_{host, [this] { return rows(); }} {}

    [[nodiscard]] std::string_view name() const override { return "Career"; }

    void onTop() override { saves_ = listSaves(services->resources.data); }

    void update(float /*elapsedSeconds*/) override {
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
        menu_.layOut(body.cutLeft(340).middle(340, rowHeight * rowCount),
                     {.rowHeight = rowHeight, .textSize = 18});
    }

    void drawBody(const Canvas& canvas, Rect area) const override {
        menu_.draw(canvas);
        drawCard(canvas, area.cutRight(360).middle(360, 250));
        drawShip(canvas, area.inset(30), services->resources.ships[flight::ShipType::CobraMk3],
                 render::tumbling(frame->clockSeconds), canvas.palette().ship,
                 frame->theme.picture);
    }

    [[nodiscard]] MenuRows rows() {
        const auto roster = [this](RosterPurpose purpose) {
            return [this, purpose] { openRoster(frame, services, purpose); };
        };
        MenuRow begin = action(
            "New commander", [this] { askForName(); },
            "Start at Lave with a Cobra and 100 credits.");
        MenuRow bringIn = action(
            "Import", [this] { openImport(frame, services); },
            "Bring in a commander from the BBC Micro or Elite: The New Kind.");
        if (saves_.empty()) return {begin, bringIn};
        return {
            action(
                "Continue", [this] { resume(frame, services, saves_.front()); },
                "Carry on from where you last saved."),
            begin,
            action("Load", roster(RosterPurpose::Load), "Choose a saved commander, or delete one."),
            bringIn,
            action("Export", roster(RosterPurpose::Export),
                   "Write a commander out for the original, or for a friend.")};
    }

    void askForName() {
        const auto judge = [this](const std::string& given) {
            const auto same = [&](const storage::Save& save) { return sameName(save.name, given); };
            if (std::ranges::none_of(saves_, same))
                return Question::Verdict{true, "You will be Commander " + given + "."};
            return Question::Verdict{false, "There is a commander of that name already."};
        };
        frame->open<TextEntry>(Question{
            .title = "Your name",
            .suggestion = unusedName(services->resources.data, game::Commander{}.name),
            .judge = judge,
            .answer = [this](const std::string& given) { enrol(frame, services, given); }});
    }

    /// Whoever the first row would start.
    void drawCard(const Canvas& canvas, const Rect& box) const {
        Rect area = drawPanel(canvas, box,
                              saves_.empty() ? "A new commander" : "Commander " + saves_[0].name);
        const std::optional shown = saves_.empty() ? game::Commander{} : saves_.front().latest;
        if (!shown)
            return drawProse(canvas, frame, area, "This save will not load: " + saves_[0].problem,
                             canvas.palette().warning);
        drawFacts(canvas, frame, area,
                  {{"Rank", {nameOf(game::rankOf(shown->kills))}},
                   {"Cash", {textOf(shown->cash)}},
                   {"Docked at", {systemName(shown->system)}},
                   {"Galaxy", {std::to_string(shown->system.galaxy)}},
                   {"Legal status", {nameOf(game::legalStatusOf(shown->offences))}}},
                  38);
    }

    Borrowed<Services> services;
    std::vector<storage::Save> saves_;
    Menu menu_;
};

} // namespace

void openCareer(Frame& frame, Services& services) {
    frame.open<CommanderScreen>(services);
}

void startCareerAtOnce(Frame& frame, Services& services, const std::string& name) {
    const std::vector<storage::Save> saves = listSaves(services.resources.data);
    std::optional<storage::Save> save = findSave(services.resources.data, name);
    if (name.empty() && !saves.empty()) save = saves.front();
    if (save) return resume(frame, services, *save);
    game::Commander commander;
    if (!name.empty()) commander.name = name;
    frame.open<StationScreen>(services, commander);
}

} // namespace twinwake::ui
