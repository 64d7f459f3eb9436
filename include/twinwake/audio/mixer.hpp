#pragma once

#include "twinwake/audio/conductor.hpp"
#include "twinwake/audio/sound.hpp"
#include "twinwake/audio/stereo.hpp"

#include <memory>
#include <span>

namespace twinwake::audio {

/// The player's settings, in per cent.
struct Volumes {
    int all = 100;
    int music = 100;
    int effects = 100;
};

/// Adds up all that is sounding. The game gives orders from its thread, and a device pulls the
/// result from another.
class Mixer {
public:
    explicit Mixer(Volumes volumes = {});
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    void play(std::span<const Sound> sounds);
    /// Once a frame. If it is another piece, that starts as the last one fades.
    void play(const Selection& selection);
    /// They also apply to what is already sounding.
    void setVolumes(Volumes volumes);

    /// Overwrites `out` with what comes next, at `sampleRate`. It never allocates, frees or waits:
    /// an order that the game is in the middle of giving is taken next time.
    void mix(std::span<StereoSample> out);

private:
    struct Orders;
    struct Output;

    Table<Cue, std::vector<std::int16_t>> cues_;
    Selection selection_; ///< The latest, which only the game's thread looks at.
    std::unique_ptr<Orders> orders_;
    std::unique_ptr<Output> output_;
};

} // namespace twinwake::audio
