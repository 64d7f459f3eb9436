#include "station/next_step.hpp"

#include "station/tab_state.hpp"
#include "twinwake/game/missions.hpp"

namespace twinwake::ui {

std::optional<game::Goods> bestToSell(const game::Commander& commander) {
    const auto profit = [&](game::Goods goods) { return profitOn(commander, goods); };
    const game::Goods best = std::ranges::max(every<game::Goods>, {}, profit);
    return profit(best).raw > 0 ? std::optional{best} : std::nullopt;
}

NextStep nextStepFor(const game::Commander& commander) {
    if (const auto goods = bestToSell(commander))
        return {Tab::Inventory, fmt::format("Sell your {} here, at a profit of {}.", nameOf(*goods),
                                            textOf(profitOn(commander, *goods)))};
    if (const game::LightYears fuel = mostFuelToBuy(commander); fuel.raw > 0)
        return {Tab::Equipment,
                fmt::format("Buy fuel for the next jump: {}.", textOf(game::priceOf(fuel)))};

    if (const std::optional<galaxy::Jump> jump = nextJump(commander))
        return {Tab::Launch, fmt::format("Launch for {}{}", systemName(jump->to),
                                         commander.cargo == galaxy::Cargo{}
                                             ? ", or first buy something to sell there."
                                             : ".")};
    if (leadFor(commander)) return {Tab::Missions, "There is news of the Constrictor here."};
    if (holdUsed(commander) * 2 > holdSize(commander))
        return {Tab::LocalChart, "Choose where to sell your cargo, on the chart."};
    if (!tradeRuns(commander).empty())
        return {Tab::Adviser, "Buy goods that are cheap here and dear next door. The adviser "
                              "knows which."};
    return {Tab::LocalChart, "Choose where to go next on the chart."};
}

} // namespace twinwake::ui
