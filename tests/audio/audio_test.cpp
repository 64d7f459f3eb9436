#include "twinwake/audio/mixer.hpp"
#include "twinwake/audio/sound_queue.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>

namespace twinwake::audio {
namespace {

using flight::EventKind;

constexpr std::array<flight::SeatIndex, 2> bothSeats{0, 1};
constexpr std::array<flight::SeatIndex, 1> firstSeat{0};

/// Two seats, and a third ship `distance` from the first.
flight::World threeShips(int distance) {
    flight::World world;
    for (const int z : {0, -50'000, distance}) {
        const flight::Handle handle{static_cast<std::uint8_t>(world.ships.size()), 1};
        world.ships.add(
            {.pose = {vectorOf(0, 0, z)}, .life = flight::Life::Flying, .handle = handle});
        if (handle.slot >= 2) continue;
        world.ships.back().seat = handle.slot;
        world.seats.add({.ship = handle});
    }
    return world;
}

std::vector<Sound> heard(const flight::Event& event, const flight::World& world,
                         std::span<const flight::SeatIndex> listeners) {
    SoundQueue sounds;
    sounds.hear({event}, world, {}, listeners);
    return sounds.take(0);
}

} // namespace

TEST_CASE("every cue is audible, distinct, mellow, free of clicks and at most half of full scale") {
    std::set<std::vector<std::int16_t>> distinct;
    for (const Cue cue : every<Cue>) {
        CAPTURE(nameOf(cue));
        const std::vector<std::int16_t> samples = synthesise(cue);
        double power = 0;
        double slopePower = 0;
        int peak = 0;
        int last = 0;
        for (const int sample : samples) {
            peak = std::max(peak, std::abs(sample));
            power += sample * sample;
            slopePower += (sample - last) * (sample - last);
            last = sample;
        }
        CHECK(peak >= 32'767 / 11);
        CHECK(peak <= 32'767 / 2);
        CHECK(std::abs(samples.front()) + std::abs(samples.back()) == 0);
        CHECK(samples.size() < sampleRate * 2.5);
        // The root mean square frequency, from how fast the wave changes.
        CHECK(std::sqrt(slopePower / power) * sampleRate / 6.283 < 3000);
        CHECK(distinct.insert(samples).second);
    }
}

TEST_CASE("a seat's sounds come from its own side, or from the middle when it is alone") {
    const flight::World world = threeShips(1000);
    const flight::Event shot{.kind = EventKind::LaserFired,
                             .subject = partyOf(world.ships[0]),
                             .style = flight::WeaponStyle::Spray};
    CHECK(heard(shot, world, firstSeat) == std::vector<Sound>{{Cue::CuttingShot, 1, 0}});

    flight::Event hit{.kind = EventKind::Hit,
                      .subject = partyOf(world.ships[1]),
                      .other = partyOf(world.ships[0])};
    CHECK(heard(hit, world, bothSeats) ==
          std::vector<Sound>{{Cue::ShieldHit, 1, 0.6F}, {Cue::Strike, 1, -0.6F}});
    hit.reachedHull = true;
    CHECK(heard(hit, world, bothSeats).front().cue == Cue::HullHit);
}

TEST_CASE("an explosion only ever gets quieter with distance") {
    float last = 1;
    for (int distance = 500; distance < 60'000; distance += 500) {
        const flight::World world = threeShips(distance);
        const auto sounds = heard(
            {.kind = EventKind::Destroyed, .subject = partyOf(world.ships[2])}, world, firstSeat);
        const float volume = sounds.empty() ? 0 : sounds[0].volume;
        CHECK((volume < last || volume == 0));
        last = volume;
        if (distance == 6000) CHECK(volume == doctest::Approx(0.5));
    }
    CHECK(last == 0);
}

TEST_CASE("a burn draws breath and then roars, for its maker and for a ship nearby") {
    const flight::World world = threeShips(1000);
    for (const int maker : {0, 2}) {
        flight::Event burn{.kind = EventKind::MoveBegan,
                           .subject = partyOf(world.ships[maker]),
                           .move = flight::Move::Burn};
        CHECK(heard(burn, world, firstSeat).at(0).cue == Cue::BurnBreath);
        burn.kind = EventKind::BurnLit;
        CHECK(heard(burn, world, firstSeat).at(0).cue == Cue::BurnRoar);
    }
}

TEST_CASE("a rider hears a hum that rises with the charge, and the ridden a warning") {
    flight::World world = threeShips(1000);
    world.seats[1].team = 1;
    world.seats[0].riding = world.ships[1].handle;
    world.ships[0].moves = {flight::Move::Ride};
    for (const int charge : {0, 50, 100}) {
        world.ships[0].charge = flight::Charge::of(charge);
        SoundQueue sounds;
        sounds.hear({}, world, {}, bothSeats);
        CHECK(sounds.take(0) ==
              std::vector<Sound>{{Cue::Ride, 1, -0.6F, 1 + static_cast<float>(charge) / 100},
                                 {Cue::RiderWarning, 1, 0.6F}});
    }
}

TEST_CASE("a sound an octave up is every second sample") {
    Mixer mixer;
    mixer.play(std::array{Sound{Cue::Ride, 1, -1, 2}});
    std::vector<StereoSample> out(5000);
    mixer.mix(out);
    const std::vector<std::int16_t> samples = synthesise(Cue::Ride);
    for (std::size_t i = 4000; i < out.size(); i += 50)
        CHECK(out[i].left * INT16_MAX == doctest::Approx(samples[2 * i]));
}

TEST_CASE("an incoming missile warns its target alone, at a steady pace") {
    flight::World world = threeShips(3000);
    world.ships[2].family = flight::Family::Missile;
    world.ships[2].target = world.ships[1].handle;
    SoundQueue sounds;
    int warnings = 0;
    for (int tick = 0; tick < 3 * ticksPerSecond - 10; ++tick) {
        sounds.hear({}, world, {}, bothSeats);
        for (const Sound& sound : sounds.take(1.0F / ticksPerSecond)) {
            CHECK(sound == Sound{Cue::MissileWarning, 1, 0.6F});
            ++warnings;
        }
    }
    CHECK(warnings == 5);
}

} // namespace twinwake::audio
