#include "guest/guest_session.hpp"

#include "session/terms.hpp"
#include "twinwake/base/unicode.hpp"
#include "twinwake/storage/coder.hpp"

#include <fmt/format.h>

namespace twinwake::net {
namespace {

constexpr Time betweenKnocks{250};
constexpr std::size_t mostChecksWaiting = 32;
/// Further behind the host than this, it leaps instead of running faster.
constexpr Ticks furthestBehind = seconds(1);

void expectOfHost(bool allowed) {
    storage::Coder::require(allowed, "a host may not send that");
}

} // namespace

GuestSession::GuestSession(Network& network, const Address& host, game::SharedContent content,
                           Party party, ContentUnder under)
    : network_{&network}, host_{host}, socket_{network.openTowards(host)}, party_{std::move(party)},
      under_{std::move(under)}, visit_{network.secret()} {
    table.content = std::move(content);
}

// NOLINTNEXTLINE(bugprone-exception-escape): only reading a packet throws, and this writes one.
GuestSession::~GuestSession() {
    leave();
    for (int repeat = 0; repeat < 3; ++repeat)
        send();
}

void GuestSession::receive(Time now) {
    now_ = now;
    if (!knockingSince_) knockingSince_ = now;
    try {
        for (int count = 0; count < mostDatagramsAtOnce && !ended; ++count) {
            const std::optional<Datagram> datagram = socket_->receive();
            if (!datagram) break;
            if (const std::optional<Packet> packet = unpacked(datagram->bytes)) take(*packet);
        }
    } catch (const storage::BadBytes& bad) {
        stop({Parting::Nonsense, printable(bad.what())});
    }
    if (ended) return;
    keepTime();
    judgeSilence();
}

/// A host with several addresses may answer from another, so it is known by the secrets alone.
void GuestSession::take(const Packet& packet) {
    std::optional<Link>& link = visit_.link;
    if (const auto* challenge = std::get_if<Challenge>(&packet)) {
        if (link || challenge->nonce != visit_.nonce) return;
        if (challenge->protocol != protocolVersion)
            return stop({Parting::Differs,
                         fmt::format("the host speaks version {} of the protocol, and the guest {}",
                                     challenge->protocol, protocolVersion)});
        link.emplace(host_, challenge->token, mostBytesFromHost, now_);
    } else if (const auto* piece = std::get_if<Piece>(&packet)) {
        if (!link || piece->token != link->token()) return;
        link->accept(*piece, now_);
        while (const auto bytes = ended ? std::nullopt : link->take())
            std::visit([this](const auto& message) { this->hear(message); },
                       decoded(*bytes, *table.content));
    } else if (const auto* farewell = std::get_if<Farewell>(&packet)) {
        if (link && farewell->token == link->token()) hearFarewell(*farewell);
    }
}

void GuestSession::hearFarewell(const Farewell& farewell) {
    const Parting reason = farewell.reason;
    // The host may not have noticed yet that this guest was gone.
    if ((reason == Parting::Dropped && table.evening) ||
        (reason == Parting::UnderWay && returning_))
        return knockAgain();
    if (reason == Parting::Astray) return stop(wentAstray(farewell.tick), farewell.tick);
    stop({reason, reason == Parting::Differs ? difference_ : ""});
}

void GuestSession::hear(const Terms& terms) {
    expectOfHost(!visit_.agreed);
    if (under_ && !returning_ && terms.ruleSet != table.content->recipe.ruleSet)
        table.content = under_(terms.ruleSet);
    const Terms own = termsOf(*table.content);
    post(own);
    // It waits for the host's farewell, so that the host can name the difference too.
    difference_ = differenceBetween(terms, own).value_or("");
    visit_.agreed = difference_.empty();
    if (visit_.agreed) post(Bringing{party_});
}

void GuestSession::hear(const Admitted& admitted) {
    expectOfHost(visit_.agreed && !visit_.side && admitted.side != hostsSide);
    visit_.side = admitted.side;
}

void GuestSession::hear(const auto& message) {
    if constexpr (requires { table.obey(message); }) {
        expectOfHost(visit_.side.has_value());
        const game::Rollback* before = table.game.get();
        if (!visit_.upToDate && table.isAt(game::Act::Playing)) catchUp();
        table.obey(message);
        if (visit_.upToDate) expectOfHost(!namesAt(table.room, *visit_.side).empty());
        if (table.game.get() == before && table.evening) return;
        helmFrom_.reset();
        checks_.clear();
        lag_ = 0;
    } else {
        expectOfHost(false);
    }
}

void GuestSession::hear(const Flown& flown) {
    expectOfHost(visit_.side && table.isAt(game::Act::Playing) && flown.turn == table.turn);
    game::Rollback& game = *table.game;
    for (Ticks tick = flown.first; tick < flown.end(); tick += oneTick)
        expectOfHost(game.give(flown.seat, tick, flown.controls[(tick - flown.first).raw]) ||
                     game.over());
    if (flown.first > game.now() + furthestBehind) game.hurry();
    compareHashes();
}

void GuestSession::catchUp() {
    table.game->hurry();
    compareHashes();
}

void GuestSession::hear(const YourHelm& helm) {
    expectOfHost(visit_.side && table.isAt(game::Act::Playing));
    helmFrom_ = helm.from;
}

void GuestSession::hear(const Check& check) {
    expectOfHost(table.isAt(game::Act::Playing) && checks_.size() < mostChecksWaiting);
    checks_.push_back(check);
    compareHashes();
}

void GuestSession::hear(const UpToDate& /*upToDate*/) {
    expectOfHost(visit_.side && !namesAt(table.room, *visit_.side).empty());
    visit_.upToDate = true;
}

void GuestSession::compareHashes() {
    const game::Rollback& game = *table.game;
    for (; !checks_.empty(); checks_.pop_front()) {
        const Check& check = checks_.front();
        if (check.tick > game.confirmed().now() && !game.over()) return;
        if (game.hashAt(check.tick) != check.hash) return stop(wentAstray(check.tick), check.tick);
    }
}

/// Runs a little fast or slow, so as to be at the host's tick at the same moment as the host.
void GuestSession::keepTime() {
    pace_ = 1;
    if (!visit_.upToDate) return;
    const Pulse host = visit_.link->pulse(now_);
    const bool playing = table.isAt(game::Act::Playing);
    const Ticks behind =
        playing && host.turn == table.turn ? host.tick - table.game->now() : Ticks{};
    if (!visit_.caughtUp && playing) catchUp();
    if (!visit_.caughtUp && behind < furthestBehind) {
        visit_.caughtUp = true;
        returning_ = false;
        post(CaughtUp{});
    }
    constexpr float farBehind = 12;
    lag_ += (std::clamp(as<float>(behind), -farBehind, farBehind) - lag_) * 0.1F;
    pace_ = as<float>(behind) > farBehind ? 2 : 1 + lag_ * 0.015F;
}

void GuestSession::judgeSilence() {
    const Time patience = table.isAt(game::Act::Playing) ? guestsPatienceInPlay : patienceAtRest;
    const bool silent = visit_.link && visit_.link->silence(now_) > patience;
    if (silent && table.evening) return knockAgain();
    if (silent) return stop({visit_.agreed ? Parting::HostLost : Parting::NoAnswer});
    if (returning_ && !visit_.side && now_ - *knockingSince_ > patienceWithReturning)
        stop({Parting::HostLost});
    else if (!returning_ && !visit_.link && now_ - *knockingSince_ > patienceWithKnocking)
        stop({Parting::NoAnswer, "no game was found at " + textOf(host_)});
}

void GuestSession::knockAgain() {
    if (visit_.side) knockingSince_ = now_;
    returning_ = true;
    visit_ = {.nonce = network_->secret(), .lastKnock = now_};
    static_cast<void>(outbox.take());
}

void GuestSession::stop(Ending ending, Ticks tick) {
    if (ended) return;
    ended = std::move(ending);
    endedAt_ = now_;
    astrayAt_ = tick;
}

void GuestSession::post(const Message& message) {
    visit_.link->post(encoded(message, *table.content));
}

void GuestSession::send() {
    if (ended) {
        if (visit_.link && now_ - endedAt_ <= farewellLasts)
            visit_.link->sendFarewell(*socket_, ended->reason, astrayAt_);
    } else if (visit_.link) {
        if (visit_.link->isDue(now_))
            for (const Flown& flown : outbox.take())
                post(flown);
        visit_.link->send(*socket_, table.pulse(), now_);
    } else if (!visit_.lastKnock || now_ - *visit_.lastKnock >= betweenKnocks) {
        visit_.lastKnock = now_;
        socket_->send(host_, packed(Knock{visit_.nonce}));
    }
}

bool GuestSession::tick(const flight::SeatControls& people) {
    // The host may have gone back to the lobby while this side still watches the game's end.
    if (ended || !visit_.caughtUp || !table.game) return false;
    if (helmFrom_) givePeople(people, *helmFrom_);
    if (!table.step()) return false;
    compareHashes();
    return true;
}

void GuestSession::bring(const Party& party) {
    if (table.evening || party == party_ || party.size() != party_.size()) return;
    party_ = party;
    if (visit_.agreed) post(Bringing{party_});
}

void GuestSession::ready(int offer) {
    if (visit_.caughtUp) post(Ready{table.turn, offer});
}

bool GuestSession::settled() const {
    return table.game && table.game->over() && checks_.empty() && !table.isAt(game::Act::Playing);
}

std::unique_ptr<Session> startJoining(Network& network, const Address& host,
                                      game::SharedContent content, const Party& party,
                                      ContentUnder under) {
    return std::make_unique<GuestSession>(network, host, std::move(content), party,
                                          std::move(under));
}

} // namespace twinwake::net
