#include "host/reception.hpp"

#include "session/terms.hpp"
#include "twinwake/storage/coder.hpp"

namespace twinwake::net {

Reception::Reception(Network& network, const Address& at, game::SharedContent content)
    : socket_{network.listen(at)}, content_{std::move(content)}, terms_{termsOf(*content_)},
      door_{network} {}

Visitor* Reception::visitorWith(const Address& from, std::uint64_t token) {
    for (Visitor& visitor : visitors_)
        if (visitor.link.token() == token && visitor.link.peer() == from) return &visitor;
    return nullptr;
}

void Reception::take(const Datagram& datagram, const Advert& advert) {
    const std::optional<Packet> packet = unpacked(datagram.bytes);
    if (!packet) return;
    if (const auto* piece = std::get_if<Piece>(&*packet)) {
        Visitor* visitor = visitorWith(datagram.from, piece->token);
        if (visitor == nullptr && visitors_.size() < mostVisitors &&
            door_.proves(datagram.from, piece->token)) {
            visitors_.push_back({{datagram.from, piece->token, mostBytesFromGuest, now_}, now_});
            visitor = &visitors_.back();
            post(*visitor, terms_);
        }
        if (visitor != nullptr && !visitor->parting) visitor->link.accept(*piece, now_);
    } else if (const auto* farewell = std::get_if<Farewell>(&*packet)) {
        if (Visitor* visitor = visitorWith(datagram.from, farewell->token))
            part(*visitor, farewell->reason == Parting::Astray ? Parting::Astray : Parting::Left,
                 farewell->tick);
    } else {
        door_.answer(*socket_, datagram.from, *packet, advert, now_);
    }
}

void Reception::receive(Time now, const Advert& advert,
                        const std::function<void(Visitor&, const Message&)>& heard) {
    now_ = now;
    visitors_.remove_if([now](const Visitor& visitor) {
        return visitor.parting && !visitor.side && now - visitor.partedAt > farewellLasts;
    });
    for (int count = 0; count < mostDatagramsAtOnce; ++count) {
        const std::optional<Datagram> datagram = socket_->receive();
        if (!datagram) break;
        take(*datagram, advert);
    }
    for (Visitor& visitor : visitors_) {
        try {
            while (const auto bytes = visitor.parting ? std::nullopt : visitor.link.take())
                heard(visitor, decoded(*bytes, *content_));
        } catch (const storage::BadBytes&) {
            part(visitor, Parting::Nonsense);
        }
    }
}

void Reception::send(Pulse pulse) {
    for (Visitor& visitor : visitors_) {
        if (!visitor.parting)
            visitor.link.send(*socket_, pulse, now_);
        else if (now_ - visitor.partedAt <= farewellLasts)
            visitor.link.sendFarewell(*socket_, visitor.parting->reason, visitor.parting->tick);
    }
}

void Reception::post(Visitor& visitor, const Message& message) const {
    visitor.link.post(encoded(message, *content_));
}

void Reception::broadcast(std::string_view message, const Visitor* except) {
    for (Visitor& visitor : visitors_)
        if (visitor.side && !visitor.parting && &visitor != except) visitor.link.post(message);
}

void Reception::part(Visitor& visitor, Parting reason, Ticks tick) const {
    if (visitor.parting) return;
    visitor.parting = {.reason = reason, .tick = tick};
    visitor.partedAt = now_;
}

} // namespace twinwake::net
