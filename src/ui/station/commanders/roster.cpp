#include "station/commanders/roster.hpp"

#include "station/station_screen.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

void play(Frame& frame, Services& services, const storage::Save& from,
          const storage::SavedCareer& saved) {
    frame.attempt([&] {
        const storage::SavedCareer career = withCurrentPacks(services.resources.library(), saved);
        frame.screens.backToTitle();
        frame.open<StationScreen>(services, career, storage::SaveSlot{from});
    });
}

/// "at Kelmouth, with 100.0 groats"
std::string whereabouts(const storage::SavedCareer& career) {
    return fmt::format("at {}, with {}", career.content->chart[career.commander.system].name,
                       career.content->chart.textOf(career.commander.cash));
}

void offerPrevious(Frame& frame, Services& services, const storage::Save& save, std::string title,
                   const std::string& preamble) {
    MenuRows rows{action("Back", {})};
    std::string offer = "There is no earlier save to go back to.";
    if (const auto& earlier = save.previous) {
        offer = "The save before it is " + whereabouts(*earlier) + ".";
        rows.insert(rows.begin(),
                    action("Load that one", [&frame, &services, save, chosen = *earlier] {
                        play(frame, services, save, chosen);
                    }));
    }
    frame.open<MenuDialogue>(std::move(title), preamble + '\n' + offer, std::move(rows));
}

class RosterScreen : public PageScreen {
public:
    RosterScreen(Frame& host, Services& shared, RosterPurpose purpose)
        : PageScreen{host}, services{shared}, loading_{purpose == RosterPurpose::Load},
          saves_{savesToShow(host, shared)},
          menu_{host,
                [this] { return MenuRows(saves_.size(), {.choose = [this] { choose(); }}); }} {}

    [[nodiscard]] std::string_view name() const override {
        return loading_ ? "Load a skipper" : "Export a skipper";
    }

    void update(float /*elapsedSeconds*/) override {
        if (saves_.empty()) return frame->screens.close(*this);
        menu_.update();
        if (frame->closeOnBack(*this) || frame->screens.changing()) return;
        if (frame->pressed(input::MenuAction::Extra2) && loading_) return offerDeletion();
        if (frame->pressed(input::MenuAction::Extra1) && mayGoBack())
            offerPrevious(frame, services, selected(), "Previous save",
                          "The latest save is " + whereabouts(*selected().latest) + ".");
    }

private:
    [[nodiscard]] Page page() const override {
        Hints hints = menuHints(loading_ ? "Load" : "Export");
        if (mayGoBack())
            hints.insert(hints.end() - 1, {input::MenuAction::Extra1, "Previous save"});
        if (loading_) hints.insert(hints.end() - 1, {input::MenuAction::Extra2, "Delete"});
        const std::string file = saves_.empty() ? "" : selected().file.string();
        return {.title = std::string{name()}, .help = file, .hints = hints};
    }

    void layOutBody(Rect& body) override {
        menu_.layOut(body,
                     {.columns = {{"Skipper", 30}, {"", 70}},
                      .cellsOf = [&](int row) { return cellsOf(saves_[row], frame->palette()); },
                      .tallestRow = 44});
    }

    void drawBody(const Canvas& canvas, Rect /*body*/) const override { menu_.draw(canvas); }

    [[nodiscard]] const storage::Save& selected() const { return saves_[menu_.cursor()]; }
    [[nodiscard]] bool mayGoBack() const {
        return loading_ && !saves_.empty() && selected().latest && selected().previous;
    }

    void choose() {
        if (loading_ || !selected().latest) return resume(frame, services, selected());
        openExport(frame, services, selected());
    }

    void offerDeletion() {
        const auto discard = [this, save = selected()] {
            frame->attempt([&] { deleteSave(save); });
            saves_ = savesToShow(frame, services);
            menu_.moveTo(0);
        };
        frame->open<MenuDialogue>(
            "Delete this skipper?",
            fmt::format("{} will be moved to the folder saves/deleted. Import can bring them back "
                        "from there.",
                        selected().name),
            MenuRows{action("Keep", {}), action("Delete", discard)});
    }

    static Cells cellsOf(const storage::Save& save, const render::Palette& palette) {
        if (!save.latest) return {{save.name}, {"Will not load: " + save.problem, palette.warning}};
        const auto& [content, commander] = *save.latest;
        return {{save.name},
                {rankOf(commander.kills, *content).title + ", " + whereabouts(*save.latest)}};
    }

    Borrowed<Services> services;
    bool loading_;
    std::vector<storage::Save> saves_;
    Sheet menu_;
};

} // namespace

void resume(Frame& frame, Services& services, const storage::Save& listed) {
    const storage::Save save = reread(services.resources.library(), listed);
    if (save.latest) return play(frame, services, save, *save.latest);
    // Playing the save before it would end in a refusal to write over this one.
    if (save.lacksContent)
        return frame.open<MenuDialogue>(
            "This save needs a pack",
            save.problem + ". The save is safe, and will open once that is put right.",
            MenuRows{action("Back", {})});
    offerPrevious(frame, services, save, "This save will not load",
                  fmt::format("{}: {}.", save.file.filename().string(), save.problem));
}

void tellOfOtherSave(Frame& frame, Services& services, const std::string& formerName,
                     const storage::SavedCareer& ours) {
    std::optional<storage::Save> other;
    frame.attempt([&] { other = findSave(services.resources.library(), formerName); });
    const std::string& newName = ours.commander.name;
    const std::string help = "You can load either one later, from Career on the title screen.";
    MenuRows rows{action("Carry on as " + newName, {}, help)};
    if (other)
        rows.push_back(action(
            "Switch to " + formerName,
            [&frame, &services, save = *other] { resume(frame, services, save); }, help));
    frame.open<MenuDialogue>(
        "Both games are kept",
        fmt::format("Another program has saved {0} while you were playing.\nThat game is still "
                    "{0}{1}.\nYours is now {2}, {3}.",
                    formerName, other && other->latest ? ", " + whereabouts(*other->latest) : "",
                    newName, whereabouts(ours)),
        std::move(rows));
}

std::vector<storage::Save> savesToShow(Frame& frame, const Services& services) {
    std::vector<storage::Save> saves;
    frame.attempt([&] { saves = listSaves(services.resources.library()); });
    return saves;
}

void openRoster(Frame& frame, Services& services, RosterPurpose purpose) {
    frame.open<RosterScreen>(services, purpose);
}

} // namespace twinwake::ui
