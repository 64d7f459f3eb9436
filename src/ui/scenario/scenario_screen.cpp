#include "scenario/scenario_screen.hpp"

#include "common/services.hpp"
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

ScenarioScreen::ScenarioScreen(Frame& host, Services& shared, std::filesystem::path file)
    : PlayScreen{host, shared}, file_{std::move(file)},
      scenario_{readScenario(file_, shared.resources.data)}, crew_{crewOf(scenario_)},
      names_{namesIn(crew_)}, world_{startingWorld(scenario_)}, script_{scenario_},
      view_{host, shared.resources.ships, allSeats(crew_.size())} {
    if (crew_.empty()) throw FileError{file_, "no ship has a seat, so there is no view"};
    seatPeople();
}

void ScenarioScreen::seatPeople() {
    // After a restart, everyone keeps the device they had.
    input::Seating& seating = frame->input.seating();
    for (const flight::SeatIndex seat : allSeats(flight::maxSeats))
        if (seat >= crew_.size() || crew_[seat]) seating.leave(seat);
    for (const flight::SeatIndex seat : peopleIn(crew_))
        for (const input::Device keys : {input::leftKeys, input::rightKeys})
            if (!seating.deviceOf(seat) && !seating.seatOf(keys)) seating.assign(seat, keys);
}

/// To an empty seat, or else to the first that is flown by keyboard.
void ScenarioScreen::admit(input::Device device) {
    input::Seating& seating = frame->input.seating();
    Seats open = peopleIn(crew_);
    const auto held = [&](flight::SeatIndex seat) { return seating.deviceOf(seat); };
    open.removeIf([&](flight::SeatIndex seat) { return held(seat) && held(seat)->isPad(); });
    if (open.empty()) return;
    const auto* empty = std::ranges::find(open, std::optional<input::Device>{}, held);
    seating.assign(empty != open.end() ? *empty : open[0], device);
}

void ScenarioScreen::reloadRules() {
    if (frame->attempt(
            [this] { scenario_.rules = readScenario(file_, services->resources.data).rules; }))
        frame->notices.tell("Rules reloaded.");
}

void ScenarioScreen::beforeTicks(float /*elapsedSeconds*/) {
    if (frame->input.pressed(input::Action::ReloadPacks)) reloadRules();
    if (const auto device = frame->input.wantsToJoin(); device && device->isPad()) admit(*device);
}

void ScenarioScreen::tick(const flight::SeatControls& people) {
    events_.clear();
    step(world_, script_.controls(world_, scenario_.rules, people), scenario_.rules.flight,
         events_);
    view_.observe(world_, events_, scenario_.rules.flight);
}

MenuRows ScenarioScreen::pauseRows() {
    const auto restart = [this] {
        frame->attempt([this] { frame->replace<ScenarioScreen>(*this, services, file_); });
    };
    return {action(
                "Reload the rules", [this] { reloadRules(); }, "The ships fly on from here."),
            action("Restart the scenario", restart, "Its file is read again."),
            action("Quit to the title", [this] { frame->screens.backToTitle(); })};
}

void ScenarioScreen::draw(const Canvas& canvas) const {
    const std::string reload = frame->input.label(input::Action::ReloadPacks, input::leftKeys);
    const Label hint = reload.empty() ? Label{} : Label{"{} reloads the rules", reload};
    const render::Scene scene =
        view_.scene(world_, scenario_.rules.flight, render::duelSky(), blend());
    const Viewports viewports = view_.draw(canvas, scene, [&](flight::SeatIndex seat) {
        return render::Cockpit{.name = names_[seat],
                               .score = seat == 0 ? std::string_view{hint} : ""};
    });
    if (world_.tick >= keysShownFor || !isOnTop()) return;
    for (const flight::SeatIndex seat : peopleIn(crew_))
        if (frame->input.seating().deviceOf(seat))
            drawKeyReminder(canvas, frame, viewports[seat], seat);
}

} // namespace twinwake::ui
