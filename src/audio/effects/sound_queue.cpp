#include "twinwake/audio/sound_queue.hpp"

#include "music/danger.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

#include <utility>

namespace twinwake::audio {
namespace {

using flight::Event;
using flight::EventKind;
using flight::SeatIndex;

constexpr float halfVolumeDistance = 6000;
constexpr float quietestHeard = 0.12F;

constexpr Table<flight::WeaponStyle, Cue> shotCues{std::array{
    Cue::LightShot, Cue::SteadyShot, Cue::HeavyShot, Cue::CuttingShot, Cue::SeekingShot}};

/// What sounds the same from inside a ship as from outside.
std::optional<Cue> outwardCue(const Event& event) {
    switch (event.kind) {
    case EventKind::Destroyed: return Cue::Explosion;
    case EventKind::MissileLaunched: return Cue::MissileLaunch;
    case EventKind::FlareLit: return Cue::Flare;
    case EventKind::WindingUp: return Cue::WindUp;
    case EventKind::MineLaid: return Cue::MineLaid;
    case EventKind::BurnLit: return Cue::BurnRoar;
    case EventKind::MoveBegan:
        if (event.move == flight::Move::Boost) return Cue::Boost;
        return event.move == flight::Move::Burn ? std::optional{Cue::BurnBreath} : std::nullopt;
    default: return std::nullopt;
    }
}

bool isMineBurst(const Event& event) {
    return event.kind == EventKind::ShotBurst && event.amount > flight::Energy{};
}

/// What is heard inside the cockpit of the event's subject.
std::optional<Cue> cockpitCue(const Event& event) {
    switch (event.kind) {
    case EventKind::ShotFired:
    case EventKind::InstantShotFired: return shotCues[event.style];
    case EventKind::Hit: return event.reachedHull ? Cue::HullHit : Cue::ShieldHit;
    case EventKind::MissileArmed: return Cue::MissileArmed;
    case EventKind::MissileLocked: return Cue::MissileLocked;
    case EventKind::MissileDisarmed:
    case EventKind::TargetLost: return Cue::MissileDisarmed;
    case EventKind::TurnedBack:
    case EventKind::Refused: return Cue::Refuse;
    case EventKind::EnergyLow: return Cue::Alarm;
    case EventKind::Bumped: return Cue::Bump;
    case EventKind::Scooped: return Cue::Scoop;
    case EventKind::ChargeFull: return Cue::ChargeFull;
    case EventKind::Took: return Cue::Took;
    case EventKind::Scored: return event.amount > flight::Energy{} ? Cue::Scored : Cue::Trickle;
    case EventKind::Returned: return Cue::Returned;
    default: return outwardCue(event);
    }
}

/// What is heard by whoever struck the blow, or was robbed.
std::optional<Cue> otherPartysCue(const Event& event) {
    if (event.kind == EventKind::Took) return Cue::Robbed;
    const bool fire = event.cause == flight::Cause::Gunfire || event.cause == flight::Cause::Burn;
    return event.kind == EventKind::Hit && fire ? std::optional{Cue::Strike} : std::nullopt;
}

/// What carries to other ships.
std::optional<Cue> distantCue(const Event& event) {
    if (event.kind == EventKind::Scored && event.amount > flight::Energy{}) return Cue::RivalScored;
    if (event.kind != EventKind::ShotFired && event.kind != EventKind::InstantShotFired)
        return outwardCue(event);
    // The commonest shot has a second voice, so that an enemy's is not taken for one's own.
    return event.style == flight::WeaponStyle::Flash ? Cue::DistantShot : shotCues[event.style];
}

/// A seat's missile is not its cockpit, though the party may name the seat.
std::optional<SeatIndex> listenerAt(const flight::Party& party, const flight::World& world,
                                    std::span<const SeatIndex> listeners) {
    for (const SeatIndex seat : listeners)
        if (world.seats[seat].ship == party.ship) return seat;
    return std::nullopt;
}

/// As the nearest listener hears it.
Sound fromAfar(Cue cue, const Event& event, const flight::World& world,
               std::span<const SeatIndex> listeners) {
    const flight::Ship* source = world.find(event.subject.ship);
    const Vector place =
        source != nullptr && !isMineBurst(event) ? source->pose.position : event.place;
    Sound loudest{cue, 0};
    for (const SeatIndex seat : listeners) {
        const Vector offset = seenFrom(flight::eyeOf(world, seat), place);
        const auto distance = as<float>(length(offset));
        const float volume = halfVolumeDistance / (halfVolumeDistance + distance);
        if (volume > loudest.volume)
            loudest = earOf(seat, listeners)
                          .hears(cue, volume, as<float>(offset.x) / std::max(distance, 1.0F));
    }
    return loudest;
}

} // namespace

Sound Ear::hears(Cue cue, float volume, float side) const {
    return {cue, volume, pan + spread * side, keepsTime(cue) ? 1 : pitch, listener};
}

Ear earOf(SeatIndex seat, std::span<const SeatIndex> listeners) {
    if (listeners.size() < 2) return {.spread = 0.8F};
    // Fourths and fifths, so that every seat's chimes keep to the music's notes.
    constexpr std::array<Ear, flight::maxSeats> ears{{{0, -0.75F, 0.2F, 1},
                                                      {1, 0.75F, 0.2F, 3.0F / 4},
                                                      {2, -0.3F, 0.2F, 4.0F / 3},
                                                      {3, 0.3F, 0.2F, 2.0F / 3}}};
    return ears[static_cast<std::size_t>(std::ranges::find(listeners, seat) - listeners.begin())];
}

void SoundQueue::play(Sound sound) {
    float& wait = waitSeconds_[sound.cue][sound.listener];
    if (wait > 0 || sound.volume < quietestHeard) return;
    wait = spacingSeconds(sound.cue) / sound.pitch;
    pending_.push_back(sound);
}

void SoundQueue::hear(const flight::Events& events, const flight::World& world,
                      const flight::Rules& rules, std::span<const SeatIndex> listeners) {
    for (const Event& event : events) {
        if (event.kind == EventKind::Bell) {
            play(Sound{Cue::Countdown});
        } else if (isMineBurst(event)) {
            play(fromAfar(Cue::MineBurst, event, world, listeners));
        } else if (const auto seat = listenerAt(event.subject, world, listeners)) {
            if (const auto cue = cockpitCue(event)) play(earOf(*seat, listeners).hears(*cue));
        } else if (const auto cue = distantCue(event)) {
            play(fromAfar(*cue, event, world, listeners));
        }
        const auto other = listenerAt(event.other, world, listeners);
        if (const auto cue = otherPartysCue(event); cue && other)
            play(earOf(*other, listeners).hears(*cue));
    }
    for (const SeatIndex seat : listeners) {
        if (!world.shipOf(seat).flying()) continue;
        hearState(world, rules, seat, earOf(seat, listeners));
        feel(dangerTo(seat, world, events, rules));
    }
}

void SoundQueue::hearState(const flight::World& world, const flight::Rules& rules, SeatIndex seat,
                           const Ear& ear) {
    using flight::Move;
    const flight::Ship& ship = world.shipOf(seat);
    if (flight::incomingMissile(world, seat) != nullptr) play(ear.hears(Cue::MissileWarning));
    if (world.jammerLeft > Ticks{})
        play(ear.hears(Cue::Jammer, world.seats[seat].jammerLeft > Ticks{} ? 1 : 0.4F));
    if (ship.does(Move::Ride)) {
        Sound hum = ear.hears(Cue::Ride);
        hum.pitch *= 1 + as<float>(ship.charge) / as<float>(flight::fullCharge);
        play(hum);
    }
    if (ship.does(Move::Boost)) play(ear.hears(Cue::Boosting));
    if (ship.does(Move::Drift)) play(ear.hears(Cue::Drift));
    if (ship.does(Move::Twin)) play(ear.hears(Cue::Twin));
    if (flight::riderOf(world, ship) != nullptr) play(ear.hears(Cue::RiderWarning));
    if (flight::burnThreatening(world, seat, rules) != nullptr) play(ear.hears(Cue::BurnWarning));
}

std::vector<Sound> SoundQueue::take(float elapsedSeconds) {
    for (auto& waits : waitSeconds_)
        for (float& wait : waits)
            wait = std::max(0.0F, wait - elapsedSeconds);
    return std::exchange(pending_, {});
}

} // namespace twinwake::audio
