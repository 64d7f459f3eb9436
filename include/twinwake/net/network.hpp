#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace twinwake::net {

/// On any steady clock. Nothing in this layer reads one, so tests can play in pretend time.
using Time = std::chrono::milliseconds;

inline constexpr std::uint16_t usualPort = 27717;

/// IPv6. An IPv4 address is held as `::ffff:a.b.c.d`, and all zeros means every interface.
struct Address {
    std::array<std::uint8_t, 16> ip{};
    std::uint32_t scope{}; ///< The interface of a link-local address.
    std::uint16_t port{};

    bool operator==(const Address&) const = default;
};

/// "192.0.2.7:27717" or "[2001:db8::7]:27717".
[[nodiscard]] std::string textOf(const Address& address);

/// A machine and a port, as a person gives them.
struct Endpoint {
    std::string host;
    std::uint16_t port = usualPort;
};

inline constexpr std::size_t longestEndpoint = 100;

/// Takes NAME, NAME:PORT, an IPv6 address, or [IPV6]:PORT. Throws std::invalid_argument, with a
/// cause that follows the text: "has no name before its port".
[[nodiscard]] Endpoint endpointFrom(std::string_view typed);

/// A port that cannot be opened, or a name that cannot be found.
class NetworkError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// No datagram is longer, so none is cut up on its way. A longer one is thrown away unread.
inline constexpr std::size_t largestDatagram = 1200;

struct Datagram {
    Address from;
    std::string bytes;
};

/// One UDP port. It never waits, and whatever cannot be sent is lost, as it might be anyway.
class Socket {
public:
    virtual ~Socket() = default;

    virtual void send(const Address& to, std::string_view bytes) = 0;
    [[nodiscard]] virtual std::optional<Datagram> receive() = 0;
    [[nodiscard]] virtual std::uint16_t port() const = 0;
};

/// Having one opens nothing.
class Network {
public:
    virtual ~Network() = default;

    // These three throw NetworkError.
    /// At port 0, any free one.
    [[nodiscard]] virtual std::unique_ptr<Socket> listen(const Address& at) = 0;
    /// A free port from which `peer` can be reached.
    [[nodiscard]] virtual std::unique_ptr<Socket> openTowards(const Address& peer) = 0;
    [[nodiscard]] virtual Address resolve(const Endpoint& endpoint) = 0;

    /// The addresses that reach every machine on the local network.
    [[nodiscard]] virtual std::vector<Address> neighbours(std::uint16_t port) = 0;
    /// This machine's, as those machines know it, if it has one.
    [[nodiscard]] virtual std::optional<Address> ownAddress() = 0;
    /// A number that nobody elsewhere can guess.
    [[nodiscard]] virtual std::uint64_t secret() = 0;
};

/// The system's own.
[[nodiscard]] std::shared_ptr<Network> realNetwork();

} // namespace twinwake::net
