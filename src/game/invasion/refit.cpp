#include "invasion/refit.hpp"

#include "invasion/lamp.hpp"

namespace twinwake::game {
namespace {

struct Candidate {
    Ref<Upgrade> upgrade;
    int weight{};
};

flight::Loadout upgraded(flight::Loadout loadout, const Upgrade& upgrade) {
    if (upgrade.weapon) loadout.weapons = flight::frontAndRear(*upgrade.weapon);
    return fitted(loadout, upgrade.fitting);
}

bool helpsTheLamp(const Upgrade& upgrade, const Invasion& invasion) {
    return invasion.setup.lamp &&
           (upgrade.longerWake > Ticks{} || (upgrade.oil > 0 && invasion.light < fullLight));
}

bool wouldHelp(const Upgrade& upgrade, int taken, const flight::Loadout& loadout,
               const Invasion& invasion) {
    return !upgrade.bonus && taken < upgrade.most.value_or(INT32_MAX) &&
           (upgraded(loadout, upgrade) != loadout || helpsTheLamp(upgrade, invasion));
}

/// A computer pilot keeps the first weapon that it takes.
std::uint8_t bestOffer(const Defender& defender, const Rows<Upgrade>& upgrades) {
    const bool rearmed = std::ranges::any_of(upgrades, [&](const Upgrade& upgrade) {
        return upgrade.weapon && defender.taken[upgrades.refTo(upgrade)] > 0;
    });
    const auto* best = std::ranges::max_element(defender.offers, {}, [&](Ref<Upgrade> offer) {
        return rearmed && upgrades[offer].weapon ? -1 : upgrades[offer].appeal;
    });
    return static_cast<std::uint8_t>(best - defender.offers.begin());
}

} // namespace

void makeOffers(const Invasion& invasion, Defender& defender, const Content& content,
                Random random) {
    const Rows<Upgrade>& upgrades = content.arena.upgrades;
    FixedList<Candidate, Upgrade::mostRows> useful;
    for (const Upgrade& upgrade : upgrades) {
        const Ref<Upgrade> ref = upgrades.refTo(upgrade);
        if (wouldHelp(upgrade, defender.taken[ref], defender.loadout, invasion))
            useful.add({ref, upgrade.weight});
    }

    defender.offers.clear();
    while (const Candidate* candidate = random.pickWeighted(useful)) {
        const Ref<Upgrade> picked = candidate->upgrade;
        if (!defender.offers.add(picked)) break;
        // One weapon at most, so that nobody is made to give up the one they like.
        useful.removeIf([&](const Candidate& other) {
            return other.upgrade == picked ||
                   (upgrades[other.upgrade].weapon && upgrades[picked].weapon);
        });
    }
    for (const Upgrade& upgrade : upgrades)
        if (upgrade.bonus && upgrade.weight > 0) defender.offers.add(upgrades.refTo(upgrade));
    defender.advice = bestOffer(defender, upgrades);
}

void takeOffer(Invasion& invasion, Defender& defender, flight::Buttons buttons,
               const Content& content) {
    for (std::size_t place = 0; place < defender.offers.size(); ++place) {
        if (!buttons.has(offerButtons[place])) continue;
        const Upgrade& upgrade = content.arena.upgrades[defender.offers[place]];
        defender.loadout = upgraded(defender.loadout, upgrade);
        defender.longerWake = std::min(defender.longerWake + upgrade.longerWake, seconds(60));
        brighten(invasion, upgrade.oil);
        ++defender.taken[defender.offers[place]];
        if (upgrade.bonus) award(invasion, defender, waveBonus(invasion.wave));
        defender.offers.clear();
    }
}

void answerFor(const Invasion& invasion, flight::SeatIndex seat, flight::Controls& controls) {
    const Defender& defender = invasion.defenders[seat];
    if (!defender.offers.empty()) controls.buttons.set(offerButtons[defender.advice]);
}

} // namespace twinwake::game
