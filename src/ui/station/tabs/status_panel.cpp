#include "station/tabs/panels.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::ui {
namespace {

class StatusPanel : public Panel {
public:
    using Panel::Panel;

    void draw(const Canvas& canvas, Rect area) const override {
        drawRecord(canvas,
                   drawPanel(canvas, area.cutLeft(380), "Commander " + state->commander().name));
        const flight::ShipType type = state->commander().ship.ship;
        drawFittings(canvas, drawPanel(canvas, area.cutRight(380), titleOf(type)));
        drawShip(canvas, area.inset(10), services->resources.ships[type],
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
        return "Trade to pay for equipment. Win fights to rise from Harmless to Elite.";
    }

private:
    void drawRecord(const Canvas& canvas, Rect area) const {
        const render::Palette& palette = canvas.palette();
        const game::Commander& commander = state->commander();
        const game::LegalStatus legal = game::legalStatusOf(commander.offences);
        const Table<game::LegalStatus, render::Colour> legalColours{
            {palette.good, palette.warning, palette.danger}};
        const game::Condition condition = conditionOf(state->career);
        const Table<game::Condition, render::Colour> conditionColours{
            {palette.text, palette.good, palette.warning, palette.danger}};
        std::vector<Fact> facts{
            {"System", {inWitchspace(state->career) ? "Unknown" : state->here().name}},
            {"Galaxy", {std::to_string(commander.system.galaxy)}},
            {"Bound for",
             {commander.destination ? systemName(*commander.destination) : "Nowhere yet"}},
            {"Condition", {nameOf(condition), conditionColours[condition]}},
            {"Legal status", {nameOf(legal), legalColours[legal]}},
            {"Jumps", {std::to_string(commander.jumps)}},
            {"Kills", {std::to_string(commander.kills)}}};
        for (std::size_t seat = 1; seat < state->career->crew.size(); ++seat) {
            const game::CrewMember& wingman = state->career->crew[seat];
            facts.push_back({fmt::format("Wingman {}", seat),
                             {counted(wingman.kills, "kill") + ", " + textOf(wingman.bounties)}});
        }
        drawRank(canvas, area.cutBottom(100).inset(4, 6));
        drawFacts(canvas, frame, area, facts,
                  std::min(area.height / static_cast<float>(facts.size()), 40.F));
    }

    void drawRank(const Canvas& canvas, Rect area) const {
        const render::Palette& palette = canvas.palette();
        const int kills = state->commander().kills;
        const game::Rank rank = game::rankOf(kills);
        canvas.textIn(area.cutTop(46), nameOf(rank),
                      {.colour = palette.frame,
                       .size = 22,
                       .align = Align::Centre,
                       .tracking = 0.1F,
                       .glows = true});
        if (rank == game::Rank::Elite) return;
        const game::Rank next = stepped(every<game::Rank>, rank, 1);
        const int from = game::killsFor[rank];
        const int to = game::killsFor[next];
        canvas.bar(area.cutTop(8), static_cast<float>(kills - from) / static_cast<float>(to - from),
                   palette.frame, 16);
        canvas.textIn(area, Label{"{} to {}", counted(to - kills, "kill"), nameOf(next)},
                      {.colour = palette.dim, .size = 12, .align = Align::Centre});
    }

    void drawFittings(const Canvas& canvas, Rect area) const {
        const game::Commander& commander = state->commander();
        const Cell none{"–", canvas.palette().dim};
        std::vector<Fact> facts;
        for (const flight::View mount : every<flight::View>) {
            const auto laser = commander.ship.lasers[mount];
            facts.push_back({capitalised(nameOf(mount)) + " laser",
                             laser ? Cell{capitalised(nameOf(*laser))} : none});
        }
        facts.push_back(
            {"Missiles", {Label{"{} of {}", commander.ship.missiles, flight::maxMissiles}}});
        for (const game::Item item : every<game::Item>) {
            if (item <= game::Item::Missile || laserOf(item)) continue;
            const bool naval = item == game::Item::ExtraEnergyUnit &&
                               commander.ship.energyUnit == flight::EnergyUnit::Naval;
            const Cell fitted{naval ? "Naval" : "Fitted", canvas.palette().good};
            facts.push_back({std::string{nameOf(item)}, isFitted(commander, item) ? fitted : none});
        }
        drawFacts(canvas, frame, area, facts,
                  std::min(area.height / static_cast<float>(facts.size()), 40.F));
    }
};

} // namespace

std::unique_ptr<Panel> makeStatusPanel(TabState& state) {
    return std::make_unique<StatusPanel>(state);
}

} // namespace twinwake::ui
