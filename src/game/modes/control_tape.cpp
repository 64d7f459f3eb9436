#include "twinwake/game/control_tape.hpp"

// A change is three numbers: the ticks since the change before, which control of which seat it is,
// and how far that has moved, with its sign in the lowest bit. Each is stored seven bits to a byte.

namespace twinwake::game {
namespace {

constexpr unsigned tapeBits = 7;
constexpr unsigned tapeGoesOn = 0x80;

void putOnTape(std::string& bytes, std::uint64_t number) {
    for (; number >= tapeGoesOn; number >>= tapeBits)
        bytes += static_cast<char>(number | tapeGoesOn);
    bytes += static_cast<char>(number);
}

std::uint64_t takeFromTape(const std::string& bytes, std::size_t& at) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && at < bytes.size(); shift += tapeBits) {
        const auto byte = static_cast<unsigned char>(bytes[at++]);
        number |= std::uint64_t{byte % tapeGoesOn} << shift;
        if (byte < tapeGoesOn) break;
    }
    return number;
}

/// Calls `visit(column, number)` for each control. A control that is added to the end of the list
/// leaves the others in their columns.
template <class Seats, class Visit>
void forEachControl(Seats& seats, Visit visit) {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        std::size_t column = seat;
        forEachField(seats[seat], [&](auto /*key*/, auto& control, auto /*limits*/) {
            if constexpr (requires { control.raw; })
                visit(column, control.raw);
            else
                visit(column, control);
            column += flight::maxSeats;
        });
    }
}

} // namespace

void ControlTape::add(const flight::SeatControls& controls) {
    if (controls != held_) {
        // No control is smaller than a byte, so there are no more columns than this.
        std::array<std::int64_t, sizeof held_> before{};
        forEachControl(held_, [&](std::size_t column, std::int64_t was) { before[column] = was; });
        forEachControl(controls, [&](std::size_t column, std::int64_t number) {
            const std::int64_t moved = number - before[column];
            if (moved == 0) return;
            putOnTape(bytes_, (length_ - lastChange_).raw);
            putOnTape(bytes_, column);
            putOnTape(bytes_, moved < 0 ? -2 * moved - 1 : 2 * moved);
            lastChange_ = length_;
        });
        held_ = controls;
    }
    length_ += oneTick;
}

flight::SeatControls ControlTape::Cursor::next(const ControlTape& tape) {
    if (now_ >= tape.length()) return {};
    const std::string& bytes = tape.bytes();
    for (std::size_t at = at_; at < bytes.size(); at_ = at) {
        if (takeFromTape(bytes, at) != static_cast<std::uint64_t>((now_ - lastChange_).raw)) break;
        const std::uint64_t changed = takeFromTape(bytes, at);
        const std::uint64_t folded = takeFromTape(bytes, at);
        const std::uint64_t moved = (folded >> 1) ^ (0 - (folded & 1));
        forEachControl(held_, [&]<class Number>(std::size_t column, Number& number) {
            if (column == changed)
                number = static_cast<Number>(static_cast<std::uint64_t>(number) + moved);
        });
        lastChange_ = now_;
    }
    now_ += oneTick;
    return held_;
}

} // namespace twinwake::game
