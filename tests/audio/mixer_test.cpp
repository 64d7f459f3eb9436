#include "listening.hpp"
#include "support/content.hpp"
#include "twinwake/audio/sound_queue.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <thread>

namespace twinwake::audio {
namespace {

constexpr float oneDecibelDown = 0.8913F;

Measures heardFrom(Mixer& mixer, const std::vector<Sound>& sounds) {
    mixer.play(sounds);
    return measured(pulled(mixer, 1.5));
}

} // namespace

TEST_CASE("the mixer places, scales and adds sounds, and then falls silent") {
    Mixer mixer;
    const auto [lowest, highest] = std::ranges::minmax(synthesise(Cue::MenuMove));
    const double alone = std::max<double>(-lowest, highest) / INT16_MAX;
    const Sound onLeft{Cue::MenuMove, 1, -1};

    const Measures left = heardFrom(mixer, {onLeft});
    CHECK(left.leftPeak == doctest::Approx(alone));
    CHECK(left.rightPeak == 0);
    const Measures middle = heardFrom(mixer, {{Cue::MenuMove}});
    CHECK(middle.leftPeak == doctest::Approx(alone / std::sqrt(2)));
    CHECK(middle.rightPeak == doctest::Approx(middle.leftPeak));
    CHECK(heardFrom(mixer, {onLeft, {Cue::MenuMove, 0.5F, -1}}).leftPeak ==
          doctest::Approx(1.5 * alone));
    mixer.setVolumes({.all = 50});
    CHECK(heardFrom(mixer, {}).peak() == 0);
    CHECK(heardFrom(mixer, {onLeft}).leftPeak == doctest::Approx(alone / 4));
}

TEST_CASE("a sound an octave up is every second sample, a block late") {
    Mixer mixer;
    mixer.play(std::array{Sound{Cue::Win, 1, -1, 2}});
    const Samples out = pulled(mixer, 0.2);
    const std::vector<std::int16_t> samples = synthesise(Cue::Win);
    for (std::size_t i = 4000; i < 5000; i += 50)
        CHECK(out[i + blockSize].left * INT16_MAX == doctest::Approx(samples[2 * i]));
}

TEST_CASE("music and effects each answer to their own volume, and to no other's") {
    const auto levelOf = [](Volumes volumes, bool music) {
        Mixer mixer{volumes};
        if (music)
            mixer.play(selected(test::builtInPacks().music(), "two_wakes"));
        else
            mixer.play(std::array{Sound{Cue::Win}});
        return measured(pulled(mixer, 0.5)).level;
    };
    CHECK(levelOf({.music = 50, .effects = 0}, true) == doctest::Approx(levelOf({}, true) / 4));
    CHECK(levelOf({.music = 0, .effects = 50}, false) == doctest::Approx(levelOf({}, false) / 4));
    CHECK(levelOf({.all = 0}, true) == 0);
}

TEST_CASE("the mix is the same however a device divides it") {
    const auto start = [](Mixer& mixer) {
        mixer.play(std::array{Sound{Cue::MenuAccept, 1, 0.3F}, Sound{Cue::LightShot}});
        mixer.play(selected(test::builtInPacks().music(), "close_quarters", 1));
    };
    Mixer first;
    start(first);
    Mixer second;
    start(second);
    Samples pieces(sampleRate);
    for (std::size_t at = 0; at < pieces.size(); at += 63)
        second.mix(std::span{pieces}.subspan(at, 63));
    CHECK(pieces == pulled(first, 1));
}

TEST_CASE("a din is turned down, not clipped, and the newest sound is still heard") {
    Mixer mixer;
    std::vector<Sound> din(100, {Cue::Lose, 1, -1});
    din.push_back({Cue::Alarm, 1, 1});
    mixer.play(din);
    const Samples loud = pulled(mixer, 2);
    CHECK(measured(loud).leftPeak > 0.8F);
    CHECK(measured(loud).leftPeak < oneDecibelDown);
    CHECK(measured(loud).rightPeak > 0.01F);

    // Flattened waves would have gained overtones.
    mixer.play(std::array{din.front()});
    const Samples alone = pulled(mixer, 1);
    CHECK(measured(spell(loud, 0.05, 0.25)).hertz ==
          doctest::Approx(measured(spell(alone, 0.05, 0.25)).hertz).epsilon(0.02));
}

TEST_CASE("a sound that loses its voice to another fades, with no click") {
    Mixer mixer;
    mixer.play(std::array{Sound{Cue::Lose, 1, -1}});
    Samples out = pulled(mixer, 0.1);
    mixer.play(std::vector<Sound>(40, {Cue::Flare, 0.01F, 1}));
    pullOnto(out, mixer, 0.1);
    CHECK(measured(spell(out, 0.15, 0.2)).leftPeak < 1e-6F);
    CHECK(measured(out).kink < 0.004F);
}

TEST_CASE("a ride is one even hum, which rises with its pitch and stops when it is not asked for") {
    Mixer mixer;
    Samples out;
    for (int tenth = 0; tenth < 30; ++tenth) {
        const float charge = std::clamp(static_cast<float>(tenth - 10) / 10, 0.0F, 1.0F);
        mixer.play(std::array{Sound{Cue::Ride, 1, -1, 1 + charge}});
        pullOnto(out, mixer, 0.1);
    }
    pullOnto(out, mixer, 1);
    const Measures low = measured(spell(out, 0.2, 1));
    CHECK(measured(spell(out, 2.5, 2.9)).hertz == doctest::Approx(2 * low.hertz).epsilon(0.01));
    for (int fifth = 1; fifth < 15; ++fifth) {
        const double level = measured(spell(out, fifth / 5.0, (fifth + 1) / 5.0)).level;
        CHECK(level / low.level == doctest::Approx(1).epsilon(0.03));
    }
    CHECK(measured(out).kink < 0.002F);
    CHECK(measured(spell(out, 3.6, 3.9)).peak() == 0);
}

TEST_CASE("four aces' fight under the fullest music is never silent or clipped") {
    const game::Content& content = test::standard();
    game::DuelSetup setup = game::defaultDuel(content, 7);
    while (!setup.entrants.full()) {
        setup.entrants.add(setup.entrants[0]);
        setup.entrants.back().team = static_cast<int>(setup.entrants.size()) - 1;
    }
    using enum flight::PilotKind;
    game::Runner runner{test::shared(content), setup, game::Crew{Ace, Ace, Ace, Ace}};
    Mixer mixer;
    mixer.play(selected(test::builtInPacks().music(), "close_quarters", 1));
    SoundQueue queue;
    std::size_t sounds = 0;
    Samples out;
    for (int tick = 0; tick < 25 * ticksPerSecond; ++tick) {
        runner.step({});
        queue.hear(runner.events().space, *game::spaceOf(runner.game()), content.flight,
                   std::array<flight::SeatIndex, 4>{0, 1, 2, 3});
        const std::vector<Sound> started = queue.take(1.0F / ticksPerSecond);
        sounds += started.size();
        mixer.play(started);
        pullOnto(out, mixer, 1.0 / ticksPerSecond);
    }
    CHECK(sounds > 200);
    CHECK(queue.takeDanger() > 0.7F);
    for (int second = 0; second < 24; ++second) {
        const Measures found = measured(spell(out, second, second + 1));
        CHECK(found.level > 0.03);
        CHECK(found.peak() < oneDecibelDown);
    }
}

TEST_CASE("orders given while a device is pulling all arrive") {
    const music::SharedBook book = test::builtInPacks().music();
    Mixer mixer;
    std::atomic<bool> done = false;
    std::thread device{[&] {
        while (!done)
            pulled(mixer, 0.01);
    }};
    for (const music::Piece& piece : book->pieces) {
        mixer.play(Selection{book, &piece, 1});
        mixer.play(std::array{Sound{Cue::Explosion}});
    }
    mixer.play(Selection{});
    done = true;
    device.join();
    for (int second = 0; second < 5; ++second) {
        mixer.play(Selection{});
        pulled(mixer, 1);
    }
    CHECK(measured(pulled(mixer, 0.1)).peak() == 0);
}

} // namespace twinwake::audio
