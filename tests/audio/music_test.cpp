#include "listening.hpp"
#include "music/performance.hpp"
#include "support/content.hpp"
#include "twinwake/audio/recording.hpp"

#include <doctest/doctest.h>

namespace twinwake::audio {
namespace {

/// Low sines, as sudden as a pack can ask for: any click stands far above their own curvature.
/// The drone is two seconds long, with a second part at half danger.
const music::SharedBook& sineBook() {
    static const music::SharedBook book = bookWith(R"(
        [instruments.sine]
        strands = [{}]
        release_seconds = 0
        reverb = 0
        [instruments.lasting]
        like = "sine"
        release_seconds = 8
        [instruments.shrill]
        like = "sine"
        strands = [{ harmonics = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1] }, { ratio = 12 }]
        [pieces.drone]
        title = "Drone"
        steps_a_minute = 60
        steps_in_bar = 2
        form = "A"
        parts = [{ instrument = "sine", level = 1, pan = -1, notes = ["A: A2 -"] },
                 { instrument = "sine", level = 1, pan = -1, from_danger = 0.5, notes = ["A: E3 -"] }]
        [pieces.octave]
        like = "drone"
        transpose = 12
        [pieces.heap]
        like = "drone"
        steps_a_minute = 600
        parts = [{ instrument = "lasting", level = 0.3, notes = ["A: A2,C3,E3 G2,B2,D3"] }]
        [pieces.shrill]
        like = "drone"
        parts = [{ instrument = "shrill", level = 1, notes = ["A: C7 -"] }]
    )");
    return book;
}

/// A hundredth of one of those notes' height.
constexpr float smallestClick = 0.0025F;

Samples played(Performance& performance, std::size_t blocks, float danger) {
    Samples samples;
    for (std::size_t i = 0; i < blocks; ++i) {
        const Block block = performance.next(danger);
        samples.insert(samples.end(), block.begin(), block.end());
    }
    return samples;
}

/// Every sixteenth sample, at full danger. It tells the level, and costs far less to measure.
Samples glimpses(Performance& performance, std::size_t blocks) {
    Samples samples(4 * blocks);
    for (StereoSample* out = samples.data(); blocks-- > 0;) {
        const Block block = performance.next(1);
        for (std::size_t i = 0; i < blockSize; i += 16)
            *out++ = block[i];
    }
    return samples;
}

} // namespace

TEST_CASE("every occasion has a piece of a minute or more, and a fight's grows by four layers") {
    const music::SharedBook book = test::builtInPacks().music();
    for (const music::Occasion occasion : every<music::Occasion>)
        CHECK(std::ranges::count(book->pieces, occasion, &music::Piece::occasion) > 0);
    for (const music::Piece& piece : book->pieces) {
        CHECK(secondsOf(piece) >= 60);
        if (piece.occasion != music::Occasion::Fight) continue;
        const auto waits = [](const music::Part& part) { return part.fromDanger.raw > 0; };
        CHECK(std::ranges::count_if(piece.parts, waits) >= 4);
    }
}

TEST_CASE("no piece is silent for a second, needs the limiter, or clicks as it comes round") {
    constexpr std::size_t blocksInSecond = sampleRate / blockSize;
    const music::SharedBook book = test::builtInPacks().music();
    for (const music::Piece& piece : book->pieces) {
        CAPTURE(piece.id);
        Performance performance{*book, piece, 1};
        const Samples opening = played(performance, blocksInSecond, 1);
        std::size_t left = performance.blocks() - blocksInSecond;
        for (; left > blocksInSecond; left -= blocksInSecond) {
            const Measures found = measured(glimpses(performance, blocksInSecond));
            CHECK(found.level > 0.015);
            CHECK(found.peak() < 0.89F);
        }
        played(performance, left - 2, 1);
        // A note takes three blocks to open, so only a break in the wave would be sharper here.
        const Samples join = played(performance, 3, 1);
        const auto [before, across] = std::pair{std::span{join}.first(2 * blockSize),
                                                std::span{join}.subspan(2 * blockSize - 2, 5)};
        CHECK(measured(across).kink < 1.5F * measured(before).kink + 0.001F);
        CHECK(measured(played(performance, blocksInSecond, 1)).level >
              0.8 * measured(opening).level);
    }
}

TEST_CASE("notes are in tune and in time, and a loop has no click") {
    Mixer mixer;
    mixer.play(selected(sineBook(), "drone"));
    const Samples out = pulled(mixer, 5);
    CHECK(measured(spell(out, 0.5, 1.5)).hertz == doctest::Approx(110).epsilon(0.001));
    CHECK(measured(spell(out, 2.5, 3.5)).hertz == doctest::Approx(110).epsilon(0.001));
    CHECK(measured(spell(out, 1.992, 1.999)).peak() < 0.03F);
    CHECK(measured(spell(out, 2.005, 2.02)).peak() > 0.2F);
    CHECK(measured(out).kink < smallestClick);
}

TEST_CASE("a layer joins in the middle of its note, and leaves, with no click or break") {
    Mixer mixer;
    Samples out;
    for (const auto& [danger, seconds] : {std::pair{0.49F, 0.5}, {0.5F, 1.4}, {0.0F, 4.0}}) {
        mixer.play(selected(sineBook(), "drone", danger));
        pullOnto(out, mixer, seconds);
    }
    const double alone = measured(spell(out, 0.1, 0.5)).level;
    CHECK(measured(spell(out, 0.5, 0.6)).level < 1.1 * alone);
    CHECK(measured(spell(out, 1.3, 1.9)).level / alone == doctest::Approx(1.41).epsilon(0.06));
    CHECK(measured(spell(out, 4.6, 5.6)).hertz == doctest::Approx(110).epsilon(0.001));
    CHECK(measured(out).kink < smallestClick);
}

TEST_CASE("pieces and volumes change with no click, however quickly they are asked to") {
    Mixer mixer;
    Random random = Random::stream(3);
    Samples out;
    for (int change = 0; change < 60; ++change) {
        mixer.play(selected(sineBook(), random.below(2) == 0 ? "drone" : "heap"));
        mixer.setVolumes({.music = random.between(0, 100)});
        pullOnto(out, mixer, random.between(1, 200) / 1000.0);
    }
    mixer.setVolumes({});
    for (int tenth = 0; tenth < 40; ++tenth) {
        mixer.play(selected(sineBook(), "octave"));
        pullOnto(out, mixer, 0.1);
    }
    CHECK(measured(out).kink < smallestClick);
    CHECK(measured(pulled(mixer, 1)).hertz == doctest::Approx(220).epsilon(0.01));
}

TEST_CASE("a harmonic too high to be sampled is left out, and does not fold back") {
    const Selection shrill = selected(sineBook(), "shrill");
    CHECK(measured(recordingOf(*shrill.book, *shrill.piece, 0)).peak() < 1e-9F);
}

TEST_CASE("a recording is once through and two seconds more, from silence to silence") {
    const Selection heap = selected(sineBook(), "heap");
    const Recording recording = recordingOf(*heap.book, *heap.piece, 0);
    CHECK(static_cast<double>(recording.size()) / sampleRate == doctest::Approx(2.2).epsilon(0.01));
    CHECK(recording.front() == StereoSample{});
    CHECK(std::abs(recording.back().left) < 1e-5F);
}

TEST_CASE("a burn's breath grows and rises, and is over before the roar") {
    const Recording breath = recordingOf(Cue::BurnBreath);
    const Measures early = measured(spell(breath, 0, 0.2));
    const Measures late = measured(spell(breath, 0.5, 0.7));
    CHECK(late.level > 2 * early.level);
    CHECK(late.hertz > 2 * early.hertz);
    const auto warning = static_cast<std::size_t>(test::standard().flight.wake.warning.raw);
    CHECK(breath.size() < warning * sampleRate / ticksPerSecond);
}

} // namespace twinwake::audio
