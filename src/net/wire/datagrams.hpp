#pragma once

#include "twinwake/math/units.hpp"
#include "twinwake/net/ending.hpp"
#include "twinwake/net/network.hpp"

#include <variant>

namespace twinwake::net {

// The first four never change, so that any two versions can tell each other apart. The two
// questions are padded, so that no answer is longer than what asked for it.

/// To everyone nearby: is there a game?
struct Seek {
    std::uint64_t nonce{};
};

struct Advert {
    std::uint64_t nonce{};
    std::uint64_t game{}; ///< The same by whichever address it is reached.
    int protocol{};
    int seatsFree{};
    bool underWay{};
    std::string host;
};

struct Knock {
    std::uint64_t nonce{};
};

/// Whoever sends the token back has proved that the address is theirs.
struct Challenge {
    std::uint64_t nonce{};
    int protocol{};
    std::uint64_t token{};
};

/// Where the sender's game is, for keeping clocks in step.
struct Pulse {
    int turn{};
    Ticks tick;
};

/// A stretch of a link's stream.
struct Piece {
    std::uint64_t token{};
    std::uint32_t received{}; ///< How much of the other stream has come.
    std::uint32_t offset{};
    Time sent{};
    std::optional<Time> echo; ///< The other side's latest `sent`, plus the time since that came.
    Pulse pulse;
    std::string bytes;
};

struct Farewell {
    std::uint64_t token{};
    Parting reason{};
    Ticks tick; ///< For `Astray`: by which the games had parted.
};

using Packet = std::variant<Seek, Advert, Knock, Challenge, Piece, Farewell>;

[[nodiscard]] std::string packed(Packet packet);
/// Nothing for junk.
[[nodiscard]] std::optional<Packet> unpacked(std::string_view bytes);

} // namespace twinwake::net
