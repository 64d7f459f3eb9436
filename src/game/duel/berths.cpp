#include "duel/berths.hpp"

#include "duel/arena.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/math/saturating.hpp"

namespace twinwake::game {
namespace {

constexpr std::uint64_t returnStream = 0x4E70;
/// From the centre, in an arena with no edge.
constexpr Length usualReturn = Length::of(3'500);

flight::SeatArrival launchOf(const RoundView& round, const Entrant& entrant, const Pose& pose) {
    flight::SeatArrival arrival{.loadout = entrant.loadout,
                                .pose = pose,
                                .speed = round.content.arena.duel.startSpeed,
                                .team = entrant.team,
                                .identity = entrant.number};
    arrival.loadout.hull = round.mode().hull.value_or(arrival.loadout.hull);
    return arrival;
}

Pose poseToReturnIn(const RoundView& round, flight::SeatIndex seat) {
    const Duel& duel = round.duel;
    if (!isOut(duel, seat))
        if (const auto pose = contestOf(round).returnOf(round, seat)) return *pose;
    const Entrant& entrant = duel.setup.entrants[seat];
    const auto edge = duel.world.conditions.boundary;
    const auto moment = static_cast<std::uint64_t>(duel.world.tick.raw) * flight::maxSeats;
    return safePose(duel.world, round.content.flight, entrant.team, {},
                    edge ? std::min(*edge * 3 / 5, usualReturn) : usualReturn,
                    Random::stream(duel.setup.seed + returnStream, moment + entrant.number));
}

void bringBack(const Round& round, flight::SeatIndex seat) {
    const DuelRules& rules = round.content.arena.duel;
    flight::World& world = round.state.world;
    flight::SeatArrival arrival =
        launchOf(round, round.duel.setup.entrants[seat], poseToReturnIn(round, seat));
    arrival.shelter = rules.shelter;
    arrival.pest = isOut(round.duel, seat);
    if (arrival.pest)
        arrival.loadout = *rules.moth;
    else if (std::optional<int>& spare = round.state.berths[seat].spareShips)
        --*spare;
    // The world has room for only so many.
    world.wakes.removeIf([seat](const flight::Wake& wake) { return wake.seat == seat; });
    relaunchSeat(world, round.content.flight, seat, arrival);
    round.report(flight::EventKind::Returned, seat, arrival.pose.position);
}

void noteLoss(const Round& round, flight::SeatIndex seat) {
    const flight::Ship& wreck = round.shipOf(seat);
    const bool byRival = wreck.killer && !round.allied(seat, wreck.killer);
    if (round.seatAt(seat).pest) {
        if (byRival) ++round.state.berths[*wreck.killer].feats.swatted;
        return;
    }
    ++round.state.berths[seat].feats.losses;
    if (!byRival) return;
    if (wreck.fate == flight::Cause::Burn) ++round.state.berths[*wreck.killer].feats.burnKills;
    contestOf(round).onKill(round, *wreck.killer, wreck);
}

void noteHit(const Round& round, const flight::Event& hit) {
    if (hit.other.seat && round.seatAt(*hit.other.seat).pest &&
        !round.seatAt(*hit.subject.seat).pest)
        addUpTo(round.state.berths[*hit.other.seat].feats.mischief, hit.amount.whole());
}

} // namespace

void seatEntrants(const Round& round) {
    const PlayMode& mode = round.mode();
    DuelRules rules = round.content.arena.duel;
    if (mode.edge) {
        rules.backToBack = false;
        rules.nearestStart = rules.furthestStart = *mode.edge;
    }
    Berth berth;
    if (!mode.respawns || mode.lives) berth.spareShips = mode.respawns ? *mode.lives - 1 : 0;
    for (const Entrant& entrant : round.duel.setup.entrants) {
        addSeat(round.state.world, round.content.flight,
                launchOf(round, entrant, startingPose(round.duel.setup, entrant, rules)));
        round.state.berths.add(berth);
    }
}

void tendBerths(const Round& round) {
    const auto flying = [&](const flight::Seat& seat) {
        return round.duel.world.shipOf(seat).flying();
    };
    if (std::ranges::all_of(round.duel.world.seats, flying)) return;
    for (const flight::SeatIndex seat : round.seats()) {
        if (returnsIn(round.duel, seat, round.content) == Ticks{}) bringBack(round, seat);
        if (!round.shipOf(seat).flying()) round.state.berths[seat].out += oneTick;
    }
}

void keepLog(const Round& round, std::span<const flight::Event> happened) {
    for (const flight::Event& event : happened)
        if (event.kind == flight::EventKind::Hit && event.subject.seat) noteHit(round, event);
    const Ticks now = round.duel.world.tick;
    for (flight::SeatIndex seat = 0; seat < round.duel.berths.size(); ++seat) {
        if (round.shipOf(seat).flying()) continue;
        if (round.shipOf(seat).since == now) noteLoss(round, seat);
        Berth& berth = round.state.berths[seat];
        if (berth.spareShips == 0 && !isOut(round.duel, seat)) berth.outSince = now;
    }
}

Orders mothOrders(const RoundView& round, flight::SeatIndex seat) {
    // The brightest draws it, which keeps the round close; of equals the nearest, to favour no
    // start.
    const auto draw = [&](const flight::Ship& ship) {
        return std::pair{ship.energy, -length(ship.pose.position - round.whereIs(seat))};
    };
    const flight::Ship* brightest = nullptr;
    for (const flight::SeatIndex other : round.seats()) {
        const flight::Ship& ship = round.shipOf(other);
        if (!round.inPlay(other) || round.allied(seat, other)) continue;
        if (brightest == nullptr || draw(ship) > draw(*brightest)) brightest = &ship;
    }
    return {.line = round.hasWakes() ? "Nip their shields, and ride to drink their charge"
                                     : "Nip their shields",
            .goal = brightest != nullptr ? attackOn(*brightest) : flight::Goal{}};
}

bool isOut(const Duel& duel, flight::SeatIndex seat) {
    return duel.berths[seat].outSince > Ticks{};
}

std::optional<Ticks> returnsIn(const Duel& duel, flight::SeatIndex seat, const Content& content) {
    const DuelRules& rules = content.arena.duel;
    const flight::Ship& ship = duel.world.shipOf(seat);
    if (ship.flying() || duel.outcome || (isOut(duel, seat) && !rules.moth)) return std::nullopt;
    return std::max(rules.returnAfter - (duel.world.tick - ship.since), Ticks{});
}

} // namespace twinwake::game
