#pragma once

#include "twinwake/base/names.hpp"

#include <cstdint>

namespace twinwake::flight {

/// Every laser. Each has a row below, and figures in assets/rules/classic.toml.
enum class Laser : std::uint8_t { Pulse, Beam, Military, Mining };

/// How a laser looks and sounds, and what a commander file of the original's takes it for.
enum class LaserStyle : std::uint8_t { Pulse, Beam, Military, Mining };
constexpr auto namesOf(LaserStyle) {
    return names("pulse", "beam", "military", "mining");
}

struct LaserIdentity {
    std::string_view name;
    LaserStyle style;
};

inline constexpr auto laserIdentities = std::to_array<LaserIdentity>({
    {"pulse", LaserStyle::Pulse},
    {"beam", LaserStyle::Beam},
    {"military", LaserStyle::Military},
    {"mining", LaserStyle::Mining},
});

constexpr auto namesOf(Laser) {
    return namesOfRows(laserIdentities);
}

[[nodiscard]] constexpr LaserStyle styleOf(Laser laser) {
    return laserIdentities[static_cast<std::size_t>(laser)].style;
}

} // namespace twinwake::flight
