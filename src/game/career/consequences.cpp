#include "career/affairs.hpp"
#include "career/encounters.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"
#include "twinwake/game/goodwill.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

/// A friend's count towards the skipper's rank too.
void countKill(Play play, flight::SeatIndex seat) {
    int& kills = play.career.commander.kills;
    const Rank& before = rankOf(kills, play.content);
    addTo(kills, 1);
    if (seat != commandersSeat) addTo(play.career.commander.mates[seat - 1].kills, 1);
    if (const Rank& now = rankOf(kills, play.content); &now != &before)
        play.tell(Promoted{play.content.career.ranks.refTo(now)});
}

void bookOffence(Play play, const flight::Party& victim) {
    const LawRules& law = play.figures().law;
    const int points =
        std::max(victim.roles.has(flight::Role::Law) ? law.forKillingLaw : 0,
                 victim.roles.has(flight::Role::Innocent) ? law.forKillingInnocent : 0);
    if (points == 0) return;
    int& offences = play.career.commander.offences;
    offences = std::min(offences + points, worstOffences);
    play.tell(Booked{play.content.career.standings.refTo(standingOf(offences, play.content))});
}

void rewardKill(Play play, const flight::Event& event) {
    const flight::SeatIndex gunner = event.other.seat.value_or(commandersSeat);
    // What a partner earns is the skipper's.
    const flight::SeatIndex killer = play.career.crew[gunner].present ? gunner : commandersSeat;
    const Ref<flight::Hull> hull = event.subject.hull;
    if (const Credits bounty{play.content.flight.hulls[hull].bountyTenths}; bounty > Credits{}) {
        earn(play.career.commander, bounty, killer);
        play.tell(BountyPaid{hull, bounty}, killer);
    }
    if (isCraft(event.subject.family) && event.cause != flight::Cause::Collision)
        countKill(play, killer);
    bookOffence(play, event.subject);
    if (event.subject.faction) resent(play.career.commander, *event.subject.faction, play.content);
}

std::optional<Ref<Goods>> anyLawfulCargo(Play play) {
    FixedList<Ref<Goods>, galaxy::mostGoods> kinds;
    for (const Ref<Goods> goods : play.content.chart.goods) {
        const Goods& row = play.content.galaxy.goods[goods];
        if (row.takesHold && row.sold && !row.illegal()) kinds.add(goods);
    }
    if (kinds.empty()) return std::nullopt;
    return play.career.random.pick(kinds);
}

void takeAboard(Play play, const flight::Event& event) {
    Commander& commander = play.career.commander;
    std::optional<Ref<Goods>> goods;
    for (const Salvage& salvage : play.content.career.salvage) {
        if (salvage.hull != event.other.hull) continue;
        if (salvage.reward > Credits{}) {
            earn(commander, salvage.reward);
            return play.tell(SalvagePaid{salvage.hull, salvage.reward}, event.subject.seat);
        }
        if (salvage.goods && play.content.chart.trades(*salvage.goods)) goods = salvage.goods;
    }
    if (!goods) goods = anyLawfulCargo(play);
    if (!goods) return;
    const bool kept = roomFor(commander, *goods, play.content) > 0;
    if (kept) stow(commander, *goods, 1);
    play.tell(CargoScooped{*goods, kept}, event.subject.seat);
}

/// After an outfit has gone, the ship can do only what the rest allow.
void takeStock(Play play) {
    Career& career = play.career;
    career.world.seats[commandersSeat].loadout = loadoutOf(career.commander.boat, play.content);
    if (!pilotageFor(career, play.content)) career.harbourPilot = false;
}

void riskWreckage(Play play) {
    Commander& commander = play.career.commander;
    const auto struck = [&] { return play.career.random.chance(play.figures().voyage.wreckage); };
    for (const Ref<Goods> goods : play.content.chart.goods) {
        if (commander.cargo[goods] == 0 || !struck()) continue;
        unload(commander, goods, commander.cargo[goods]);
        return play.tell(CargoWrecked{goods}, commandersSeat);
    }
    for (const Outfit& outfit : play.content.career.outfits) {
        const Ref<Outfit> ref = play.content.career.outfits.refTo(outfit);
        if (!outfit.fragile || commander.boat.outfits[ref] == 0 || !struck()) continue;
        --commander.boat.outfits[ref];
        takeStock(play);
        return play.tell(OutfitWrecked{ref}, commandersSeat);
    }
}

/// What was wrong with the approach, if a seat has met the lamp tower.
std::optional<DockingFault> faultAtTower(Play play, const flight::Event& event) {
    const flight::World& world = play.career.world;
    const flight::Ship* other = world.find(event.other.ship);
    if (!event.subject.seat || other == nullptr || other->family != flight::Family::Station)
        return std::nullopt;
    return approachOf(world.shipOf(*event.subject.seat), *other, play.content).fault;
}

bool isAlarming(const flight::Event& event) {
    using flight::Move;
    return event.kind == flight::EventKind::Hit || event.kind == flight::EventKind::Bumped ||
           (event.kind == flight::EventKind::MoveBegan && event.move != Move::Ride &&
            event.move != Move::Twin);
}

void answerDestruction(Play play, const flight::Event& event) {
    if (event.subject.seat) {
        ShipLost loss{.cause = event.cause, .fault = faultAtTower(play, event)};
        if (event.other.ship) loss.to = event.other.hull;
        return noteLoss(play, *event.subject.seat, loss);
    }
    if (event.other.seat && !play.career.school) rewardKill(play, event);
    noteDestroyed(play, event.subject.ship);
}

} // namespace

void answer(Play play, const flight::Event& event) {
    using flight::EventKind;
    const bool ownShip = event.subject.seat == commandersSeat;
    if (event.kind == EventKind::Scooped) takeAboard(play, event);
    if (event.kind == EventKind::Destroyed) answerDestruction(play, event);
    if (event.kind == EventKind::Hit && event.reachedHull && ownShip &&
        play.career.world.shipOf(commandersSeat).flying())
        riskWreckage(play);
    if (ownShip && isAlarming(event)) upsetPassengers(play);
    if (const auto seat = event.subject.seat;
        event.kind == EventKind::FlareLit && seat && play.career.crew[*seat].present) {
        useUp(boatOf(play.career.commander, *seat), Ability::Flare, play.content);
        if (ownShip) takeStock(play);
        answerFlare(play);
    }
    if (event.kind != EventKind::Bumped) return;
    if (const auto fault = faultAtTower(play, event))
        play.tell(Scraped{*fault}, event.subject.seat);
}

void noteLoss(Play play, flight::SeatIndex seat, const ShipLost& loss) {
    Career& career = play.career;
    if (std::exchange(career.crew[seat].shotDown, true)) return;
    play.tell(loss, seat);
    if (seat != commandersSeat) return;
    career.phase = Phase::Lost;
    career.loss = loss;
    addTo(career.commander.deaths, 1);
    if (career.commander.fate == Fate::Mortal) career.commander.fate = Fate::Drowned;
    belay(career);
}

} // namespace twinwake::game
