#pragma once

#include "host/door.hpp"
#include "wire/link.hpp"
#include "wire/messages.hpp"

#include <list>

namespace twinwake::net {

/// A machine that has proved its address.
struct Visitor {
    Link link;
    Time arrived;
    bool agreed{}; ///< Its terms are the host's.
    Party party;   ///< Empty until it has said.
    std::optional<Side> side;
    std::optional<Farewell> parting; ///< Its own, or the host's to it.
    Time partedAt{};

    /// Whether it is waiting to be let in.
    [[nodiscard]] bool isCalling() const { return !party.empty() && !side && !parting; }
};

/// A host's port, and its links to everyone who has come to it.
class Reception {
public:
    Reception(Network& network, const Address& at, game::SharedContent content);

    /// Takes what has come. `heard` is given each message, and may throw storage::BadBytes.
    void receive(Time now, const Advert& advert,
                 const std::function<void(Visitor&, const Message&)>& heard);
    void send(Pulse pulse);

    void post(Visitor& visitor, const Message& message) const;
    /// To everyone who has a side, but `except`.
    void broadcast(std::string_view message, const Visitor* except = nullptr);
    /// It is told why for a moment, and then forgotten. It keeps its side for the host to clear.
    void part(Visitor& visitor, Parting reason, Ticks tick = {}) const;

    [[nodiscard]] std::list<Visitor>& visitors() { return visitors_; }
    [[nodiscard]] const std::list<Visitor>& visitors() const { return visitors_; }
    [[nodiscard]] const Terms& terms() const { return terms_; }
    [[nodiscard]] Time now() const { return now_; }
    [[nodiscard]] std::uint16_t port() const { return socket_->port(); }

private:
    void take(const Datagram& datagram, const Advert& advert);
    [[nodiscard]] Visitor* visitorWith(const Address& from, std::uint64_t token);

    std::unique_ptr<Socket> socket_;
    game::SharedContent content_;
    Terms terms_;
    Door door_;
    std::list<Visitor> visitors_;
    Time now_{};
};

} // namespace twinwake::net
