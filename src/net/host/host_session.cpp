#include "host/host_session.hpp"

#include "twinwake/storage/coder.hpp"

namespace twinwake::net {
namespace {

/// Time for word to reach a returning guest, and for its first controls to come back.
constexpr Ticks handOver = seconds(1);
constexpr flight::PilotKind standIn = flight::PilotKind::Veteran;

void expectOfGuest(bool allowed) {
    storage::Coder::require(allowed, "a guest may not send that");
}

} // namespace

HostSession::HostSession(Network& network, const Hosting& hosting, game::SharedContent content,
                         const Party& party)
    : reception_{network, hosting.at, content}, seats_{hosting.seats}, nextSeed_{hosting.seed},
      programme_{game::defaultProgramme(*content)} {
    table.content = std::move(content);
    members_[hostsSide] = Member{party};
    announceRoom();
}

// NOLINTNEXTLINE(bugprone-exception-escape): only reading a packet throws, and this writes one.
HostSession::~HostSession() {
    leave();
    for (int repeat = 0; repeat < 3; ++repeat)
        reception_.send({});
}

void HostSession::receive(Time now) {
    const Party& own = members_[hostsSide]->party;
    const Advert advert{.seatsFree = static_cast<int>(seatsFree()),
                        .underWay = table.evening.has_value(),
                        .host = own.empty() ? "" : plainName(own[0].name)};
    reception_.receive(now, advert, [this](Visitor& visitor, const Message& message) {
        if (ended) return reception_.part(visitor, Parting::HostLeft);
        hear(visitor, message);
    });
    if (ended) return;
    dropTheSilent();
    clearAfterLeavers();
    if (ended) return;
    for (Visitor& visitor : reception_.visitors())
        if (table.evening && visitor.isCalling()) takeBack(visitor);
    goOnIfReady();
}

void HostSession::send() {
    if (!ended) {
        if (reception_.now() / sendInterval != lastControls_ / sendInterval) announceControls();
        announceRoll();
    }
    reception_.send(table.pulse());
}

void HostSession::hear(Visitor& visitor, const Message& message) {
    if (const auto* terms = std::get_if<Terms>(&message); terms != nullptr && !visitor.agreed)
        return hearTerms(visitor, *terms);
    expectOfGuest(visitor.agreed);
    if (const auto* bringing = std::get_if<Bringing>(&message))
        return hearParty(visitor, bringing->party);
    expectOfGuest(visitor.side.has_value());
    if (const auto* flown = std::get_if<Flown>(&message)) return hearControls(visitor, *flown);
    if (std::holds_alternative<CaughtUp>(message)) return hearCaughtUp(visitor);
    const auto* readiness = std::get_if<Ready>(&message);
    expectOfGuest(readiness != nullptr);
    if (readiness->turn == table.turn) noteReady(*visitor.side, readiness->offer);
}

void HostSession::hearControls(Visitor& visitor, const Flown& flown) {
    if (flown.turn != table.turn || !table.isAt(game::Act::Playing)) return;
    const auto& places = table.room.places;
    expectOfGuest(flown.seat < places.size() && places[flown.seat].side == visitor.side &&
                  flown.first >= members_[*visitor.side]->helmFrom &&
                  flown.end() <= table.game->now() + furthestAhead);
    // All or none, so that the others are never told less than the host has used.
    for (Ticks tick = flown.first; tick < flown.end(); tick += oneTick)
        expectOfGuest(!table.game->has(flown.seat, tick));
    for (Ticks tick = flown.first; tick < flown.end(); tick += oneTick)
        table.game->give(flown.seat, tick, flown.controls[(tick - flown.first).raw]);
    announce(flown, &visitor);
}

void HostSession::hearCaughtUp(Visitor& visitor) {
    Member& member = *members_[*visitor.side];
    if (!std::exchange(member.away, false) || !table.isAt(game::Act::Playing)) return;
    member.helmFrom = table.game->now() + handOver;
    reception_.post(visitor, YourHelm{member.helmFrom});
}

void HostSession::announce(const Message& message, const Visitor* except) {
    std::string bytes = encoded(message, *table.content);
    reception_.broadcast(bytes, except);
    const bool ofGame =
        std::holds_alternative<Flown>(message) || std::holds_alternative<Check>(message);
    (ofGame ? gameLog_ : eveningLog_).push_back(std::move(bytes));
}

void HostSession::moveOn(const auto& message) {
    table.obey(message);
    announce(message);
    gameLog_.clear();
    pilots_ = {};
    checked_ = {};
    firstReady_.reset();
    stalledSince_.reset();
    for (std::optional<Member>& member : members_) {
        if (!member) continue;
        member->offer.reset();
        member->helmFrom = member->away ? never : Ticks{};
    }
    for (Visitor& visitor : reception_.visitors())
        if (visitor.side && !members_[*visitor.side]->away && table.isAt(game::Act::Playing))
            reception_.post(visitor, YourHelm{});
}

void HostSession::begin() {
    if (ended) return;
    if (table.evening) {
        // A guest who returns has no need of the evenings before.
        eveningLog_ = {encoded(Gathered{table.turn, table.room}, *table.content)};
    } else {
        announceRoom();
    }
    if (faultIn(table.room.programme, table.room.places.size(), *table.content)) return;
    moveOn(Began{nextSeed_});
    nextSeed_ += game::matchLengths.back();
}

void HostSession::noteReady(Side side, int offer) {
    members_[side]->offer = offer;
}

void HostSession::goOnIfReady() {
    if (!table.evening || table.isAt(game::Act::Playing)) return;
    const bool over = table.isAt(game::Act::Over);
    bool any = false;
    bool all = true;
    for (const std::optional<Member>& member : members_) {
        any = any || (member && member->offer);
        all = all && (!member || member->away || member->offer);
    }
    // Only the host can ask for a rematch.
    if (!any || (over && !members_[hostsSide]->offer)) return;
    if (!firstReady_) firstReady_ = reception_.now();
    if (!all && reception_.now() - *firstReady_ < patienceWithStragglers) return;
    if (over) return begin();

    const game::Cup& cup = table.evening->cup;
    if (cup.offers.empty()) return moveOn(WentOn{});
    const Place& chooser = table.room.places[cup.offers[0].chooser.value_or(0)];
    const std::optional<int> chosen = members_[chooser.side]->offer;
    const bool chose = !chooser.computer && chosen && *chosen < std::ssize(cup.offers);
    moveOn(WentOn{chose ? *chosen : computersChoice(cup, *table.content).offer});
}

void HostSession::flyComputers() {
    const game::Rollback& game = *table.game;
    for (flight::SeatIndex seat = 0; seat < table.room.places.size(); ++seat) {
        const Place& place = table.room.places[seat];
        const Ticks handedOver = place.computer ? never : members_[place.side]->helmFrom;
        if (game.confirmed().now() >= handedOver) continue;
        if (!pilots_[seat])
            pilots_[seat] = computerPilot(place.computer.value_or(standIn), game.game(), seat);
        // It also makes up whatever a guest who has dropped never sent.
        outbox.give(table, seat, {}, std::min(game.now() + oneTick, handedOver),
                    pilots_[seat]->fly(game.game(), seat, *table.content));
    }
}

bool HostSession::tick(const flight::SeatControls& people) {
    if (ended || !table.evening || !table.game) return false;
    if (!table.isAt(game::Act::Playing)) return table.game->over() && table.step();
    givePeople(people, {});
    flyComputers();
    if (!table.step()) {
        if (!stalledSince_) stalledSince_ = reception_.now();
        return false;
    }
    stalledSince_.reset();
    announceProgress();
    return true;
}

void HostSession::announceControls() {
    lastControls_ = reception_.now();
    for (const Flown& flown : outbox.take())
        if (flown.turn == table.turn && table.isAt(game::Act::Playing)) announce(flown);
}

void HostSession::announceProgress() {
    const game::Rollback& game = *table.game;
    while (const auto hash = game.hashAt(checked_ + seconds(1))) {
        checked_ += seconds(1);
        announce(Check{checked_, *hash});
    }
    if (!game.over()) return;

    announceControls();
    announce(Check{game.confirmed().now(), game.confirmed().hash()});
    GameEnded ending;
    const auto* round = std::get_if<game::Duel>(&game.confirmed().game());
    if (round != nullptr && round->outcome) ending.result = roundResultOf(*round);
    table.obey(ending);
    announce(ending);
}

std::unique_ptr<Host> startHosting(Network& network, const Hosting& hosting,
                                   game::SharedContent content, const Party& party) {
    return std::make_unique<HostSession>(network, hosting, std::move(content), party);
}

} // namespace twinwake::net
