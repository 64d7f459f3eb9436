#include "station/tabs/panels.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::ui {
namespace {

class StatusPanel : public Panel {
public:
    using Panel::Panel;

    void draw(const Canvas& canvas, Rect area) const override {
        const game::Commander& commander = state->commander();
        drawRecord(canvas, drawPanel(canvas, area.cutLeft(380), commander.name + "'s ticket"));
        drawFittings(canvas, drawPanel(canvas, area.cutRight(380),
                                       state->content().flight.hulls[commander.boat.hull].title));
        drawGoodwill(canvas, drawPanel(canvas, area.cutBottom(170).inset(12, 0), "Goodwill"));
        drawShip(canvas, area.inset(10), state->meshes()[commander.boat.hull],
                 render::onTurntable(frame->clockSeconds * 0.4F + 0.6F), canvas.palette().ship,
                 frame->theme.picture);
    }

    [[nodiscard]] Hints hints() const override {
        Hints hints{{input::MenuAction::PreviousTab, "Previous tab"},
                    {input::MenuAction::NextTab, "Next tab"}};
        if (state->docked()) hints.emplace_back(input::MenuAction::Start, "Next step");
        return hints;
    }

    [[nodiscard]] std::string help() const override {
        return "Goodwill comes from a faction's jobs. It opens their ports, lowers their prices "
               "and brings better work.";
    }

private:
    void drawRecord(const Canvas& canvas, Rect area) const {
        const render::Palette& palette = canvas.palette();
        const game::Commander& commander = state->commander();
        std::vector<Fact> facts{
            {"At",
             {state->astray()
                  ? Label{"Between lamps"}
                  : Label{"{}, reach {}", state->here().name, commander.system.galaxy}}},
            {"Bound for",
             {commander.destination ? state->systemName(*commander.destination) : "Nowhere yet"}},
            {"Lookout", {nameOf(lookoutOf(state->career()))}},
            {"With the wardens",
             {standingOf(commander.offences, state->content()).title,
              commander.offences == 0 ? palette.good : palette.warning}},
            {"Jumps", {std::to_string(commander.jumps)}},
            {"Jobs done", {std::to_string(commander.jobsDone)}},
            {"Kills", {std::to_string(commander.kills)}}};
        drawRank(canvas, area.cutBottom(100).inset(4, 6));
        drawFacts(canvas, frame, area, facts,
                  std::min(area.height / static_cast<float>(facts.size()), 40.F));
    }

    void drawGoodwill(const Canvas& canvas, Rect area) const {
        const Rows<game::Patron>& patrons = state->content().career.patrons;
        std::vector<Fact> facts;
        for (const game::Patron& patron : patrons) {
            const int goodwill = state->commander().goodwill[patrons.refTo(patron)];
            const bool shut = !patron.admits(goodwill);
            facts.push_back(
                {titleOf(patrons.refTo(patron), state->content()),
                 {Label{"{}, {:+}", shut ? "Ports shut" : game::regardFor(goodwill), goodwill},
                  shut ? canvas.palette().warning : canvas.palette().text}});
        }
        drawFacts(canvas, frame, area, facts,
                  area.height / std::max(static_cast<float>(facts.size()), 4.F));
    }

    void drawRank(const Canvas& canvas, Rect area) const {
        const render::Palette& palette = canvas.palette();
        const int kills = state->commander().kills;
        const game::Rank& rank = rankOf(kills, state->content());
        canvas.textIn(area.cutTop(46), rank.title,
                      {.colour = palette.frame,
                       .size = 22,
                       .align = Align::Centre,
                       .tracking = 0.1F,
                       .glows = true});
        const game::Rank* next = nextRank(kills, state->content());
        if (next == nullptr) return;
        canvas.bar(area.cutTop(8),
                   static_cast<float>(kills - rank.kills) /
                       static_cast<float>(next->kills - rank.kills),
                   palette.frame, 16);
        canvas.textIn(area, Label{"{} to {}", counted(next->kills - kills, "kill"), next->title},
                      {.colour = palette.dim, .size = 12, .align = Align::Centre});
    }

    void drawFittings(const Canvas& canvas, Rect area) const {
        constexpr std::size_t mostLines = 18;
        const game::Commander& commander = state->commander();
        const game::Content& content = state->content();
        std::vector<Fact> facts;
        facts.reserve(countOf<flight::View>);
        for (const flight::View mount : every<flight::View>)
            facts.push_back({capitalised(nameOf(mount)) + " mount",
                             weaponCell(state, mount, canvas.palette())});
        facts.push_back(
            {"Missiles", {Label{"{} of {}", commander.boat.missiles, flight::maxMissiles}}});
        for (const game::Outfit& outfit : content.career.outfits)
            if (const int count = commander.boat.outfits[content.career.outfits.refTo(outfit)];
                count > 0)
                facts.push_back({outfit.title,
                                 {count == 1 ? Label{"Fitted"} : Label{"{} fitted", count},
                                  canvas.palette().good}});
        if (const std::size_t count = facts.size(); count > mostLines) {
            facts.resize(mostLines - 1);
            facts.push_back({fmt::format("and {} more", count - facts.size()), {}});
        }
        drawFacts(canvas, frame, area, facts,
                  std::min(area.height / static_cast<float>(facts.size()), 40.F));
    }
};

} // namespace

Cell weaponCell(const TabState& state, flight::View mount, const render::Palette& palette) {
    const auto weapon = state.boat().weapons[mount];
    return weapon ? Cell{titleOf(*weapon, state.content()), palette.good} : Cell{"–", palette.dim};
}

std::unique_ptr<Panel> makeStatusPanel(TabState& state) {
    return std::make_unique<StatusPanel>(state);
}

} // namespace twinwake::ui
