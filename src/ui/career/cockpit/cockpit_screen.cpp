#include "career/cockpit/cockpit_screen.hpp"

#include "career/career_view.hpp"
#include "career/cockpit/docking_guide.hpp"
#include "common/services.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

constexpr Ticks messageLength = seconds(4);

std::optional<audio::Cue> cueFor(const game::Story& story) {
    using namespace game;
    const auto is = [&story]<class... Kinds>(Kinds...) {
        return (std::holds_alternative<Kinds>(story) || ...);
    };
    if (is(BountyPaid{}, SalvagePaid{}, Thanked{})) return audio::Cue::Cash;
    const auto* job = std::get_if<JobNews>(&story);
    if (is(Promoted{}) || (job != nullptr && *job == JobNews::LaneRelit)) return audio::Cue::Win;
    if (const auto* work = std::get_if<WorkDone>(&story))
        return work->left == 0 ? audio::Cue::Win : audio::Cue::Scored;
    if (is(LedAstray{}, Booked{}, CargoWrecked{}, OutfitWrecked{})) return audio::Cue::Alarm;
    if (is(TowerInSight{}, TowerOutOfSight{}, Hailed{}, QuarrySighted{}, JobNews{}, DemandMade{},
           LaneWentDark{}))
        return audio::Cue::Message;
    if (is(ExercisePassed{})) return audio::Cue::Go;
    if (is(FuelScooped{})) return audio::Cue::Scoop;
    return std::nullopt;
}

/// Looser than a weapon's aim, so that a ship can be named long before it can be hit.
const flight::Ship* shipUnderSights(const flight::World& world, SeatIndex seat) {
    const Pose eye = eyeOf(world, seat);
    return nearestTo(world, eye.position, [&](const flight::Ship& ship) {
        const Vector seen = seenFrom(eye, ship.pose.position);
        return ship.seat != seat && ship.handle != world.seats[seat].missile && seen.z > Length{} &&
               seen.z < ringReach * 3 && within({seen.x, seen.y, {}}, Length::of(80) + seen.z / 28);
    });
}

void drawIdentity(const Canvas& glass, const render::Scene& scene, SeatIndex seat) {
    const flight::World& world = scene.world;
    const flight::Ship* ship = shipUnderSights(world, seat);
    // Nobody needs a tower named, and its label would lie over the leading lights.
    if (ship == nullptr || ship->family == flight::Family::Station) return;
    const game::Attitude attitude = game::attitudeOf(world, *ship);
    const render::Palette& palette = glass.palette();
    const render::Colour colour =
        attitude == game::Attitude::Hostile ? palette.danger : palette.dim;
    const Length range = length(ship->pose.position - world.shipOf(seat).pose.position);
    // Such a ship has its name and range beside it already.
    const bool bracketed = ship == flight::nearestEnemy(world, seat) ||
                           (world.seats[seat].launcher == flight::Launcher::Locked &&
                            ship->handle == world.seats[seat].lock);
    glass.tag(glass.bounds().centre() + Point{0, 78},
              bracketed ? Label{"{}", nameOf(attitude)}
                        : Label{"{} · {} · {}", scene.rules.hulls[ship->hull].title,
                                nameOf(attitude), range.whole() / 10 * 10},
              {colour, 9.5F, Align::Centre});
}

} // namespace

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
    for (const SeatIndex viewer : live().view.viewers)
        if (seat.value_or(viewer) == viewer) live().view.say(viewer, words, length);
}

void CockpitScreen::tell(const game::News& news) {
    if (career().loss) return; // A banner says all that matters now.
    if (const auto cue = cueFor(news.story)) frame->sound.play(*cue);
    if (const auto* docked = std::get_if<game::Docked>(&news.story)) pilotage_ = docked->pilotage;
    if (std::holds_alternative<game::ShipLost>(news.story)) say("Your wingman is down.");
    say(sentenceFor(news.story, content()), news.seat);
}

void CockpitScreen::drawGlass(const Canvas& glass, const render::Scene& scene, SeatIndex seat,
                              const Prompt& prompt) const {
    const flight::Ship* station = stationOf(scene.world);
    if (scene.world.shipOf(seat).flying() && career().phase == game::Phase::Flying) {
        if (prompt.dockingGuide && station != nullptr)
            drawDockingGuide(glass, scene, seat, *station, content());
        else
            drawIdentity(glass, scene, seat);
    }
    if (isOnTop() && (showsPrompts() || prompt.urgent)) drawPrompt(glass, frame, prompt);
}

/// The flight is over for the whole crew, so they share one view of the empty ship as it draws
/// away.
void CockpitScreen::drawFromLifeboat(const Canvas& canvas, const render::Scene& scene) const {
    const render::Stance ship = scene.stanceOf(scene.world.shipOf(game::commandersSeat));

    const glm::mat3& axes = abandonedAt_->axes;
    // The lifeboat keeps most of the ship's way, or the ship would be a dot within a second.
    const glm::vec3 flown = render::toGlm(ship.position - abandonedAt_->position);
    const glm::vec3 toShip = axes * glm::vec3{-130, -70, 330} + axes[2] * glm::length(flown) * 0.3F;
    drawSpace(canvas, canvas.bounds(), scene,
              {.stance = {ship.position - render::toVector(toShip),
                          render::axesFacing(toShip, axes[1])}});
    if (isOnTop())
        drawBanner(canvas, canvas.bounds().moved({0, canvas.bounds().height * -0.08F}),
                   "LIFEBOAT AWAY",
                   "A tug will bring you into harbour. The cargo goes with the ship.",
                   canvas.palette().warning);
}

void CockpitScreen::layOut() {
    PlayScreen::layOut();
    if (career().phase == game::Phase::Escaping && !abandonedAt_)
        abandonedAt_ = render::stanceOf(career().world.shipOf(game::commandersSeat).pose);
}

void CockpitScreen::draw(const Canvas& canvas) const {
    const GameView& view = live().view;
    const render::Scene scene = sceneOf(view, career(), blend());
    if (career().phase == game::Phase::Escaping) return drawFromLifeboat(canvas, scene);
    std::array<Prompt, flight::maxSeats> prompts;
    Label headline;
    view.draw(canvas, scene, [&](SeatIndex seat) {
        prompts[seat] = promptFor(seat);
        headline = headlineFor(seat);
        render::Cockpit cockpit = cockpitFor(career(), content(), seat, pace() > 1);
        cockpit.score = headline;
        cockpit.waypoint = prompts[seat].waypoint;
        cockpit.sidePanel = prompts[seat].dockingGuide;
        return cockpit;
    });
    for (std::size_t place = 0; place < view.viewports().size(); ++place) {
        const SeatIndex seat = view.viewers[place];
        const Rect& viewport = view.viewports()[place];
        drawGlass(glassOf(canvas, viewport, scene.options), scene, seat, prompts[seat]);
        if (isOnTop()) drawOver(canvas, viewport, seat);
    }
}

} // namespace twinwake::ui
