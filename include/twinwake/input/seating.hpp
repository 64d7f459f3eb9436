#pragma once

#include "twinwake/input/bindings.hpp"

namespace twinwake::input {

/// Something that one person can fly with.
struct Device {
    enum class Kind : std::uint8_t { LeftKeys, RightKeys, Pad };

    Kind kind{};
    std::uint8_t number{}; ///< A pad's, from 0.

    [[nodiscard]] constexpr bool isPad() const { return kind == Kind::Pad; }
    constexpr bool operator==(const Device&) const = default;
};

inline constexpr Device leftKeys{Device::Kind::LeftKeys};
inline constexpr Device rightKeys{Device::Kind::RightKeys};
[[nodiscard]] constexpr Device padDevice(std::size_t number) {
    return {Device::Kind::Pad, static_cast<std::uint8_t>(number)};
}

/// The pads that are plugged in, by number.
using Pads = std::array<std::optional<Pad>, maxPads>;

/// Which device drives which seat. Someone with the only seated half of the keyboard has all of it.
class Seating {
public:
    /// Takes the device from any other seat.
    void assign(flight::SeatIndex seat, Device device);
    /// Gives the device the first empty seat, unless it has one. Nothing if all are taken.
    std::optional<flight::SeatIndex> join(Device device);
    void leave(flight::SeatIndex seat) { places_[seat].reset(); }
    void clear() { places_ = {}; }

    /// Nothing for a seat that is empty, or whose pad is lost.
    [[nodiscard]] std::optional<Device> deviceOf(flight::SeatIndex seat) const;
    [[nodiscard]] std::optional<flight::SeatIndex> seatOf(Device device) const;
    /// The bindings that the device has now, or would have if it joined.
    [[nodiscard]] Scheme schemeOf(Device device) const;

    /// A seat whose pad has been unplugged is kept for it, until reclaimed, assigned or left.
    [[nodiscard]] bool isLost(flight::SeatIndex seat) const;
    [[nodiscard]] std::optional<flight::SeatIndex> firstLost() const;

    /// Notices losses and returns. A pad that comes back, under any number, resumes its seat by
    /// itself when there is no doubt whose it is; otherwise a press on any free pad takes a lost
    /// seat. Returns the pads whose press was spent on that.
    std::bitset<maxPads> update(const Pads& pads);

private:
    struct Place {
        Device device;
        PadModel model;
        bool lost{};
    };

    [[nodiscard]] FixedList<flight::SeatIndex, flight::maxSeats> lostWith(PadModel model) const;

    std::array<std::optional<Place>, flight::maxSeats> places_;
    std::array<std::optional<PadModel>, maxPads> plugged_;
};

} // namespace twinwake::input
