#include "replay/fields.hpp"

namespace twinwake::storage {
namespace {

using namespace flight;

// Fraction bits. A seat's pose is a camera, where the least error shakes the whole picture.
constexpr int seatPlace = 4;
constexpr int seatFacing = 14;
constexpr int otherPlace = 0;
constexpr int otherFacing = 7;
constexpr int shotPlace = -4;
constexpr int wakePlace = -3;
constexpr int velocityStep = -3;

constexpr std::int32_t furthestPoint = 1'050'000'000;
constexpr Energy mostEnergy = Energy::of(10'000);

void codeHandle(Coder& file, Handle& handle) {
    file.number(handle.slot, 0, maxShips - 1);
    file.number(handle.generation, 0, UINT16_MAX);
}

/// Always one value, so that the columns after it keep their places.
void codeSeatIndex(Coder& file, std::optional<SeatIndex>& seat, std::size_t seats) {
    int number = seat ? *seat + 1 : 0;
    file.number(number, 0, static_cast<std::int64_t>(seats));
    seat = number > 0 ? std::optional{static_cast<SeatIndex>(number - 1)} : std::nullopt;
}

void codeVelocity(Coder& file, Velocity& velocity) {
    for (Speed* part : {&velocity.x, &velocity.y, &velocity.z})
        file.rough(*part, velocityStep, Speed::of(1'000));
}

void codeShip(Coder& file, Ship& ship, const World& world) {
    ship.handle.slot = static_cast<std::uint8_t>(&ship - world.ships.begin());
    file.number(ship.handle.generation, 0, UINT16_MAX);
    file.value(ship.hull);
    file.value(ship.family);
    file.value(ship.life);
    file.value(ship.mind.faction);
    codeSeatIndex(file, ship.seat, world.seats.size());
    file.number(ship.identity, 0, UINT32_MAX);
    file.number(ship.mind.roles.raw, 0, UINT32_MAX);
    file.flag(ship.mind.thinking);
    codeHandle(file, ship.target);
    codeHandle(file, ship.parent);
    file.rough(ship.since, 0, latestTick);
    file.value(ship.fate);
    codeSeatIndex(file, ship.killer, world.seats.size());
    file.rough(ship.speed, 2, Speed::of(1'000));
    file.rough(ship.energy, 0, mostEnergy);
    if (ship.seat) {
        codeVelocity(file, ship.slide);
        file.rough(ship.charge, -1, fullCharge);
        file.number(ship.moves.raw, 0, (1 << countOf<Move>)-1);
    }
    file.rough(ship.pose.position, ship.seat ? seatPlace : otherPlace);
    file.rough(ship.pose.orientation, ship.seat ? seatFacing : otherFacing);
}

/// As bits of one value, so that a track with only the first of them reads the same.
void codeSeatFlags(Coder& file, Seat& seat, Ticks now) {
    int bits =
        (seat.turnedBack ? 1 : 0) | (seat.pest ? 2 : 0) | (now < seat.shelteredUntil ? 4 : 0);
    file.number(bits, 0, 7);
    seat.turnedBack = (bits & 1) != 0;
    seat.pest = (bits & 2) != 0;
    seat.shelteredUntil = (bits & 4) != 0 ? latestTick : Ticks{};
}

/// `riding` is its ship's.
void codeSeat(Coder& file, Seat& seat, Handle& riding, Ticks now) {
    codeHandle(file, seat.ship);
    file.value(seat.team, teamLimits);
    file.value(seat.loadout);
    file.value(seat.view);
    for (Energy& shield : seat.shields)
        file.rough(shield, 0, mostEnergy);
    file.rough(seat.heat, 0, fullHeat);
    file.rough(seat.wound, 0, latestTick);
    file.rough(seat.heldOn, 0, latestTick);
    file.rough(seat.bank, 4, unity);
    codeSeatFlags(file, seat, now);
    codeHandle(file, riding);
    file.value(seat.launcher);
    codeHandle(file, seat.lock);
    codeHandle(file, seat.missile);
    file.rough(seat.jammerLeft, 0, latestTick);
    for (Deflection* axis : {&seat.controls.roll, &seat.controls.pitch, &seat.controls.throttle})
        file.number(*axis, INT8_MIN, INT8_MAX);
    file.number(seat.controls.buttons.raw, 0, UINT32_MAX);
    for (int* count : {&seat.tally.hits, &seat.tally.kills, &seat.tally.harmToSeats.raw})
        file.number(*count, 0, INT32_MAX);
}

/// The whole ring, so that each point keeps its column and costs nothing until it is replaced.
void codeWake(Coder& file, Wake& wake, const World& world) {
    codeHandle(file, wake.owner);
    Coder::require(!wake.owner || wake.owner.slot < world.ships.size(), "a wake has no ship");
    codeSeatIndex(file, wake.seat, world.seats.size());
    file.rough(wake.breadth, 0, Length::of(100'000));
    file.rough(wake.lasts, 0, latestTick);
    file.rough(wake.laid, 0, latestTick);
    Ticks fireFrom = wake.fireFrom.value_or(Ticks{});
    file.rough(fireFrom, 0, latestTick);
    wake.fireFrom = fireFrom > Ticks{} ? std::optional{fireFrom} : std::nullopt;
    file.number(wake.newest, 0, maxWakePoints - 1);
    file.number(wake.count, 0, maxWakePoints);
    for (WakePoint& point : wake.ring)
        for (auto* part : {&point.x, &point.y, &point.z})
            file.rough(*part, wakePlace, {furthestPoint});
    // Its box only saves work, so any that is large enough will do.
    wake.most = {{furthestPoint}, {furthestPoint}, {furthestPoint}};
    wake.least = -wake.most;
}

void codeShot(Coder& file, Shot& shot, const World& world) {
    file.number(shot.seat, 0, std::ssize(world.seats) - 1);
    codeHandle(file, shot.owner);
    codeHandle(file, shot.target);
    file.value(shot.weapon);
    file.flag(shot.mine);
    file.rough(shot.since, 0, latestTick);
    Ticks life = shot.until - shot.since;
    file.rough(life, 0, latestTick);
    shot.until = shot.since + life;
    codeVelocity(file, shot.velocity);
    file.rough(shot.position, shotPlace);
}

/// Shots fly straight enough between two frames. Some were fired after the first.
void blendShots(World& shown, const World& later, Ticks elapsed) {
    const auto advance = [](Shot& shot, Ticks span) {
        shot.position += travelPerBeat(shot.velocity) * span.raw / ticksPerBeat;
    };
    for (Shot& shot : shown.shots)
        advance(shot, elapsed);
    for (Shot shot : later.shots) {
        if (shot.since <= shown.tick - elapsed || shot.since > shown.tick ||
            shot.seat >= shown.seats.size())
            continue;
        advance(shot, shown.tick - later.tick);
        shown.shots.add(shot);
    }
}

void codeParty(Coder& file, Party& party) {
    codeHandle(file, party.ship);
    file.value(party.hull);
    file.value(party.family);
    file.value(party.faction);
    codeSeatIndex(file, party.seat, maxSeats);
    file.number(party.roles.raw, 0, UINT32_MAX);
}

} // namespace

void codeShown(Coder& file, World& world) {
    file.rough(world.tick, 0, latestTick);
    file.rough(world.jammerLeft, 0, latestTick);
    file.flag(world.conditions.weaponsHeld);
    file.maybe(world.conditions.boundary,
               [&](Length& radius) { file.rough(radius, 0, Length::of(1'000'000)); });
    std::array<Handle, maxSeats> riding{};
    for (const Ship& ship : world.ships)
        if (ship.seat) riding[*ship.seat] = ship.riding;
    file.list(world.seats, 0, [&](Seat& seat) {
        codeSeat(file, seat, riding[&seat - world.seats.begin()], world.tick);
    });
    file.list(world.ships, 0, [&](Ship& ship) {
        codeShip(file, ship, world);
        if (ship.seat) ship.riding = riding[*ship.seat];
    });
    file.list(world.wakes, 0, [&](Wake& wake) { codeWake(file, wake, world); });
    file.list(world.shots, 0, [&](Shot& shot) { codeShot(file, shot, world); });

    for (SeatIndex seat = 0; seat < world.seats.size(); ++seat)
        Coder::require(world.seats[seat].ship.slot < world.ships.size() &&
                           world.shipOf(seat).seat == seat,
                       "a seat has no ship");
}

void codeEvents(Coder& file, Events& events) {
    file.list(events, 0, [&](Event& event) {
        file.value(event.kind);
        codeParty(file, event.subject);
        codeParty(file, event.other);
        file.rough(event.amount, 0, mostEnergy);
        file.value(event.cause);
        file.value(event.refusal);
        file.value(event.style);
        file.value(event.shield);
        file.flag(event.reachedHull);
        file.value(event.move);
        file.row([&] { file.rough(event.place, otherPlace); });
    });
}

Pose blended(const Pose& from, const Pose& to, Ratio progress) {
    // Weighting each end keeps within a Ratio's range, which their difference might not.
    const auto between = [progress](const Direction& a, const Direction& b) {
        return normalised(a * (unity - progress) + b * progress);
    };
    return {mix(from.position, to.position, progress),
            facing(between(from.orientation.nose, to.orientation.nose),
                   between(from.orientation.roof, to.orientation.roof))};
}

void blend(World& shown, const World& later, Ticks elapsed, Ratio progress) {
    const bool sameScene = later.tick >= shown.tick;
    shown.tick += elapsed;
    if (!sameScene) return;
    blendShots(shown, later, elapsed);
    for (SeatIndex seat = 0; seat < std::min(shown.seats.size(), later.seats.size()); ++seat) {
        Ratio& bank = shown.seats[seat].bank;
        bank = bank * (unity - progress) + later.seats[seat].bank * progress;
    }
    for (Ship& ship : shown.ships) {
        if (ship.handle.slot >= later.ships.size()) break;
        const Ship& next = later.ships[ship.handle.slot];
        if (next.handle != ship.handle || next.identity != ship.identity) continue;
        ship.pose = blended(ship.pose, next.pose, progress);
        ship.speed = mix(ship.speed, next.speed, progress);
        // An explosion must start on its own tick, with its event.
        if (next.life == Life::Exploding && next.since <= shown.tick) {
            ship.life = next.life;
            ship.since = next.since;
        }
    }
}

} // namespace twinwake::storage
