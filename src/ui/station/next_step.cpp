#include "station/next_step.hpp"

#include "twinwake/game/missions.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/game/story.hpp"

#include <fmt/format.h>

namespace twinwake::ui {
namespace {

/// For a skipper whose cash will not buy the fuel to leave.
std::optional<NextStep> wayToFuel(const game::Commander& commander, const game::Content& content) {
    const game::Credits price = priceOf(fuelLacking(commander, content), content);
    if (price <= commander.cash) return std::nullopt;
    if (!isStranded(commander, content))
        return NextStep{Tab::Hold, fmt::format("Sell some cargo: the fuel to leave costs {}.",
                                               content.chart.textOf(price))};
    return NextStep{
        Tab::Chandler,
        "No money for fuel? Ask for it anyway: the wardens' relief fills the tank free."};
}

/// A chapter to take, or what the one in hand needs before the launch.
std::optional<NextStep> stepInStory(const game::Career& career, const game::Content& content) {
    const game::Commander& commander = career.commander;
    const std::vector<game::Job> board = jobBoard(commander, content);
    if (!board.empty() && missionOf(board.front(), content).story)
        return NextStep{Tab::Jobs, nextInStory(commander, content)};
    for (const game::Job& job : commander.jobs) {
        if (job.lane && job.left > 0 && !hasConsort(career))
            return NextStep{Tab::Hiring,
                            "A dark lane takes two ships. Hire a partner, or have a friend join."};
        if (missionOf(job, content).sale == 0) continue;
        if (job.to == commander.system && commander.cargo != galaxy::Cargo{})
            return NextStep{Tab::Hold, fmt::format("Sell {} t here, to finish the job.", job.left)};
        if (job.to != commander.system && holdUsed(commander, content) < job.left)
            return NextStep{Tab::Adviser,
                            taskOf(job, commander, content) + " The adviser knows which."};
    }
    return std::nullopt;
}

bool canAffordGoods(const game::Commander& commander, const game::Content& content) {
    return std::ranges::any_of(content.chart.goods, [&](Ref<game::Goods> goods) {
        return mostToBuy(commander, goods, content) > 0;
    });
}

} // namespace

NextStep nextStepFor(const game::Career& career, const game::Content& content) {
    const game::Commander& commander = career.commander;
    if (commander.fate == game::Fate::Drowned)
        return {Tab::Journal, "Lost with the ship. This career is over, and its log is kept."};
    const bool open = isOpenTo(commander, commander.system, content);
    if (const auto goods = bestToSell(commander, content);
        goods && open && commander.sold[*goods] >= 0)
        return {Tab::Hold, fmt::format("Sell your {} here, at a profit of {}.",
                                       content.galaxy.goods[*goods].title,
                                       content.chart.textOf(profitOn(commander, *goods, content)))};
    if (const std::optional<NextStep> step = wayToFuel(commander, content)) return *step;
    if (const game::Leagues fuel = mostFuelToBuy(commander, content); fuel.raw > 0)
        return {Tab::Chandler, fmt::format("Buy fuel for the next jump: {}.",
                                           content.chart.textOf(priceOf(fuel, content)))};

    if (const std::optional<NextStep> step = stepInStory(career, content)) return *step;
    const int laden = holdUsed(commander, content);
    const bool empty = commander.cargo == galaxy::Cargo{};
    const bool canBuy = open && canAffordGoods(commander, content);
    if (const std::optional<galaxy::Jump> jump = nextJump(commander, content)) {
        const bool worthLoading =
            laden == 0 &&
            std::ranges::any_of(advisedRuns(commander, content), [&](const game::TradeRun& run) {
                return run.jump.to == jump->to && !run.lots.empty();
            });
        return {Tab::Launch,
                fmt::format("Launch for {}{}", content.chart[jump->to].name,
                            worthLoading ? ", or first ask the adviser what sells there." : ".")};
    }
    for (const game::Job& job : commander.jobs)
        if (const auto goal = goalOf(job, commander, content);
            goal && goal->galaxy == commander.system.galaxy)
            return {*goal == commander.system ? Tab::Launch : Tab::Jobs,
                    taskOf(job, commander, content)};
    if (laden * 2 > holdSize(commander, content))
        return {Tab::LocalChart, "Choose where to sell your cargo, on the chart."};
    if (!advisedRuns(commander, content).empty())
        return {Tab::Adviser,
                "Load up for a neighbour. The adviser knows which goods and jobs pay best."};
    if (!jobBoard(commander, content).empty()) return {Tab::Jobs, "There is work on the board."};
    if (empty && !canBuy)
        return {Tab::LocalChart, "Choose another harbour, and look for work on its board. Wreckers "
                                 "on the way pay a bounty."};
    return {Tab::LocalChart, "Choose where to go next on the chart."};
}

} // namespace twinwake::ui
