#include "career/cockpit/cockpit_screen.hpp"

#include "career/cockpit/docking_guide.hpp"
#include "common/services.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

constexpr Length scannerReach = Length::of(16'384);
constexpr Ticks messageLength = seconds(4);

render::Sky skyOf(const game::Career& career) {
    if (!career.bodies) return {.sparse = true};
    const galaxy::SystemId id = career.commander.system;
    const bool crater = galaxy::systemAt(id).hasCrater();
    return {.planet = render::Body{career.bodies->planet, game::bodyRadius},
            .sun = render::Body{career.bodies->sun, game::bodyRadius},
            .markings = crater ? render::Markings::Crater : render::Markings::GreatCircles,
            .geography =
                static_cast<std::uint32_t>(id.galaxy * galaxy::systemsPerGalaxy + id.index)};
}

std::optional<audio::Cue> cueFor(const game::Story& story) {
    using namespace game;
    const auto is = [&story]<class... Kinds>(Kinds...) {
        return (std::holds_alternative<Kinds>(story) || ...);
    };
    if (is(BountyPaid{})) return audio::Cue::Cash;
    if (is(Promoted{}, Commended{}, QuarryDestroyed{})) return audio::Cue::Win;
    if (is(Misjumped{}, Outlawed{}, CargoWrecked{}, EquipmentWrecked{})) return audio::Cue::Alarm;
    if (is(EnteredSafeZone{}, LeftSafeZone{})) return audio::Cue::Message;
    if (is(FuelScooped{})) return audio::Cue::Scoop;
    return std::nullopt;
}

std::array<render::Dial, 3> dialsOf(const game::Career& career, SeatIndex seat) {
    const auto gauge = [](int reading) { return static_cast<float>(reading) / game::fullGauge; };
    const int altitude = altitudeOf(career, seat);
    const int cabin = cabinTemperatureOf(career, seat);
    return {{{"FUEL", as<float>(career.commander.fuel) / as<float>(galaxy::fullTank)},
             {"CABIN", gauge(cabin), cabin >= 176},
             {"HEIGHT", gauge(altitude), altitude < 64}}};
}

/// Looser than a laser's aim, so that a ship can be named long before it can be hit.
const flight::Ship* shipUnderSights(const flight::World& world, SeatIndex seat) {
    const Pose eye = eyeOf(world, seat);
    return nearestTo(world, eye.position, [&](const flight::Ship& ship) {
        const Vector seen = seenFrom(eye, ship.pose.position);
        return ship.seat != seat && ship.handle != world.seats[seat].missile && seen.z > Length{} &&
               seen.z < scannerReach * 3 &&
               within({seen.x, seen.y, {}}, Length::of(80) + seen.z / 28);
    });
}

void drawIdentity(const Canvas& glass, const flight::World& world, SeatIndex seat) {
    const flight::Ship* ship = shipUnderSights(world, seat);
    if (ship == nullptr) return;
    const game::Attitude attitude = game::attitudeOf(world, *ship);
    const render::Palette& palette = glass.palette();
    const render::Colour colour =
        attitude == game::Attitude::Hostile ? palette.danger : palette.dim;
    const Length range = length(ship->pose.position - world.shipOf(seat).pose.position);
    // Such a ship has its name and range beside it already.
    const bool bracketed = ship == flight::nearestEnemy(world, seat) ||
                           (world.seats[seat].launcher == flight::Launcher::Locked &&
                            ship->handle == world.seats[seat].lock);
    glass.tag(glass.bounds().centre() + Point{-34, 26},
              bracketed ? Label{"{}", nameOf(attitude)}
                        : Label{"{} · {} · {}", titleOf(ship->type), nameOf(attitude),
                                range.whole() / 10 * 10},
              {colour, 9.5F, Align::Right});
}

/// A ship docks from a little inside the hull, where the station would seem to have vanished.
void darkenInSlot(const Canvas& glass, const flight::Ship& ship, const flight::Ship& station) {
    constexpr Length dusk = Length::of(215);
    constexpr Length dark = Length::of(165);
    const game::Approach approach = game::approachOf(ship, station);
    if (approach.distance >= dusk || approach.fault || !approach.finalRun) return;
    const Length depth = dusk - std::max(approach.distance, dark);
    glass.fill(glass.bounds(), faded(render::black, 0.85F * as<float>(share(depth, dusk - dark))));
}

} // namespace

CockpitScreen::CockpitScreen(Frame& host, Services& shared)
    : PlayScreen{host, shared}, rules{shared.resources.rules(storage::RuleSet::Classic)},
      views{host, shared.resources.ships, {game::commandersSeat}} {}

void CockpitScreen::seatCommander() {
    input::Seating& seating = frame->input.seating();
    const input::Device inUse = frame->input.lastDevice();
    const input::Device device = inUse.isPad() ? inUse : input::leftKeys;
    // Two on one keyboard both work the menus with it, which is no reason to change seats.
    const bool sharedKeys = !device.isPad() && seating.seatOf(input::rightKeys);
    if (!seating.deviceOf(game::commandersSeat) || !(seating.seatOf(device) || sharedKeys))
        seating.assign(game::commandersSeat, device);
}

void CockpitScreen::say(std::string_view words, std::optional<SeatIndex> seat) {
    const Ticks length = messageLength * static_cast<int>(pace());
    for (const SeatIndex viewer : views.viewers)
        if (seat.value_or(viewer) == viewer) views.effects.say(viewer, words, length);
}

void CockpitScreen::present() {
    views.observe(career().world, events.flight, rules.flight);
    if (career().loss) return; // A banner says all that matters now.
    for (const game::News& news : events.news) {
        if (const auto cue = cueFor(news.story)) frame->sound.play(*cue);
        if (std::holds_alternative<game::ShipLost>(news.story)) say("Your wingman is down.");
        say(sentenceFor(news.story), news.seat);
    }
}

void CockpitScreen::drawGlass(const Canvas& glass, const render::Scene& scene, SeatIndex seat,
                              const Prompt& prompt) const {
    const flight::Ship* station = stationOf(scene.world);
    if (scene.world.shipOf(seat).flying() && career().phase == game::Phase::Flying) {
        if (prompt.dockingGuide && station != nullptr)
            drawDockingGuide(glass, scene, seat, *station);
        else
            drawIdentity(glass, scene.world, seat);
        if (station != nullptr) darkenInSlot(glass, scene.world.shipOf(seat), *station);
    }
    if (isOnTop() && (showsPrompts() || prompt.urgent)) drawPrompt(glass, frame, prompt);
}

/// The flight is over for the whole crew, so they share one view of the empty ship as it draws
/// away.
void CockpitScreen::drawFromPod(const Canvas& canvas, const render::Scene& scene) const {
    const render::Stance ship = scene.stanceOf(scene.world.shipOf(game::commandersSeat));

    const glm::mat3& axes = abandonedAt_->axes;
    // The pod keeps most of the ship's way, or the ship would be a dot within a second.
    const glm::vec3 flown = render::toGlm(ship.position - abandonedAt_->position);
    const glm::vec3 toShip = axes * glm::vec3{-130, -70, 330} + axes[2] * glm::length(flown) * 0.3F;
    drawSpace(canvas, canvas.bounds(), scene,
              {.stance = {ship.position - render::toVector(toShip),
                          render::axesFacing(toShip, axes[1])}});
    if (isOnTop())
        drawBanner(canvas, canvas.bounds().moved({0, canvas.bounds().height * -0.08F}), "POD AWAY",
                   "A tug will bring you to the station. The cargo goes with the ship.",
                   canvas.palette().warning);
}

void CockpitScreen::layOut() {
    views.layOut(frame->bounds());
    if (career().phase == game::Phase::Escaping && !abandonedAt_)
        abandonedAt_ = render::stanceOf(career().world.shipOf(game::commandersSeat).pose);
}

void CockpitScreen::draw(const Canvas& canvas) const {
    const game::Career& shown = career();
    const render::Scene scene = views.scene(shown.world, rules.flight, skyOf(shown), blend());
    if (shown.phase == game::Phase::Escaping) return drawFromPod(canvas, scene);
    std::array<render::Lamp, 3> lamps;
    std::array<Prompt, flight::maxSeats> prompts;
    std::array<render::Dial, 3> dials;
    Label headline;
    const Viewports viewports = views.draw(canvas, scene, [&](SeatIndex seat) {
        const bool commander = seat == game::commandersSeat;
        prompts[seat] = promptFor(seat);
        dials = dialsOf(shown, seat);
        lamps = {{{"SAFE", inSafeZone(shown)},
                  {"AUTO", commander && shown.computerDocking},
                  {"TIME", pace() > 1}}};
        headline = headlineFor(seat);
        return render::Cockpit{
            .name = commander ? std::string_view{shown.commander.name} : "WINGMAN",
            .score = headline,
            .compassTarget = compassTarget(shown),
            .waypoint = prompts[seat].waypoint,
            .scannerRange = scannerReach,
            .dials = std::span{dials}.subspan(commander ? 0 : 1), // Only the commander has a tank.
            .lamps = lamps,
            .sidePanel = prompts[seat].dockingGuide};
    });
    for (std::size_t view = 0; view < viewports.size(); ++view) {
        const SeatIndex seat = views.viewers[view];
        drawGlass(glassOf(canvas, viewports[view], scene.options), scene, seat, prompts[seat]);
        if (isOnTop()) drawOver(canvas, viewports[view], seat);
    }
}

} // namespace twinwake::ui
