#include "twinwake/game/equipment.hpp"
#include "twinwake/game/goodwill.hpp"
#include "twinwake/game/lanes.hpp"
#include "twinwake/game/markets.hpp"
#include "twinwake/game/missions.hpp"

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
        : commander_{commander}, content_{content},
          abilities_{abilitiesOf(commander.boat, content)},
          jumpsTo_{jumpCountsFrom(content.chart, commander.system, commander.darkLanes)} {}

    [[nodiscard]] std::optional<Job> offer(Ref<Mission> ref) const {
        const Mission& mission = content_.career.missions[ref];
        if (!mission.board || !mission.to || !isDue(ref, mission)) return std::nullopt;
        Random random = Random::stream(
            Hasher{}
                .add(commander_.system, commander_.jumps, commander_.market.fluctuation, mission.id)
                .value());
        if (!random.chance(oddsOf(mission))) return std::nullopt;
        Job job{.mission = ref, .from = commander_.system, .left = mission.work()};
        const std::optional<galaxy::SystemId> to =
            mission.relights() ? findLane(job, mission, random) : findPlace(mission, random);
        if (!to) return std::nullopt;
        const int jumps = job.lane ? jumpsTo(job.lane->one) + 1 : jumpsTo(*to);
        job.to = to;
        job.pay = payWithGoodwill(commander_, mission,
                                  mission.pay + mission.payPerJump * jumps * percentFor(*to) / 100,
                                  content_);
        if (mission.rush)
            job.due = commander_.ticksPlayed + std::int64_t{mission.rush->raw} * jumps;
        return job;
    }

private:
    [[nodiscard]] int percentFor(galaxy::SystemId goal) const {
        return 100 + content_.career.figures.jobs.dangerPercent *
                         static_cast<int>(content_.chart[goal].danger);
    }

    [[nodiscard]] Odds oddsOf(const Mission& mission) const {
        const Visit* visit = visitTo(commander_, commander_.system);
        if (mission.when.percent == 100 || visit == nullptr) return {mission.when.percent, 100};
        const int refill = content_.career.figures.jobs.refillDays;
        return {mission.when.percent * std::clamp(commander_.jumps - visit->day, 1, refill),
                100 * refill};
    }

    [[nodiscard]] int jumpsTo(galaxy::SystemId system) const {
        const bool inReach = system.galaxy == commander_.system.galaxy;
        return inReach ? jumpsTo_[system.index].value_or(furthestJob + 1) : furthestJob + 1;
    }

    [[nodiscard]] bool isDue(Ref<Mission> ref, const Mission& mission) const {
        const OfferConditions& when = mission.when;
        const auto done = [this](Ref<Mission> other) { return hasDone(commander_, other); };
        const auto begun = [&](Ref<Mission> other) {
            return done(other) || std::ranges::count(commander_.jobs, other, &Job::mission) > 0;
        };
        if (((when.once || mission.story) && begun(ref)) || std::ranges::any_of(when.unless, begun))
            return false;
        // The story finds a skipper anywhere, and is offered again at once if it is given up.
        const bool taken = std::ranges::count(commander_.takenHere, ref) > 0;
        if (!mission.story && (taken || !isOpenTo(commander_, commander_.system, content_)))
            return false;
        const auto enough = [](int least, int had) { return least == 0 || had >= least; };
        return commander_.kills >= when.leastKills && commander_.jumps >= when.leastJumps &&
               commander_.offences <= when.mostOffences &&
               std::ranges::equal(when.goodwill, commander_.goodwill, enough) &&
               !when.fitted.without(abilities_).any() && std::ranges::all_of(when.after, done) &&
               suits(when.at, content_.chart[commander_.system]);
    }

    /// The story makes do with the nearest place, so that no chart can stop it.
    [[nodiscard]] std::optional<galaxy::SystemId> findPlace(const Mission& mission,
                                                            Random& random) const {
        std::vector places = placesFor(mission, mission.to.value_or(PlaceFilter{}));
        for (int jumps = 1; mission.story && places.empty() && jumps <= furthestJob; ++jumps)
            places = placesFor(mission, {.jumps = jumps});
        return places.empty() ? std::nullopt : std::optional{random.pick(places)->id};
    }

    /// Whether it is open, and pays well for something that is cheap here.
    [[nodiscard]] bool isMarketFor(const galaxy::System& system) const {
        const galaxy::Chart& chart = content_.chart;
        const auto& here = chart.usual(chart[commander_.system].economy);
        return isOpenTo(commander_, system.id, content_) &&
               std::ranges::any_of(chart.staples, [&](Ref<Goods> goods) {
                   return here.prices[goods] < chart.meanPrices[goods] &&
                          chart.usual(system.economy).prices[goods] * 100 >=
                              here.prices[goods] * 120;
               });
    }

    /// Gives the job the nearest dark lane that is nobody's yet. The story can put one out itself.
    [[nodiscard]] std::optional<galaxy::SystemId> findLane(Job& job, const Mission& mission,
                                                           Random random) const {
        int least = mission.to.value_or(PlaceFilter{}).mostJumps.value_or(furthestJob);
        for (galaxy::Lane lane : commander_.darkLanes) {
            if (jumpsTo(lane.other) < jumpsTo(lane.one)) std::swap(lane.one, lane.other);
            if (jumpsTo(lane.one) >= least || jobToRelight(commander_, lane)) continue;
            least = jumpsTo(lane.one);
            job.lane = lane;
        }
        if (!job.lane && mission.story) job.lane = laneToLose(commander_, 0, random, content_);
        return job.lane ? std::optional{job.lane->other} : std::nullopt;
    }

    [[nodiscard]] std::vector<const galaxy::System*> placesFor(const Mission& mission,
                                                               const PlaceFilter& filter) const {
        std::vector<const galaxy::System*> places;
        for (const galaxy::System& system : content_.chart.systemsOf(commander_.system.galaxy)) {
            const std::optional<int> jumps = jumpsTo_[system.id.index];
            const bool canTrade = mission.sale == 0 || isMarketFor(system);
            if (jumps && inRange(filter, *jumps) && suits(filter, system) && canTrade)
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
    std::ranges::stable_partition(board,
                                  [&](const Job& job) { return missionOf(job, content).story; });
    return board;
}

std::optional<Job> offerOf(Ref<Mission> mission, const Commander& commander,
                           const Content& content) {
    return Dealer{commander, content}.offer(mission);
}

} // namespace twinwake::game
