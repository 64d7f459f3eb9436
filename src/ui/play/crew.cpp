#include "play/crew.hpp"

#include "twinwake/toolkit/menu.hpp"

namespace twinwake::ui {

Seats allSeats(std::size_t count) {
    Seats seats;
    for (flight::SeatIndex seat = 0; seat < count; ++seat)
        seats.add(seat);
    return seats;
}

Seats seatsIn(const game::Game& game) {
    const surface::World* ground = game::groundOf(game);
    Seats seats =
        allSeats(ground != nullptr ? ground->craft.size() : game::spaceOf(game)->seats.size());
    if (const auto* career = std::get_if<game::Career>(&game))
        seats.removeIf([career](flight::SeatIndex seat) {
            return seat >= career->crew.size() || !career->crew[seat].present;
        });
    return seats;
}

Seats peopleIn(const Crew& crew) {
    Seats seats = allSeats(crew.size());
    seats.removeIf([&](flight::SeatIndex seat) { return crew[seat].has_value(); });
    return seats;
}

Seats peopleHere(const Frame& frame, const Crew& crew) {
    Seats seats = peopleIn(crew);
    seats.removeIf([&](flight::SeatIndex seat) { return frame.afar[seat].has_value(); });
    return seats;
}

Seats viewersOf(const Crew& crew, bool showComputers) {
    const Seats people = peopleIn(crew);
    return showComputers || people.empty() ? allSeats(crew.size()) : people;
}

std::optional<flight::SeatIndex> seatWorkedBy(const Frame& frame, input::Device device) {
    const input::Seating& seating = frame.input.seating();
    if (const auto seat = seating.seatOf(device); seat || device.isPad()) return seat;
    // Someone alone at the keyboard has both halves.
    return seating.seatOf(device == input::leftKeys ? input::rightKeys : input::leftKeys);
}

bool isProgram(const Frame& frame, const Crew& crew, flight::SeatIndex seat) {
    return crew[seat] && !frame.programs[seat].empty();
}

std::string nameAt(const Frame& frame, const Crew& crew, flight::SeatIndex seat) {
    if (const auto& elsewhere = frame.afar[seat]) return *elsewhere;
    if (!crew[seat] && !frame.seatNames[seat].empty()) return frame.seatNames[seat];
    if (isProgram(frame, crew, seat)) return fmt::format("Program {}", seat + 1);
    return fmt::format("{} {}", crew[seat] ? game::titleOf(*crew[seat]) : "Player", seat + 1);
}

std::vector<std::string> namesIn(const Frame& frame, const Crew& crew) {
    std::vector<std::string> list;
    for (const flight::SeatIndex seat : allSeats(crew.size()))
        list.push_back(nameAt(frame, crew, seat));
    return list;
}

std::string captionFor(const Frame& frame, const Crew& crew, flight::SeatIndex seat) {
    const auto device = frame.input.seating().deviceOf(seat);
    if (crew[seat]) return nameAt(frame, crew, seat) + " · computer";
    if (frame.afar[seat]) return nameAt(frame, crew, seat) + " · online";
    return nameAt(frame, crew, seat) + " · " +
           (device ? frame.input.nameOf(*device) : "pad unplugged");
}

std::string_view characterInSpace(flight::PilotKind pilot) {
    switch (pilot) {
    case flight::PilotKind::Idle: return "Touches nothing. Good for target practice.";
    case flight::PilotKind::Turret: return "Aims well, but never opens the throttle.";
    case flight::PilotKind::Classic: return "Flies as common traffic does: straight in, and away.";
    default: break;
    }
    static constexpr std::array<std::string_view, flight::pilotLevels> levels{
        "First day out. Slow to notice you, and seldom hits.",
        "Has had a lesson or two, and remembers some of one.",
        "Slow to react, and loose of aim. Start here.",
        "Keen, and beginning to be dangerous.",
        "A steady hand, who punishes a straight course.",
        "Knows the wake, and minds its heat and missiles.",
        "Quick to turn, and hard to shake off.",
        "Aims ahead of your turn, and wastes little.",
        "Makes few mistakes. Be ready for the one.",
        "Rides, drifts and burns as well as anyone in the Shoals."};
    return levels[static_cast<std::size_t>(levelOf(pilot).value_or(1) - 1)];
}

std::string gradeOf(flight::PilotKind pilot) {
    const std::optional<int> level = levelOf(pilot);
    if (!level) return std::string{nameOf(pilot)};
    return pilot < flight::PilotKind::Level1 ? fmt::format("{}, {}", *level, nameOf(pilot))
                                             : fmt::format("level {}", *level);
}

std::string teamsLabel(game::Teams teams, std::size_t seats) {
    if (teams == game::Teams::None) return "Free-for-all";
    std::array<std::string, 2> sides;
    for (const flight::SeatIndex seat : allSeats(seats)) {
        std::string& side = sides[teamUnder(teams, seat)];
        side += fmt::format("{}{}", side.empty() ? "" : "+", seat + 1);
    }
    return sides[0] + " against " + sides[1];
}

std::vector<flight::PilotKind> everyPilot() {
    using enum flight::PilotKind;
    std::vector<flight::PilotKind> pilots;
    for (int level = 1; level <= flight::pilotLevels; ++level) {
        const auto named =
            std::ranges::find(flight::namedPilots, std::optional{level}, flight::levelOf);
        pilots.push_back(named != flight::namedPilots.end() ? *named : flight::pilotAt(level));
    }
    pilots.insert(pilots.end(), {Classic, Turret, Idle});
    return pilots;
}

std::string_view ordinalOf(int place) {
    constexpr auto ordinals = std::to_array<std::string_view>({"1st", "2nd", "3rd", "4th"});
    return ordinals[static_cast<std::size_t>(place)];
}

Crew seatEveryone(Frame& frame, std::size_t seats, flight::PilotKind pilot) {
    input::Seating& seating = frame.input.seating();
    const input::Device opener = frame.input.lastDevice();
    seating.clear();
    Seats free = allSeats(seats);
    free.removeIf([&](flight::SeatIndex seat) { return !frame.programs[seat].empty(); });
    if (!free.empty()) seating.assign(free[0], opener.isPad() ? opener : input::leftKeys);
    if (free.size() > 1 && !opener.isPad()) seating.assign(free[1], input::rightKeys);
    Crew crew;
    for (const flight::SeatIndex seat : allSeats(seats))
        crew.add(seating.deviceOf(seat) ? std::nullopt : std::optional{pilot});
    return crew;
}

} // namespace twinwake::ui
