#include "host/host_session.hpp"
#include "session/terms.hpp"
#include "twinwake/storage/coder.hpp"

#include <span>

namespace twinwake::net {
namespace {

/// So that a guest who keeps changing its mind cannot flood the others.
constexpr Time betweenRooms{100};
constexpr Time betweenRolls{1'000};

std::string namesOfParty(const Party& party) {
    return commaList(party, [](const Person& person) {
        return person.name.empty() ? std::string{"a player with no name"} : person.name;
    });
}

} // namespace

void HostSession::hearTerms(Visitor& visitor, const Terms& terms) {
    const auto difference = differenceBetween(reception_.terms(), terms);
    visitor.agreed = !difference;
    if (!difference) return;
    table.tell("A guest could not join: " + *difference + ".");
    reception_.part(visitor, Parting::Differs);
}

void HostSession::hearParty(Visitor& visitor, Party party) {
    storage::Coder::require(!party.empty() &&
                                (visitor.party.empty() || party.size() == visitor.party.size()),
                            "its party has the wrong number");
    for (Person& person : party)
        person.name = plainName(person.name);
    visitor.party = party;
    if (visitor.side) {
        if (!table.evening) members_[*visitor.side]->party = party;
    } else if (!table.evening && party.size() > seatsFree()) {
        reception_.part(visitor, Parting::Full);
    }
}

/// A party is known again by its machine's address and its names. Its port may have changed.
void HostSession::takeBack(Visitor& visitor) {
    std::vector<Side> alike;
    for (Side side = 1; side < flight::maxSeats; ++side)
        if (const std::optional<Member>& member = members_[side];
            member && member->address.ip == visitor.link.peer().ip &&
            std::ranges::equal(member->party, visitor.party, {}, &Person::name, &Person::name))
            alike.push_back(side);
    if (std::ranges::any_of(alike, [this](Side side) { return members_[side]->removed; }))
        return reception_.part(visitor, Parting::Removed);
    for (const Side side : alike)
        if (!isHere(side)) return seat(visitor, side);
    // It may be back before its old link has been missed.
    if (alike.empty() || reception_.now() - visitor.arrived > patienceAtRest)
        reception_.part(visitor, Parting::UnderWay);
}

bool HostSession::isHere(Side side) const {
    return side == hostsSide ||
           std::ranges::count(reception_.visitors(), std::optional{side}, &Visitor::side) > 0;
}

void HostSession::seat(Visitor& visitor, Side side) {
    visitor.side = side;
    reception_.post(visitor, Admitted{side});
    const auto postAll = [&visitor](std::span<const std::string> messages) {
        for (const std::string& message : messages)
            visitor.link.post(message);
    };
    // The latest game comes before word of its end.
    const std::size_t after = !gameLog_.empty() && !table.isAt(game::Act::Playing) ? 1 : 0;
    postAll(std::span{eveningLog_}.first(eveningLog_.size() - after));
    postAll(gameLog_);
    postAll(std::span{eveningLog_}.last(after));
    reception_.post(visitor, Roll{table.presences});
    reception_.post(visitor, UpToDate{});
}

std::size_t HostSession::seatsFree() const {
    std::size_t taken = 0;
    for (const std::optional<Member>& member : members_)
        taken += member ? member->party.size() : 0;
    return seats_ - std::min(taken, seats_);
}

std::vector<Caller> HostSession::callers() const {
    std::vector<Caller> all;
    for (const Visitor& visitor : reception_.visitors())
        if (visitor.isCalling() && !table.evening)
            all.push_back({visitor.link.token(), namesOfParty(visitor.party), visitor.link.peer(),
                           visitor.party.size()});
    return all;
}

void HostSession::admit(std::uint64_t caller) {
    for (Visitor& visitor : reception_.visitors()) {
        if (visitor.link.token() != caller || !visitor.isCalling() || table.evening) continue;
        const auto free = std::ranges::find(members_, false, &std::optional<Member>::has_value);
        if (free == members_.end() || visitor.party.size() > seatsFree())
            return reception_.part(visitor, Parting::Full);
        *free = Member{visitor.party, visitor.link.peer()};
        announceRoom();
        seat(visitor, static_cast<Side>(free - members_.begin()));
        table.tell("Joined: " + namesAt(table.room, *visitor.side) + ".");
    }
}

void HostSession::decline(std::uint64_t caller) {
    for (Visitor& visitor : reception_.visitors())
        if (visitor.link.token() == caller && visitor.isCalling())
            reception_.part(visitor, Parting::Declined);
}

void HostSession::remove(Side side) {
    if (side == hostsSide || !members_[side]) return;
    members_[side]->removed = true;
    for (Visitor& visitor : reception_.visitors())
        if (visitor.side == side) reception_.part(visitor, Parting::Removed);
    clearAfterLeavers();
}

std::size_t HostSession::guests() const {
    return std::ranges::count_if(reception_.visitors(),
                                 [](const Visitor& visitor) { return visitor.side.has_value(); });
}

/// Whether the game has long been waiting for this side's controls.
bool HostSession::isHoldingUp(Side side) const {
    if (!stalledSince_ || reception_.now() - *stalledSince_ < hostsPatienceInPlay) return false;
    for (flight::SeatIndex seat = 0; seat < table.room.places.size(); ++seat)
        if (table.room.places[seat].side == side &&
            !table.game->has(seat, table.game->confirmed().now()))
            return true;
    return false;
}

void HostSession::dropTheSilent() {
    const Time now = reception_.now();
    const Time patience = table.isAt(game::Act::Playing) ? hostsPatienceInPlay : patienceAtRest;
    for (Visitor& visitor : reception_.visitors()) {
        const bool mute = visitor.party.empty() && now - visitor.arrived > patienceAtRest;
        const bool slow = visitor.side && isHoldingUp(*visitor.side);
        if (mute || slow || visitor.link.silence(now) > patience ||
            visitor.link.backlog() > mostUnsent)
            reception_.part(visitor, Parting::Dropped);
    }
}

void HostSession::clearAfterLeavers() {
    for (Visitor& visitor : reception_.visitors()) {
        if (!visitor.parting || !visitor.side) continue;
        const Side side = *visitor.side;
        visitor.side.reset();
        if (visitor.parting->reason == Parting::Astray && table.evening)
            return stop(wentAstray(visitor.parting->tick), Parting::Astray, visitor.parting->tick);
        if (table.evening) {
            members_[side]->away = true;
            members_[side]->helmFrom = never;
        } else {
            table.tell("Left: " + namesAt(table.room, side) + ".");
            members_[side].reset();
            announceRoom();
        }
    }
}

void HostSession::stop(Ending ending, Parting toGuests, Ticks tick) {
    if (ended) return;
    ended = std::move(ending);
    for (Visitor& visitor : reception_.visitors())
        reception_.part(visitor, toGuests, tick);
}

void HostSession::bring(const Party& party) {
    if (!table.evening && party.size() == members_[hostsSide]->party.size())
        members_[hostsSide]->party = party;
}

void HostSession::setComputers(std::size_t count, flight::PilotKind kind) {
    computers_ = count;
    computersKind_ = kind;
}

void HostSession::gather() {
    if (!table.evening) return;
    for (Side side = 0; side < flight::maxSeats; ++side) {
        if (!members_[side]) continue;
        members_[side] = isHere(side)
                             ? std::optional{Member{members_[side]->party, members_[side]->address}}
                             : std::nullopt;
    }
    table.evening.reset();
    stalledSince_.reset();
    ++table.turn;
    eveningLog_.clear();
    announceRoom();
}

void HostSession::announceRoom() {
    Room room{programme_};
    for (Side side = 0; side < flight::maxSeats; ++side)
        for (const Person& person : members_[side] ? members_[side]->party : Party{})
            room.places.add({person, side});
    for (std::size_t count = 0; count < std::min(computers_, seatsFree()); ++count)
        room.places.add({personCalled({}, *table.content), hostsSide, computersKind_});
    if (room == table.room && !eveningLog_.empty()) return;

    lastRoom_ = reception_.now();
    eveningLog_.clear();
    gameLog_.clear();
    const Gathered gathered{table.turn, room};
    table.obey(gathered);
    announce(gathered);
}

void HostSession::announceRoll() {
    if (!table.evening && reception_.now() - lastRoom_ >= betweenRooms) announceRoom();
    Roll roll{table.presences};
    for (Side side = 0; side < flight::maxSeats; ++side) {
        roll.sides[side].away = members_[side] && members_[side]->away;
        roll.sides[side].ready = members_[side] && members_[side]->offer;
    }
    if (firstReady_ && table.evening) {
        const Time left = std::max(*firstReady_ + patienceWithStragglers - reception_.now(), {});
        roll.secondsToGo = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left).count());
    }
    const bool same = roll.sides == table.presences && roll.secondsToGo == table.secondsToGo;
    if (same && reception_.now() - lastRoll_ < betweenRolls) return;
    lastRoll_ = reception_.now();
    for (const Visitor& visitor : reception_.visitors())
        if (visitor.side)
            roll.sides[*visitor.side].ping = static_cast<int>(visitor.link.roundTrip().count());
    table.obey(roll);
    reception_.broadcast(encoded(roll, *table.content));
}

} // namespace twinwake::net
