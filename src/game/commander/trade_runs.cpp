#include "twinwake/game/trade_runs.hpp"

#include "twinwake/game/missions.hpp"
#include "twinwake/game/station.hpp"

namespace twinwake::game {
namespace {

/// One kind of goods, while a cargo is being made up.
struct Bargain {
    Ref<Goods> goods;
    Quote here, there;
    int taken{};

    [[nodiscard]] Credits cost(const Content& content) const {
        return here.next(content, -taken - 1);
    }
    [[nodiscard]] Credits margin(const Content& content) const {
        return there.next(content, taken) - cost(content);
    }
};

std::vector<Bargain> bargainsFor(const Commander& trader, galaxy::SystemId to,
                                 const Content& content) {
    std::vector<Bargain> bargains;
    if (!isOpenTo(trader, trader.system, content) || !isOpenTo(trader, to, content)) return {};
    for (const Ref<Goods> goods : content.chart.goods) {
        if (content.galaxy.goods[goods].illegal() || trader.market.stock[goods] == 0) continue;
        Quote there = quoteExpected(trader, to, goods, content);
        there.sold += trader.cargo[goods];
        bargains.push_back({goods, quoteHere(trader, goods, content), there});
    }
    return bargains;
}

/// A unit at a time, since each one sold lowers the price of the next. The rich are limited by
/// their hold and want the most on each tonne. The poor want the most on each credit.
TradeRun loadUp(TradeRun run, Commander trader, std::vector<Bargain> bargains, bool poor,
                const Content& content) {
    const Credits budget =
        trader.cash - priceOf(std::max(Leagues{}, run.jump.distance - trader.fuel), content);
    const auto appeal = [&](const Bargain& bargain) -> std::int64_t {
        const Credits cost = std::max(bargain.cost(content), Credits{1});
        // Under a twentieth, the day's prices are as likely to wipe a margin out as not.
        if (bargain.margin(content) * 20 < cost || run.cost + cost > budget ||
            bargain.taken == trader.market.stock[bargain.goods] ||
            roomFor(trader, bargain.goods, content) == 0)
            return 0;
        return poor ? bargain.margin(content) * 1'000 / cost : bargain.margin(content).raw;
    };
    while (!bargains.empty()) {
        Bargain& best = *std::ranges::max_element(bargains, {}, appeal);
        if (appeal(best) <= 0) break;
        run.cost += best.cost(content);
        run.profit += best.margin(content);
        stow(trader, best.goods, 1);
        ++best.taken;
    }
    for (const Bargain& bargain : bargains)
        if (bargain.taken > 0) run.lots.push_back({bargain.goods, bargain.taken});
    return run;
}

/// A job, and how far its goal is from everywhere.
struct Prospect {
    Job job;
    galaxy::JumpCounts away;

    /// Nothing unless the jump brings it nearer.
    [[nodiscard]] std::optional<Credits> shareFor(galaxy::SystemId from,
                                                  galaxy::SystemId to) const {
        const auto before = away[from.index];
        const auto after = away[to.index];
        if (!before || !after || *after >= *before) return std::nullopt;
        return job.pay / *before;
    }
};

std::vector<Prospect> prospectsOf(std::span<const Job> jobs, const Commander& commander,
                                  const Content& content) {
    std::vector<Prospect> prospects;
    for (const Job& job : jobs)
        if (const auto goal = goalOf(job, commander, content);
            goal && goal->galaxy == commander.system.galaxy && !job.lane)
            prospects.push_back({job, jumpCountsFrom(content.chart, *goal, commander.darkLanes)});
    std::ranges::stable_sort(prospects, std::greater{},
                             [](const auto& one) { return one.job.pay; });
    return prospects;
}

} // namespace

std::vector<TradeRun> tradeRuns(const Commander& commander, const Content& content,
                                const RunWishes& wishes) {
    std::vector<Job> board = jobBoard(commander, content);
    std::erase_if(board,
                  [&](const Job& job) { return !wishes.takes(job, missionOf(job, content)); });
    const std::vector<Prospect> offered = prospectsOf(board, commander, content);
    Jobs held = commander.jobs;
    for (Job& job : held)
        job.pay = payDue(job, commander, content);
    const std::vector<Prospect> inHand = prospectsOf(held, commander, content);

    std::vector<TradeRun> runs;
    for (const galaxy::Jump& jump :
         openJumpsFrom(content.chart, commander.system, commander.darkLanes)) {
        TradeRun run{jump};
        Commander trader = commander;
        for (const Prospect& prospect : inHand)
            run.pay += prospect.shareFor(commander.system, jump.to).value_or(Credits{});
        for (const Prospect& prospect : offered) {
            const auto share = prospect.shareFor(commander.system, jump.to);
            if (!share || whyNotCarry(trader, missionOf(prospect.job, content), content)) continue;
            trader.jobs.add(prospect.job);
            run.jobs.push_back(prospect.job);
            run.pay += *share;
        }
        if (wishes.cargo) {
            const std::vector<Bargain> bargains = bargainsFor(trader, jump.to, content);
            run = std::ranges::max(loadUp(run, trader, bargains, false, content),
                                   loadUp(run, trader, bargains, true, content), {},
                                   &TradeRun::profit);
        }
        if (run.takings() > Credits{}) runs.push_back(std::move(run));
    }
    std::ranges::stable_sort(runs, std::greater{}, &TradeRun::takings);
    return runs;
}

std::optional<Ref<Goods>> bestToSell(const Commander& commander, const Content& content) {
    const auto profit = [&](Ref<Goods> goods) { return profitOn(commander, goods, content); };
    const Ref<Goods> best = std::ranges::max(content.chart.goods, {}, profit);
    return profit(best).raw > 0 ? std::optional{best} : std::nullopt;
}

std::vector<TradeRun> advisedRuns(const Commander& commander, const Content& content) {
    constexpr int jumpsToFindOnesFeet = 4;
    const auto takes = [&](const Job& job, const Mission& mission) {
        const bool delicate = mission.rush || mission.passengers > 0;
        return RunWishes{}.takes(job, mission) &&
               riskOf(job, commander, content) < galaxy::Danger::High &&
               (!delicate || commander.jumps >= jumpsToFindOnesFeet);
    };
    return tradeRuns(commander, content, {takes});
}

} // namespace twinwake::game
