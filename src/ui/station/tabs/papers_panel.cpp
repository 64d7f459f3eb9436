#include "station/tabs/panels.hpp"
#include "twinwake/game/goodwill.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/ornaments.hpp"

namespace twinwake::ui {
namespace {

/// A graduated rule from enmity to friendship, which is barred where harbours are shut.
void drawScale(const Canvas& canvas, const Rect& area, const game::Patron& patron, int goodwill) {
    const render::Palette& palette = canvas.palette();
    const auto at = [&area](int amount) {
        return area.at(0.5F + 0.5F * static_cast<float>(amount) / game::mostGoodwill, 0.5F);
    };
    canvas.line(at(-game::mostGoodwill), at(game::mostGoodwill), {palette.dim, 1, false});
    canvas.line(at(-game::mostGoodwill), at(patron.admitsFrom),
                {dimmed(palette.danger, 0.6F), 4, false});
    for (int mark = -game::mostGoodwill; mark <= game::mostGoodwill; mark += 20) {
        const Point half{0, mark == 0 ? 8 : 3};
        canvas.line(at(mark) - half, at(mark) + half, {palette.dim, 1, false});
    }
    drawLozenge(canvas, at(goodwill), 7, palette.frame);
}

/// The skipper's ticket, what the factions think, and the boat's inventory.
class PapersPanel : public Panel {
public:
    using Panel::Panel;

    void draw(const Canvas& canvas, Rect area) const override {
        const game::Boat& boat = state->commander().boat;
        Rect berth = area.cutRight(area.width * 0.38F);
        area.cutRight(16);
        drawGoodwill(canvas, drawPanel(canvas, area.cutBottom(180), "Goodwill"));
        area.cutBottom(10);
        drawTicket(canvas, area);

        drawFitted(
            canvas, frame,
            drawPanel(canvas, berth.cutBottom(180), state->content().flight.hulls[boat.hull].title),
            inventory());
        drawShip(canvas, berth.inset(6), state->meshes()[boat.hull],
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
    void drawTicket(const Canvas& canvas, Rect area) const {
        const render::Palette& palette = canvas.palette();
        const game::Commander& commander = state->commander();
        drawPlate(canvas, area, palette.faint);
        drawNeatline(canvas, area.inset(6), dimmed(palette.frame, 0.5F));
        area = area.inset(30, 20);
        drawCompassRose(canvas, area.cutRight(130).centre(), 56, dimmed(palette.frame, 0.7F), 0.3F);
        area.cutRight(10);
        canvas.textIn(
            area.cutTop(50),
            Label{"{}, {}", commander.name, rankOf(commander.kills, state->content()).title},
            {.colour = palette.frame, .size = 22, .tracking = 0.1F, .glows = true});
        drawPromotion(canvas, area.cutBottom(36));
        area.cutTop(8);
        drawFitted(canvas, frame, area,
                   fmt::format("The bearer has made {}, seen {} through and sunk {} craft. The "
                               "wardens' remarks: {}.",
                               counted(commander.jumps, "passage"),
                               counted(commander.jobsDone, "job"), commander.kills,
                               standingOf(commander.offences, state->content()).title));
    }

    void drawPromotion(const Canvas& canvas, Rect area) const {
        const int kills = state->commander().kills;
        const game::Rank* next = nextRank(kills, state->content());
        if (next == nullptr) return;
        const int from = rankOf(kills, state->content()).kills;
        canvas.bar(area.cutTop(6),
                   static_cast<float>(kills - from) / static_cast<float>(next->kills - from),
                   canvas.palette().frame, 16);
        canvas.textIn(area, Label{"{} to {}", counted(next->kills - kills, "kill"), next->title},
                      {.colour = canvas.palette().dim, .size = 12});
    }

    void drawGoodwill(const Canvas& canvas, Rect area) const {
        const render::Palette& palette = canvas.palette();
        const Rows<game::Patron>& patrons = state->content().career.patrons;
        const float height = area.height / std::max(static_cast<float>(patrons.size()), 4.F);
        const float size = std::min(13 * frame->textScale(), height * 0.6F);
        for (const game::Patron& patron : patrons) {
            const int goodwill = state->commander().goodwill[patrons.refTo(patron)];
            const bool shut = !patron.admits(goodwill);
            Rect row = area.cutTop(height).inset(4, 0);
            canvas.textIn(row.cutLeft(170), titleOf(patrons.refTo(patron), state->content()),
                          {palette.text, size});
            canvas.textIn(
                row.cutRight(180),
                Label{"{}, {:+}", shut ? "Ports shut" : game::regardFor(goodwill), goodwill},
                {shut ? palette.warning : palette.text, size, Align::Right});
            drawScale(canvas, row.inset(14, 0), patron, goodwill);
        }
    }

    [[nodiscard]] std::string inventory() const {
        const game::Boat& boat = state->commander().boat;
        const game::Content& content = state->content();
        std::vector<std::string> items;
        for (const flight::View mount : every<flight::View>)
            if (const auto weapon = boat.weapons[mount])
                items.push_back(fmt::format("{} ({})", titleOf(*weapon, content),
                                            lowerCase(mountNames[mount])));
        if (boat.missiles > 0) items.push_back(counted(boat.missiles, "missile"));
        for (const game::Outfit& outfit : content.career.outfits)
            if (const int count = boat.outfits[content.career.outfits.refTo(outfit)]; count > 0)
                items.push_back(count == 1 ? outfit.title
                                           : fmt::format("{} ({})", outfit.title, count));
        return items.empty() ? "She is bare."
                             : "She carries: " + commaList(items, std::identity{}) + ".";
    }
};

} // namespace

std::unique_ptr<Panel> makePapersPanel(TabState& state) {
    return std::make_unique<PapersPanel>(state);
}

} // namespace twinwake::ui
