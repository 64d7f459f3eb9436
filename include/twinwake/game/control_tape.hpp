#pragma once

#include "twinwake/flight/controls.hpp"
#include "twinwake/math/units.hpp"

#include <string>

namespace twinwake::game {

/// Every seat's controls for each tick, kept as their changes: a few bytes for each axis that
/// moves, and nothing while the controls are held. The bytes are part of the replay format.
class ControlTape {
public:
    ControlTape() = default;
    /// From a file, to be read. Any bytes at all give some controls.
    ControlTape(std::string bytes, Ticks length) : bytes_{std::move(bytes)}, length_{length} {}

    void reserve(std::size_t bytes) { bytes_.reserve(bytes); }
    void add(const flight::SeatControls& controls);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] Ticks length() const { return length_; }

    /// A place on a tape. A copy reads on from the same place.
    class Cursor {
    public:
        /// The next tick's controls. Beyond the end they are at rest.
        [[nodiscard]] flight::SeatControls next(const ControlTape& tape);

    private:
        flight::SeatControls held_{};
        std::size_t at_{};
        Ticks now_;
        Ticks lastChange_;
    };

private:
    std::string bytes_;
    Ticks length_;
    flight::SeatControls held_{};
    Ticks lastChange_;
};

} // namespace twinwake::game
