#include "twinwake/game/commander.hpp"

#include <cassert>

namespace twinwake::game {

Rank rankOf(int kills) {
    Rank earned = Rank::Harmless;
    for (const Rank rank : every<Rank>)
        if (kills >= killsFor[rank]) earned = rank;
    return earned;
}

LegalStatus legalStatusOf(int offences) {
    if (offences == 0) return LegalStatus::Clean;
    return offences < 50 ? LegalStatus::Offender : LegalStatus::Fugitive;
}

int contraband(const Commander& commander) {
    int score = 0;
    for (const Goods goods : every<Goods>)
        score += galaxy::contrabandScore(goods) * commander.cargo[goods];
    return score;
}

int holdSize(const Commander& commander) {
    return commander.largeCargoBay ? 35 : 20;
}

int holdUsed(const Commander& commander) {
    int tonnes = 0;
    for (const Goods goods : every<Goods>)
        if (galaxy::takesHoldSpace(goods)) tonnes += commander.cargo[goods];
    return tonnes;
}

int roomFor(const Commander& commander, Goods goods) {
    // The original lets a commander overfill the cabin, so an imported one may have.
    return std::max(0, galaxy::takesHoldSpace(goods) ? holdSize(commander) - holdUsed(commander)
                                                     : mostOfCabinGoods - commander.cargo[goods]);
}

void stow(Commander& commander, Goods goods, int amount, Credits cost) {
    assert(amount >= 0 && amount <= roomFor(commander, goods));
    commander.cargo[goods] += amount;
    commander.paid[goods] += cost;
}

void unload(Commander& commander, Goods goods, int amount) {
    int& held = commander.cargo[goods];
    assert(amount >= 0 && amount <= held);
    if (amount == 0) return;
    commander.paid[goods] -= commander.paid[goods] * amount / held;
    held -= amount;
}

std::optional<galaxy::Jump> nextJump(const Commander& commander) {
    if (!commander.destination) return std::nullopt;
    const auto route = galaxy::route(commander.system, *commander.destination, commander.routeKind);
    if (!route || route->empty()) return std::nullopt;
    return route->front();
}

} // namespace twinwake::game
