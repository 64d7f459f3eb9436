#include "career/stages.hpp"

namespace twinwake::game {
namespace {

using flight::Cause;

constexpr int copKiller = 64;
constexpr int killsPerCommendation = 256;

void countKill(Career& career, CrewMember& killer, CareerEvents& events) {
    int& kills = career.commander.kills;
    const Rank before = rankOf(kills);
    ++kills;
    ++killer.kills;
    if (rankOf(kills) != before)
        events.news.add({Promoted{rankOf(kills)}});
    else if (kills % killsPerCommendation == 0)
        events.news.add({Commended{kills}});
}

void rewardKill(Career& career, const flight::Event& event, const Rules& rules,
                CareerEvents& events) {
    Commander& commander = career.commander;
    CrewMember& killer = career.crew[event.other.seat.value_or(commandersSeat)];
    const flight::ShipType type = event.subject.type;
    if (const Credits bounty{rules.flight.ships[type].bountyTenths};
        bounty > Credits{} && !inWitchspace(career)) {
        commander.cash += bounty;
        killer.bounties += bounty;
        events.news.add({BountyPaid{type, bounty}, event.other.seat});
    }
    if (event.cause != Cause::Collision) countKill(career, killer, events);
    if (event.subject.roles.has(flight::Role::Cop)) {
        commander.offences |= copKiller;
        events.news.add({Outlawed{}});
    }
    if (type == flight::ShipType::Constrictor && commander.mission == Mission::Hunting) {
        commander.mission = Mission::ConstrictorDestroyed;
        events.news.add({QuarryDestroyed{}});
    }
}

Goods yieldOf(flight::ShipType type, Random& random) {
    switch (type) {
    case flight::ShipType::EscapePod: return Goods::Slaves;
    case flight::ShipType::Plate: return Goods::Alloys;
    case flight::ShipType::Splinter: return Goods::Minerals;
    case flight::ShipType::Thargon: return Goods::AlienItems;
    default: return static_cast<Goods>(random.between(0, static_cast<int>(Goods::Computers)));
    }
}

void takeAboard(Career& career, const flight::Event& event, CareerEvents& events) {
    const Goods goods = yieldOf(event.other.type, career.random);
    const bool kept = roomFor(career.commander, goods) > 0;
    if (kept) stow(career.commander, goods, 1);
    events.news.add({CargoScooped{goods, kept}, event.subject.seat});
}

void wreck(Career& career, Item item) {
    flight::Loadout& kit = career.commander.ship;
    if (item == Item::Ecm) kit.ecm = false;
    if (item == Item::FuelScoops) kit.scoops = false;
    if (item == Item::EnergyBomb) kit.energyBomb = false;
    if (item == Item::ExtraEnergyUnit) kit.energyUnit = flight::EnergyUnit::Standard;
    if (item == Item::DockingComputer)
        career.commander.dockingComputer = career.computerDocking = false;
    career.world.seats[commandersSeat].loadout = kit;
}

/// Each kind of cargo and each fragile fitting has one chance in 512.
void riskWreckage(Career& career, CareerEvents& events) {
    constexpr std::array fragile{Item::Ecm, Item::FuelScoops, Item::EnergyBomb,
                                 Item::ExtraEnergyUnit, Item::DockingComputer};
    Commander& commander = career.commander;
    const auto draw = static_cast<std::size_t>(career.random.below(512));
    if (draw < countOf<Goods>) {
        const Goods goods = every<Goods>[draw];
        if (commander.cargo[goods] == 0) return;
        unload(commander, goods, commander.cargo[goods]);
        events.news.add({CargoWrecked{goods}, commandersSeat});
    } else if (draw - countOf<Goods> < fragile.size()) {
        const Item item = fragile[draw - countOf<Goods>];
        if (!isFitted(commander, item)) return;
        wreck(career, item);
        events.news.add({EquipmentWrecked{item}, commandersSeat});
    }
}

} // namespace

void answer(Career& career, const flight::Event& event, const Rules& rules, CareerEvents& events) {
    using flight::EventKind;
    if (event.kind == EventKind::Scooped) takeAboard(career, event, events);
    if (event.kind == EventKind::Hit && event.reachedHull && event.subject.seat == commandersSeat &&
        career.world.shipOf(commandersSeat).flying())
        riskWreckage(career, events);
    if (event.kind != EventKind::Destroyed) return;
    if (event.subject.seat) {
        ShipLost loss{event.cause};
        if (event.other.ship) loss.to = event.other.type;
        noteLoss(career, *event.subject.seat, loss, events);
    } else if (event.other.seat) {
        rewardKill(career, event, rules, events);
    }
}

void noteLoss(Career& career, flight::SeatIndex seat, const ShipLost& loss, CareerEvents& events) {
    // A ship that hit the station as the commander docked has already been replaced.
    if (career.phase == Phase::Docked || std::exchange(career.crew[seat].shotDown, true)) return;
    events.news.add({loss, seat});
    if (seat != commandersSeat) return;
    career.phase = Phase::Lost;
    career.loss = loss;
    career.countdown.reset();
    career.computerDocking = false;
}

} // namespace twinwake::game
