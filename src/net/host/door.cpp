#include "host/door.hpp"

#include <algorithm>
#include <utility>

namespace twinwake::net {

const Door::Sent& Door::challengeFor(const Address& from, std::uint64_t nonce) {
    for (const Sent& sent : sent_)
        if (sent.to == from && sent.nonce == nonce) return sent;
    return sent_[next_++ % sent_.size()] = {from, nonce, network_->secret(), false};
}

void Door::answer(Socket& socket, const Address& from, const Packet& packet, Advert advert,
                  Time now) {
    const auto* seek = std::get_if<Seek>(&packet);
    const auto* knock = std::get_if<Knock>(&packet);
    if ((seek == nullptr && knock == nullptr) || !replies_.spend(1, now)) return;
    if (knock != nullptr) {
        const std::uint64_t token = challengeFor(from, knock->nonce).token;
        return socket.send(from, packed(Challenge{knock->nonce, protocolVersion, token}));
    }
    advert.nonce = seek->nonce;
    advert.game = game_;
    advert.protocol = protocolVersion;
    socket.send(from, packed(std::move(advert)));
}

bool Door::proves(const Address& from, std::uint64_t token) {
    for (Sent& sent : sent_)
        if (sent.to == from && sent.token == token) return !std::exchange(sent.spent, true);
    return false;
}

} // namespace twinwake::net
