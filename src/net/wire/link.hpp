#pragma once

#include "wire/allowance.hpp"
#include "wire/datagrams.hpp"

#include <deque>
#include <map>

namespace twinwake::net {

/// Messages between two machines, whole, once and in order.
///
/// Waiting to hear that a datagram was lost would cost a round trip, so each one repeats what the
/// two before it carried. Only when all three are lost is anything sent again.
class Link {
public:
    /// `bytesEachSecond` is the most that it takes in.
    Link(const Address& peer, std::uint64_t token, std::size_t bytesEachSecond, Time now);

    void post(std::string_view message);
    [[nodiscard]] bool isDue(Time now) const;
    /// Sends a datagram if one is due, even with nothing to say.
    void send(Socket& socket, Pulse pulse, Time now);
    /// In place of `send`, once there is nothing more to say.
    void sendFarewell(Socket& socket, Parting reason, Ticks tick) const;

    void accept(const Piece& piece, Time now);
    /// The next message that has come. Throws storage::BadBytes if it is too long.
    [[nodiscard]] std::optional<std::string> take();

    [[nodiscard]] const Address& peer() const { return peer_; }
    [[nodiscard]] std::uint64_t token() const { return token_; }
    [[nodiscard]] Time roundTrip() const { return roundTrip_.value_or(Time{300}); }
    [[nodiscard]] Time silence(Time now) const { return now - heard_; }
    [[nodiscard]] std::size_t backlog() const { return outgoing_.size(); }
    /// The peer's, moved on by the time that it has been on its way.
    [[nodiscard]] Pulse pulse(Time now) const;

private:
    struct Flight {
        std::size_t end{};
        Time sent{};
    };

    void acknowledge(std::size_t received);
    void keep(std::size_t offset, std::string_view bytes, Time now);

    Address peer_;
    std::uint64_t token_;

    std::deque<char> outgoing_; ///< From `acknowledged_` on.
    std::size_t acknowledged_{};
    std::size_t sent_{};
    std::array<std::size_t, 2> recentStarts_{}; ///< Of what was new in the last two datagrams.
    std::deque<Flight> flights_;
    std::optional<Time> lastSent_;

    std::string incoming_;
    std::size_t received_{};
    std::map<std::size_t, std::string> early_; ///< By offset: those that overtook others.
    Allowance allowance_;

    Time heard_;
    std::optional<Time> peersClock_; ///< When it sent what came at `heard_`.
    std::optional<Time> roundTrip_;
    Pulse pulse_;
};

} // namespace twinwake::net
