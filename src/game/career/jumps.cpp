#include "career/affairs.hpp"
#include "career/encounters.hpp"
#include "career/scene.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"
#include "twinwake/game/goodwill.hpp"
#include "twinwake/game/markets.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

constexpr flight::Speed arrivalSpeed = flight::Speed::of(10);

/// Space is emptied, and the whole crew comes out of a lane.
void comeOut(Play play, const std::optional<Bodies>& bodies) {
    mendLosses(play.career, play.content);
    takeOnPartner(play.career, play.content);
    beginScene(play, bodies, arrivalSpeed);
    play.career.encounters.inbound = true;
}

std::uint8_t fluctuationOnArrival(Play play) {
    const Commander& commander = play.career.commander;
    Random fixed = luckFor(commander, commander.system, commander.jumps, 'M');
    return static_cast<std::uint8_t>(
        (play.figures().voyage.fixedLuck ? fixed : play.career.lanes).below(256));
}

void arriveAt(galaxy::SystemId at, Play play) {
    const auto& [career, content, events] = play;
    Commander& commander = career.commander;
    const galaxy::System& system = content.chart[at];
    play.tell(Arrived{at, at.galaxy != commander.system.galaxy});
    leaveMarket(commander, content);
    commander.system = at;
    addTo(commander.jumps, 1);
    commander.offences = commander.offences * play.figures().law.keptPercent / 100;
    forgive(commander);
    enterMarket(commander, fluctuationOnArrival(play), content);
    if (commander.partner) commander.cash -= std::min(play.figures().partner.wage, commander.cash);
    if (const auto lane = ageLanes(commander, content)) play.tell(LaneWentDark{*lane});
    commander.takenHere.clear();
    if (commander.destination == at) commander.destination.reset();
    career.astray.reset();
    comeOut(play, bodiesOnArrival(system));
    meetArrival(play);
}

/// Half way along the lane, so the fuel for the other half is still aboard.
void stopShort(const galaxy::Jump& jump, Play play) {
    const Leagues flown = jump.distance / 2;
    play.career.commander.fuel -= flown;
    play.career.astray = {jump.to, jump.distance - flown};
    comeOut(play, std::nullopt);
}

bool meetsFalseLamp(Play play) {
    constexpr int jumpsOfGrace = 3;
    const VoyageRules& voyage = play.figures().voyage;
    const bool spared = voyage.fixedLuck && play.career.commander.jumps < jumpsOfGrace;
    return play.career.lanes.chance(voyage.falseLamp) && !spared;
}

bool blocksSkip(const Pose& pose, const Vector& body, const VoyageRules& voyage) {
    const Vector seen = seenFrom(pose, body);
    const Length tooNear = voyage.skip + voyage.skipClearance;
    // A body that the skip would pass well wide of is no reason to refuse it.
    return seen.z > Length{} && within(seen, tooNear) && within({seen.x, seen.y, {}}, tooNear / 2);
}

/// How far a skip must go to end in the planet's offing, if it is on course to.
std::optional<Length> skipToOffing(const Career& career, const VoyageRules& voyage) {
    if (!voyage.offing || !career.bodies) return std::nullopt;
    const Pose& pose = commandersShip(career).pose;
    const Vector seen = seenFrom(pose, career.bodies->planet);
    const Length toGo = length(seen) - *voyage.offing;
    const bool onCourse = (seen.z > Length{} && within({seen.x, seen.y, {}}, seen.z / 2)) ||
                          blocksSkip(pose, career.bodies->planet, voyage);
    if (!onCourse || toGo <= Length{} || toGo > voyage.skip + voyage.skipClearance)
        return std::nullopt;
    return toGo;
}

WhyNot whyNotCountDown(CareerView view) {
    const auto& [career, content] = view;
    if (career.countdown) return Hindrance::AlreadyCounting;
    if (career.astray && career.world.tick < content.career.figures.voyage.falseLampHold &&
        nearestThreat(career.world, commandersSeat) != nullptr)
        return Hindrance::HeldByFalseLamp;
    return std::nullopt;
}

/// Brings in what each outfit aboard has caught on the way down a lane.
void haulIn(Play play) {
    Commander& commander = play.career.commander;
    const Rows<Outfit>& outfits = play.content.career.outfits;
    for (const Outfit& outfit : outfits) {
        if (outfit.catches.empty() || commander.boat.outfits[outfits.refTo(outfit)] == 0) continue;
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
            useUp(commander.boat, Ability::Crossing, play.content);
            commander.offences = 0;
        }
        commander.destination.reset();
    } else if (const auto job = jobToRelight(commander, {commander.system, ended.jump.to});
               job && !career.astray) {
        stopShort(ended.jump, play);
        return stageJob(play, *job);
    } else if (!career.astray && meetsFalseLamp(play)) {
        stopShort(ended.jump, play);
        play.tell(LedAstray{});
        return springAmbush(play);
    }
    commander.fuel -= ended.jump.distance;
    arriveAt(ended.jump.to, play);
    haulIn(play);
}

WhyNot objection(CareerView view, const SetCourse& order) {
    const auto& [career, content] = view;
    if (!order.to) return std::nullopt;
    if (!content.chart.has(*order.to)) return Hindrance::NoSuchThing;
    if (order.to == career.commander.system && !career.astray) return Hindrance::AlreadyHere;
    if (!routeTo(career.commander, *order.to, content)) return NoRoute{*order.to};
    return std::nullopt;
}

void carryOut(Play play, const SetCourse& order) {
    play.career.commander.destination = order.to;
}

WhyNot objection(CareerView /*view*/, const SetRouteKind& /*order*/) {
    return std::nullopt;
}

void carryOut(Play play, const SetRouteKind& order) {
    play.career.commander.routeKind = order.kind;
}

WhyNot objection(CareerView view, StartJump /*order*/) {
    if (const WhyNot refusal = whyNotCountDown(view)) return refusal;
    const Commander& commander = view.career.commander;
    if (const std::optional<galaxy::Jump> jump = jumpTarget(view.career, view.content)) {
        if (jump->distance > commander.fuel) return NotEnoughFuel{*jump, commander.fuel};
        if (!view.career.astray && isDark(commander, {commander.system, jump->to}) &&
            !hasConsort(view.career))
            return Hindrance::NeedsTwo;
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

WhyNot objection(CareerView view, StartCrossing /*order*/) {
    if (const WhyNot refusal = whyNotCountDown(view)) return refusal;
    if (view.career.astray && !crossesByLeaps(view.content)) return Hindrance::Astray;
    return whyNotCross(view.career.commander, view.content);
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

WhyNot objection(CareerView view, Skip /*order*/) {
    const Career& career = view.career;
    if (!career.bodies) return Hindrance::Astray;
    if (const flight::Ship* tower = stationOf(career.world)) return InCompany{tower->hull};
    const Pose& pose = commandersShip(career).pose;
    const VoyageRules& voyage = view.content.career.figures.voyage;
    if (!skipToOffing(career, voyage) && blocksSkip(pose, career.bodies->planet, voyage))
        return Hindrance::PlanetTooNear;
    if (blocksSkip(pose, career.bodies->sun, voyage)) return Hindrance::SunTooNear;
    const flight::Ship* other =
        nearestTo(career.world, pose.position, [&](const flight::Ship& ship) {
            // One that is busy with somebody else, well away, can be left to it.
            constexpr Length wellAway = Length::of(6'000);
            const flight::Ship* target = career.world.find(ship.target);
            const bool busy = target != nullptr && !target->seat &&
                              !within(ship.pose.position - pose.position, wellAway);
            return (attitudeOf(career.world, ship) == Attitude::Hostile && !busy) ||
                   isQuarry(career, ship.handle);
        });
    if (other != nullptr) return InCompany{other->hull};
    return std::nullopt;
}

void carryOut(Play play, Skip /*order*/) {
    Career& career = play.career;
    Pose& pose = career.world.shipOf(commandersSeat).pose;
    if (const auto toGo = skipToOffing(career, play.figures().voyage)) {
        const Direction way = directionOf(*career.world.conditions.planet - pose.position);
        pose = {pose.position + way * *toGo, facing(way, pose.orientation.roof)};
    } else {
        pose.position += pose.orientation.nose * play.figures().voyage.skip;
    }
    clearSpace(career.world);
    dropAffair(career);
    // A wingman who had strayed might otherwise come out inside the planet.
    for (flight::SeatIndex seat = commandersSeat + 1; seat < career.crew.size(); ++seat)
        career.world.shipOf(seat).pose = formationPose(career, seat);
    lookForTower(play);
    checkEncounters(play);
}

} // namespace twinwake::game
