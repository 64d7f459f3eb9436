#include "twinwake/audio/surface.hpp"

#include "music/danger.hpp"

namespace twinwake::audio {
namespace {

constexpr Length surfaceEarshot = surface::tiles(45);

/// At its loudest. `own` is whether the event is the listener's.
std::optional<Sound> surfaceSoundOf(surface::EventKind kind, bool own) {
    using enum surface::EventKind;
    const auto ifOwn = [own](Cue cue) { return own ? std::optional{Sound{cue}} : std::nullopt; };
    switch (kind) {
    case Fired: return Sound{own ? Cue::LightShot : Cue::DistantShot, 0.45F};
    case Hit: return Sound{own ? Cue::HullHit : Cue::Strike};
    case Crashed: return Sound{Cue::Explosion};
    case Wrecked: return Sound{Cue::Explosion, 0.5F};
    case Struck: return Sound{Cue::Bump, 0.2F};
    case Bounced: return Sound{Cue::Bump};
    case Lobbed: return Sound{Cue::DistantShot};
    case Splashed: return Sound{Cue::Splash, 0.6F};
    case TouchedDown: return ifOwn(Cue::Touchdown);
    case NewLife: return ifOwn(Cue::Go);
    case FuelLow:
    case GravityRose: return ifOwn(Cue::Alarm);
    case Downed:
    case BroughtHome: return ifOwn(Cue::Scored);
    case Rounded:
    case Winched: return ifOwn(Cue::Took);
    case Boosted: return ifOwn(Cue::Boost);
    case Called: return Sound{Cue::Message};
    case LampOut: return Sound{Cue::Robbed};
    case LiftedOff: break;
    }
    return std::nullopt;
}

} // namespace

void hear(SoundQueue& sounds, std::span<const surface::Event> events, const surface::World& world,
          const surface::Rules& rules, std::span<const flight::SeatIndex> listeners) {
    for (const flight::SeatIndex seat : listeners) {
        const surface::Craft& craft = world.craft[seat];
        const Ear ear = earOf(seat, listeners);
        if (craft.push > Length{}) {
            const Length most = std::max(craft.push, rules.lander.thrust);
            sounds.play(ear.hears(Cue::Thrust, 0.25F + 0.6F * as<float>(share(craft.push, most))));
        }
        if (craft.racer.riding) sounds.play(ear.hears(Cue::Ride, 0.7F));
        if (craft.racer.boosting) sounds.play(ear.hears(Cue::Boosting, 0.8F));
        for (const surface::Event& event : events) {
            const auto sound = surfaceSoundOf(event.kind, event.seat == seat);
            if (!sound) continue;
            const Vector way = surface::wayBetween(craft.position, event.place);
            if (length(way) >= surfaceEarshot) continue;
            const float nearness = 1 - as<float>(share(length(way), surfaceEarshot));
            // The camera never turns, so +x is on the right. What is close is near the middle.
            const float side = as<float>(way.x) / as<float>(length(way) + surface::tiles(2));
            sounds.play(ear.hears(sound->cue, sound->volume * nearness, side));
        }
        sounds.feel(dangerTo(seat, world, rules));
    }
}

} // namespace twinwake::audio
