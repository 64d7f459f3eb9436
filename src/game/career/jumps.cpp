#include "career/encounters.hpp"
#include "career/scene.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::game {
namespace {

constexpr Ticks hyperspaceCountdown = beats(85);
constexpr Ticks galacticCountdown = beats(7);
constexpr Odds misjump{3};
constexpr flight::Speed arrivalSpeed = flight::Speed::of(3);
constexpr Length inSystemLeap = Length::of(65'536);
constexpr Length bodyBlocksLeap = flight::sphereLike(131'072);

void arrive(Career& career, galaxy::SystemId at, const Rules& rules, CareerEvents& events) {
    Commander& commander = career.commander;
    const galaxy::System& system = galaxy::systemAt(at);
    const Bodies bodies = bodiesOnArrival(system, commander.offences);
    commander.system = at;
    commander.offences /= 2;
    commander.market = galaxy::marketOnArrival(system.economy,
                                               static_cast<std::uint8_t>(career.random.below(256)));
    if (commander.destination == at) commander.destination.reset();
    beginScene(career, bodies, arrivalSpeed, rules);
    events.news.add({Arrived{at}});
}

std::optional<galaxy::Jump> wayOutOfWitchspace(const Career& career) {
    const auto jumpTo = [here = chartPosition(career)](const galaxy::System& system) {
        return galaxy::Jump{system.id, galaxy::distance(here, system.position)};
    };
    const Commander& commander = career.commander;
    if (const auto planned = nextJump(commander)) {
        const galaxy::Jump jump = jumpTo(galaxy::systemAt(planned->to));
        if (jump.distance <= commander.fuel) return jump;
    }
    return jumpTo(*std::ranges::min_element(
        galaxy::systemsOf(commander.system.galaxy), {},
        [&](const galaxy::System& system) { return jumpTo(system).distance; }));
}

WhyNotFly whyNotCountDown(const Career& career) {
    if (career.phase != Phase::Flying) return NotFlying{};
    if (career.countdown) return AlreadyCounting{};
    return std::nullopt;
}

bool blocksLeap(const Pose& pose, const Vector& body) {
    const Vector seen = seenFrom(pose, body);
    // A body that the leap would pass well wide of is no reason to refuse it.
    return seen.z > Length{} && within(seen, bodyBlocksLeap) &&
           within({seen.x, seen.y, {}}, bodyBlocksLeap / 2);
}

WhyNotFly whyNotHyperspace(const Career& career) {
    if (const WhyNotFly refusal = whyNotCountDown(career)) return refusal;
    const Commander& commander = career.commander;
    if (const std::optional<galaxy::Jump> jump = hyperspaceTarget(career)) {
        if (jump->distance > commander.fuel) return NotEnoughFuel{*jump, commander.fuel};
        return std::nullopt;
    }
    if (!commander.destination || commander.destination == commander.system) return NoDestination{};
    return NoRoute{*commander.destination};
}

} // namespace

galaxy::ChartPoint chartPosition(const Career& career) {
    const galaxy::ChartPoint system = galaxy::systemAt(career.commander.system).position;
    return inWitchspace(career) ? galaxy::ChartPoint{system.x, system.y ^ 31} : system;
}

std::optional<galaxy::Jump> hyperspaceTarget(const Career& career) {
    return inWitchspace(career) ? wayOutOfWitchspace(career) : nextJump(career.commander);
}

WhyNotFly hyperspace(Career& career) {
    if (const WhyNotFly refusal = whyNotHyperspace(career)) return refusal;
    if (const auto jump = hyperspaceTarget(career))
        career.countdown = {.jump = *jump, .left = hyperspaceCountdown};
    return std::nullopt;
}

WhyNotFly whyNotGalacticJump(const Career& career) {
    if (const WhyNotFly refusal = whyNotCountDown(career)) return refusal;
    if (!career.commander.galacticHyperdrive) return NotFitted{Item::GalacticHyperdrive};
    return std::nullopt;
}

WhyNotFly galacticJump(Career& career) {
    if (const WhyNotFly refusal = whyNotGalacticJump(career)) return refusal;
    career.countdown = {.jump = {galaxy::galacticJumpFrom(career.commander.system.galaxy), {}},
                        .galactic = true,
                        .left = galacticCountdown};
    return std::nullopt;
}

void countDownToJump(Career& career, const Rules& rules, CareerEvents& events) {
    countDown(career.countdown->left);
    if (career.countdown->left > Ticks{}) return;

    const Countdown ended = *career.countdown;
    Commander& commander = career.commander;
    commander.fuel -= ended.jump.distance;
    ++commander.jumps;
    if (ended.galactic) {
        commander.galacticHyperdrive = false;
        commander.offences = 0;
        commander.system = ended.jump.to;
        commander.destination.reset();
    }
    if (!career.random.chance(misjump)) return arrive(career, ended.jump.to, rules, events);
    beginScene(career, std::nullopt, arrivalSpeed, rules);
    springAmbush(career, rules);
    events.news.add({Misjumped{}});
}

WhyNotFly whyNotInSystemJump(const Career& career) {
    if (career.phase != Phase::Flying) return NotFlying{};
    if (!career.bodies) return NotInWitchspace{};
    if (const flight::Ship* station = stationOf(career.world)) return MassLocked{station->type};
    const Pose& pose = commandersShip(career).pose;
    if (blocksLeap(pose, career.bodies->planet)) return TooNear{Body::Planet};
    if (blocksLeap(pose, career.bodies->sun)) return TooNear{Body::Sun};
    const flight::Ship* other =
        nearestTo(career.world, pose.position,
                  [](const flight::Ship& ship) { return !ship.seat && !isJunk(ship.type); });
    if (other != nullptr) return MassLocked{other->type};
    return std::nullopt;
}

WhyNotFly inSystemJump(Career& career, const Rules& rules) {
    if (const WhyNotFly refusal = whyNotInSystemJump(career)) return refusal;
    const Vector leap = commandersShip(career).pose.orientation.nose * inSystemLeap;
    for (flight::Ship& ship : career.world.ships)
        ship.pose.position += leap;
    // A wingman who had strayed might otherwise come out inside the planet.
    for (flight::SeatIndex seat = commandersSeat + 1; seat < career.crew.size(); ++seat)
        career.world.shipOf(seat).pose = formationPose(career, seat);
    career.encounters.lull = 0;
    checkEncounters(career, rules);
    return std::nullopt;
}

} // namespace twinwake::game
