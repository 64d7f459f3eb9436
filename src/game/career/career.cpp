#include "career/encounters.hpp"
#include "career/scene.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

constexpr flight::Speed launchSpeed = flight::Speed::of(12);
constexpr Bodies bodiesOnLaunch{vectorOf(0, 0, 65'536), vectorOf(0, 393'216, 0)};
constexpr Vector stationOnLaunch = vectorOf(0, 0, -256);
constexpr Ticks rescueWait = beats(97);

bool onBeat(const Career& career) {
    return career.world.tick % beats(1) == Ticks{};
}

flight::Controls commandersControls(const Career& career, const flight::Controls& asked,
                                    const Rules& rules) {
    if (career.phase == Phase::Escaping) return {.pitch = flight::fullDeflection / 2};
    if (!career.computerDocking) return asked;
    flight::Controls flown = onBeat(career) ? flyToDock(career, commandersSeat, rules)
                                            : career.world.seats[commandersSeat].controls;
    flown.buttons = asked.buttons;
    return flown;
}

void meetHazards(Career& career, std::size_t firstEvent, const Rules& rules, CareerEvents& events) {
    for (std::size_t i = firstEvent; i < events.flight.size(); ++i) {
        const flight::Event& event = events.flight[i];
        if (event.kind == flight::EventKind::AtStation && career.phase == Phase::Flying)
            attemptDocking(career, event.subject.seat.value_or(commandersSeat), rules, events);
    }
    if (!onBeat(career) || career.phase != Phase::Flying) return;
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat)
        feelBodies(career, seat, rules, events);
}

void carryOnFlying(Career& career, const Rules& rules, CareerEvents& events) {
    if (onBeat(career)) tendBubble(career, rules, events);
    if (const flight::Ship* station = career.computerDocking ? stationOf(career.world) : nullptr)
        career.computerDocking = !station->is(flight::Role::Hostile);
    countDown(career.encounters.untilCheck);
    if (career.encounters.untilCheck == Ticks{} && career.bodies) checkEncounters(career, rules);
    if (career.countdown) countDownToJump(career, rules, events);
}

void awaitRescue(Career& career, const Rules& rules, CareerEvents& events) {
    countDown(career.untilRescue);
    if (career.untilRescue > Ticks{}) return;
    Commander& commander = career.commander;
    for (const Goods goods : every<Goods>)
        unload(commander, goods, commander.cargo[goods]);
    commander.offences = 0;
    commander.fuel = galaxy::fullTank;
    dock(career, rules, events);
}

} // namespace

Career beginCareer(Commander commander, std::uint64_t seed, const Rules& rules) {
    Career career{.commander = std::move(commander), .random = Random::stream(seed)};
    career.world.random = Random::stream(seed, 1);
    career.world.conditions = {
        .oneMissileAtATime = false, .rammingDestroys = true, .docking = true, .salvage = true};
    provideSeat(career, commandersSeat, rules);
    career.crew[commandersSeat].present = true;
    return career;
}

void step(Career& career, const flight::SeatControls& controls, const Rules& rules,
          CareerEvents& events) {
    if (career.phase == Phase::Docked) return;
    flight::SeatControls flown = controls;
    flown[commandersSeat] = commandersControls(career, controls[commandersSeat], rules);

    const std::size_t firstEvent = events.flight.size();
    flight::step(career.world, flown, rules.flight, events.flight);
    career.commander.ship = career.world.seats[commandersSeat].loadout;
    meetHazards(career, firstEvent, rules, events);
    for (std::size_t i = firstEvent; i < events.flight.size(); ++i)
        answer(career, events.flight[i], rules, events);

    if (career.phase == Phase::Flying) carryOnFlying(career, rules, events);
    if (career.phase == Phase::Escaping) awaitRescue(career, rules, events);
}

WhyNotFly launch(Career& career, const Rules& rules) {
    if (career.phase != Phase::Docked) return NotDocked{};
    career.phase = Phase::Flying;
    career.commander.offences |= contraband(career.commander);
    career.world.conditions.harmless = false;
    refitCrew(career, rules);
    beginScene(career, bodiesOnLaunch, launchSpeed, rules);
    placeStation(career, stationOnLaunch, forward, rules);
    return std::nullopt;
}

WhyNotFly launchEscapePod(Career& career) {
    if (career.phase != Phase::Flying) return NotFlying{};
    if (!career.commander.escapePod) return NotFitted{Item::EscapePod};
    if (inWitchspace(career)) return NotInWitchspace{};
    career.phase = Phase::Escaping;
    career.commander.escapePod = false;
    career.untilRescue = rescueWait;
    career.countdown.reset();
    career.computerDocking = false;
    career.world.conditions.harmless = true;
    return std::nullopt;
}

WhyNotFly abandon(Career& career) {
    if (career.phase == Phase::Docked) return NotFlying{};
    career.phase = Phase::Lost;
    return std::nullopt;
}

void hashInto(Hasher& hasher, const Career& career) {
    const Commander& commander = career.commander;
    hasher.add(commander.system.galaxy, commander.system.index, commander.cash, commander.fuel,
               commander.cargo, commander.market.fluctuation, commander.offences, commander.kills,
               commander.mission);
    hasher.add(career.phase, career.random, career.world, career.encounters.untilCheck,
               career.encounters.lull, career.computerDocking, career.untilRescue,
               career.countdown ? career.countdown->left : Ticks{});
    for (const CrewMember& member : career.crew)
        hasher.add(member.present, member.shotDown, member.kills, member.bounties);
}

} // namespace twinwake::game
