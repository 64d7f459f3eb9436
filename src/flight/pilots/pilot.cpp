#include "twinwake/flight/pilot.hpp"

#include "pilots/classic_pilot.hpp"
#include "pilots/dogfighter.hpp"

namespace twinwake::flight {
namespace {

class IdlePilot final : public Pilot {
public:
    Controls fly(const World& /*world*/, SeatIndex /*seat*/, const Rules& /*rules*/) override {
        return {};
    }
};

} // namespace

std::unique_ptr<Pilot> makePilot(PilotKind kind, Random random) {
    switch (kind) {
    case PilotKind::Idle: return std::make_unique<IdlePilot>();
    case PilotKind::Turret: return std::make_unique<Dogfighter>(turretSkill, random);
    case PilotKind::Classic: return std::make_unique<ClassicPilot>(random);
    case PilotKind::Rookie: return std::make_unique<Dogfighter>(rookieSkill, random);
    case PilotKind::Veteran: return std::make_unique<Dogfighter>(veteranSkill, random);
    case PilotKind::Expert: return std::make_unique<Dogfighter>(expertSkill, random);
    case PilotKind::Ace: return std::make_unique<Dogfighter>(aceSkill, random);
    case PilotKind::Level1: break;
    }
    const int level = 1 + static_cast<int>(kind) - static_cast<int>(PilotKind::Level1);
    return std::make_unique<Dogfighter>(skillAt(level), random);
}

} // namespace twinwake::flight
