#include "twinwake/audio/mixer.hpp"

#include "effects/voices.hpp"
#include "mixing/limiter.hpp"
#include "music/performance.hpp"

#include <mutex>
#include <utility>

namespace twinwake::audio {
namespace {

constexpr float volumeSlideSeconds = 0.05F;

/// The ear hears ratios, so the square makes each step of a setting sound much the same.
float gainOf(int all, int own) {
    const float share = static_cast<float>(all * own) / 10'000;
    return share * share;
}

struct Levels {
    float music{}, effects{};

    explicit Levels(Volumes volumes)
        : music{gainOf(volumes.all, volumes.music)}, effects{gainOf(volumes.all, volumes.effects)} {
    }
};

} // namespace

/// What passes between the threads.
struct Mixer::Orders {
    explicit Orders(Volumes volumes) : levels{volumes} {}

    std::mutex mutex;
    FixedList<Sound, 128> sounds;
    Levels levels;
    float danger{};
    bool changing{}; ///< To `next`, or to silence if that is null.
    std::unique_ptr<Performance> next;
    std::unique_ptr<Performance> finished; ///< For the game's thread to free.
};

/// What belongs to the device's thread.
struct Mixer::Output {
    explicit Output(Volumes volumes) : levels{volumes} {}

    void changePiece(Orders& orders);
    [[nodiscard]] Block nextMusic();
    void makeBlock();

    Levels levels;
    Slide musicGain{levels.music, levels.music};
    Slide effectsGain{levels.effects, levels.effects};
    Voices voices;
    std::unique_ptr<Performance> playing;
    std::unique_ptr<Performance> leaving;
    Slide farewell;
    float danger{};
    float leavingDanger{};
    Limiter limiter;
    Block block{};
    std::size_t taken = blockSize;
};

/// Only one piece fades at a time, so a third waits its turn.
void Mixer::Output::changePiece(Orders& orders) {
    if (farewell.to == 0 && !orders.finished) orders.finished.swap(leaving);
    if (!orders.changing || leaving) return;
    leaving = std::exchange(playing, std::move(orders.next));
    orders.changing = false;
    leavingDanger = danger;
    farewell = {1, 1};
}

Block Mixer::Output::nextMusic() {
    Block music = playing ? playing->next(danger) : Block{};
    farewell.approach(0, handoverSeconds);
    if (leaving && !farewell.silent())
        addScaled(music, leaving->next(leavingDanger),
                  {farewell.from * farewell.from, farewell.to * farewell.to});
    return music;
}

void Mixer::Output::makeBlock() {
    musicGain.approach(levels.music, volumeSlideSeconds);
    effectsGain.approach(levels.effects, volumeSlideSeconds);
    Block sum{};
    addScaled(sum, nextMusic(), musicGain);
    addScaled(sum, voices.next(), effectsGain);
    block = limiter.pass(sum);
    taken = 0;
}

Mixer::Mixer(Volumes volumes)
    : orders_{std::make_unique<Orders>(volumes)}, output_{std::make_unique<Output>(volumes)} {
    for (const Cue cue : every<Cue>)
        cues_[cue] = synthesise(cue);
}

Mixer::~Mixer() = default;

void Mixer::play(std::span<const Sound> sounds) {
    const std::scoped_lock lock{orders_->mutex};
    for (const Sound& sound : sounds)
        orders_->sounds.add(sound);
}

void Mixer::play(const Selection& selection) {
    // Whatever these come to hold is freed after the lock is let go.
    std::unique_ptr<Performance> next;
    std::unique_ptr<Performance> finished;
    const bool changed = selection.piece != selection_.piece;
    if (changed && selection.piece != nullptr)
        next = std::make_unique<Performance>(*selection.book, *selection.piece, selection.danger);
    selection_ = selection;

    const std::scoped_lock lock{orders_->mutex};
    if (changed) orders_->next.swap(next);
    orders_->changing = orders_->changing || changed;
    orders_->finished.swap(finished);
    orders_->danger = selection.danger;
}

void Mixer::setVolumes(Volumes volumes) {
    const std::scoped_lock lock{orders_->mutex};
    orders_->levels = Levels{volumes};
}

void Mixer::mix(std::span<StereoSample> out) {
    Output& output = *output_;
    if (const std::unique_lock lock{orders_->mutex, std::try_to_lock}) {
        for (const Sound& sound : orders_->sounds)
            output.voices.start(sound, cues_[sound.cue]);
        orders_->sounds.clear();
        output.changePiece(*orders_);
        output.levels = orders_->levels;
        if (!orders_->changing) output.danger = orders_->danger;
    }
    for (StereoSample& sample : out) {
        if (output.taken == blockSize) output.makeBlock();
        sample = output.block[output.taken++];
    }
}

} // namespace twinwake::audio
