#include "twinwake/base/text.hpp"
#include "twinwake/net/network.hpp"

#include <algorithm>

namespace twinwake::net {
namespace {

bool belongsInHost(char letter) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-_:%";
    return allowed.find(letter) != std::string_view::npos;
}

/// The host, and what follows its colon.
std::pair<std::string_view, std::optional<std::string_view>> splitAtPort(std::string_view text) {
    if (text.starts_with('[')) {
        const std::size_t end = text.find(']');
        if (end == text.size() - 1) return {text.substr(1, end - 1), std::nullopt};
        if (end == std::string_view::npos || text[end + 1] != ':')
            throw std::invalid_argument{"is not of the form [IPV6]:PORT"};
        return {text.substr(1, end - 1), text.substr(end + 2)};
    }
    if (std::ranges::count(text, ':') != 1) return {text, std::nullopt};
    const std::size_t colon = text.find(':');
    return {text.substr(0, colon), text.substr(colon + 1)};
}

} // namespace

Endpoint endpointFrom(std::string_view typed) {
    if (typed.size() > longestEndpoint) throw std::invalid_argument{"is too long for an address"};
    const auto [host, port] = splitAtPort(trimmed(typed));
    Endpoint endpoint{lowerCase(host)};
    if (host.empty()) throw std::invalid_argument{"names no machine"};
    if (!std::ranges::all_of(endpoint.host, belongsInHost))
        throw std::invalid_argument{"has a character that no address has"};
    if (port) endpoint.port = wholeNumber<std::uint16_t>(*port).value_or(0);
    if (endpoint.port == 0) throw std::invalid_argument{"has a port that is not from 1 to 65535"};
    return endpoint;
}

} // namespace twinwake::net
