#pragma once

#include "twinwake/base/names.hpp"

namespace twinwake::net {

/// Why two machines part.
enum class Parting : std::uint8_t {
    Left,
    HostLeft,
    HostLost,
    NoAnswer,
    Differs,
    Full,
    UnderWay,
    Declined,
    Removed,
    Dropped,
    Nonsense,
    Astray,
};
constexpr auto namesOf(Parting) {
    return names("left", "host_left", "host_lost", "no_answer", "differs", "full", "under_way",
                 "declined", "removed", "dropped", "nonsense", "astray");
}

struct Ending {
    Parting reason{};
    std::string detail; ///< Printable.
};

/// For the one whose session has ended.
[[nodiscard]] std::string sentenceFor(const Ending& ending);

} // namespace twinwake::net
