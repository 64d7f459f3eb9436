#include "scenario/scenario_screen.hpp"

#include "common/services.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/storage/scenario_file.hpp"

namespace twinwake::ui {
namespace {

constexpr Ticks keysShownFor = seconds(4);

std::shared_ptr<LiveGame> startScenario(Frame& frame, Resources& resources,
                                        const std::filesystem::path& file) {
    const auto [content, setup] = readScenario(resources.library(), file);
    const Crew crew = crewOf(setup);
    if (crew.empty()) throw FileError{file, "no ship has a seat, so there is no view"};
    return startLiveGame(frame, resources, content, setup, crew, allSeats(crew.size()));
}

/// Whether a world of one means the same in the other.
bool haveSameRows(const flight::Rules& a, const flight::Rules& b) {
    const auto same = [](const auto& left, const auto& right) {
        return std::ranges::equal(left, right,
                                  [](const auto& x, const auto& y) { return x.id == y.id; });
    };
    return same(a.hulls, b.hulls) && same(a.weapons, b.weapons) && same(a.factions, b.factions);
}

} // namespace

ScenarioScreen::ScenarioScreen(Frame& host, Services& shared, const std::filesystem::path& file)
    : PlayScreen{host, shared, startScenario(host, shared.resources, file)}, file_{file},
      crew_{crewOf(scenario().setup)}, names_{namesIn(host, crew_)},
      reloadsSeen_{shared.resources.reloads()} {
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

void ScenarioScreen::restart() {
    frame->replace<ScenarioScreen>(*this, services, file_);
}

/// The ships fly on under the new figures, unless rows have come or gone.
void ScenarioScreen::takeUpReload() {
    const game::SharedContent content = readScenario(services->resources.library(), file_).content;
    if (!haveSameRows(content->flight, live().content().flight)) return restart();
    game::Runner resumed = game::Runner::resuming(content, live().runner().game());
    for (const flight::SeatIndex seat : allSeats(crew_.size()))
        if (crew_[seat]) resumed.seat(seat, *crew_[seat]);
    live().switchTo(std::move(resumed));
}

void ScenarioScreen::beforeTicks(float /*elapsedSeconds*/) {
    const int reloads = services->resources.reloads();
    if (std::exchange(reloadsSeen_, reloads) != reloads) frame->attempt([this] { takeUpReload(); });
    if (const auto device = frame->input.wantsToJoin(); device && device->isPad()) admit(*device);
}

MenuRows ScenarioScreen::pauseRows() {
    return {action(
                "Reload the packs and rules", [this] { services->resources.reload(); },
                "The ships fly on from here."),
            action(
                "Restart the scenario", [this] { frame->attempt([this] { restart(); }); },
                "Its file is read again."),
            action("Quit to the title", [this] { frame->screens.backToTitle(); })};
}

void ScenarioScreen::draw(const Canvas& canvas) const {
    const std::string reload = frame->input.label(input::Action::ReloadPacks, input::leftKeys);
    const Label hint = reload.empty() ? Label{} : Label{"{} reloads packs and rules", reload};
    const GameView& views = live().view;
    const flight::World& world = scenario().world;
    views.draw(canvas, views.scene(world, render::duelSky(), blend()), [&](flight::SeatIndex seat) {
        return render::Cockpit{.name = names_[seat],
                               .score = seat == 0 ? std::string_view{hint} : ""};
    });
    if (world.tick >= keysShownFor || !isOnTop()) return;
    for (const flight::SeatIndex seat : peopleIn(crew_))
        if (frame->input.seating().deviceOf(seat))
            drawKeyReminder(canvas, frame, views.viewports()[seat], seat, live().content().flight);
}

} // namespace twinwake::ui
