#include "twinwake/flight/rules.hpp"

namespace twinwake::flight {
namespace {

void findFaultsIn(const Hull& hull, RowFaults& faults) {
    const std::string key = "hulls." + hull.id;
    if (!hull.body.empty() && !isCover(hull.family))
        faults.push_back({key + ".body", "only a station or a rock can have a body"});
    if (std::ranges::any_of(hull.body, [](const Capsule& part) { return part.bottom > part.top; }))
        faults.push_back({key + ".body", "a part's bottom is above its top"});
    if (hull.inDuels && !isCraft(hull.family))
        faults.push_back(
            {key + ".in_duels", "a duel can offer only a fighter, freighter, shuttle or swarm"});
}

} // namespace

Loadout fitted(Loadout loadout, const Fitting& fitting) {
    loadout.recharge =
        std::min(loadout.recharge + fitting.recharge, Energy::fromRaw(limits::cost.most));
    loadout.extraShield =
        std::min(loadout.extraShield + fitting.shield, Energy::fromRaw(limits::energy.most));
    loadout.extraCooling = std::min(loadout.extraCooling + fitting.cooling, fullHeat);
    loadout.extraPace = std::clamp(loadout.extraPace + fitting.pace, -mostExtraPace, mostExtraPace);
    loadout.extraCharging = std::min(loadout.extraCharging + fitting.charging, fullCharge);
    loadout.longerWake = std::min(loadout.longerWake + fitting.wake, mostLongerWake);
    loadout.extraBurn =
        std::min(loadout.extraBurn + fitting.burn, Energy::fromRaw(limits::energy.most));
    loadout.missiles = std::min(loadout.missiles + fitting.missiles, maxMissiles);
    loadout.jammer = loadout.jammer || fitting.jammer;
    loadout.scoops = loadout.scoops || fitting.scoops;
    loadout.flare = loadout.flare || fitting.flare;
    return loadout;
}

void findFaults(const Rules& rules, RowFaults& faults) {
    if (rules.hulls.size() == 0) return faults.push_back({"hulls", "there are none"});
    for (const Hull& hull : rules.hulls)
        findFaultsIn(hull, faults);
    if (rules.hulls[rules.missile.hull].family != Family::Missile)
        faults.push_back({"missile.hull", "its family must be \"missile\""});
    if (!isCraft(rules.hulls[rules.loadout.hull].family))
        faults.push_back({"loadout.hull", "it must be a fighter, freighter, shuttle or swarm"});
    if (!rules.loadout.weapons[View::Front])
        faults.push_back({"loadout.weapons", "it needs a front weapon"});
}

} // namespace twinwake::flight
