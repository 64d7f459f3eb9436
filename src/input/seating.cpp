#include "twinwake/input/seating.hpp"

namespace twinwake::input {

using flight::maxSeats;
using flight::SeatIndex;

void Seating::assign(SeatIndex seat, Device device) {
    if (const auto before = seatOf(device)) leave(*before);
    const auto model = device.isPad() ? plugged_[device.number] : std::nullopt;
    places_[seat] = Place{device, model.value_or(PadModel{}), device.isPad() && !model};
}

std::optional<SeatIndex> Seating::join(Device device) {
    if (const auto seat = seatOf(device)) return seat;
    for (SeatIndex seat = 0; seat < maxSeats; ++seat) {
        if (places_[seat]) continue;
        assign(seat, device);
        return seat;
    }
    return std::nullopt;
}

std::optional<Device> Seating::deviceOf(SeatIndex seat) const {
    if (!places_[seat] || places_[seat]->lost) return std::nullopt;
    return places_[seat]->device;
}

std::optional<SeatIndex> Seating::seatOf(Device device) const {
    for (SeatIndex seat = 0; seat < maxSeats; ++seat)
        if (deviceOf(seat) == device) return seat;
    return std::nullopt;
}

Scheme Seating::schemeOf(Device device) const {
    if (device.isPad()) return padScheme(seatOf(device).value_or(0));
    if (device == leftKeys) return seatOf(rightKeys) ? Scheme::LeftKeys : Scheme::Keyboard;
    return seatOf(leftKeys) ? Scheme::RightKeys : Scheme::Keyboard;
}

bool Seating::isLost(SeatIndex seat) const {
    return places_[seat] && places_[seat]->lost;
}

std::optional<SeatIndex> Seating::firstLost() const {
    for (SeatIndex seat = 0; seat < maxSeats; ++seat)
        if (isLost(seat)) return seat;
    return std::nullopt;
}

FixedList<SeatIndex, maxSeats> Seating::lostWith(PadModel model) const {
    FixedList<SeatIndex, maxSeats> seats;
    for (SeatIndex seat = 0; seat < maxSeats; ++seat)
        if (isLost(seat) && places_[seat]->model == model) seats.add(seat);
    return seats;
}

std::bitset<maxPads> Seating::update(const Pads& pads) {
    const auto before = plugged_;
    for (std::size_t number = 0; number < maxPads; ++number) {
        plugged_[number] = pads[number] ? std::optional{pads[number]->model()} : std::nullopt;
        const auto seat = seatOf(padDevice(number));
        if (seat && plugged_[number] != places_[*seat]->model) places_[*seat]->lost = true;
    }

    std::bitset<maxPads> spent;
    for (std::size_t number = 0; number < maxPads; ++number) {
        const auto anyLost = firstLost();
        if (!anyLost || !pads[number] || seatOf(padDevice(number))) continue;
        const auto alike = lostWith(pads[number]->model());
        const bool returned = plugged_[number] != before[number] && alike.size() == 1;
        if (!returned && !pads[number]->pressed().any()) continue;
        assign(alike.empty() ? *anyLost : alike[0], padDevice(number));
        spent.set(number);
    }
    return spent;
}

} // namespace twinwake::input
