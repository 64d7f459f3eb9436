#include "support/content.hpp"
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
    sounds.hear({event}, world, test::standard().flight, listeners);
    return sounds.take(0);
}

} // namespace

TEST_CASE("a theft sounds one way to the thief, and another to the robbed") {
    const flight::World world = threeShips(1'000);
    const flight::Event theft{.kind = EventKind::Took,
                              .subject = partyOf(world.shipOf(0)),
                              .other = partyOf(world.shipOf(1))};
    const std::vector<Sound> sounds = heard(theft, world, bothSeats);
    REQUIRE(sounds.size() == 2);
    CHECK((sounds[0].cue == Cue::Took && sounds[0].listener == 0));
    CHECK((sounds[1].cue == Cue::Robbed && sounds[1].listener == 1));
}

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
    const flight::Event shot{.kind = EventKind::InstantShotFired,
                             .subject = partyOf(world.ships[0]),
                             .style = flight::WeaponStyle::Spray};
    CHECK(heard(shot, world, firstSeat) == std::vector<Sound>{{Cue::CuttingShot, 1, 0}});

    flight::Event hit{.kind = EventKind::Hit,
                      .subject = partyOf(world.ships[1]),
                      .other = partyOf(world.ships[0])};
    CHECK(heard(hit, world, bothSeats) ==
          std::vector<Sound>{{Cue::ShieldHit, 1, 0.75F, 0.75F, 1}, {Cue::Strike, 1, -0.75F}});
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
    world.ships[0].riding = world.ships[1].handle;
    world.ships[0].moves = {flight::Move::Ride};
    for (const int charge : {0, 50, 100}) {
        world.ships[0].charge = flight::Charge::of(charge);
        SoundQueue sounds;
        sounds.hear({}, world, test::standard().flight, bothSeats);
        CHECK(sounds.take(0) ==
              std::vector<Sound>{{Cue::Ride, 1, -0.75F, 1 + static_cast<float>(charge) / 100},
                                 {Cue::RiderWarning, 1, 0.75F, 0.75F, 1}});
    }
}

TEST_CASE("each of four seats has a place and a pitch of its own, on the side of its view") {
    constexpr std::array<flight::SeatIndex, 4> four{0, 1, 2, 3};
    SoundQueue sounds;
    for (const flight::SeatIndex seat : four)
        sounds.play(earOf(seat, four).hears(Cue::LightShot, 1, 1));
    std::set<float> pans;
    std::set<float> pitches;
    for (const Sound& sound : sounds.take(0)) {
        CHECK((sound.pan < 0) == (sound.listener % 2 == 0));
        pans.insert(sound.pan);
        pitches.insert(sound.pitch);
    }
    CHECK(pans.size() == 4);
    CHECK(pitches.size() == 4);
    CHECK(earOf(3, four).hears(Cue::BurnBreath).pitch == 1);
}

TEST_CASE("another ship is heard from the side that it is on") {
    flight::World world = threeShips(0);
    const auto panFrom = [&](int x, int z) {
        world.ships[2].pose.position = vectorOf(x, 0, z);
        const flight::Event lost{.kind = EventKind::Destroyed, .subject = partyOf(world.ships[2])};
        return heard(lost, world, firstSeat).at(0).pan;
    };
    CHECK(panFrom(0, 900) == 0);
    CHECK(panFrom(900, 0) == doctest::Approx(0.8));
    CHECK(panFrom(-300, 400) == doctest::Approx(-0.8 * 3 / 5));
    world.ships[0].pose.orientation = facing(-forward);
    CHECK(panFrom(900, 0) == doctest::Approx(-0.8));
}

TEST_CASE("danger grows as an enemy nears, as a shield fails and as blows land") {
    flight::World world = threeShips(90'000);
    const flight::Rules& rules = test::standard().flight;
    world.seats[1].team = 1;
    for (const flight::Shield shield : every<flight::Shield>)
        world.seats[0].shields[shield] = fullShield(world.seats[0].loadout, rules);
    const auto dangerAt = [&](int distance, const flight::Events& events = {}) {
        world.ships[1].pose.position = vectorOf(0, 0, distance);
        SoundQueue sounds;
        sounds.hear(events, world, rules, firstSeat);
        return sounds.takeDanger();
    };
    CHECK(dangerAt(12'000) == 0);
    CHECK(dangerAt(7'250) == doctest::Approx(0.25));
    CHECK(dangerAt(1'000) == doctest::Approx(0.5));
    world.seats[0].shields[flight::Shield::Aft] = {};
    CHECK(dangerAt(1'000) == doctest::Approx(0.75));
    CHECK(dangerAt(1'000, {{.kind = EventKind::Hit, .subject = partyOf(world.ships[0])}}) ==
          doctest::Approx(0.9));
    world.conditions.weaponsHeld = true;
    CHECK(dangerAt(1'000) == 0);
}

TEST_CASE("an incoming missile warns its target alone, at a steady pace") {
    flight::World world = threeShips(3000);
    world.ships[2].family = flight::Family::Missile;
    world.ships[2].target = world.ships[1].handle;
    SoundQueue sounds;
    int warnings = 0;
    for (int tick = 0; tick < 3 * ticksPerSecond - 10; ++tick) {
        sounds.hear({}, world, test::standard().flight, bothSeats);
        for (const Sound& sound : sounds.take(1.0F / ticksPerSecond)) {
            CHECK(sound == Sound{Cue::MissileWarning, 1, 0.75F, 0.75F, 1});
            ++warnings;
        }
    }
    CHECK(warnings == 4); // Every 0.6 s, slowed to this seat's pitch.;
}

} // namespace twinwake::audio
