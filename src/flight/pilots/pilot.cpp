#include "twinwake/flight/pilot.hpp"

#include "pilots/classic_pilot.hpp"
#include "pilots/dogfighter.hpp"
#include "pilots/wake_fighter.hpp"

namespace twinwake::flight {
namespace {

class IdlePilot final : public Pilot {
public:
    Controls fly(const World& /*world*/, SeatIndex /*seat*/, const Rules& /*rules*/) override {
        return {};
    }
    [[nodiscard]] std::unique_ptr<Pilot> copy() const override {
        return std::make_unique<IdlePilot>(*this);
    }
};

/// A pilot of some level, who fights in whichever way the rules call for.
class Duellist final : public CockpitPilot {
public:
    Duellist(const Skill& skill, const Wakecraft& craft, Random random)
        : withoutWakes_{skill, random}, withWakes_{craft, random} {}

    [[nodiscard]] std::unique_ptr<Pilot> copy() const override {
        return std::make_unique<Duellist>(*this);
    }

private:
    Controls decide(const Cockpit& cockpit) override {
        return cockpit.rules.wake.enabled ? withWakes_.decide(cockpit)
                                          : withoutWakes_.decide(cockpit);
    }

    Dogfighter withoutWakes_;
    WakeFighter withWakes_;
};

} // namespace

std::optional<int> levelOf(PilotKind kind) {
    switch (kind) {
    case PilotKind::Idle:
    case PilotKind::Turret:
    case PilotKind::Classic: return std::nullopt;
    case PilotKind::Rookie: return 3;
    case PilotKind::Veteran: return 6;
    case PilotKind::Expert: return 8;
    case PilotKind::Ace: return pilotLevels;
    case PilotKind::Level1: break;
    }
    return 1 + static_cast<int>(kind) - static_cast<int>(PilotKind::Level1);
}

std::unique_ptr<Pilot> makePilot(PilotKind kind, Random random) {
    if (kind == PilotKind::Idle) return std::make_unique<IdlePilot>();
    if (kind == PilotKind::Classic) return std::make_unique<ClassicPilot>(random);
    // A turret is a veteran who parks.
    const int level = levelOf(kind).value_or(6);
    Skill skill = skillAt(level);
    Wakecraft craft = wakecraftAt(level);
    skill.parks = craft.gunnery.parks = kind == PilotKind::Turret;
    return std::make_unique<Duellist>(skill, craft, random);
}

} // namespace twinwake::flight
