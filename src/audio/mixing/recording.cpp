#include "twinwake/audio/recording.hpp"

#include "effects/voices.hpp"
#include "mixing/limiter.hpp"
#include "music/performance.hpp"

#include <cmath>

namespace twinwake::audio {
namespace {

void append(Recording& recording, const Block& block) {
    recording.insert(recording.end(), block.begin(), block.end());
}

void appendLowFirst(std::string& bytes, std::size_t number, int count) {
    for (int i = 0; i < count; ++i)
        bytes += static_cast<char>((number >> (8 * i)) & 0xFF);
}

} // namespace

Recording recordingOf(const music::Book& book, const music::Piece& piece, float danger) {
    constexpr float dyingSeconds = 2;
    Performance performance{book, piece, danger, Performance::Repeat::No};
    Limiter limiter;
    Recording recording;
    recording.reserve(performance.blocks() * blockSize + std::size_t{3} * sampleRate);
    Slide fade{1, 1};
    for (std::size_t block = 0; !fade.silent(); ++block) {
        fade.approach(block < performance.blocks() ? 1 : 0, dyingSeconds);
        Block faded{};
        addScaled(faded, performance.next(danger), fade);
        append(recording, limiter.pass(faded));
    }
    return recording;
}

Recording recordingOf(Cue cue) {
    constexpr float humSeconds = 3;
    const std::vector<std::int16_t> samples = synthesise(cue);
    Voices voices;
    voices.start({cue}, samples);
    Recording recording;
    for (Slide charge; !voices.idle(); charge.approach(1, humSeconds)) {
        if (loopOf(cue) && charge.to < 1)
            voices.start({.cue = cue, .pitch = 1 + charge.to}, samples);
        append(recording, voices.next());
    }
    recording.emplace_back();
    return recording;
}

std::string wavOf(std::span<const StereoSample> samples) {
    constexpr std::size_t frameBytes = 4;
    const std::size_t dataBytes = samples.size() * frameBytes;
    std::string bytes = "RIFF";
    bytes.reserve(44 + dataBytes);
    appendLowFirst(bytes, 36 + dataBytes, 4);
    bytes += "WAVEfmt ";
    appendLowFirst(bytes, 16, 4); // The size of what follows.
    appendLowFirst(bytes, 1, 2);  // PCM.
    appendLowFirst(bytes, 2, 2);  // Channels.
    appendLowFirst(bytes, sampleRate, 4);
    appendLowFirst(bytes, sampleRate * frameBytes, 4);
    appendLowFirst(bytes, frameBytes, 2);
    appendLowFirst(bytes, 16, 2); // Bits.
    bytes += "data";
    appendLowFirst(bytes, dataBytes, 4);
    for (const StereoSample& sample : samples)
        for (const float level : {sample.left, sample.right})
            appendLowFirst(bytes, static_cast<std::uint16_t>(std::lround(level * INT16_MAX)), 2);
    return bytes;
}

} // namespace twinwake::audio
