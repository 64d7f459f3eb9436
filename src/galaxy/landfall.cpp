#include "landfall.hpp"

#include <cstdlib>

namespace twinwake::galaxy {
namespace {

constexpr int calmNeighboursWanted = 3;
constexpr int payingNeighboursWanted = 2;
constexpr int worthwhileStock = 10;

/// What a system offers a newcomer, the most important first. Enough is as good as more.
struct Welcome {
    int reach{};
    int safety{};
    int payingNeighbours{};
    int calmNeighbours{};

    auto operator<=>(const Welcome&) const = default;
};

Welcome soundWelcomeOn(const Chart& chart) {
    return {chart.systemsPerGalaxy / 2, 0, payingNeighboursWanted, calmNeighboursWanted};
}

/// For each system, how many it is joined to, itself included.
std::array<int, mostSystems> reachOfEach(const Chart& chart, int galaxy) {
    std::array<int, mostSystems> reach{};
    for (int index = 0; index < chart.systemsPerGalaxy; ++index) {
        if (reach[index] > 0) continue;
        const JumpCounts counts = jumpCountsFrom(chart, {galaxy, index});
        const auto cutOff = std::ranges::count(counts, std::optional<int>{});
        for (int other = 0; other < chart.systemsPerGalaxy; ++other)
            if (counts[other]) reach[other] = mostSystems - static_cast<int>(cutOff);
    }
    return reach;
}

/// Whether something honest that `here` has plenty of fetches half as much again `there`.
bool paysWell(const Chart& chart, const UsualMarket& here, const UsualMarket& there) {
    return std::ranges::any_of(chart.staples, [&](Ref<Goods> goods) {
        return here.stock[goods] >= worthwhileStock &&
               there.prices[goods] * 2 >= here.prices[goods] * 3;
    });
}

Welcome welcomeAt(const Chart& chart, const System& system, int reach) {
    int calm = 0;
    int paying = 0;
    for (const Jump& jump : jumpsFrom(chart, system.id)) {
        const System& neighbour = chart[jump.to];
        if (neighbour.danger > Danger::Moderate) continue;
        ++calm;
        if (paysWell(chart, chart.usual(system.economy), chart.usual(neighbour.economy))) ++paying;
    }
    return {std::min(reach, soundWelcomeOn(chart).reach), -static_cast<int>(system.danger),
            std::min(paying, payingNeighboursWanted), std::min(calm, calmNeighboursWanted)};
}

} // namespace

Landfall landfallIn(const Chart& chart, int galaxy) {
    const auto reach = reachOfEach(chart, galaxy);
    std::vector<std::pair<Welcome, int>> merits;
    for (const System& system : chart.systemsOf(galaxy)) {
        const int offCentre = chart.step.x * std::abs(system.position.x - chart.size.x / 2) +
                              chart.step.y * std::abs(system.position.y - chart.size.y / 2);
        merits.emplace_back(welcomeAt(chart, system, reach[system.id.index]), -offCentre);
    }
    const auto best = std::ranges::max_element(merits);
    return {{galaxy, static_cast<int>(best - merits.begin())},
            best->first == soundWelcomeOn(chart)};
}

SystemId leapFrom(const Chart& chart, int galaxy) {
    const int next = galaxy % chart.galaxyCount + 1;
    return chart.crossing ? nearestTo(chart, next, *chart.crossing)
                          : landfallIn(chart, next).system;
}

} // namespace twinwake::galaxy
