#pragma once

#include "twinwake/game/outfit.hpp"

namespace twinwake::game {

/// A hull, and all that is fitted to it.
struct Boat {
    Ref<flight::Hull> hull;
    flight::Mounts weapons;
    int missiles{};
    Outfits outfits;

    bool operator==(const Boat&) const = default;

    static constexpr void fields(auto& field) {
        field("hull", &Boat::hull);
        field("weapons", &Boat::weapons);
        field("missiles", &Boat::missiles, {0, flight::maxMissiles});
        field("outfits", &Boat::outfits, {0, mostOfAnOutfit});
    }
};

} // namespace twinwake::game
