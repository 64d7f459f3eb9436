#include "old_ids.hpp"
#include "replays/reader.hpp"

namespace twinwake::legacy {
namespace {

using flight::Energy;

constexpr Energy mostOldEnergy = Energy::of(10'000);

/// Release 0.1 had nine roles, in the order that they still have.
constexpr std::uint32_t oldRoleBits = 0x1FF;

} // namespace

OldReader::OldReader(std::string_view bytes, const game::Content& content)
    : Coder{bytes}, content_{content} {
    for (const OldRow& ship : oldShips)
        hulls_.push_back(rowOf(content.flight.hulls, ship.id));
    for (const OldRow& laser : oldLasers)
        weapons_.push_back(rowOf(content.flight.weapons, laser.id));
}

int OldReader::upTo(std::size_t most) {
    int value{};
    number(value, 0, static_cast<std::int64_t>(most));
    return value;
}

void OldReader::read(flight::Loadout& loadout) {
    loadout.hull = hulls_[upTo(hulls_.size() - 1)];
    for (std::optional<Ref<flight::Weapon>>& mount : loadout.weapons)
        maybe(mount, [&](auto& weapon) { weapon = weapons_[upTo(weapons_.size() - 1)]; });
    loadout.recharge = Energy::of(1 + upTo(2));
    loadout.missiles = upTo(4);
    for (bool* fitted : {&loadout.jammer, &loadout.scoops, &loadout.flare})
        flag(*fitted);
}

void OldReader::read(game::Entrants& entrants) {
    list(entrants, 1, [&](game::Entrant& entrant) {
        entrant.number = upTo(flight::maxSeats - 1);
        entrant.team = upTo(flight::maxSeats);
        read(entrant.loadout);
        entrant.hitsToWin = upTo(INT32_MAX);
    });
}

void OldReader::read(game::DuelSetup& setup) {
    bits(setup.seed);
    read(setup.entrants);
    setup.arena = rowOf(content_.arena.arenas, oldArenas[upTo(oldArenas.size() - 1)].id);
    setup.mode = content_.arena.duel.mode;
    flag(setup.friendlyFire);
}

void OldReader::read(game::InvasionSetup& setup) {
    bits(setup.seed);
    read(setup.entrants);
}

void OldReader::read(flight::Handle& handle) {
    number(handle.slot, 0, 63);
    number(handle.generation, 0, UINT16_MAX);
}

void OldReader::read(std::optional<flight::SeatIndex>& seat, const flight::World& world) {
    const int fromOne = upTo(world.seats.size());
    seat = fromOne > 0 ? std::optional{static_cast<flight::SeatIndex>(fromOne - 1)} : std::nullopt;
}

void OldReader::read(flight::Ship& ship, const flight::World& world) {
    ship.handle.slot = static_cast<std::uint8_t>(&ship - world.ships.begin());
    number(ship.handle.generation, 0, UINT16_MAX);
    ship.hull = hulls_[upTo(hulls_.size() - 1)];
    ship.family = content_.flight.hulls[ship.hull].family;
    choice(ship.life, flight::Life::Gone);
    read(ship.seat, world);
    number(ship.identity, 0, UINT32_MAX);
    number(ship.mind.roles.raw, 0, oldRoleBits);
    flag(ship.mind.thinking);
    read(ship.target);
    read(ship.parent);
    rough(ship.since, 0, latestOldTick);
    choice(ship.fate, flight::Cause::Sun);
    read(ship.killer, world);
    rough(ship.speed, 2, flight::Speed::of(400));
    if (!ship.seat) ship.speed = ship.speed * 3 / 2; // Such ships had a unit of their own.
    rough(ship.energy, 0, mostOldEnergy);
    rough(ship.pose.position, ship.seat ? 4 : 0);
    rough(ship.pose.orientation, ship.seat ? 14 : 7);
}

void OldReader::read(flight::Seat& seat) {
    read(seat.ship);
    read(seat.loadout);
    choice(seat.view, flight::View::Right);
    for (Energy& shield : seat.shields)
        rough(shield, 0, mostOldEnergy);
    rough(seat.heat, 0, flight::Heat::of(255));
    choice(seat.launcher, flight::Launcher::Locked);
    read(seat.lock);
    read(seat.missile);
    rough(seat.jammerLeft, 0, latestOldTick);
    for (auto* axis : {&seat.controls.roll, &seat.controls.pitch, &seat.controls.throttle})
        number(*axis, INT8_MIN, INT8_MAX);
    number(seat.controls.buttons.raw, 0, UINT16_MAX);
    seat.tally.hits = upTo(INT32_MAX);
    seat.tally.kills = upTo(INT32_MAX);
}

void OldReader::read(flight::World& world) {
    rough(world.jammerLeft, 0, latestOldTick);
    flag(world.conditions.weaponsHeld);
    maybe(world.conditions.boundary,
          [&](Length& radius) { rough(radius, 0, Length::of(1'000'000)); });
    for (flight::Seat& seat : world.seats)
        read(seat);
    list(world.ships, 0, [&](flight::Ship& ship) { read(ship, world); });

    for (flight::SeatIndex seat = 0; seat < world.seats.size(); ++seat)
        require(world.seats[seat].ship.slot < world.ships.size() && world.shipOf(seat).seat == seat,
                "a seat has no ship");
}

void OldReader::read(game::Duel& duel) {
    rough(duel.countdown, 0, longestOldRecording);
    maybe(duel.outcome, [&](game::Outcome& outcome) {
        maybe(outcome.winningTeam, [&](int& team) { team = upTo(flight::maxSeats); });
        choice(outcome.ending, game::Ending::Time);
        rough(outcome.tick, 0, longestOldRecording);
    });
    read(duel.world);
}

void OldReader::read(game::Invasion& invasion) {
    number(invasion.wave, 1, longestOldRecording.raw);
    choice(invasion.phase, game::InvasionPhase::Lost);
    invasion.enemiesLeft = upTo(200);
    invasion.score = upTo(INT32_MAX);
    read(invasion.world);
}

void OldReader::read(flight::Party& party, const flight::World& world) {
    read(party.ship);
    party.hull = hulls_[upTo(hulls_.size() - 1)];
    party.family = content_.flight.hulls[party.hull].family;
    read(party.seat, world);
    number(party.roles.raw, 0, oldRoleBits);
}

void OldReader::read(game::TickEvents& events, const flight::World& world) {
    list(events.space, 0, [&](flight::Event& event) {
        choice(event.kind, flight::EventKind::FlareLit);
        read(event.subject, world);
        read(event.other, world);
        rough(event.amount, 0, mostOldEnergy);
        choice(event.cause, flight::Cause::Sun);
        choice(event.refusal, flight::Refusal::NoFlare);
        event.style = content_.flight.weapons[weapons_[upTo(weapons_.size() - 1)]].style;
        choice(event.shield, flight::Shield::Aft);
        flag(event.reachedHull);
        row([&] { rough(event.place, 0); });
    });
}

} // namespace twinwake::legacy
