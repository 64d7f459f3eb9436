#include "station/tabs/panels.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

using game::Item;

constexpr Table<Item, std::string_view> salesTalk{{
    "Every jump burns its distance in fuel. A full tank goes 7.0 light years.",
    "Destroys most ships outright, unless they carry E.C.M. The racks hold four.",
    "Takes your hold from 20 tonnes to 35. A trader's best first purchase.",
    "Destroys every missile in flight, at some cost in energy.",
    "The basic laser. A second one at the rear discourages followers.",
    "Fires without a pause, and soon gets hot. The first real step up in a fight.",
    "Skim a sun for free fuel, and pick up drifting cargo by passing over it.",
    "Gets you to the station when the ship is lost. The cargo stays behind. One use.",
    "Destroys almost every ship around you. One use.",
    "Recharges your energy banks twice as fast.",
    "Flies you into the station while you put your feet up.",
    "Takes you to the next of the eight galaxies, and clears your record. One use.",
    "The hardest-hitting laser that money can buy.",
    "Slow and heavy. It breaks asteroids into splinters that you can scoop and sell.",
}};
static_assert(!salesTalk.values.back().empty(), "Every item needs a line");

class EquipmentPanel : public Panel {
public:
    explicit EquipmentPanel(TabState& shared)
        : Panel{shared},
          menu_{frame, [this] { return MenuRows(countOf<Item>, {.choose = [this] { buy(); }}); }} {}

    void update(float /*elapsedSeconds*/) override { menu_.update(); }

    void draw(const Canvas& canvas, Rect area) const override {
        Rect card = drawPanel(canvas, area, nameOf(item()));
        Rect talk = card.cutTop(100 * frame->textScale());
        drawProse(canvas, frame, talk, salesTalk[item()]);
        drawMounts(canvas, card);
        menu_.draw(canvas);
    }

    void layOut(Rect& area) override {
        const render::Palette& palette = frame->palette();
        const Rect table = area.cutLeft(area.width - 460);
        area.cutLeft(20);
        const auto cellsOf = [&](int row) {
            const Item listed = every<Item>[row];
            const std::optional grey = soldHere(listed) ? std::nullopt : std::optional{palette.dim};
            return Cells{
                {nameOf(listed), grey}, {priceTagOf(listed), grey}, stateOf(listed, palette)};
        };
        menu_.layOut(
            table, {.columns = {{"Item", 24}, {"Price", 14, Align::Right}, {"", 26, Align::Right}},
                    .cellsOf = cellsOf});
    }

    [[nodiscard]] Hints hints() const override {
        if (!state->docked()) return {{"↑↓", "Move"}};
        return {{"↑↓", "Move"}, {input::MenuAction::Accept, "Buy"}};
    }

    [[nodiscard]] std::string help() const override {
        if (inWitchspace(state->career)) return "Nobody trades here.";
        return fmt::format("{} is tech level {}. Worlds of level 10 or more sell every item.",
                           state->here().name, state->here().techLevel);
    }

private:
    [[nodiscard]] Item item() const { return every<Item>[menu_.cursor()]; }
    [[nodiscard]] bool soldHere(Item listed) const {
        return !inWitchspace(state->career) && techLevelFor(listed) <= state->here().techLevel;
    }

    [[nodiscard]] std::string priceTagOf(Item listed) const {
        if (inWitchspace(state->career) ||
            (listed == Item::Fuel && isFitted(state->commander(), listed)))
            return "–";
        return textOf(priceOf(state->commander(), listed));
    }

    [[nodiscard]] Cell stateOf(Item listed, const render::Palette& palette) const {
        const game::Commander& commander = state->commander();
        const bool full = isFitted(commander, listed);
        if (listed == Item::Fuel && full) return {"Tank full", palette.good};
        if (listed == Item::Fuel) return {textOf(commander.fuel) + " in the tank", palette.warning};
        if (listed == Item::Missile)
            return {Label{"{} of {} loaded", commander.ship.missiles, flight::maxMissiles},
                    full ? palette.good : palette.text};
        if (const auto laser = laserOf(listed)) {
            if (const auto count = std::ranges::count(commander.ship.lasers, laser); count > 0)
                return {"On " + counted(count, "mount"), palette.good};
        } else if (full) {
            return {"Fitted", palette.good};
        }
        if (!soldHere(listed)) return {Label{"Tech level {}", techLevelFor(listed)}, palette.dim};
        const game::Credits lacking = priceOf(commander, listed) - commander.cash;
        return lacking.raw > 0 ? Cell{textOf(lacking) + " short", palette.dim} : Cell{"In stock"};
    }

    void buy() {
        if (!state->mayTrade()) return;
        if (item() == Item::Fuel) return refuel();
        const game::WhyNot refusal = whyNotEquip(state->commander(), item());
        const bool someMountWillDo =
            !refusal || std::holds_alternative<game::AlreadyFitted>(*refusal);
        if (laserOf(item()) && someMountWillDo) return askForMount();
        // A click is as often meant to read about an item as to buy it.
        const bool clicked = !frame->pressed(input::MenuAction::Accept);
        if (clicked && !refusal && item() != Item::Missile) return askToBuy();
        fit(flight::View::Front);
    }

    void askToBuy() {
        frame->open<MenuDialogue>(
            std::string{nameOf(item())}, std::string{salesTalk[item()]},
            MenuRows{action("Buy for " + priceTagOf(item()), [this] { fit(flight::View::Front); }),
                     action("Not now", {})});
    }

    /// Part of a tankful, if that is all that the cash will run to.
    void refuel() {
        const game::LightYears amount = std::max(mostFuelToBuy(state->commander()), {1});
        state->report(buyFuel(state->commander(), amount),
                      fmt::format("Bought {} of fuel for {}.", textOf(amount),
                                  textOf(game::priceOf(amount))));
    }

    void fit(flight::View mount) {
        const game::Credits refund =
            laserOf(item()) ? refundFor(state->commander(), mount) : game::Credits{};
        state->report(
            equip(state->commander(), item(), mount),
            fmt::format("{} fitted.{}", nameOf(item()),
                        refund.raw > 0 ? " The old one fetched " + textOf(refund) + "." : ""));
    }

    void askForMount() {
        MenuRows mounts;
        for (const flight::View mount : every<flight::View>) {
            const auto old = state->commander().ship.lasers[mount];
            const std::string effect =
                old ? fmt::format("Your {} laser is bought back for {}.", nameOf(*old),
                                  textOf(refundFor(state->commander(), mount)))
                    : "This mount is empty.";
            const bool same = old == laserOf(item());
            mounts.push_back({.label = capitalised(nameOf(mount)),
                              .value = old ? capitalised(nameOf(*old)) : "Empty",
                              .help = same ? "This mount has one already." : effect,
                              .choose = [this, mount] { fit(mount); },
                              .enabled = !same});
        }
        frame->open<MenuDialogue>(std::string{nameOf(item())}, "Which way should it fire?",
                                  std::move(mounts));
    }

    /// The ship from above, nose up, with what each mount holds.
    void drawMounts(const Canvas& canvas, Rect area) const {
        const render::Palette& palette = canvas.palette();
        const flight::Loadout& ship = state->commander().ship;
        area = area.middle(area.width, std::min(area.height, 300.F));
        const Table<flight::View, Rect> places{
            {area.cutTop(44), area.cutBottom(44), area.cutLeft(90), area.cutRight(90)}};
        for (const flight::View mount : every<flight::View>) {
            const Rect label = places[mount].middle(90, 44);
            const auto laser = ship.lasers[mount];
            canvas.textIn(label.row(0, 2), capitalised(nameOf(mount)),
                          {.colour = palette.dim, .size = 11, .align = Align::Centre});
            canvas.textIn(label.row(1, 2), laser ? capitalised(nameOf(*laser)) : "–",
                          {.colour = laser ? palette.good : palette.dim, .align = Align::Centre});
        }
        drawShip(canvas, area, services->resources.ships[ship.ship],
                 render::axesFacing({0, 1, 0}, {0, 0, -1}), palette.ship, frame->theme.picture);
    }

    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeEquipmentPanel(TabState& state) {
    return std::make_unique<EquipmentPanel>(state);
}

} // namespace twinwake::ui
