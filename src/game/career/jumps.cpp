#include "career/encounters.hpp"
#include "career/scene.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

constexpr flight::Speed arrivalSpeed = flight::Speed::of(10);

void arriveAt(galaxy::SystemId at, Play play) {
    const auto& [career, content, events] = play;
    Commander& commander = career.commander;
    const galaxy::System& system = content.chart[at];
    play.tell(Arrived{at, at.galaxy != commander.system.galaxy});
    commander.system = at;
    addTo(commander.jumps, 1);
    commander.offences = commander.offences * play.figures().law.keptPercent / 100;
    commander.market = marketOnArrival(content.galaxy, content.chart, system.economy,
                                       static_cast<std::uint8_t>(career.lanes.below(256)));
    commander.takenHere.clear();
    if (commander.destination == at) commander.destination.reset();
    career.astray.reset();
    beginScene(play, bodiesOnArrival(system), arrivalSpeed);
    flushQuarry(play);
}

/// The lamp hangs half way along the lane, so the fuel for the other half is still aboard.
void followFalseLamp(const galaxy::Jump& jump, Play play) {
    const LightYears flown = jump.distance / 2;
    play.career.commander.fuel -= flown;
    play.career.astray = {jump.to, jump.distance - flown};
    beginScene(play, std::nullopt, arrivalSpeed);
    play.tell(LedAstray{});
    springAmbush(play);
}

WhyNot whyNotCountDown(Hearing hearing) {
    const auto& [career, content] = hearing;
    if (career.countdown) return Hindrance::AlreadyCounting;
    if (career.astray && career.world.tick < content.career.figures.voyage.falseLampHold &&
        nearestThreat(career.world, commandersSeat) != nullptr)
        return Hindrance::HeldByFalseLamp;
    return std::nullopt;
}

bool blocksSkip(const Pose& pose, const Vector& body, const VoyageRules& voyage) {
    const Vector seen = seenFrom(pose, body);
    const Length tooNear = voyage.skip + voyage.skipClearance;
    // A body that the skip would pass well wide of is no reason to refuse it.
    return seen.z > Length{} && within(seen, tooNear) && within({seen.x, seen.y, {}}, tooNear / 2);
}

/// Brings in what each outfit aboard has caught on the way down a lane.
void haulIn(Play play) {
    Commander& commander = play.career.commander;
    const Rows<Outfit>& outfits = play.content.career.outfits;
    for (const Outfit& outfit : outfits) {
        if (outfit.catches.empty() || commander.outfits[outfits.refTo(outfit)] == 0) continue;
        const Ref<Goods> goods = play.career.random.pick(outfit.catches);
        if (!play.content.chart.trades(goods)) continue;
        const bool kept = roomFor(commander, goods, play.content) > 0;
        if (kept) stow(commander, goods, 1);
        play.tell(CargoScooped{goods, kept});
    }
}

bool crossesByLeaps(const Content& content) {
    return content.career.figures.voyage.crossing == CrossingKind::Leap;
}

} // namespace

galaxy::ChartPoint chartPosition(const Career& career, const Content& content) {
    const galaxy::ChartPoint from = content.chart[career.commander.system].position;
    if (!career.astray) return from;
    const galaxy::ChartPoint to = content.chart[career.astray->to].position;
    return {(from.x + to.x) / 2, (from.y + to.y) / 2};
}

std::optional<galaxy::Jump> jumpTarget(const Career& career, const Content& content) {
    return career.astray ? career.astray : nextJump(career.commander, content);
}

WhyNot whyNotCross(const Commander& commander, const Content& content) {
    if (!can(commander, Ability::Crossing, content)) return NotFitted{Ability::Crossing};
    if (crossesByLeaps(content)) return std::nullopt;
    if (!headlandFacing(content.chart, commander.system)) return Hindrance::NotAtHeadland;
    if (commander.fuel < content.chart.tank) return Hindrance::TankNotFull;
    return std::nullopt;
}

void countDownToJump(Play play) {
    Career& career = play.career;
    if (!career.countdown) return;
    countDown(career.countdown->left);
    if (career.countdown->left > Ticks{}) return;

    const Countdown ended = *career.countdown;
    Commander& commander = career.commander;
    if (ended.crossing) {
        if (crossesByLeaps(play.content)) {
            useUp(commander, Ability::Crossing, play.content);
            commander.offences = 0;
        }
        commander.destination.reset();
    } else if (!career.astray && career.lanes.chance(play.figures().voyage.falseLamp)) {
        return followFalseLamp(ended.jump, play);
    }
    commander.fuel -= ended.jump.distance;
    arriveAt(ended.jump.to, play);
    haulIn(play);
}

WhyNot objection(Hearing hearing, const SetCourse& order) {
    const auto& [career, content] = hearing;
    if (!order.to) return std::nullopt;
    if (!content.chart.has(*order.to)) return Hindrance::NoSuchThing;
    if (order.to == career.commander.system && !career.astray) return Hindrance::AlreadyHere;
    if (!route(content.chart, career.commander.system, *order.to)) return NoRoute{*order.to};
    return std::nullopt;
}

void carryOut(Play play, const SetCourse& order) {
    play.career.commander.destination = order.to;
}

WhyNot objection(Hearing /*hearing*/, const SetRouteKind& /*order*/) {
    return std::nullopt;
}

void carryOut(Play play, const SetRouteKind& order) {
    play.career.commander.routeKind = order.kind;
}

WhyNot objection(Hearing hearing, StartJump /*order*/) {
    if (const WhyNot refusal = whyNotCountDown(hearing)) return refusal;
    const Commander& commander = hearing.career.commander;
    if (const std::optional<galaxy::Jump> jump = jumpTarget(hearing.career, hearing.content)) {
        if (jump->distance > commander.fuel) return NotEnoughFuel{*jump, commander.fuel};
        return std::nullopt;
    }
    if (!commander.destination || commander.destination == commander.system)
        return Hindrance::NoDestination;
    return NoRoute{*commander.destination};
}

void carryOut(Play play, StartJump /*order*/) {
    if (const std::optional<galaxy::Jump> jump = jumpTarget(play.career, play.content))
        play.career.countdown = {.jump = *jump, .left = play.figures().voyage.countdown};
}

WhyNot objection(Hearing hearing, StartCrossing /*order*/) {
    if (const WhyNot refusal = whyNotCountDown(hearing)) return refusal;
    if (hearing.career.astray && !crossesByLeaps(hearing.content)) return Hindrance::Astray;
    return whyNotCross(hearing.career.commander, hearing.content);
}

void carryOut(Play play, StartCrossing /*order*/) {
    const galaxy::Chart& chart = play.content.chart;
    const galaxy::SystemId from = play.career.commander.system;
    const galaxy::Jump jump =
        crossesByLeaps(play.content)
            ? galaxy::Jump{leapFrom(chart, from.galaxy), {}}
            : galaxy::Jump{headlandFacing(chart, from).value_or(from), chart.tank};
    play.career.countdown = {
        .jump = jump, .crossing = true, .left = play.figures().voyage.countdown};
}

WhyNot objection(Hearing hearing, Skip /*order*/) {
    const Career& career = hearing.career;
    if (!career.bodies) return Hindrance::Astray;
    if (const flight::Ship* tower = stationOf(career.world)) return InCompany{tower->hull};
    const Pose& pose = commandersShip(career).pose;
    const VoyageRules& voyage = hearing.content.career.figures.voyage;
    if (blocksSkip(pose, career.bodies->planet, voyage)) return Hindrance::PlanetTooNear;
    if (blocksSkip(pose, career.bodies->sun, voyage)) return Hindrance::SunTooNear;
    const flight::Ship* other =
        nearestTo(career.world, pose.position, [&](const flight::Ship& ship) {
            const Attitude attitude = attitudeOf(career.world, ship);
            return attitude == Attitude::Hostile || isQuarry(career, ship.handle);
        });
    if (other != nullptr) return InCompany{other->hull};
    return std::nullopt;
}

void carryOut(Play play, Skip /*order*/) {
    Career& career = play.career;
    Pose& pose = career.world.shipOf(commandersSeat).pose;
    pose.position += pose.orientation.nose * play.figures().voyage.skip;
    clearSpace(career.world);
    // A wingman who had strayed might otherwise come out inside the planet.
    for (flight::SeatIndex seat = commandersSeat + 1; seat < career.crew.size(); ++seat)
        career.world.shipOf(seat).pose = formationPose(career, seat);
    checkEncounters(play);
}

} // namespace twinwake::game
