#include "effects/voices.hpp"

#include <tuple>

namespace twinwake::audio {
namespace {

constexpr float holdSeconds = 0.2F;
constexpr float oustingSeconds = 0.006F;
constexpr float pitchGlideSeconds = 0.08F;

} // namespace

void Voices::Voice::addTo(Block& block) {
    fade.approach(ousted ? 0 : 1, oustingSeconds);
    pitch += (sound.pitch - pitch) * (blockSeconds / pitchGlideSeconds);
    heldSeconds -= blockSeconds;
    if (loop && heldSeconds > 0 && place >= static_cast<double>(loop->end))
        place -= static_cast<double>(loop->length);

    const float scale = sound.volume / INT16_MAX;
    const float step = scale * fade.step();
    const auto last = static_cast<double>(samples.size() - 1);
    const std::int16_t* const wave = samples.data();
    float gain = scale * fade.from;
    for (StereoSample& out : block) {
        if (place >= last) break;
        const auto whole = static_cast<std::ptrdiff_t>(place);
        const auto between = static_cast<float>(place - static_cast<double>(whole));
        const auto rise = static_cast<float>(wave[whole + 1] - wave[whole]);
        gain += step;
        const float level = gain * (static_cast<float>(wave[whole]) + between * rise);
        out.left += sides.left * level;
        out.right += sides.right * level;
        place += pitch;
    }
    if (place >= last || fade.to == 0) samples = {};
}

/// A hum that its seat is already hearing goes on, at the new pitch.
bool Voices::prolong(const Sound& sound) {
    for (Voice& voice : voices_) {
        if (!voice.heard() || !voice.loop || voice.heldSeconds <= 0) continue;
        if (voice.sound.cue != sound.cue || voice.sound.listener != sound.listener) continue;
        voice.sound.pitch = sound.pitch;
        voice.heldSeconds = holdSeconds;
        return true;
    }
    return false;
}

void Voices::makeRoom() {
    if (std::ranges::count_if(voices_, &Voice::heard) < std::ptrdiff_t{mostHeard}) return;
    Voice& least = *std::ranges::min_element(voices_, {}, [](const Voice& voice) {
        return std::tuple{!voice.heard(), voice.loop.has_value(), voice.left()};
    });
    least.ousted = true;
    if (least.place == 0) least.samples = {}; // It has yet to make a sound.
}

void Voices::start(const Sound& sound, std::span<const std::int16_t> samples) {
    if (prolong(sound)) return;
    makeRoom();
    const auto free =
        std::ranges::find_if(voices_, [](const Voice& voice) { return voice.samples.empty(); });
    if (free == voices_.end()) return;
    *free = {.sound = sound,
             .samples = samples,
             .loop = loopOf(sound.cue),
             .sides = panned(sound.pan),
             .pitch = sound.pitch,
             .heldSeconds = holdSeconds};
}

Block Voices::next() {
    Block block{};
    for (Voice& voice : voices_)
        if (!voice.samples.empty()) voice.addTo(block);
    return block;
}

bool Voices::idle() const {
    return std::ranges::all_of(voices_, [](const Voice& voice) { return voice.samples.empty(); });
}

} // namespace twinwake::audio
