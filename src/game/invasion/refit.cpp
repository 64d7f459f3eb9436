#include "invasion/refit.hpp"

namespace twinwake::game {
namespace {

using flight::Laser;

std::optional<Laser> laserOf(Upgrade upgrade) {
    if (upgrade == Upgrade::BeamLaser) return Laser::Beam;
    if (upgrade == Upgrade::MilitaryLaser) return Laser::Military;
    if (upgrade == Upgrade::MiningLaser) return Laser::Mining;
    return std::nullopt;
}

bool wouldHelp(Upgrade upgrade, const Defender& defender) {
    const flight::Loadout& kit = defender.loadout;
    // A military laser is a beam laser's better in every way.
    if (upgrade == Upgrade::BeamLaser && kit.weapons[flight::View::Front] == Laser::Military)
        return false;
    switch (upgrade) {
    case Upgrade::BeamLaser:
    case Upgrade::MilitaryLaser:
    case Upgrade::MiningLaser: return kit.weapons[flight::View::Front] != laserOf(upgrade);
    case Upgrade::EnergyUnit: return kit.energyUnit != flight::EnergyUnit::Naval;
    case Upgrade::Cooler: return defender.coolers < mostOfOneUpgrade;
    case Upgrade::ShieldBooster: return defender.boosters < mostOfOneUpgrade;
    case Upgrade::Missiles: return kit.missiles < flight::maxMissiles - 1;
    case Upgrade::Flare: return !kit.flare;
    case Upgrade::Bonus: break;
    }
    return false;
}

void fit(Invasion& invasion, Defender& defender, Upgrade upgrade) {
    flight::Loadout& kit = defender.loadout;
    switch (upgrade) {
    case Upgrade::BeamLaser:
    case Upgrade::MilitaryLaser:
    case Upgrade::MiningLaser:
        kit.weapons = frontAndRear(laserOf(upgrade).value_or(Laser::Pulse));
        break;
    case Upgrade::EnergyUnit:
        kit.energyUnit = every<flight::EnergyUnit>[static_cast<std::size_t>(kit.energyUnit) + 1];
        break;
    case Upgrade::Cooler: ++defender.coolers; break;
    case Upgrade::ShieldBooster: ++defender.boosters; break;
    case Upgrade::Missiles: kit.missiles = flight::maxMissiles; break;
    case Upgrade::Flare: kit.flare = true; break;
    case Upgrade::Bonus:
        defender.points += waveBonus(invasion.wave);
        invasion.score += waveBonus(invasion.wave);
        break;
    }
}

} // namespace

Offers offersFor(const Defender& defender, Random random) {
    FixedList<Upgrade, countOf<Upgrade>> useful;
    for (const Upgrade upgrade : every<Upgrade>)
        if (wouldHelp(upgrade, defender)) useful.add(upgrade);

    Offers offers;
    while (!offers.full() && !useful.empty()) {
        const Upgrade picked = random.pick(useful);
        offers.add(picked);
        // One laser at most, so that nobody is made to give up the one they like.
        useful.removeIf([picked](Upgrade other) {
            return other == picked || (laserOf(other) && laserOf(picked));
        });
    }
    offers.add(Upgrade::Bonus);
    return offers;
}

void takeOffer(Invasion& invasion, Defender& defender, flight::Buttons buttons) {
    for (std::size_t place = 0; place < defender.offers.size(); ++place) {
        if (!buttons.has(offerButtons[place])) continue;
        fit(invasion, defender, defender.offers[place]);
        defender.offers.clear();
    }
}

std::optional<std::size_t> computerChoice(const Defender& defender) {
    using enum Upgrade;
    // Computer pilots never set off a bomb, and keep the first better laser that they are given.
    const bool rearmed = defender.loadout.weapons[flight::View::Front] != Laser::Pulse;
    for (const Upgrade wanted : {MilitaryLaser, BeamLaser, MiningLaser, ShieldBooster, Cooler,
                                 EnergyUnit, Missiles, Bonus, Flare}) {
        const Upgrade* offer = std::ranges::find(defender.offers, wanted);
        if (offer != defender.offers.end() && !(rearmed && laserOf(wanted)))
            return static_cast<std::size_t>(offer - defender.offers.begin());
    }
    return std::nullopt;
}

} // namespace twinwake::game
