#include "twinwake/audio/mixer.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace twinwake::audio {
namespace {

std::vector<StereoSample> pulled(Mixer& mixer, std::size_t count) {
    std::vector<StereoSample> samples(count, {9, 9});
    mixer.mix(samples);
    return samples;
}

/// The loudest that each side gets in the next two seconds.
StereoSample peaksOf(Mixer& mixer, const std::vector<Sound>& sounds) {
    mixer.play(sounds);
    StereoSample peaks;
    for (const StereoSample sample : pulled(mixer, std::size_t{2} * sampleRate))
        peaks = {std::max(peaks.left, std::abs(sample.left)),
                 std::max(peaks.right, std::abs(sample.right))};
    return peaks;
}

} // namespace

TEST_CASE("the mixer places, scales and adds sounds, and then falls silent") {
    Mixer mixer;
    const auto [lowest, highest] = std::ranges::minmax(synthesise(Cue::MenuMove));
    const double alone = std::max<double>(-lowest, highest) / INT16_MAX;
    const Sound onLeft{Cue::MenuMove, 1, -1};

    const StereoSample left = peaksOf(mixer, {onLeft});
    CHECK(left.left == doctest::Approx(alone));
    CHECK(left.right == 0);
    const StereoSample middle = peaksOf(mixer, {{Cue::MenuMove}});
    CHECK(middle.left == doctest::Approx(alone / std::sqrt(2)));
    CHECK(middle.right == doctest::Approx(middle.left));
    CHECK(peaksOf(mixer, {onLeft, {Cue::MenuMove, 0.5F, -1}}).left == doctest::Approx(1.5 * alone));
    mixer.setVolume(50);
    CHECK(peaksOf(mixer, {onLeft}).left == doctest::Approx(alone / 4));
    CHECK(peaksOf(mixer, {}) == StereoSample{});
}

TEST_CASE("the mix is the same however a device divides it") {
    Mixer mixer;
    const std::array sounds{Sound{Cue::MenuAccept, 1, 0.3F}, Sound{Cue::LightShot}};
    mixer.play(sounds);
    const std::vector<StereoSample> whole = pulled(mixer, sampleRate);
    mixer.play(sounds);
    std::vector<StereoSample> pieces(sampleRate);
    for (std::size_t start = 0; start < pieces.size(); start += 63)
        mixer.mix(std::span{pieces}.subspan(start, 63));
    CHECK(pieces == whole);
}

TEST_CASE("more sounds than voices stay within full scale, and the newest is still heard") {
    Mixer mixer;
    std::vector<Sound> din(2 * Mixer::maxVoices, {Cue::Explosion, 1, -1});
    din.push_back({Cue::Alarm, 1, 1});
    const StereoSample peaks = peaksOf(mixer, din);
    CHECK(peaks.left > 0.9F);
    CHECK(peaks.left <= 1);
    CHECK(peaks.right > 0.05F);
}

} // namespace twinwake::audio
