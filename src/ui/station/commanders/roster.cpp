#include "station/commanders/roster.hpp"

#include "station/station_screen.hpp"
#include "widgets/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

void play(Context& context, const game::Commander& commander) {
    context.screens.backToTitle();
    context.open<StationScreen>(commander);
}

void offerPrevious(Context& context, const storage::Save& save, std::string title,
                   const std::string& preamble) {
    Rows rows{action("Back", {})};
    std::string offer = "There is no earlier save to go back to.";
    if (const auto& earlier = save.previous) {
        offer = fmt::format("The save before it is at {}, with {}.", systemName(earlier->system),
                            textOf(earlier->cash));
        rows.insert(rows.begin(),
                    action("Load that one", [&context, earlier] { play(context, *earlier); }));
    }
    context.open<MenuDialogue>(std::move(title), preamble + '\n' + offer, std::move(rows));
}

class RosterScreen : public Screen {
public:
    RosterScreen(Context& shared, RosterPurpose purpose)
        : Screen{shared}, loading_{purpose == RosterPurpose::Load}, saves_{listSaves(shared.data)},
          menu_{shared, [this] { return Rows(saves_.size(), {.choose = [this] { choose(); }}); }} {}

    [[nodiscard]] std::string_view name() const override {
        return loading_ ? "Load a commander" : "Export a commander";
    }

    void update(float /*elapsedSeconds*/) override {
        if (saves_.empty()) return context.screens.close(*this);
        menu_.update();
        if (context.closeOnBack(*this) || context.screens.changing()) return;
        if (context.pressed(input::MenuAction::Extra2) && loading_) return offerDeletion();
        if (context.pressed(input::MenuAction::Extra1) && mayGoBack())
            offerPrevious(context, selected(), "Previous save",
                          fmt::format("The latest save is at {}, with {}.",
                                      systemName(selected().latest->system),
                                      textOf(selected().latest->cash)));
    }

    void draw(const Canvas& canvas) override {
        Hints hints = menuHints(loading_ ? "Load" : "Export");
        if (mayGoBack())
            hints.insert(hints.end() - 1, {input::MenuAction::Extra1, "Previous save"});
        if (loading_) hints.insert(hints.end() - 1, {input::MenuAction::Extra2, "Delete"});
        const std::string file = saves_.empty() ? "" : selected().file.string();
        const Rect area =
            drawPage(canvas, context, {.title = name(), .help = file, .hints = hints});
        drawSheet(canvas, context, area, menu_,
                  {.columns = {{"Commander", 30}, {"", 70}},
                   .cellsOf = [&](int row) { return cellsOf(saves_[row], canvas.palette()); },
                   .tallestRow = 44});
    }

private:
    [[nodiscard]] const storage::Save& selected() const { return saves_[menu_.cursor()]; }
    [[nodiscard]] bool mayGoBack() const {
        return loading_ && !saves_.empty() && selected().latest && selected().previous;
    }

    void choose() {
        if (loading_ || !selected().latest) return resume(context, selected());
        openExport(context, *selected().latest);
    }

    void offerDeletion() {
        const auto discard = [this, save = selected()] {
            context.attempt([&] { deleteSave(save); });
            saves_ = listSaves(context.data);
            menu_.moveTo(0);
        };
        context.open<MenuDialogue>(
            "Delete this commander?",
            fmt::format("{} will be moved to the folder saves/deleted. Import can bring them back "
                        "from there.",
                        selected().name),
            Rows{action("Keep", {}), action("Delete", discard)});
    }

    static Cells cellsOf(const storage::Save& save, const render::Palette& palette) {
        if (!save.latest) return {{save.name}, {"Will not load: " + save.problem, palette.warning}};
        const game::Commander& commander = *save.latest;
        return {{save.name},
                {fmt::format("{}  ·  {}  ·  {}, galaxy {}", nameOf(game::rankOf(commander.kills)),
                             textOf(commander.cash), systemName(commander.system),
                             commander.system.galaxy)}};
    }

    bool loading_;
    std::vector<storage::Save> saves_;
    Menu menu_;
};

} // namespace

void resume(Context& context, const storage::Save& save) {
    if (save.latest) return play(context, *save.latest);
    offerPrevious(context, save, "This save will not load",
                  fmt::format("{}: {}.", save.file.filename().string(), save.problem));
}

void openRoster(Context& context, RosterPurpose purpose) {
    context.open<RosterScreen>(purpose);
}

} // namespace twinwake::ui
