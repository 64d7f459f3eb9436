#include "support/pretend_network.hpp"

#include "twinwake/base/text.hpp"

#include <algorithm>

namespace twinwake::test {
namespace {

constexpr std::uint8_t everyMachine = 255;

} // namespace

class PretendNetwork::Port final : public net::Socket {
public:
    Port(PretendNetwork& network, const net::Address& at) : address{at}, network_{network} {
        network.ports_.push_back(this);
    }
    ~Port() override { std::erase(network_.ports_, this); }

    void send(const net::Address& to, std::string_view bytes) override {
        network_.carry({address, std::string{bytes}}, to);
    }
    std::optional<net::Datagram> receive() override {
        if (coming.empty() || coming.begin()->first > network_.now) return std::nullopt;
        return std::move(coming.extract(coming.begin()).mapped());
    }
    [[nodiscard]] std::uint16_t port() const override { return address.port; }

    net::Address address;
    std::multimap<net::Time, net::Datagram> coming;

private:
    PretendNetwork& network_;
};

class PretendNetwork::Machine final : public net::Network {
public:
    Machine(PretendNetwork& network, std::uint8_t number) : network_{network}, number_{number} {}

    std::unique_ptr<net::Socket> listen(const net::Address& at) override {
        const net::Address own = addressOf(number_, at.port != 0 ? at.port : network_.nextPort_++);
        if (std::ranges::count(network_.ports_, own, &Port::address) > 0)
            throw net::NetworkError{"cannot open the port: it is in use"};
        return std::make_unique<Port>(network_, own);
    }
    std::unique_ptr<net::Socket> openTowards(const net::Address& /*peer*/) override {
        return listen({});
    }
    net::Address resolve(const net::Endpoint& endpoint) override {
        const std::string_view prefix = "10.0.0.";
        const auto number = endpoint.host.starts_with(prefix)
                                ? wholeNumber<std::uint8_t>(endpoint.host.substr(prefix.size()))
                                : std::nullopt;
        if (!number) throw net::NetworkError{"cannot find \"" + endpoint.host + "\""};
        return addressOf(*number, endpoint.port);
    }
    std::vector<net::Address> neighbours(std::uint16_t port) override {
        return {addressOf(everyMachine, port)};
    }
    std::optional<net::Address> ownAddress() override { return addressOf(number_); }
    std::uint64_t secret() override { return scrambled(++secrets_ << 8 | number_); }

private:
    PretendNetwork& network_;
    std::uint8_t number_;
    std::uint64_t secrets_{};
};

std::shared_ptr<net::Network> PretendNetwork::machine(std::uint8_t number) {
    return std::make_shared<Machine>(*this, number);
}

net::Address PretendNetwork::addressOf(std::uint8_t number, std::uint16_t port) {
    return {.ip = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 10, 0, 0, number}, .port = port};
}

void PretendNetwork::carry(net::Datagram datagram, const net::Address& to) {
    if (tap) tap(to, datagram);
    if (unplugged.contains(datagram.from.ip.back()) || unplugged.contains(to.ip.back())) return;
    for (Port* port : ports_) {
        if (port->address != to && to != addressOf(everyMachine, port->port())) continue;
        const int copies = random_.below(100) < weather.duplicatePercent ? 2 : 1;
        for (int copy = 0; copy < copies; ++copy) {
            const net::Time jitter{random_.below(static_cast<int>(weather.jitter.count()) + 1)};
            if (random_.below(100) >= weather.lossPercent)
                port->coming.emplace(now + weather.oneWay + jitter, datagram);
        }
    }
}

} // namespace twinwake::test
