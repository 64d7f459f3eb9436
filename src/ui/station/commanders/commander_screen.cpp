#include "career/school/school.hpp"
#include "station/career_entry.hpp"
#include "station/commanders/roster.hpp"
#include "station/station_screen.hpp"
#include "twinwake/render/hull.hpp"
#include "widgets/menu_dialogue.hpp"
#include "widgets/text_entry.hpp"

namespace twinwake::ui {
namespace {

void enrol(Context& context, const std::string& name) {
    context.screens.backToTitle();
    context.open<StationScreen>(game::Commander{.name = name});
    context.open<MenuDialogue>(
        "Welcome, Commander",
        "You have a Cobra, 100 credits and eight galaxies. Buy cheap, fly, sell dear, and spend "
        "the profit on your ship. The green line at the top always says what to do next.",
        Rows{action("Start trading", {}, "Flight school is on the title screen too."),
             action(
                 "Flight school first",
                 [&context] { context.screens.open(makeFlightSchool(context)); },
                 "A few minutes: steer, shoot, use a missile, dock.")});
}

class CommanderScreen : public Screen {
public:
    explicit CommanderScreen(Context& shared)
        : Screen{shared}, menu_{shared, [this] { return rows(); }} {}

    [[nodiscard]] std::string_view name() const override { return "Career"; }

    void onTop() override { saves_ = listSaves(context.data); }

    void update(float /*elapsedSeconds*/) override {
        menu_.update();
        context.closeOnBack(*this);
    }

    void draw(const Canvas& canvas) override {
        Rect area = drawPage(canvas, context,
                             {.title = name(), .help = menu_.help(), .hints = menuHints()});
        constexpr float rowHeight = 52;
        const auto rowCount = static_cast<float>(menu_.rows().size());
        menu_.draw(canvas, area.cutLeft(340).middle(340, rowHeight * rowCount),
                   {.rowHeight = rowHeight, .textSize = 18});
        drawCard(canvas, area.cutRight(360).middle(360, 250));
        drawShip(canvas, area.inset(30), context.ships[flight::ShipType::CobraMk3],
                 render::tumbling(context.clockSeconds), canvas.palette().ship,
                 context.settings.picture);
    }

private:
    [[nodiscard]] Rows rows() {
        const auto roster = [this](RosterPurpose purpose) {
            return [this, purpose] { openRoster(context, purpose); };
        };
        Row begin = action(
            "New commander", [this] { askForName(); },
            "Start at Lave with a Cobra and 100 credits.");
        Row bringIn = action(
            "Import", [this] { openImport(context); },
            "Bring in a commander from the BBC Micro or Elite: The New Kind.");
        if (saves_.empty()) return {begin, bringIn};
        return {
            action(
                "Continue", [this] { resume(context, saves_.front()); },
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
        context.open<TextEntry>(
            Question{.title = "Your name",
                     .suggestion = unusedName(context.data, game::Commander{}.name),
                     .judge = judge,
                     .answer = [this](const std::string& given) { enrol(context, given); }});
    }

    /// Whoever the first row would start.
    void drawCard(const Canvas& canvas, const Rect& box) const {
        Rect area = drawPanel(canvas, box,
                              saves_.empty() ? "A new commander" : "Commander " + saves_[0].name);
        const std::optional shown = saves_.empty() ? game::Commander{} : saves_.front().latest;
        if (!shown)
            return drawProse(canvas, context, area, "This save will not load: " + saves_[0].problem,
                             canvas.palette().warning);
        drawFacts(canvas, context, area,
                  {{"Rank", {nameOf(game::rankOf(shown->kills))}},
                   {"Cash", {textOf(shown->cash)}},
                   {"Docked at", {systemName(shown->system)}},
                   {"Galaxy", {std::to_string(shown->system.galaxy)}},
                   {"Legal status", {nameOf(game::legalStatusOf(shown->offences))}}},
                  38);
    }

    std::vector<storage::Save> saves_;
    Menu menu_;
};

} // namespace

void openCareer(Context& context) {
    context.open<CommanderScreen>();
}

void startCareerAtOnce(Context& context, const std::string& name) {
    const std::vector<storage::Save> saves = listSaves(context.data);
    std::optional<storage::Save> save = findSave(context.data, name);
    if (name.empty() && !saves.empty()) save = saves.front();
    if (save) return resume(context, *save);
    game::Commander commander;
    if (!name.empty()) commander.name = name;
    context.open<StationScreen>(commander);
}

} // namespace twinwake::ui
