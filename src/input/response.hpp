#pragma once

#include "twinwake/input/options.hpp"

namespace twinwake::input {

// Positions here run from -1 to 1.

enum class Turn : std::uint8_t { Roll, Pitch };

/// Makes a pair of keys, which are only ever on or off, into a rate of turn.
class KeyRamp {
public:
    /// `way` is -1, 0 or 1.
    [[nodiscard]] float tick(int way, Turn turn, const Feel& feel);

private:
    [[nodiscard]] float direct(float way, const Feel& feel);
    [[nodiscard]] float classic(float way, Turn turn, const Feel& feel);

    float position_{};
};

/// An attitude over a planet's surface: a length of 1 is upside down.
struct Lean {
    float right{}, ahead{};

    [[nodiscard]] Lean within(float limit) const;
};

/// Makes keys and a stick into an attitude. With self-levelling they ask for a moderate lean that
/// lasts while they are held. Without it they push the lean about, and it stays where it is left.
class Leaner {
public:
    [[nodiscard]] Lean tick(Lean keys, Lean stick, const Feel& feel);

private:
    Lean lean_;
};

} // namespace twinwake::input
