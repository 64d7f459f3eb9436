#pragma once

#include "twinwake/base/rows.hpp"
#include "twinwake/flight/units.hpp"

namespace twinwake::flight {

/// How the ships of one faction treat those of another, or the seats.
enum class Stance : std::uint8_t {
    Neutral,  ///< Leaves them alone until it is shot at.
    Friendly, ///< Forgives a stray shot. A friend of the seats also fights their enemies.
    Hostile,  ///< Attacks on sight.
    Afraid,   ///< Runs.
};
constexpr auto namesOf(Stance) {
    return names("neutral", "friendly", "hostile", "afraid");
}

struct Faction {
    static constexpr std::size_t mostRows = 32;

    std::string id;
    std::string title;
    std::string remark;
    Stance toSeats{};
    PerRow<Faction, Stance, mostRows> attitudes;

    static constexpr void fields(auto& field) {
        field("id", &Faction::id, limits::id);
        field("title", &Faction::title, limits::title);
        field("remark", &Faction::remark, limits::remark);
        field("to_seats", &Faction::toSeats);
        field("attitudes", &Faction::attitudes);
    }
};

} // namespace twinwake::flight
