#include "duel/strengths.hpp"
#include "station/tabs/panels.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

/// A line of the chandler's list.
struct Ware {
    std::string title;
    std::string remark;
    std::optional<Credits> price;
    Cell note;
    bool here = true; ///< Whether this harbour has it.
    std::function<void()> buy;
    std::optional<Ref<game::Outfit>> outfit;
};

/// Only the skipper carries, docks and crosses.
bool servesAFriend(const game::Outfit& outfit) {
    using enum game::Ability;
    const auto gives = [&](game::Ability ability) { return outfit.gives(ability); };
    return outfit.hold + outfit.berths == 0 &&
           std::ranges::none_of(std::array{Lifeboat, HarbourPilot, Crossing, Hiding, Insurance},
                                gives);
}

class EquipmentPanel : public Panel {
public:
    explicit EquipmentPanel(TabState& shared)
        : Panel{shared}, menu_{frame, [this] { return rows(); }} {}

    void update(float /*elapsedSeconds*/) override {
        menu_.update();
        const auto outfit = wares_[menu_.cursor()].outfit;
        if (outfit && frame->pressed(input::MenuAction::Extra1)) sellBack(*outfit);
    }

    void layOut(Rect& area) override {
        const Rect table = area.cutLeft(area.width - 420);
        area.cutLeft(20);
        const auto cellsOf = [this](int row) {
            const Ware& ware = wares_[row];
            const auto grey = ware.here ? std::nullopt : std::optional{frame->palette().dim};
            const game::Outfit* outfit = ware.outfit ? &rowOf(*ware.outfit) : nullptr;
            const auto taken = [&](int game::Outfit::*amount) {
                if (outfit == nullptr || outfit->*amount == 0) return Cell{};
                return Cell{
                    Label{"{}{}", outfit->*amount < 0 ? "+" : "", std::abs(outfit->*amount)}, grey};
            };
            return Cells{{ware.title, grey},
                         taken(&game::Outfit::space),
                         taken(&game::Outfit::power),
                         {ware.price ? figureOf(*ware.price) : "–", grey},
                         ware.note};
        };
        menu_.layOut(table, {.columns = {{"Item", 24},
                                         {"Space", 8, Align::Right},
                                         {"Power", 8, Align::Right},
                                         {"Price", 16, Align::Right},
                                         {"", 24, Align::Right}},
                             .cellsOf = cellsOf});
    }

    void draw(const Canvas& canvas, Rect area) const override {
        const Ware& ware = wares_[menu_.cursor()];
        Rect card = drawPanel(canvas, area, ware.title);
        const float needed = proseHeight(frame, card.width, ware.remark);
        drawFitted(canvas, frame, card.cutTop(std::clamp(needed + 8, 84.F, 124.F)), ware.remark);
        drawComparison(canvas, state, card, state->boat(), boatWith(ware));
        menu_.draw(canvas);
    }

    [[nodiscard]] Hints hints() const override {
        if (!state->docked()) return {{"↑↓", "Move"}};
        return {{"↑↓", "Move"},
                {input::MenuAction::Accept, "Buy"},
                {input::MenuAction::Extra1, "Sell back"}};
    }

    [[nodiscard]] std::string help() const override {
        if (state->astray()) return "Nobody trades here.";
        return fmt::format("{} is a grade {} harbour. Outfits share the hull's space and power: a "
                           "boiler turns one into the other.",
                           state->here().name, state->here().techLevel);
    }

private:
    [[nodiscard]] MenuRows rows() {
        wares_ = {fuel()};
        for (const Ref<game::Outfit> outfit : outfitsOnSale(state->content()))
            if (!state->customerIsFriend() || servesAFriend(rowOf(outfit)) ||
                state->boat().outfits[outfit] > 0)
                wares_.push_back(wareFor(outfit));
        wares_.push_back(fine());
        MenuRows rows;
        for (const Ware& ware : wares_)
            rows.push_back({.choose = ware.buy});
        return rows;
    }

    [[nodiscard]] Ware fuel() {
        const game::Leagues aboard = state->commander().fuel;
        Ware ware{.title = "Fuel",
                  .remark = "Every jump burns its distance in fuel. A full tank goes " +
                            textOf(state->chart().tank) + ".",
                  .note = {"Tank full", frame->palette().good},
                  .buy = [this] { refuel(); }};
        if (aboard == state->chart().tank) return ware;
        if (isStranded(state->commander(), state->content())) {
            ware.note = {"Free: wardens' relief", frame->palette().good};
            return ware;
        }
        ware.price = priceOf(state->chart().tank - aboard, state->content());
        ware.note = {textOf(aboard) + " in the tank", frame->palette().warning};
        return ware;
    }

    [[nodiscard]] Ware fine() {
        const int offences = state->commander().offences;
        const render::Palette& palette = frame->palette();
        const Credits sum = fineFor(state->commander(), state->content());
        return {.title = "Wardens' fine",
                .remark =
                    "The chandler takes it on the wardens' behalf, and your record is cleared.",
                .price = offences > 0 ? std::optional{sum} : std::nullopt,
                .note = {standingOf(offences, state->content()).title,
                         offences > 0 ? palette.warning : palette.good},
                .buy = [this] { state->order(game::PayFine{}, "Paid. Your record is clear."); }};
    }

    [[nodiscard]] const game::Outfit& rowOf(Ref<game::Outfit> outfit) const {
        return state->content().career.outfits[outfit];
    }

    [[nodiscard]] Ware wareFor(Ref<game::Outfit> outfit) {
        const game::Outfit& row = rowOf(outfit);
        const bool here = !state->astray() && row.techLevel <= state->here().techLevel;
        const flight::Rules& rules = state->content().flight;
        return {row.weapon ? "Gun: " + row.title : row.title,
                row.weapon ? row.remark + " " + describeWeapon(rules.weapons[*row.weapon], rules)
                           : row.remark,
                askingPrice(state->commander(), row.price, state->content()),
                noteOn(outfit, here),
                here,
                [this, outfit] { buy(outfit); },
                outfit};
    }

    [[nodiscard]] Cell noteOn(Ref<game::Outfit> outfit, bool here) const {
        const render::Palette& palette = frame->palette();
        const game::Commander& commander = state->commander();
        const game::Outfit& row = rowOf(outfit);
        const int aboard = countAboard(state->boat(), outfit, state->content());
        if (row.weapon) {
            if (aboard > 0) return {"On " + counted(aboard, "mount"), palette.good};
        } else if (row.fitting.missiles > 0) {
            return {Label{"{} of {} loaded", aboard, flight::maxMissiles}};
        } else if (aboard > 0) {
            return {row.most == 1 ? Label{"Fitted"} : Label{"{} of {} fitted", aboard, row.most},
                    palette.good};
        }
        if (!here) return {Label{"From grade {}", row.techLevel}, palette.dim};
        const Credits lacking =
            askingPrice(commander, row.price, state->content()) - state->purse();
        return lacking.raw > 0 ? Cell{figureOf(lacking) + " short", palette.dim} : Cell{"In stock"};
    }

    void buy(Ref<game::Outfit> outfit) {
        const game::Outfit& row = rowOf(outfit);
        const game::WhyNot refusal =
            state->whyNot(game::Equip{outfit, flight::View::Front, state->customer});
        const bool someMountWillDo =
            !refusal || std::holds_alternative<game::AlreadyFitted>(*refusal);
        if (row.weapon && someMountWillDo) return askForMount(outfit);
        // A click is as often meant to read about an item as to buy it.
        const bool clicked = !frame->pressed(input::MenuAction::Accept);
        if (!clicked || refusal || row.fitting.missiles > 0) return fit({outfit});
        frame->open<MenuDialogue>(
            row.title, row.remark,
            MenuRows{action("Buy for " + textOf(askingPrice(state->commander(), row.price,
                                                            state->content())),
                            [this, outfit] { fit({outfit}); }),
                     action("Not now", {})});
    }

    /// Part of a tankful, if that is all that the cash will run to.
    void refuel() {
        if (!state->whyNot(game::AskRelief{})) {
            state->order(game::AskRelief{},
                         "The wardens fill your tank, and write your name down.");
            return;
        }
        const game::Leagues amount =
            std::max(mostFuelToBuy(state->commander(), state->content()), {1});
        state->order(game::BuyFuel{amount}, fmt::format("Bought {} of fuel for {}.", textOf(amount),
                                                        textOf(priceOf(amount, state->content()))));
    }

    void fit(game::Equip command) {
        command.seat = state->customer;
        const game::Outfit& row = rowOf(command.outfit);
        const Credits refund =
            row.weapon ? refundFor(state->boat(), command.mount, state->content()) : Credits{};
        state->order(
            command,
            fmt::format("{} fitted.{}", row.title,
                        refund.raw > 0 ? " The old one fetched " + textOf(refund) + "." : ""));
    }

    void askForMount(Ref<game::Outfit> outfit) {
        MenuRows mounts;
        for (const flight::View mount : every<flight::View>) {
            const auto old = state->boat().weapons[mount];
            const std::string title = old ? titleOf(*old, state->content()) : "Empty";
            const std::string effect =
                old ? fmt::format("Your {} is bought back for {}.", title,
                                  textOf(refundFor(state->boat(), mount, state->content())))
                    : "This mount is empty.";
            const bool same = old == rowOf(outfit).weapon;
            mounts.push_back({.label = std::string{mountNames[mount]},
                              .value = title,
                              .help = same ? "This mount has one already." : effect,
                              .choose =
                                  [this, outfit, mount] {
                                      fit({outfit, mount});
                                  },
                              .enabled = !same});
        }
        frame->open<MenuDialogue>(rowOf(outfit).title, "Which way should it fire?",
                                  std::move(mounts));
    }

    [[nodiscard]] game::Boat boatWith(const Ware& ware) const {
        game::Boat boat = state->boat();
        if (ware.outfit && !inTheWayOf(boat, *ware.outfit, flight::View::Front, state->content()))
            game::fit(boat, *ware.outfit, flight::View::Front, state->content());
        return boat;
    }

    void sellBack(Ref<game::Outfit> outfit) {
        const game::Unfit command{outfit, state->customer};
        const std::string price = textOf(resaleOf(outfit, state->content()));
        const auto sell = [this, command, price] {
            state->order(command,
                         fmt::format("{} sold for {}.", rowOf(command.outfit).title, price));
        };
        if (state->whyNot(command)) return sell(); // For its refusal.
        frame->open<MenuDialogue>(
            rowOf(outfit).title, "Sell it back?",
            MenuRows{action("Keep it", {}), action("Sell for " + price, sell)});
    }

    std::vector<Ware> wares_;
    Sheet menu_;
};

} // namespace

std::unique_ptr<Panel> makeEquipmentPanel(TabState& state) {
    return std::make_unique<EquipmentPanel>(state);
}

} // namespace twinwake::ui
