#include "station/tabbed_screen.hpp"

#include "station/tabs/panels.hpp"

namespace twinwake::ui {
namespace {

using input::MenuAction;

/// While docked, the keys of the four views mean these.
std::optional<Tab> dockedTabAskedFor(const input::Input& keys) {
    using enum input::Action;
    if (keys.pressed(FrontView)) return Tab::Launch;
    if (keys.pressed(RearView)) return Tab::Market;
    if (keys.pressed(LeftView)) return Tab::Hold;
    if (keys.pressed(RightView)) return Tab::Chandler;
    return std::nullopt;
}

} // namespace

std::optional<Tab> tabAskedFor(const Frame& frame) {
    using input::Action;
    constexpr std::array<std::pair<Action, Tab>, 7> keys{{{Action::ShipScreens, Tab::LocalChart},
                                                          {Action::ReachChart, Tab::ReachChart},
                                                          {Action::LocalChart, Tab::LocalChart},
                                                          {Action::SystemData, Tab::Almanac},
                                                          {Action::Market, Tab::Market},
                                                          {Action::Status, Tab::Papers},
                                                          {Action::Inventory, Tab::Hold}}};
    for (const auto& [key, tab] : keys)
        if (frame.input.pressed(key)) return tab;
    return std::nullopt;
}

std::unique_ptr<Screen> makeShipScreens(Frame& frame, std::shared_ptr<LiveGame> career, Tab first) {
    return std::make_unique<TabbedScreen>(frame, std::move(career), first);
}

TabbedScreen::TabbedScreen(Frame& host, std::shared_ptr<LiveGame> career, Tab first)
    : PageScreen{host}, live{std::move(career)}, state{host, *live, first} {}

std::unique_ptr<Panel> TabbedScreen::makePanel(Tab tab) {
    switch (tab) {
    case Tab::Adviser: return makeAdviserPanel(state);
    case Tab::Market: return makeMarketPanel(state);
    case Tab::Hold: return makeCargoPanel(state);
    case Tab::Chandler: return makeEquipmentPanel(state);
    case Tab::LocalChart: return makeChartPanel(state, ChartScale::Local);
    case Tab::ReachChart: return makeChartPanel(state, ChartScale::Galaxy);
    case Tab::Almanac: return makeAlmanacPanel(state);
    case Tab::Jobs: return makeJobsPanel(state);
    case Tab::Journal: return makeJournalPanel(state);
    case Tab::Hiring: return makeCrewPanel(state);
    case Tab::Yard: return makeYardPanel(state);
    case Tab::Papers:
    case Tab::Launch: break;
    }
    return makePapersPanel(state);
}

void TabbedScreen::goBack() {
    frame->screens.close(*this);
}

void TabbedScreen::reopen(Tab tab) {
    tabs_.titles.assign(allNames<Tab>.begin(), allNames<Tab>.end());
    if (!state.docked()) tabs_.titles.pop_back(); // There is nothing to launch from.
    state.planner = {};
    state.planCourse();
    stepIsFor_.reset();
    // A far destination would take the local chart away from the ship.
    const bool near = state.course() && (state.course()->size() <= 1 || tab != Tab::LocalChart);
    state.selected = near ? *state.commander().destination : state.commander().system;
    show(tab);
}

void TabbedScreen::show(Tab tab) {
    state.tab = tab;
    if (tab != Tab::Chandler && tab != Tab::Yard) state.customer = game::commandersSeat;
    tabs_.selected = static_cast<std::size_t>(tab);
    state.outcome = {};
    panel_ = makePanel(tab);
}

void TabbedScreen::onTop() {
    if (!panel_) reopen(state.tab);
}

std::optional<Tab> TabbedScreen::tabChosen() {
    tabs_.update(frame);
    if (const auto asked = std::exchange(state.wanted, std::nullopt)) return asked;
    if (every<Tab>[tabs_.selected] != state.tab) return every<Tab>[tabs_.selected];
    if (frame->pressed(MenuAction::Start) && state.docked()) return step_.tab;
    // A control that works the menus must not also have the meaning that it has in flight.
    if (!frame->menuEvents.empty() || frame->input.lastDevice().isPad()) return std::nullopt;
    if (const auto tab = tabAskedFor(frame)) return tab;
    return state.docked() ? dockedTabAskedFor(frame->input) : std::nullopt;
}

void TabbedScreen::update(float elapsedSeconds) {
    if (!frame->menuEvents.empty()) state.outcome = {};
    const bool toggled = !state.docked() && frame->menuEvents.empty() &&
                         frame->input.pressed(input::Action::ShipScreens);
    if (toggled || frame->pressed(MenuAction::Back)) {
        frame->sound.play(audio::Cue::MenuBack);
        state.customerIsFriend() ? show(Tab::Hiring) : goBack();
    } else if (const auto tab = tabChosen()) {
        show(*tab);
    } else {
        panel_->update(elapsedSeconds);
    }
}

void TabbedScreen::drawHeading(const Canvas& canvas, Rect area) const {
    const render::Palette& palette = canvas.palette();
    const game::Commander& commander = state.commander();
    const auto gauge = [&](std::string_view label, std::string_view value, float share) {
        Rect box = area.cutRight(170).inset(0, 10);
        area.cutRight(30);
        canvas.bar(box.cutBottom(5), share, palette.accent);
        box.cutBottom(4);
        box.cutLeft(canvas.textIn(box, label, {.colour = palette.dim, .size = 12}) + 8);
        canvas.textIn(box, value, {.colour = palette.text, .size = 15, .align = Align::Right});
    };
    const int used = holdUsed(commander, state.content());
    const int size = holdSize(commander, state.content());
    gauge("Hold", Label{"{} / {} t", used, size},
          static_cast<float>(used) / static_cast<float>(std::max(size, 1)));
    gauge("Fuel", state.textOf(commander.fuel),
          as<float>(share(commander.fuel, state.chart().tank)));
    const bool own = !state.customerIsFriend();
    canvas.textIn(
        area.cutRight(300),
        own ? state.textOf(commander.cash)
            : fmt::format("Player {}: {}", state.customer + 1, state.textOf(state.purse())),
        {.colour = own ? render::white : palette.seats[state.customer].colour,
         .size = 20,
         .align = Align::Right});
}

void TabbedScreen::drawNextStep(const Canvas& canvas, Rect area) const {
    const render::Colour colour = canvas.palette().good;
    canvas.fill(area, faded(colour, 0.1F));

    area = area.inset(14, 0);
    if (step_.tab != state.tab) {
        const render::TextStyle style{.colour = colour, .size = 12, .align = Align::Right};
        area.cutRight(canvas.textIn(area, "Take me there", style) + 10);
        const std::string keys = frame->input.label(MenuAction::Start);
        drawKeycap(canvas, area.cutRight(keycapWidth(keys, 11)).at(0, 0.5F), keys, 11, colour);
    }
    area.cutLeft(canvas.textIn(area, "NEXT", {.colour = colour, .size = 12, .tracking = 0.15F}));
    canvas.textIn(area.inset(16, 0), step_.text,
                  {.colour = canvas.palette().text, .size = 13 * frame->textScale()});
}

void TabbedScreen::layOutBody(Rect& body) {
    state.planCourse();
    if (state.docked() && stepIsFor_ != state.commander()) {
        stepIsFor_ = state.commander();
        step_ = nextStepFor(state.career(), state.content());
    }
    tabs_.layOut(frame, body.cutTop(28).inset(0, -4).moved({0, -4}));
    body.cutTop(6);
    if (state.docked()) {
        nextStep_ = body.cutTop(32);
        frame->pointer.offer(nextStep_, MenuAction::Start);
    }
    body.cutTop(8);
    panel_->layOut(body);
}

Page TabbedScreen::page() const {
    const render::Palette& palette = frame->palette();
    Hints hints = panel_->hints();
    const char* wayOut = state.docked() ? "Save and quit" : "Back to the cockpit";
    hints.emplace_back(MenuAction::Back, state.customerIsFriend() ? "Back to the crew" : wayOut);
    const std::string title = state.astray()
                                  ? "Between lamps"
                                  : state.here().name + (state.docked() ? " Harbour" : " Waters");
    const bool hasOutcome = !state.outcome.text.empty();
    const std::string help = hasOutcome ? state.outcome.text : panel_->help();
    const std::optional outcomeColour = state.outcome.refused ? palette.warning : palette.good;
    return {.title = title,
            .help = help,
            .hints = hints,
            .helpColour = hasOutcome ? outcomeColour : std::nullopt};
}

void TabbedScreen::drawBody(const Canvas& canvas, Rect body) const {
    tabs_.draw(canvas, frame);
    if (state.docked()) drawNextStep(canvas, nextStep_);
    panel_->draw(canvas, body);
}

} // namespace twinwake::ui
