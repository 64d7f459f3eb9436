#pragma once

#include "twinwake/math/units.hpp"
#include "twinwake/net/network.hpp"

// Every length, count and rate that another machine can influence. docs/online.md lists them.

namespace twinwake::net {

/// Raise this with any change to what is sent, or to what it means.
inline constexpr int protocolVersion = 2;

/// Taken from the socket in one go. The rest wait, or are dropped by the system.
inline constexpr int mostDatagramsAtOnce = 2'000;
inline constexpr int mostRepliesToStrangers = 40; ///< In a second, to all of them together.
inline constexpr std::size_t mostChallenges = 64; ///< The oldest is forgotten.
inline constexpr std::size_t mostVisitors = 8;    ///< Seated, waiting or leaving.
inline constexpr std::size_t mostGamesFound = 16;

inline constexpr Time sendInterval{25};
inline constexpr std::size_t largestPiece = 1'100; ///< Of the stream, in one datagram.
inline constexpr std::size_t largestMessage = 8'000;
inline constexpr std::size_t mostInFlight = 32'000;   ///< Sent, and not yet acknowledged.
inline constexpr std::size_t mostUnsent = 32'000'000; ///< A guest who is further behind is dropped.
inline constexpr std::size_t mostBytesFromGuest = 16'000; ///< In a second. The rest must wait.
inline constexpr std::size_t mostBytesFromHost = 64'000;

inline constexpr std::size_t mostTicksInMessage = 64;
/// How far a guest's controls may run ahead of the host's game.
inline constexpr Ticks furthestAhead = seconds(2);
inline constexpr Ticks longestDelay{12};

inline constexpr Time hostsPatienceInPlay{2'000};
inline constexpr Time guestsPatienceInPlay{3'000};
inline constexpr Time patienceAtRest{8'000}; ///< Between games, when a machine may be busy saving.
inline constexpr Time patienceWithKnocking{10'000};
inline constexpr Time patienceWithReturning{27'000};
/// From when the first side is ready, so that one who has wandered off does not hold up the rest.
inline constexpr Time patienceWithStragglers{30'000};
/// A farewell is repeated for this long, as nothing acknowledges it.
inline constexpr Time farewellLasts{300};

} // namespace twinwake::net
