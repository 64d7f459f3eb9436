#include "career/affairs.hpp"
#include "career/encounters.hpp"
#include "career/scene.hpp"
#include "career/seats.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/navigation.hpp"

#include <memory>

namespace twinwake::game {
namespace {

/// As many as a save can hold.
constexpr std::int64_t mostTicksPlayed = INT64_MAX / 2;

bool onBeat(const Career& career) {
    return career.world.tick % beats(1) == Ticks{};
}

flight::Controls commandersControls(const Career& career, const flight::Controls& asked,
                                    const Content& content) {
    if (career.phase == Phase::Escaping) return {.pitch = flight::fullDeflection / 2};
    if (!career.harbourPilot) return asked;
    flight::Controls flown = onBeat(career) ? flyToDock(career, commandersSeat, content)
                                            : career.world.seats[commandersSeat].controls;
    flown.buttons = asked.buttons;
    return flown;
}

void meetHazards(Play play, std::size_t firstEvent) {
    const Career& career = play.career;
    for (std::size_t i = firstEvent; i < play.events.space.size(); ++i) {
        const flight::Event& event = play.events.space[i];
        if (event.kind == flight::EventKind::AtStation && career.phase == Phase::Flying)
            attemptDocking(play, event.subject.seat.value_or(commandersSeat));
    }
    if (!onBeat(career) || career.phase != Phase::Flying) return;
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat)
        feelBodies(play, seat);
}

void carryOnFlying(Play play) {
    Career& career = play.career;
    if (onBeat(career)) {
        tendBubble(play);
        tendAffair(play);
        tendPickets(play);
    }
    if (!career.school) drawMoths(play);
    if (const flight::Ship* tower = career.harbourPilot ? stationOf(career.world) : nullptr)
        career.harbourPilot = !tower->is(flight::Role::Hostile);
    countDown(career.encounters.untilCheck);
    if (career.encounters.untilCheck == Ticks{} && career.bodies && !career.school)
        checkEncounters(play);
    if (career.countdown) countDownToJump(play);
}

void stepInSpace(Play play, const flight::SeatControls& controls) {
    const auto& [career, content, events] = play;
    flight::SeatControls flown = controls;
    flown[commandersSeat] = commandersControls(career, controls[commandersSeat], content);
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat) {
        if (!career.crew[seat].hired) continue;
        flight::Seat& partner = career.world.seats[seat];
        flown[seat] = onBeat(career) ? flyAsPartner(career, seat, content) : partner.controls;
        // A job that needs two ships must not be lost through the one that nobody is flying.
        if (inDarkLane(career)) partner.shelteredUntil = career.world.tick + beats(1);
    }

    const std::size_t firstEvent = events.space.size();
    flight::step(career.world, flown, content.flight, events.space);
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat)
        if (career.crew[seat].present)
            boatOf(career.commander, seat).missiles = career.world.seats[seat].loadout.missiles;
    for (std::size_t i = firstEvent; i < events.space.size(); ++i)
        answer(play, events.space[i]);
    meetHazards(play, firstEvent);

    if (career.phase == Phase::Flying) carryOnFlying(play);
    if (career.phase == Phase::Escaping) awaitRescue(play);
    if (career.school) examine(play, firstEvent);
}

} // namespace

std::optional<std::string> faultIn(const CareerSetup& setup, const Content& content) {
    return faultIn(setup.commander, content);
}

Career start(const CareerSetup& setup, const Content& content) {
    Career career{
        .setup = setup, .commander = setup.commander, .lanes = Random::stream(setup.seed)};
    career.world.random = Random::stream(setup.seed, 1);
    career.world.conditions = {
        .oneMissileAtATime = false, .rammingDestroys = true, .docking = true, .salvage = true};
    if (career.commander.luck == 0)
        career.commander.luck = 1 + static_cast<std::int64_t>(scrambled(setup.seed) % mostLuck);
    career.atLaunch = career.commander;
    refitCrew(career, content);
    if (setup.school) openSchool({career, content, *std::make_unique<TickEvents>()});
    return career;
}

void step(Career& career, const flight::SeatControls& controls, const Content& content,
          TickEvents& events) {
    if (career.phase == Phase::Docked || career.phase == Phase::Graduated) return;
    career.commander.ticksPlayed = std::min(career.commander.ticksPlayed + 1, mostTicksPlayed);
    if (career.descent.underWay)
        stepDescent({career, content, events}, controls);
    else
        stepInSpace({career, content, events}, controls);
}

std::optional<Result> resultOf(const Career& career) {
    if (career.phase != Phase::Graduated) return std::nullopt;
    return Result{.winners = {commandersSeat}};
}

} // namespace twinwake::game
