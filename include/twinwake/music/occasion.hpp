#pragma once

#include "twinwake/base/names.hpp"

#include <cstdint>

namespace twinwake::music {

/// When a piece is played.
enum class Occasion : std::uint8_t { Title, Port, Voyage, Fight, Surface };
constexpr auto namesOf(Occasion) {
    return names("title", "port", "voyage", "fight", "surface");
}

} // namespace twinwake::music
