#include "twinwake/audio/sound_queue.hpp"

#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

#include <utility>

namespace twinwake::audio {
namespace {

using flight::Event;
using flight::EventKind;
using flight::SeatIndex;

constexpr float seatPan = 0.6F;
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
    case EventKind::LaserFired: return shotCues[event.style];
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
    default: return outwardCue(event);
    }
}

/// What carries to other ships.
std::optional<Cue> distantCue(const Event& event) {
    if (event.kind != EventKind::ShotFired && event.kind != EventKind::LaserFired)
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
        const auto distance = as<float>(length(place - world.shipOf(seat).pose.position));
        const float volume = halfVolumeDistance / (halfVolumeDistance + distance);
        if (volume > loudest.volume) loudest = {cue, volume, panOf(seat, listeners)};
    }
    return loudest;
}

} // namespace

float panOf(SeatIndex seat, std::span<const SeatIndex> listeners) {
    if (listeners.size() < 2) return 0;
    const auto place = std::ranges::find(listeners, seat) - listeners.begin();
    return place % 2 == 0 ? -seatPan : seatPan;
}

void SoundQueue::play(Sound sound) {
    const std::size_t side = sound.pan == 0 ? 0 : sound.pan < 0 ? 1 : 2;
    float& wait = waitSeconds_[sound.cue][side];
    if (wait > 0 || sound.volume < quietestHeard) return;
    wait = spacingSeconds(sound.cue);
    pending_.push_back(sound);
}

void SoundQueue::hear(const flight::Events& events, const flight::World& world,
                      const flight::Rules& rules, std::span<const SeatIndex> listeners) {
    for (const Event& event : events) {
        if (isMineBurst(event)) {
            play(fromAfar(Cue::MineBurst, event, world, listeners));
        } else if (const auto seat = listenerAt(event.subject, world, listeners)) {
            if (const auto cue = cockpitCue(event)) play({*cue, 1, panOf(*seat, listeners)});
        } else if (const auto cue = distantCue(event)) {
            play(fromAfar(*cue, event, world, listeners));
        }
        const auto attacker = listenerAt(event.other, world, listeners);
        if (attacker && event.kind == EventKind::Hit &&
            (event.cause == flight::Cause::Laser || event.cause == flight::Cause::Burn))
            play({Cue::Strike, 1, panOf(*attacker, listeners)});
    }
    for (const SeatIndex seat : listeners)
        if (world.shipOf(seat).flying()) hearState(world, rules, seat, panOf(seat, listeners));
}

void SoundQueue::hearState(const flight::World& world, const flight::Rules& rules, SeatIndex seat,
                           float pan) {
    using flight::Move;
    const flight::Ship& ship = world.shipOf(seat);
    if (flight::incomingMissile(world, seat) != nullptr) play({Cue::MissileWarning, 1, pan});
    if (world.jammerLeft > Ticks{})
        play({Cue::Jammer, world.seats[seat].jammerLeft > Ticks{} ? 1 : 0.4F, pan});
    if (ship.does(Move::Ride))
        play({Cue::Ride, 1, pan, 1 + as<float>(ship.charge) / as<float>(flight::fullCharge)});
    if (ship.does(Move::Boost)) play({Cue::Boosting, 1, pan});
    if (ship.does(Move::Drift)) play({Cue::Drift, 1, pan});
    if (ship.does(Move::Twin)) play({Cue::Twin, 1, pan});
    if (flight::riderOf(world, ship) != nullptr) play({Cue::RiderWarning, 1, pan});
    if (flight::burnThreatening(world, seat, rules) != nullptr) play({Cue::BurnWarning, 1, pan});
}

std::vector<Sound> SoundQueue::take(float elapsedSeconds) {
    for (auto& waits : waitSeconds_)
        for (float& wait : waits)
            wait = std::max(0.0F, wait - elapsedSeconds);
    return std::exchange(pending_, {});
}

} // namespace twinwake::audio
