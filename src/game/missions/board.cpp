#include "twinwake/game/equipment.hpp"
#include "twinwake/game/missions.hpp"
#include "twinwake/math/hash.hpp"

namespace twinwake::game {
namespace {

bool suits(const PlaceFilter& filter, const galaxy::System& system) {
    return (!filter.danger.any() || filter.danger.has(system.danger)) &&
           system.techLevel >= filter.leastTech && system.techLevel <= filter.mostTech;
}

bool inRange(const PlaceFilter& filter, int jumps) {
    return jumps >= filter.jumps.value_or(1) &&
           jumps <= filter.mostJumps.value_or(filter.jumps.value_or(furthestJob));
}

/// Deals the jobs of one board.
class Dealer {
public:
    Dealer(const Commander& commander, const Content& content)
        : commander_{commander}, content_{content}, abilities_{abilitiesOf(commander, content)},
          jumpsTo_{jumpCountsFrom(content.chart, commander.system)} {}

    [[nodiscard]] std::optional<Job> offer(Ref<Mission> ref) const {
        const Mission& mission = content_.career.missions[ref];
        if (!mission.board || !mission.to || !isDue(ref, mission)) return std::nullopt;
        Random random = Random::stream(
            Hasher{}
                .add(commander_.system, commander_.jumps, commander_.market.fluctuation, mission.id)
                .value());
        if (!random.chance({mission.when.percent, 100})) return std::nullopt;
        const std::vector<const galaxy::System*> places = placesFor(*mission.to);
        if (places.empty()) return std::nullopt;
        const galaxy::SystemId to = random.pick(places)->id;
        return Job{.mission = ref,
                   .from = commander_.system,
                   .to = to,
                   .pay = mission.pay + mission.payPerJump * jumpsTo_[to.index].value_or(0),
                   .quarryLeft = mission.hunt ? mission.hunt->count : 0};
    }

private:
    [[nodiscard]] bool isDue(Ref<Mission> ref, const Mission& mission) const {
        const OfferConditions& when = mission.when;
        const auto done = [this](Ref<Mission> other) { return hasDone(commander_, other); };
        const bool taken = std::ranges::count(commander_.takenHere, ref) > 0;
        const bool inHand = std::ranges::count(commander_.jobs, ref, &Job::mission) > 0;
        if (taken || ((when.once || mission.story) && (inHand || done(ref)))) return false;
        return commander_.kills >= when.leastKills && commander_.offences <= when.mostOffences &&
               !when.fitted.without(abilities_).any() && std::ranges::all_of(when.after, done) &&
               suits(when.at, content_.chart[commander_.system]);
    }

    [[nodiscard]] std::vector<const galaxy::System*> placesFor(const PlaceFilter& filter) const {
        std::vector<const galaxy::System*> places;
        for (const galaxy::System& system : content_.chart.systemsOf(commander_.system.galaxy)) {
            const std::optional<int> jumps = jumpsTo_[system.id.index];
            if (jumps && inRange(filter, *jumps) && suits(filter, system))
                places.push_back(&system);
        }
        return places;
    }

    const Commander& commander_;
    const Content& content_;
    Flags<Ability> abilities_;
    galaxy::JumpCounts jumpsTo_;
};

} // namespace

std::vector<Job> jobBoard(const Commander& commander, const Content& content) {
    const Dealer dealer{commander, content};
    std::vector<Job> board;
    for (const Mission& mission : content.career.missions)
        if (const std::optional<Job> job = dealer.offer(content.career.missions.refTo(mission)))
            board.push_back(*job);
    return board;
}

std::optional<Job> offerOf(Ref<Mission> mission, const Commander& commander,
                           const Content& content) {
    return Dealer{commander, content}.offer(mission);
}

} // namespace twinwake::game
