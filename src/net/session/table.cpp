#include "session/table.hpp"

#include "twinwake/storage/coder.hpp"

#include <fmt/format.h>

namespace twinwake::net {
namespace {

constexpr std::size_t mostNews = 16;

void expectTimely(bool timely) {
    storage::Coder::require(timely, "it came at the wrong time");
}

} // namespace

SeatList Session::ownSeats() const {
    SeatList seats;
    for (flight::SeatIndex seat = 0; seat < room().places.size(); ++seat)
        if (room().places[seat].side == side() && !room().places[seat].computer) seats.add(seat);
    return seats;
}

void Table::obey(const Gathered& gathered) {
    turn = gathered.turn;
    room = gathered.room;
    for (Place& place : room.places)
        place.person.name = plainName(place.person.name);
    evening.reset();
    secondsToGo.reset();
}

void Table::obey(const Roll& roll) {
    for (Side side = 0; side < flight::maxSeats && evening && !isAt(game::Act::Over); ++side) {
        const std::string names = namesAt(room, side);
        if (roll.sides[side].away == presences[side].away || names.empty()) continue;
        tell(roll.sides[side].away ? "A computer pilot is flying for " + names + "."
                                   : "Back at the helm: " + names + ".");
    }
    presences = roll.sides;
    secondsToGo = roll.secondsToGo;
}

void Table::obey(const Began& began) {
    expectTimely((!evening || isAt(game::Act::Over)) &&
                 !faultIn(room.programme, room.places.size(), *content));
    evening = startEvening(room.programme, entrantsOf(room, *content), began.seed, *content);
    nextTurn();
}

void Table::obey(const WentOn& wentOn) {
    expectTimely(evening && goOn(*evening, wentOn.offer, *content));
    nextTurn();
}

void Table::obey(const GameEnded& ended) {
    expectTimely(evening && endGame(*evening, ended.result, *content));
}

void Table::nextTurn() {
    expectTimely(turn < turnLimits.most);
    ++turn;
    secondsToGo.reset();
    for (Presence& presence : presences)
        presence.ready = false;
    if (!isAt(game::Act::Playing)) return;

    game::Runner runner{content, setupInPlay(*evening, *content)};
    std::vector<std::string> names;
    names.reserve(room.places.size());
    for (flight::SeatIndex seat = 0; seat < room.places.size(); ++seat)
        names.push_back(nameAt(room, seat));
    runner.record(std::move(names));
    game = std::make_shared<game::Rollback>(std::move(runner), room.places.size(),
                                            room.programme.longest);
    stalled = {};
}

bool Table::step() {
    const bool stepped = game->step();
    if (!stepped) stalled += oneTick;
    return stepped;
}

void Table::tell(std::string sentence) {
    if (news.size() < mostNews) news.push_back(std::move(sentence));
}

void Outbox::give(Table& table, flight::SeatIndex seat, Ticks from, Ticks until,
                  const flight::Controls& controls) {
    game::Rollback& game = *table.game;
    if (game.over()) return;
    for (Ticks tick = std::max(from, game.confirmed().now()); tick < until; tick += oneTick) {
        if (!game.give(seat, tick, controls)) continue;
        const auto run = std::ranges::find_if(runs_, [&](const Flown& flown) {
            return flown.turn == table.turn && flown.seat == seat && flown.end() == tick;
        });
        if (run == runs_.end() || !run->controls.add(controls))
            runs_.push_back({table.turn, seat, tick, {controls}});
    }
}

Ending wentAstray(Ticks tick) {
    return {Parting::Astray, fmt::format("their hashes differ at tick {}", tick.raw)};
}

} // namespace twinwake::net
