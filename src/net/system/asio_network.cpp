#include "twinwake/net/network.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include <bit>
#include <random>

namespace twinwake::net {
namespace {

namespace ip = asio::ip;
using ip::udp;

udp::endpoint endpointOf(const Address& address) {
    const ip::address_v6 six{address.ip, address.scope};
    if (six.is_v4_mapped()) return {make_address_v4(ip::v4_mapped, six), address.port};
    return {six, address.port};
}

Address addressOf(const udp::endpoint& endpoint) {
    const ip::address host = endpoint.address();
    const ip::address_v6 six =
        host.is_v4() ? make_address_v6(ip::v4_mapped, host.to_v4()) : host.to_v6();
    return {six.to_bytes(), static_cast<std::uint32_t>(six.scope_id()), endpoint.port()};
}

/// A program that flies a seat could otherwise take datagrams, and hold the port open.
void keepFromChildren(udp::socket& socket) {
#ifdef _WIN32
    SetHandleInformation(std::bit_cast<HANDLE>(SOCKET{socket.native_handle()}), HANDLE_FLAG_INHERIT,
                         0);
#else
    fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
#endif
}

class UdpSocket final : public Socket {
public:
    /// Throws asio::system_error. An IPv6 socket carries IPv4 as well.
    explicit UdpSocket(const udp::endpoint& at)
        : socket_{context_, at.protocol()}, isSix_{at.address().is_v6()} {
        keepFromChildren(socket_);
        if (isSix_) socket_.set_option(ip::v6_only{false});
        socket_.set_option(udp::socket::broadcast{true});
        socket_.non_blocking(true);
        socket_.bind(at);
        port_ = socket_.local_endpoint().port();
    }

    void send(const Address& to, std::string_view bytes) override {
        const udp::endpoint peer =
            isSix_ ? udp::endpoint{ip::address_v6{to.ip, to.scope}, to.port} : endpointOf(to);
        asio::error_code lost;
        socket_.send_to(asio::buffer(bytes), peer, 0, lost);
    }

    std::optional<Datagram> receive() override {
        std::array<char, largestDatagram + 1> bytes{};
        udp::endpoint from;
        asio::error_code error;
        const std::size_t size = socket_.receive_from(asio::buffer(bytes), from, 0, error);
        if (error == asio::error::would_block) return std::nullopt;
        // Windows reports here that an earlier datagram bounced. Others may be waiting behind that.
        return Datagram{addressOf(from), {bytes.data(), error ? 0 : size}};
    }

    [[nodiscard]] std::uint16_t port() const override { return port_; }

private:
    asio::io_context context_;
    udp::socket socket_;
    bool isSix_;
    std::uint16_t port_{};
};

bool hasIpv6() {
    asio::io_context context;
    udp::socket trial{context};
    asio::error_code error;
    return !trial.open(udp::v6(), error);
}

class AsioNetwork final : public Network {
public:
    std::unique_ptr<Socket> listen(const Address& at) override {
        const bool everywhere = at.ip == Address{}.ip;
        try {
            return std::make_unique<UdpSocket>(
                everywhere && !hasIpv6() ? udp::endpoint{udp::v4(), at.port} : endpointOf(at));
        } catch (const asio::system_error& error) {
            throw NetworkError{
                fmt::format("cannot open UDP port {}: {}", at.port, error.code().message())};
        }
    }

    std::unique_ptr<Socket> openTowards(const Address& peer) override {
        const udp::endpoint remote = endpointOf(peer);
        // A game on this machine needs no port that another machine could reach.
        if (!remote.address().is_loopback()) return listen(addressOf({remote.protocol(), 0}));
        return listen(addressOf({remote.address(), 0}));
    }

    Address resolve(const Endpoint& endpoint) override {
        asio::io_context context;
        asio::error_code error;
        const auto found = udp::resolver{context}.resolve(
            endpoint.host, std::to_string(endpoint.port), udp::resolver::numeric_service, error);
        if (error || found.empty())
            throw NetworkError{
                fmt::format("cannot find \"{}\": {}", endpoint.host, error.message())};
        // A port that was forwarded at home is nearly always one of IPv4.
        for (const auto& entry : found)
            if (entry.endpoint().address().is_v4()) return addressOf(entry.endpoint());
        return addressOf(found.begin()->endpoint());
    }

    std::vector<Address> neighbours(std::uint16_t port) override {
        std::vector<Address> all{addressOf({ip::address_v4::broadcast(), port}),
                                 addressOf({ip::address_v4::loopback(), port})};
        if (hasIpv6()) all.push_back(addressOf({ip::make_address_v6("ff02::1"), port}));
        return all;
    }

    std::optional<Address> ownAddress() override {
        // Connecting a UDP socket sends nothing. It only chooses the interface.
        try {
            asio::io_context context;
            udp::socket trial{context, udp::v4()};
            trial.set_option(udp::socket::broadcast{true});
            trial.connect({ip::address_v4::broadcast(), usualPort});
            return addressOf(trial.local_endpoint());
        } catch (const asio::system_error&) {
            return std::nullopt;
        }
    }

    std::uint64_t secret() override {
        return std::uniform_int_distribution<std::uint64_t>{}(entropy_);
    }

private:
    std::random_device entropy_;
};

} // namespace

std::string textOf(const Address& address) {
    const ip::address host = endpointOf(address).address();
    return host.is_v4() ? fmt::format("{}:{}", host.to_string(), address.port)
                        : fmt::format("[{}]:{}", host.to_string(), address.port);
}

std::shared_ptr<Network> realNetwork() {
    return std::make_shared<AsioNetwork>();
}

} // namespace twinwake::net
