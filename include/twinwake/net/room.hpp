#pragma once

#include "twinwake/game/evening.hpp"

namespace twinwake::net {

/// A machine in a game. The host's is 0.
using Side = std::uint8_t;
inline constexpr Side hostsSide = 0;
inline constexpr Limits sideLimits{0, flight::maxSeats - 1};

inline constexpr std::size_t mostLettersInName = 12;
inline constexpr Limits nameLimits{0, 4 * mostLettersInName};

/// Cut to length, and without anything that is not a letter to be seen.
[[nodiscard]] std::string plainName(std::string_view name);

/// What a side says of one of its seats.
struct Person {
    std::string name; ///< Empty for someone who has given none.
    Ref<flight::Hull> hull;
    Ref<flight::Weapon> weapon;
    int handicap{};

    bool operator==(const Person&) const = default;

    static constexpr void fields(auto& field) {
        field("name", &Person::name, nameLimits);
        field("hull", &Person::hull);
        field("weapon", &Person::weapon);
        field("handicap", &Person::handicap, game::handicapLimits);
    }
};

/// Everyone at one machine.
using Party = FixedList<Person, flight::maxSeats>;

/// In the usual ship.
[[nodiscard]] Person personCalled(std::string_view name, const game::Content& content);

struct Place {
    Person person;
    Side side{};
    std::optional<flight::PilotKind> computer; ///< The host flies these.

    bool operator==(const Place&) const = default;

    static constexpr void fields(auto& field) {
        field("person", &Place::person);
        field("side", &Place::side, sideLimits);
        field("computer", &Place::computer);
    }
};

/// Who sits where, and what they are to play. It does not change during an evening.
struct Room {
    game::Programme programme;
    FixedList<Place, flight::maxSeats> places; ///< In seat order.

    bool operator==(const Room&) const = default;

    static constexpr void fields(auto& field) {
        field("programme", &Room::programme);
        field("places", &Room::places);
    }
};

/// Their own, or else "Player 2" or "Veteran 3".
[[nodiscard]] std::string nameAt(const Room& room, flight::SeatIndex seat);
/// "Ada and Player 2".
[[nodiscard]] std::string namesAt(const Room& room, Side side);
[[nodiscard]] game::Entrants entrantsOf(const Room& room, const game::Content& content);

/// How a side is doing.
struct Presence {
    int ping{}; ///< To the host and back, in milliseconds.
    bool ready{};
    bool away{}; ///< A computer pilot has its seats.

    bool operator==(const Presence&) const = default;

    static constexpr void fields(auto& field) {
        field("ping", &Presence::ping, {0, 9'999});
        field("ready", &Presence::ready);
        field("away", &Presence::away);
    }
};
using Presences = std::array<Presence, flight::maxSeats>; ///< By side.

} // namespace twinwake::net
