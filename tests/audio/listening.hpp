#pragma once

#include "support/files.hpp"
#include "twinwake/audio/mixer.hpp"
#include "twinwake/packs/catalogue.hpp"

#include <cmath>

namespace twinwake::audio {

using Samples = std::vector<StereoSample>;

inline Samples pulled(Mixer& mixer, double seconds) {
    Samples samples(static_cast<std::size_t>(seconds * sampleRate), {9, 9});
    mixer.mix(samples);
    return samples;
}

inline void pullOnto(Samples& samples, Mixer& mixer, double seconds) {
    const Samples more = pulled(mixer, seconds);
    samples.insert(samples.end(), more.begin(), more.end());
}

inline std::span<const StereoSample> spell(const Samples& samples, double from, double to) {
    const auto at = [](double seconds) { return static_cast<std::size_t>(seconds * sampleRate); };
    return std::span{samples}.first(at(to)).subspan(at(from));
}

struct Measures {
    float leftPeak{}, rightPeak{};
    double level{}; ///< Root mean square, of the left side, as are the rest.
    /// The largest second difference. A sine has its height times its radians a sample, squared.
    /// A click has its whole height.
    float kink{};
    double hertz{}; ///< The root mean square frequency.

    [[nodiscard]] float peak() const { return std::max(leftPeak, rightPeak); }
};

inline Measures measured(std::span<const StereoSample> samples) {
    Measures found;
    double slopePower = 0;
    const StereoSample* const end = samples.data() + samples.size();
    for (const StereoSample* at = samples.data() + 2; at < end; ++at) {
        const float slope = at[0].left - at[-1].left;
        const float kink = slope - (at[-1].left - at[-2].left);
        if (at->left * at->left > found.leftPeak * found.leftPeak)
            found.leftPeak = std::abs(at->left);
        if (at->right * at->right > found.rightPeak * found.rightPeak)
            found.rightPeak = std::abs(at->right);
        if (kink * kink > found.kink * found.kink) found.kink = std::abs(kink);
        found.level += at->left * at->left;
        slopePower += slope * slope;
    }
    if (found.level > 0) found.hertz = std::sqrt(slopePower / found.level) * sampleRate / 6.2832;
    found.level = std::sqrt(found.level / static_cast<double>(samples.size()));
    return found;
}

/// The game's own music, and then a pack's.
inline music::SharedBook bookWith(const std::string& toml) {
    const test::ScratchFolder folder;
    folder.write("pack.toml", "version = 1\nid = \"test\"\n" + toml);
    return packs::Catalogue{{.added = {folder.path()}}}.music();
}

inline Selection selected(const music::SharedBook& book, std::string_view id, float danger = 0) {
    return {book, &book->pieces[book->pieces.find(id).value()], danger};
}

} // namespace twinwake::audio
