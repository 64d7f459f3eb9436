#pragma once

#include "twinwake/flight/ship.hpp"

namespace twinwake::flight {

inline constexpr std::size_t maxWakes = 16;
/// Of those, what lanes and ships without a seat may take.
inline constexpr std::size_t maxSeatlessWakes = 10;
inline constexpr std::size_t maxWakePoints = 32;
/// A ship lays a point this often.
inline constexpr Ticks wakeInterval{32};

/// A place in whole units.
using WakePoint = Triple<Quantity<struct WakePointTag, std::int32_t>>;

[[nodiscard]] constexpr WakePoint wakePointAt(const Vector& place) {
    return {{static_cast<std::int32_t>(place.x.whole())},
            {static_cast<std::int32_t>(place.y.whole())},
            {static_cast<std::int32_t>(place.z.whole())}};
}

[[nodiscard]] constexpr Vector placeOf(const WakePoint& point) {
    return vectorOf(point.x.raw, point.y.raw, point.z.raw);
}

/// The ribbon that a ship trails, which runs from the ship back through its points. A lane is one
/// that no ship owns, and never fades.
struct Wake {
    Handle owner;
    std::optional<SeatIndex> seat; ///< The owner's, which outlives it.
    Length breadth;                ///< From its middle to its edge.
    Ticks lasts;
    Ticks laid; ///< The tick of the newest point.
    /// The tick on which its fire starts, or started. Until then it is giving its warning.
    std::optional<Ticks> fireFrom;
    std::uint64_t scorched{}; ///< A bit for each slot that this fire has already hurt.
    WakePoint least, most;    ///< A box round its points.

    std::array<WakePoint, maxWakePoints> ring{};
    std::uint8_t newest{};
    std::uint8_t count{};

    [[nodiscard]] constexpr bool isLane() const { return !owner; }

    /// The newest is 0.
    [[nodiscard]] constexpr const WakePoint& point(std::size_t index) const {
        return ring[(newest + maxWakePoints - index) % maxWakePoints];
    }
    [[nodiscard]] constexpr Ticks ageOf(std::size_t index, Ticks now) const {
        return now - laid + wakeInterval * static_cast<std::int64_t>(index);
    }
    [[nodiscard]] constexpr bool warning(Ticks now) const { return fireFrom && now < *fireFrom; }
    /// All of it that is younger than this is on fire.
    [[nodiscard]] constexpr Ticks alightTo(Ticks now, const WakeRules& rules) const {
        return fireFrom && now > *fireFrom ? (now - *fireFrom) * rules.firePace : Ticks{};
    }

    static constexpr void fields(auto& field) {
        field("owner", &Wake::owner);
        field("seat", &Wake::seat, seatLimits);
        field("breadth", &Wake::breadth, limits::radius);
        field("lasts", &Wake::lasts);
        field("laid", &Wake::laid);
        field("fire_from", &Wake::fireFrom);
        field("scorched", &Wake::scorched);
        field("least", &Wake::least);
        field("most", &Wake::most);
        field("ring", &Wake::ring);
        field("newest", &Wake::newest, {0, maxWakePoints - 1});
        field("count", &Wake::count, {0, maxWakePoints});
    }
};

} // namespace twinwake::flight
