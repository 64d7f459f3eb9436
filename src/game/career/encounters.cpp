#include "career/encounters.hpp"

#include "career/scene.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::game {
namespace {

using flight::Arrival;
using flight::Role;
using flight::ShipType;
using flight::Speed;
using flight::Spin;

/// Out of 256, that a check which gets so far brings an attack.
constexpr Table<galaxy::Government, int> lawlessness{{256, 78, 66, 55, 44, 33, 22, 11}};

struct Weighted {
    ShipType type;
    int thousandths;
};
constexpr auto packMembers = std::to_array<Weighted>({{ShipType::Sidewinder, 170},
                                                      {ShipType::Mamba, 300},
                                                      {ShipType::Krait, 145},
                                                      {ShipType::Adder, 100},
                                                      {ShipType::Gecko, 85},
                                                      {ShipType::CobraMk1, 100},
                                                      {ShipType::Worm, 50},
                                                      {ShipType::PirateCobra, 40},
                                                      {ShipType::AspMk2, 10}});
constexpr auto junkKinds = std::to_array<Weighted>({{ShipType::Boulder, 499},
                                                    {ShipType::Asteroid, 480},
                                                    {ShipType::Canister, 12},
                                                    {ShipType::RockHermit, 9}});

ShipType drawFrom(std::span<const Weighted> kinds, Random& random) {
    int draw = random.below(1000);
    for (const Weighted& kind : kinds) {
        draw -= kind.thousandths;
        if (draw < 0) return kind.type;
    }
    return kinds.back().type;
}

/// Brings ships in ahead of the commander, flying the other way.
class Newcomers {
public:
    Newcomers(Career& career, const Rules& rules)
        : career_{career}, rules_{rules.flight}, random_{career.random} {}

    void trader() {
        using enum ShipType;
        const bool inbound = random_.chance({1, 3});
        Arrival arrival{.type = random_.pick(std::array{CobraMk3, Python, Boa, Anaconda}),
                        .speed = cruising(),
                        .thinking = inbound,
                        .aggression = random_.between(inbound ? 32 : 0, flight::fullAggression),
                        .ecm = random_.chance({1, 2}),
                        .extraRoles = {Role::Innocent},
                        .roll = {eitherWay(), beats(random_.between(1, 127))}};
        arrival.extraRoles.set(Role::Docking, inbound);
        add(arrival, lane());
    }

    void junk() {
        Arrival arrival{.type = drawFrom(junkKinds, random_),
                        .roll = {eitherWay(), random_.chance({1, 2}) ? Spin::forEver : beats(111)}};
        const bool hermit = arrival.type == ShipType::RockHermit;
        arrival.aggression = hermit ? 7 : 0;
        arrival.ecm = hermit;
        Vector place = lane();
        if (random_.chance({hermit ? 11 : 93, 100})) {
            arrival.speed = cruising();
        } else {
            place.x += Length::of(512) * random_.sign();
            arrival.pitch = {1, Spin::forEver};
        }
        add(arrival, place);
    }

    void viper() {
        const Arrival arrival = fighter(ShipType::Viper, {11});
        add(arrival, corner());
    }

    void cougar() {
        add({.type = ShipType::Cougar, .speed = Speed::of(18), .aggression = 60, .ecm = true},
            corner());
    }

    void constrictor() {
        add({.type = ShipType::Constrictor, .thinking = true, .aggression = 60, .ecm = true},
            corner());
    }

    void hunter() {
        using enum ShipType;
        const ShipType type =
            random_.pick(std::array{PirateCobra, AspMk2, PiratePython, FerDeLance});
        Arrival arrival = fighter(type, {56});
        arrival.extraRoles = {Role::Hostile};
        add(arrival, corner());
    }

    void pack(int size) {
        Arrival arrival = fighter({}, {11});
        const Vector place = corner();
        for (int member = 0; member < size; ++member) {
            arrival.type = drawFrom(packMembers, random_);
            add(arrival, place + spread * member);
        }
    }

    void thargoidPair() {
        Arrival arrival{.type = ShipType::Thargoid,
                        .thinking = true,
                        .aggression = flight::fullAggression,
                        .ecm = true,
                        .extraRoles = {Role::Hostile, Role::Pirate}};
        const Vector place = corner();
        add(arrival, place);
        arrival.type = ShipType::Thargon;
        add(arrival, place + spread);
    }

private:
    static constexpr Vector spread = vectorOf(260, 60, 180);

    void add(Arrival arrival, const Vector& seen) {
        const Pose& viewer = commandersShip(career_).pose;
        arrival.pose = {placedBy(viewer, seen), lookingOut(viewer.orientation, flight::View::Rear)};
        addShip(career_.world, rules_, arrival);
    }

    Arrival fighter(ShipType type, Odds ecm) {
        return {.type = type,
                .thinking = true,
                .aggression = random_.between(32, flight::fullAggression),
                .ecm = random_.chance(ecm)};
    }

    Vector corner() {
        constexpr Length away = Length::of(6'400);
        return {away * random_.sign(), away * random_.sign(), away};
    }
    Vector lane() {
        return {Length::of(random_.between(-255, 127)), Length::of(random_.between(0, 34)),
                Length::of(9'728)};
    }
    Speed cruising() { return Speed::of(random_.between(16, 31)); }
    std::int8_t eitherWay() { return static_cast<std::int8_t>(random_.sign()); }

    Career& career_;
    const flight::Rules& rules_;
    Random& random_;
};

/// Each stage of a check says whether the check goes on.
bool checkTraffic(Career& career, Newcomers& newcomers) {
    const bool safeZone = stationOf(career.world) != nullptr;
    const auto junk = std::ranges::count_if(career.world.ships, [](const flight::Ship& ship) {
        return ship.flying() && isJunk(ship.type);
    });
    if (junk >= 3 || !career.random.chance({35})) return !safeZone;
    if (career.random.chance({68, 1000})) {
        newcomers.trader();
        return false;
    }
    if (!safeZone) newcomers.junk();
    return !safeZone;
}

bool checkPolice(Career& career, Newcomers& newcomers) {
    const auto policed = [&] { return countFlying(career.world, ShipType::Viper) > 0; };
    const int suspicion =
        (2 * contraband(career.commander)) | (policed() ? career.commander.offences : 0);
    if (career.random.chance({suspicion})) newcomers.viper();
    return !policed();
}

bool checkLull(Encounters& encounters) {
    if (encounters.lull == 0) return true;
    --encounters.lull;
    return false;
}

void checkAttackers(Career& career, Newcomers& newcomers) {
    const Commander& commander = career.commander;
    if (!career.random.chance({lawlessness[galaxy::systemAt(commander.system).government]})) return;
    if (!career.random.chance({100})) {
        const int size = career.random.between(1, 4);
        career.encounters.lull = size - 1;
        return newcomers.pack(size);
    }
    ++career.encounters.lull;
    const bool quarryHere = commander.mission == Mission::Hunting && commander.system == orarra;
    if (quarryHere && countFlying(career.world, ShipType::Constrictor) == 0)
        newcomers.constrictor();
    else
        newcomers.hunter();
}

} // namespace

void checkEncounters(Career& career, const Rules& rules) {
    career.encounters.untilCheck = encounterInterval;
    Newcomers newcomers{career, rules};
    if (!checkTraffic(career, newcomers)) return;
    if (career.random.chance({1})) {
        if (career.random.chance({1, 32})) return newcomers.cougar();
        newcomers.thargoidPair();
    } else {
        if (!checkPolice(career, newcomers) || !checkLull(career.encounters)) return;
        if (career.commander.mission == Mission::CarryingPlans && career.random.chance({56}))
            newcomers.thargoidPair();
    }
    checkAttackers(career, newcomers);
}

void springAmbush(Career& career, const Rules& rules) {
    Newcomers newcomers{career, rules};
    for (int pair = 0; pair < 4; ++pair)
        newcomers.thargoidPair();
}

} // namespace twinwake::game
