#include "station/tabs/panels.hpp"
#include "twinwake/render/hull.hpp"
#include "widgets/menu_dialogue.hpp"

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
    explicit EquipmentPanel(Desk& shared)
        : Panel{shared},
          menu_{context, [this] { return Rows(countOf<Item>, {.choose = [this] { buy(); }}); }} {}

    void update(float /*elapsedSeconds*/) override { menu_.update(); }

    void draw(const Canvas& canvas, Rect area) override {
        Rect card = drawPanel(canvas, area.cutRight(440), nameOf(item()));
        Rect talk = card.cutTop(100 * context.textScale());
        drawProse(canvas, context, talk, salesTalk[item()]);
        drawMounts(canvas, card);
        area.cutRight(20);
        const auto cellsOf = [&](int row) {
            const Item listed = every<Item>[row];
            const std::optional grey =
                soldHere(listed) ? std::nullopt : std::optional{canvas.palette().dim};
            return Cells{{nameOf(listed), grey},
                         {priceTagOf(listed), grey},
                         stateOf(listed, canvas.palette())};
        };
        drawSheet(canvas, context, area, menu_,
                  {.columns = {{"Item", 24}, {"Price", 14, Align::Right}, {"", 26, Align::Right}},
                   .cellsOf = cellsOf});
    }

    [[nodiscard]] Hints hints() const override {
        if (!desk.docked()) return {{"↑↓", "Move"}};
        return {{"↑↓", "Move"}, {input::MenuAction::Accept, "Buy"}};
    }

    [[nodiscard]] std::string help() const override {
        if (inWitchspace(desk.career)) return "Nobody trades here.";
        return fmt::format("{} is tech level {}. Worlds of level 10 or more sell every item.",
                           desk.here().name, desk.here().techLevel);
    }

private:
    [[nodiscard]] Item item() const { return every<Item>[menu_.cursor()]; }
    [[nodiscard]] bool soldHere(Item listed) const {
        return !inWitchspace(desk.career) && techLevelFor(listed) <= desk.here().techLevel;
    }

    [[nodiscard]] std::string priceTagOf(Item listed) const {
        if (inWitchspace(desk.career) ||
            (listed == Item::Fuel && isFitted(desk.commander(), listed)))
            return "–";
        return textOf(priceOf(desk.commander(), listed));
    }

    [[nodiscard]] Cell stateOf(Item listed, const render::Palette& palette) const {
        const game::Commander& commander = desk.commander();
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
        if (!desk.mayTrade()) return;
        if (item() == Item::Fuel) return refuel();
        const game::WhyNot refusal = whyNotEquip(desk.commander(), item());
        const bool someMountWillDo =
            !refusal || std::holds_alternative<game::AlreadyFitted>(*refusal);
        if (laserOf(item()) && someMountWillDo) return askForMount();
        // A click is as often meant to read about an item as to buy it.
        const bool clicked = !context.pressed(input::MenuAction::Accept);
        if (clicked && !refusal && item() != Item::Missile) return askToBuy();
        fit(flight::View::Front);
    }

    void askToBuy() {
        context.open<MenuDialogue>(
            std::string{nameOf(item())}, std::string{salesTalk[item()]},
            Rows{action("Buy for " + priceTagOf(item()), [this] { fit(flight::View::Front); }),
                 action("Not now", {})});
    }

    /// Part of a tankful, if that is all that the cash will run to.
    void refuel() {
        const game::LightYears amount = std::max(mostFuelToBuy(desk.commander()), {1});
        desk.report(buyFuel(desk.commander(), amount),
                    fmt::format("Bought {} of fuel for {}.", textOf(amount),
                                textOf(game::priceOf(amount))));
    }

    void fit(flight::View mount) {
        const game::Credits refund =
            laserOf(item()) ? refundFor(desk.commander(), mount) : game::Credits{};
        desk.report(
            equip(desk.commander(), item(), mount),
            fmt::format("{} fitted.{}", nameOf(item()),
                        refund.raw > 0 ? " The old one fetched " + textOf(refund) + "." : ""));
    }

    void askForMount() {
        Rows mounts;
        for (const flight::View mount : every<flight::View>) {
            const auto old = desk.commander().ship.lasers[mount];
            const std::string effect =
                old ? fmt::format("Your {} laser is bought back for {}.", nameOf(*old),
                                  textOf(refundFor(desk.commander(), mount)))
                    : "This mount is empty.";
            const bool same = old == laserOf(item());
            mounts.push_back({.label = capitalised(nameOf(mount)),
                              .value = old ? capitalised(nameOf(*old)) : "Empty",
                              .help = same ? "This mount has one already." : effect,
                              .choose = [this, mount] { fit(mount); },
                              .enabled = !same});
        }
        context.open<MenuDialogue>(std::string{nameOf(item())}, "Which way should it fire?",
                                   std::move(mounts));
    }

    /// The ship from above, nose up, with what each mount holds.
    void drawMounts(const Canvas& canvas, Rect area) const {
        const render::Palette& palette = canvas.palette();
        const flight::Loadout& ship = desk.commander().ship;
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
        drawShip(canvas, area, context.ships[ship.ship], render::axesFacing({0, 1, 0}, {0, 0, -1}),
                 palette.ship, context.settings.picture);
    }

    Menu menu_;
};

} // namespace

std::unique_ptr<Panel> makeEquipmentPanel(Desk& desk) {
    return std::make_unique<EquipmentPanel>(desk);
}

} // namespace twinwake::ui
