#pragma once

#include "twinwake/net/network.hpp"

namespace twinwake::net {

struct FoundGame {
    Address address;
    std::string host; ///< Printable. Empty if the host has given no name.
    int seatsFree{};
    bool underWay{};
    bool sameProtocol{};
};

/// Asks the local network for games, twice a second, for as long as it exists.
class Search {
public:
    /// Throws NetworkError.
    Search(Network& network, std::uint16_t port);

    void update(Time now);
    /// In the order found. One that has stopped answering is left out.
    [[nodiscard]] std::vector<FoundGame> games() const;

private:
    struct Way {
        Address to;
        std::unique_ptr<Socket> socket;
    };
    struct Answer {
        std::uint64_t id{};
        Time heard{};
        FoundGame game;
    };

    void note(const Datagram& datagram, Time now);

    std::uint64_t nonce_;
    std::vector<Way> ways_;
    std::vector<Answer> answers_;
    std::optional<Time> lastAsked_;
};

} // namespace twinwake::net
