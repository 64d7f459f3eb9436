#pragma once

#include "twinwake/math/random.hpp"
#include "twinwake/net/network.hpp"

#include <functional>
#include <map>
#include <set>

namespace twinwake::test {

/// Machines 1, 2 and so on, at 10.0.0.N, on one network that exists only in memory.
class PretendNetwork {
public:
    struct Weather {
        net::Time oneWay{};
        net::Time jitter{}; ///< Added at random, which also reorders.
        int lossPercent{};
        int duplicatePercent{};
    };

    explicit PretendNetwork(std::uint64_t seed = 1) : random_{Random::stream(seed)} {}

    /// This must outlive it, and its sockets.
    [[nodiscard]] std::shared_ptr<net::Network> machine(std::uint8_t number);
    [[nodiscard]] static net::Address addressOf(std::uint8_t number,
                                                std::uint16_t port = net::usualPort);
    [[nodiscard]] std::size_t portsOpen() const { return ports_.size(); }

    net::Time now{};
    Weather weather;
    std::set<std::uint8_t> unplugged;
    /// Sees each datagram as it is sent, and may change it.
    std::function<void(const net::Address& to, net::Datagram&)> tap;

private:
    class Machine;
    class Port;

    void carry(net::Datagram datagram, const net::Address& to);

    Random random_;
    std::vector<Port*> ports_;
    std::uint16_t nextPort_ = 50'000;
};

} // namespace twinwake::test
