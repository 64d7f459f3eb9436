#include "play/crew.hpp"

#include "frame/context.hpp"
#include "widgets/menu.hpp"

namespace elite::ui {

Seats allSeats(std::size_t count) {
    Seats seats;
    for (flight::SeatIndex seat = 0; seat < count; ++seat)
        seats.add(seat);
    return seats;
}

Seats peopleIn(const Crew& crew) {
    Seats seats = allSeats(crew.size());
    seats.removeIf([&](flight::SeatIndex seat) { return crew[seat].has_value(); });
    return seats;
}

Seats viewersOf(const Crew& crew, bool showComputers) {
    const Seats people = peopleIn(crew);
    return showComputers || people.empty() ? allSeats(crew.size()) : people;
}

std::optional<flight::SeatIndex> seatWorkedBy(const Context& context, input::Device device) {
    const input::Seating& seating = context.input.seating();
    if (const auto seat = seating.seatOf(device); seat || device.isPad()) return seat;
    // Someone alone at the keyboard has both halves.
    return seating.seatOf(device == input::leftKeys ? input::rightKeys : input::leftKeys);
}

std::string nameAt(const Crew& crew, flight::SeatIndex seat) {
    return fmt::format("{} {}", crew[seat] ? capitalised(nameOf(*crew[seat])) : "Player", seat + 1);
}

std::vector<std::string> namesIn(const Crew& crew) {
    std::vector<std::string> list;
    for (const flight::SeatIndex seat : allSeats(crew.size()))
        list.push_back(nameAt(crew, seat));
    return list;
}

std::string captionFor(const Context& context, const Crew& crew, flight::SeatIndex seat) {
    const auto device = context.input.seating().deviceOf(seat);
    if (crew[seat]) return nameAt(crew, seat) + " · computer";
    return nameAt(crew, seat) + " · " + (device ? context.input.nameOf(*device) : "pad unplugged");
}

} // namespace elite::ui
