#pragma once

#include "twinwake/game/outfit.hpp"

namespace twinwake::game {

inline constexpr int mostGoodwill = 100;
inline constexpr Limits anyGoodwill{-mostGoodwill, mostGoodwill};

/// A faction that keeps harbours, gives work, and has an opinion of the skipper: its goodwill.
struct Patron {
    static constexpr std::size_t mostRows = 16;

    std::string id;
    Ref<flight::Faction> faction;
    std::vector<Ref<galaxy::Government>> governments; ///< Their harbours are its own.
    int admitsFrom = -mostGoodwill; ///< With less goodwill, those harbours sell only fuel.
    int forAKill{};                 ///< Of one of its ships.
    int leastForKills = -mostGoodwill;

    [[nodiscard]] constexpr bool admits(int goodwill) const { return goodwill >= admitsFrom; }

    static constexpr void fields(auto& field) {
        field("id", &Patron::id);
        field("faction", &Patron::faction, required);
        field("governments", &Patron::governments);
        field("admits_from", &Patron::admitsFrom, anyGoodwill);
        field("for_a_kill", &Patron::forAKill, anyGoodwill);
        field("least_for_kills", &Patron::leastForKills, anyGoodwill);
    }
};

using Goodwill = PerRow<Patron, int, Patron::mostRows>;

} // namespace twinwake::game
