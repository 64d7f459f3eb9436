#include "music/hall.hpp"

#include <cmath>

namespace twinwake::audio {

MonoBlock Hall::Delay::emerge() {
    constexpr float openness = 0.45F;
    MonoBlock block{};
    const std::size_t first = std::min(blockSize, ring.size() - place);
    std::copy_n(ring.data() + place, first, block.data());
    std::copy_n(ring.data(), blockSize - first, block.data() + first);
    float level = dulled;
    for (float& sample : block) {
        level = (1 - openness) * level + openness * sample;
        sample = kept * level;
    }
    dulled = level;
    return block;
}

void Hall::Delay::feed(const MonoBlock& block) {
    const std::size_t first = std::min(blockSize, ring.size() - place);
    std::copy_n(block.data(), first, ring.data() + place);
    std::copy_n(block.data() + first, blockSize - first, ring.data());
    place = (place + blockSize) % ring.size();
}

Hall::Hall() {
    constexpr float ringSeconds = 2.2F;
    // Primes, so that the echoes never fall into step.
    constexpr std::array<std::size_t, lines> lengths{1087, 1481, 1861, 2371,
                                                     2621, 3011, 3779, 4289};
    for (std::size_t i = 0; i < lines; ++i) {
        delays_[i].ring.resize(lengths[i]);
        delays_[i].kept =
            std::pow(0.001F, static_cast<float>(lengths[i]) / sampleRate / ringSeconds);
    }
}

void Hall::answer(const MonoBlock& sent, Block& out) {
    constexpr float heard = 0.35F;
    constexpr float trickle = 1e-18F; // Keeps it above the denormal numbers, which are slow.

    std::array<MonoBlock, lines> echoes{};
    for (std::size_t line = 0; line < lines; ++line)
        echoes[line] = delays_[line].emerge();
    auto& [a, b, c, d, e, f, g, h] = echoes;
    for (std::size_t i = 0; i < blockSize; ++i) {
        out[i].left += heard * (a[i] - c[i] + f[i] - h[i]);
        out[i].right += heard * (b[i] - d[i] + e[i] - g[i]);
        // Each is fed its own echo less a quarter of everyone's: a Householder reflection.
        const float all = a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i] + h[i];
        const float fresh = sent[i] + trickle - all / 4;
        for (MonoBlock& echo : echoes)
            echo[i] += fresh;
    }
    for (std::size_t line = 0; line < lines; ++line)
        delays_[line].feed(echoes[line]);
}

} // namespace twinwake::audio
