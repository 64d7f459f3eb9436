#pragma once

#include "twinwake/net/limits.hpp"
#include "wire/allowance.hpp"
#include "wire/datagrams.hpp"

namespace twinwake::net {

/// All that a host does for an address that has not been proved. It takes no memory for one, and
/// never sends it more than it sent.
class Door {
public:
    explicit Door(Network& network) : network_{&network}, game_{network.secret()} {}

    /// Answers a Seek with `advert`, and a Knock with a challenge.
    void answer(Socket& socket, const Address& from, const Packet& packet, Advert advert, Time now);
    /// Whether this token was sent to that address. It is good only once.
    [[nodiscard]] bool proves(const Address& from, std::uint64_t token);

private:
    struct Sent {
        Address to;
        std::uint64_t nonce{};
        std::uint64_t token{};
        bool spent = true;
    };

    [[nodiscard]] const Sent& challengeFor(const Address& from, std::uint64_t nonce);

    Network* network_;
    std::uint64_t game_;
    Allowance replies_{mostRepliesToStrangers};
    std::array<Sent, mostChallenges> sent_{};
    std::size_t next_{};
};

} // namespace twinwake::net
