#include "response.hpp"

#include "twinwake/math/units.hpp"

#include <cmath>

namespace twinwake::input {
namespace {

constexpr float perCent = 0.01F;
constexpr float tickSeconds = 1.0F / ticksPerSecond;

float gainOf(const Feel& feel) {
    return static_cast<float>(feel.sensitivity) * perCent;
}

float approach(float from, float to, float step) {
    return std::clamp(to, from - step, from + step);
}

} // namespace

float stickResponse(float position, const Feel& feel) {
    const float deadZone = static_cast<float>(feel.deadZone) * perCent;
    const float travel = std::clamp((std::abs(position) - deadZone) / (1 - deadZone), 0.0F, 1.0F);
    // Sensitivity sets the slope at the centre; full travel is always the full rate.
    const float slope = 0.7F * gainOf(feel);
    return std::copysign(travel * (slope + (1 - slope) * travel * travel), position);
}

float KeyRamp::tick(int way, Turn turn, const Feel& feel) {
    const auto push = static_cast<float>(way);
    return feel.keyResponse == KeyResponse::Direct ? direct(push, feel) : classic(push, turn, feel);
}

float KeyRamp::direct(float way, const Feel& feel) {
    constexpr float riseSeconds = 0.3F;
    constexpr float fallSeconds = 0.15F;
    if (position_ * way < 0) position_ = 0;
    const float rate = way == 0 ? 1 / fallSeconds : gainOf(feel) / riseSeconds;
    position_ = approach(position_, way, rate * tickSeconds);
    return position_;
}

float KeyRamp::classic(float way, Turn turn, const Feel& feel) {
    constexpr float full = flight::fullDeflection;
    constexpr float perBeat = 1 / (full * ticksPerBeat);
    const float step = turn == Turn::Roll ? 7 : 14;
    const float damping = turn == Turn::Roll ? 2 : 1;

    position_ = std::clamp(position_ + way * step * perBeat, -1.0F, 1.0F);
    if (feel.autoRecentre && position_ * way < 0) position_ = 0;
    if (feel.damping) position_ = approach(position_, 0, damping * perBeat);
    return position_;
}

Lean Lean::within(float limit) const {
    const float size = std::hypot(right, ahead);
    return size <= limit ? *this : Lean{right * limit / size, ahead * limit / size};
}

Lean Leaner::tick(Lean keys, Lean stick, const Feel& feel) {
    constexpr float perDegree = 1.0F / 180;
    constexpr float keyLean = 60 * perDegree;
    constexpr float stickLean = 65 * perDegree;
    const float step = 150 * perDegree * tickSeconds * gainOf(feel);
    keys = keys.within(1);
    stick = stick.within(1);

    if (!feel.selfLevelling) {
        const Lean push = Lean{keys.right + stick.right, keys.ahead + stick.ahead}.within(1);
        lean_ = Lean{lean_.right + push.right * step, lean_.ahead + push.ahead * step}.within(1);
        return lean_;
    }
    const Lean move =
        Lean{keys.right * keyLean - lean_.right, keys.ahead * keyLean - lean_.ahead}.within(step);
    lean_ = {lean_.right + move.right, lean_.ahead + move.ahead};
    return {lean_.right + stick.right * stickLean, lean_.ahead + stick.ahead * stickLean};
}

} // namespace twinwake::input
