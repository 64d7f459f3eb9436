#include "station/tabbed_screen.hpp"

#include "station/tabs/panels.hpp"

namespace twinwake::ui {
namespace {

using input::MenuAction;

/// While docked, the original's first four function keys mean these.
std::optional<Tab> dockedTabAskedFor(const input::Input& keys) {
    using enum input::Action;
    if (keys.pressed(FrontView)) return Tab::Launch;
    if (keys.pressed(RearView)) return Tab::Market;
    if (keys.pressed(LeftView)) return Tab::Inventory;
    if (keys.pressed(RightView)) return Tab::Equipment;
    return std::nullopt;
}

} // namespace

std::optional<Tab> tabAskedFor(const Context& context) {
    using input::Action;
    constexpr std::array<std::pair<Action, Tab>, 7> keys{
        {{Action::ShipScreens, Tab::LocalChart},
         {Action::GalacticChart, Tab::GalacticChart},
         {Action::LocalChart, Tab::LocalChart},
         {Action::SystemData, Tab::SystemData},
         {Action::Market, Tab::Market},
         {Action::Status, Tab::Status},
         {Action::Inventory, Tab::Inventory}}};
    for (const auto& [key, tab] : keys)
        if (context.input.pressed(key)) return tab;
    return std::nullopt;
}

std::unique_ptr<Screen> makeShipScreens(Context& context, game::Career& career, Tab first) {
    return std::make_unique<TabbedScreen>(context, career, first);
}

TabbedScreen::TabbedScreen(Context& shared, game::Career& career, Tab first)
    : Screen{shared}, desk{shared, career, first} {}

std::unique_ptr<Panel> TabbedScreen::makePanel(Tab tab) {
    switch (tab) {
    case Tab::Adviser: return makeAdviserPanel(desk);
    case Tab::Market: return makeMarketPanel(desk);
    case Tab::Inventory: return makeCargoPanel(desk);
    case Tab::Equipment: return makeEquipmentPanel(desk);
    case Tab::LocalChart: return makeChartPanel(desk, ChartScale::Local);
    case Tab::GalacticChart: return makeChartPanel(desk, ChartScale::Galaxy);
    case Tab::SystemData: return makeSystemPanel(desk);
    case Tab::Missions: return makeMissionsPanel(desk);
    case Tab::Status:
    case Tab::Launch: break;
    }
    return makeStatusPanel(desk);
}

void TabbedScreen::goBack() {
    context.screens.close(*this);
}

void TabbedScreen::reopen(Tab tab) {
    tabs_.titles.assign(allNames<Tab>.begin(), allNames<Tab>.end());
    if (!desk.docked()) tabs_.titles.pop_back(); // There is nothing to launch from.
    // A far destination would take the local chart away from the ship.
    const bool near = desk.course() && (desk.course()->size() <= 1 || tab != Tab::LocalChart);
    desk.selected = near ? *desk.commander().destination : desk.commander().system;
    desk.boughtHere = {};
    show(tab);
}

void TabbedScreen::show(Tab tab) {
    desk.tab = tab;
    tabs_.selected = static_cast<std::size_t>(tab);
    desk.outcome = {};
    panel_ = makePanel(tab);
}

void TabbedScreen::onTop() {
    if (!panel_) reopen(desk.tab);
}

std::optional<Tab> TabbedScreen::tabChosen() {
    tabs_.update(context);
    if (every<Tab>[tabs_.selected] != desk.tab) return every<Tab>[tabs_.selected];
    if (context.pressed(MenuAction::Start) && desk.docked()) return step_.tab;
    // A control that works the menus must not also have the meaning that it has in flight.
    if (!context.menuEvents.empty() || context.input.lastDevice().isPad()) return std::nullopt;
    if (const auto tab = tabAskedFor(context)) return tab;
    return desk.docked() ? dockedTabAskedFor(context.input) : std::nullopt;
}

void TabbedScreen::update(float elapsedSeconds) {
    if (!context.menuEvents.empty()) desk.outcome = {};
    const bool toggled = !desk.docked() && context.menuEvents.empty() &&
                         context.input.pressed(input::Action::ShipScreens);
    if (toggled || context.pressed(MenuAction::Back)) {
        context.sound.play(audio::Cue::MenuBack);
        goBack();
    } else if (const auto tab = tabChosen()) {
        show(*tab);
    } else {
        panel_->update(elapsedSeconds);
    }
}

void TabbedScreen::drawPurse(const Canvas& canvas, Rect area) const {
    const render::Palette& palette = canvas.palette();
    const game::Commander& commander = desk.commander();
    const auto gauge = [&](std::string_view label, std::string_view value, float share) {
        Rect box = area.cutRight(170).inset(0, 10);
        area.cutRight(30);
        canvas.bar(box.cutBottom(5), share, palette.accent);
        box.cutBottom(4);
        box.cutLeft(canvas.textIn(box, label, {.colour = palette.dim, .size = 12}) + 8);
        canvas.textIn(box, value, {.colour = palette.text, .size = 15, .align = Align::Right});
    };
    gauge("Hold", Label{"{} / {} t", holdUsed(commander), holdSize(commander)},
          static_cast<float>(holdUsed(commander)) / static_cast<float>(holdSize(commander)));
    gauge("Fuel", textOf(commander.fuel), as<float>(share(commander.fuel, galaxy::fullTank)));
    canvas.textIn(area.cutRight(300), textOf(commander.cash),
                  {.colour = render::white, .size = 20, .align = Align::Right, .glows = true});
}

void TabbedScreen::drawNextStep(const Canvas& canvas, Rect area) const {
    const render::Colour colour = canvas.palette().good;
    canvas.fill(area, faded(colour, 0.09F), 7);
    context.pointer.offer(area, MenuAction::Start);
    area = area.inset(14, 0);
    if (step_.tab != desk.tab) {
        const render::TextStyle style{.colour = colour, .size = 12, .align = Align::Right};
        area.cutRight(canvas.textIn(area, "Take me there", style) + 10);
        const std::string keys = context.input.label(MenuAction::Start);
        drawKeycap(canvas, area.cutRight(keycapWidth(keys, 11)).at(0, 0.5F), keys, 11, colour);
    }
    area.cutLeft(canvas.textIn(area, "NEXT", {.colour = colour, .size = 12, .tracking = 0.15F}));
    canvas.textIn(area.inset(16, 0), step_.text,
                  {.colour = canvas.palette().text, .size = 13 * context.textScale()});
}

void TabbedScreen::draw(const Canvas& canvas) {
    const render::Palette& palette = canvas.palette();
    if (desk.docked() && stepIsFor_ != desk.commander()) {
        stepIsFor_ = desk.commander();
        step_ = nextStepFor(desk.commander());
    }
    Hints hints = panel_->hints();
    hints.emplace_back(MenuAction::Back, desk.docked() ? "Save and quit" : "Back to the cockpit");
    const std::string title = inWitchspace(desk.career)
                                  ? "Witchspace"
                                  : desk.here().name + (desk.docked() ? " Station" : " System");
    const bool hasOutcome = !desk.outcome.text.empty();
    const std::string help = hasOutcome ? desk.outcome.text : panel_->help();
    const std::optional outcomeColour = desk.outcome.refused ? palette.warning : palette.good;
    Rect area = drawPage(canvas, context,
                         {.title = title,
                          .help = help,
                          .hints = hints,
                          .helpColour = hasOutcome ? outcomeColour : std::nullopt,
                          .drawNote = [&](const Rect& box) { drawPurse(canvas, box); }});
    tabs_.draw(canvas, context, area.cutTop(28).inset(0, -4).moved({0, -4}));
    area.cutTop(6);
    if (desk.docked()) drawNextStep(canvas, area.cutTop(32));
    area.cutTop(8);
    panel_->draw(canvas, area);
}

} // namespace twinwake::ui
