#include "twinwake/game/lanes.hpp"

namespace twinwake::game {
namespace {

bool hasWayRound(const Commander& commander, const galaxy::Lane& lane, const galaxy::Chart& chart) {
    const auto from = [&](galaxy::SystemId end) {
        return openJumpsFrom(chart, end, commander.darkLanes);
    };
    const std::vector<galaxy::Jump> first = from(lane.one);
    return std::ranges::find_first_of(first, from(lane.other), {}, &galaxy::Jump::to,
                                      &galaxy::Jump::to) != first.end();
}

bool lanesAreSteady(const Commander& commander, const Content& content) {
    return std::ranges::any_of(commander.done, [&](Ref<Mission> mission) {
        return content.career.missions[mission].reward.steadies;
    });
}

} // namespace

bool isDark(const Commander& commander, const galaxy::Lane& lane) {
    return std::ranges::count(commander.darkLanes, lane) > 0;
}

std::optional<int> jobToRelight(const Commander& commander, const galaxy::Lane& lane) {
    for (const Job& job : commander.jobs)
        if (job.lane == lane && job.left > 0 && !job.failed)
            return static_cast<int>(&job - commander.jobs.begin());
    return std::nullopt;
}

std::optional<galaxy::Route> routeTo(const Commander& commander, galaxy::SystemId to,
                                     const Content& content) {
    if (jobToRelight(commander, {commander.system, to}))
        return galaxy::Route{{to, distance(content.chart, commander.system, to)}};
    return route(content.chart, commander.system, to, commander.routeKind, commander.darkLanes);
}

std::optional<galaxy::Jump> nextJump(const Commander& commander, const Content& content) {
    if (!commander.destination) return std::nullopt;
    const auto planned = routeTo(commander, *commander.destination, content);
    if (!planned || planned->empty()) return std::nullopt;
    return planned->front();
}

std::optional<galaxy::Lane> laneToLose(const Commander& commander, int jumps, Random random,
                                       const Content& content) {
    const galaxy::Chart& chart = content.chart;
    const galaxy::JumpCounts away = jumpCountsFrom(chart, commander.system, commander.darkLanes);
    for (; jumps <= furthestJob; ++jumps) {
        std::vector<galaxy::Lane> lanes;
        for (const galaxy::System& system : chart.systemsOf(commander.system.galaxy)) {
            if (away[system.id.index] != jumps) continue;
            for (const galaxy::Jump& jump : openJumpsFrom(chart, system.id, commander.darkLanes))
                if (hasWayRound(commander, {system.id, jump.to}, chart))
                    lanes.push_back({system.id, jump.to});
        }
        if (!lanes.empty()) return random.pick(lanes);
    }
    return std::nullopt;
}

void darken(Commander& commander, const galaxy::Lane& lane, const Content& content) {
    std::vector<galaxy::Lane>& dark = commander.darkLanes;
    if (isDark(commander, lane)) return;
    const auto unclaimed = std::ranges::find_if(
        dark, [&](const galaxy::Lane& old) { return !jobToRelight(commander, old); });
    if (std::ssize(dark) >= content.career.figures.lanes.mostDark && unclaimed != dark.end())
        dark.erase(unclaimed);
    dark.push_back(lane);
}

std::optional<galaxy::Lane> ageLanes(Commander& commander, const Content& content) {
    const LaneRules& rules = content.career.figures.lanes;
    if (!rules.darkenEvery || commander.jumps < rules.darkenFrom ||
        commander.jumps % *rules.darkenEvery != 0 || lanesAreSteady(commander, content))
        return std::nullopt;
    const auto lane = laneToLose(commander, 2, luckFor(commander, commander.jumps, 'L'), content);
    if (lane) darken(commander, *lane, content);
    return lane;
}

} // namespace twinwake::game
