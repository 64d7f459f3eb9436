#include "scenario/scenario_screen.hpp"

#include "frame/context.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/storage/scenario_file.hpp"

namespace twinwake::ui {
namespace {

constexpr Ticks keysShownFor = seconds(4);

Crew crewOf(const game::Scenario& scenario) {
    Crew crew;
    for (const game::ScenarioShip& ship : scenario.ships)
        if (ship.seat) crew.add(std::nullopt);
    for (const game::ScenarioShip& ship : scenario.ships)
        if (ship.seat && ship.pilot != flight::PilotKind::Idle) crew[*ship.seat] = ship.pilot;
    return crew;
}

} // namespace

ScenarioScreen::ScenarioScreen(Context& shared, std::filesystem::path file)
    : PlayScreen{shared}, file_{std::move(file)}, scenario_{readScenario(file_, shared.data)},
      crew_{crewOf(scenario_)}, names_{namesIn(crew_)}, world_{startingWorld(scenario_)},
      script_{scenario_}, stage_{shared, allSeats(crew_.size())} {
    if (crew_.empty()) throw FileError{file_, "no ship has a seat, so there is no view"};
    seatPeople();
}

void ScenarioScreen::seatPeople() {
    // After a restart, everyone keeps the device they had.
    input::Seating& seating = context.input.seating();
    for (const flight::SeatIndex seat : allSeats(flight::maxSeats))
        if (seat >= crew_.size() || crew_[seat]) seating.leave(seat);
    for (const flight::SeatIndex seat : peopleIn(crew_))
        for (const input::Device keys : {input::leftKeys, input::rightKeys})
            if (!seating.deviceOf(seat) && !seating.seatOf(keys)) seating.assign(seat, keys);
}

/// To an empty seat, or else to the first that is flown by keyboard.
void ScenarioScreen::admit(input::Device device) {
    input::Seating& seating = context.input.seating();
    Seats open = peopleIn(crew_);
    const auto held = [&](flight::SeatIndex seat) { return seating.deviceOf(seat); };
    open.removeIf([&](flight::SeatIndex seat) { return held(seat) && held(seat)->isPad(); });
    if (open.empty()) return;
    const auto* empty = std::ranges::find(open, std::optional<input::Device>{}, held);
    seating.assign(empty != open.end() ? *empty : open[0], device);
}

void ScenarioScreen::reloadRules() {
    if (context.attempt([this] { scenario_.rules = readScenario(file_, context.data).rules; }))
        context.notices.tell("Rules reloaded.");
}

void ScenarioScreen::frame(float /*elapsedSeconds*/) {
    if (context.input.pressed(input::Action::ReloadRules)) reloadRules();
    if (const auto device = context.input.wantsToJoin(); device && device->isPad()) admit(*device);
}

void ScenarioScreen::tick(const flight::SeatControls& people) {
    events_.clear();
    step(world_, script_.controls(world_, scenario_.rules, people), scenario_.rules.flight,
         events_);
    stage_.observe(world_, events_, scenario_.rules.flight);
}

Rows ScenarioScreen::pauseRows() {
    const auto restart = [this] {
        context.attempt([this] { context.replace<ScenarioScreen>(*this, file_); });
    };
    return {action(
                "Reload the rules", [this] { reloadRules(); }, "The ships fly on from here."),
            action("Restart the scenario", restart, "Its file is read again."),
            action("Quit to the title", [this] { context.screens.backToTitle(); })};
}

void ScenarioScreen::draw(const Canvas& canvas) {
    const std::string reload = context.input.label(input::Action::ReloadRules, input::leftKeys);
    const Label hint = reload.empty() ? Label{} : Label{"{} reloads the rules", reload};
    const render::Scene scene =
        stage_.scene(world_, scenario_.rules.flight, render::duelSky(), blend());
    const Viewports viewports = stage_.draw(canvas, scene, [&](flight::SeatIndex seat) {
        return render::Cockpit{.name = names_[seat],
                               .score = seat == 0 ? std::string_view{hint} : ""};
    });
    if (world_.tick >= keysShownFor || &context.screens.top() != this) return;
    for (const flight::SeatIndex seat : peopleIn(crew_))
        if (context.input.seating().deviceOf(seat))
            drawKeyReminder(canvas, context, viewports[seat], seat);
}

} // namespace twinwake::ui
