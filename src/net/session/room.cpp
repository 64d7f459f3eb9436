#include "twinwake/net/room.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/base/unicode.hpp"

#include <fmt/format.h>

namespace twinwake::net {

std::string plainName(std::string_view name) {
    std::string plain;
    for (std::size_t letters = 0; !name.empty() && letters < mostLettersInName;) {
        const std::string_view before = name;
        static_cast<void>(takeCharacter(name));
        const std::string_view letter = before.substr(0, before.size() - name.size());
        if (printable(letter) != letter) continue;
        plain += letter;
        ++letters;
    }
    return std::string{trimmed(plain)};
}

Person personCalled(std::string_view name, const game::Content& content) {
    const flight::Loadout& usual = content.flight.loadout;
    return {plainName(name), usual.hull,
            usual.weapons[flight::View::Front].value_or(Ref<flight::Weapon>{})};
}

std::string nameAt(const Room& room, flight::SeatIndex seat) {
    const Place& place = room.places[seat];
    if (!place.person.name.empty()) return place.person.name;
    return fmt::format("{} {}", place.computer ? game::titleOf(*place.computer) : "Player",
                       seat + 1);
}

std::string namesAt(const Room& room, Side side) {
    std::string list;
    for (flight::SeatIndex seat = 0; seat < room.places.size(); ++seat)
        if (room.places[seat].side == side && !room.places[seat].computer)
            list += (list.empty() ? "" : " and ") + nameAt(room, seat);
    return list;
}

game::Entrants entrantsOf(const Room& room, const game::Content& content) {
    const flight::Rules& rules = content.flight;
    game::Entrants entrants = game::defaultDuel(content, 0, room.places.size()).entrants;
    for (game::Entrant& entrant : entrants) {
        const Person& person = room.places[entrant.number].person;
        if (rules.hulls[person.hull].inDuels) entrant.loadout.hull = person.hull;
        if (rules.weapons[person.weapon].inDuels)
            entrant.loadout.weapons = flight::frontAndRear(person.weapon);
        entrant.handicap = person.handicap;
    }
    return entrants;
}

} // namespace twinwake::net
