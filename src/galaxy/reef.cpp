#include "reef.hpp"

#include "namer.hpp"
#include "reef_layout.hpp"

namespace twinwake::galaxy {
namespace {

enum class ReefStream : std::uint8_t { Layout, People, Names };

/// That a system lives by its bank's own trade. Any more, and there is little to carry next door.
constexpr Odds followsItsBank{1, 4};
constexpr int lanesOfBusyHarbour = 8;
constexpr int lanesPerTechLevel = 3;

/// Out on a chain it is the worse of two, and where many lanes meet it is the better.
Ref<Government> keeperOf(const Site& site, const Rules& rules, const ChartPlan& plan,
                         Random& random) {
    const std::array drawn{random.pick(plan.governments), random.pick(plan.governments)};
    const auto danger = [&rules](Ref<Government> row) { return rules.governments[row].danger; };
    if (!site.bank) return std::ranges::max(drawn, {}, danger);
    return site.lanes >= lanesOfBusyHarbour ? std::ranges::min(drawn, {}, danger) : drawn[0];
}

System settled(const Site& site, std::optional<Ref<Economy>> banksTrade, const Rules& rules,
               const ChartPlan& plan, Random& random) {
    System system{.seed = random.next(), .position = site.position};
    system.government = keeperOf(site, rules, plan, random);
    const Ref<Economy> trade =
        banksTrade && random.chance(followsItsBank) ? *banksTrade : random.pick(plan.economies);
    system.economy = economyUnder(rules, plan, system.government, trade);

    // Skills and people gather where the lanes do.
    const Economy& economy = rules.economies[system.economy];
    const Government& keeper = rules.governments[system.government];
    system.techLevel = economy.tech + keeper.tech + std::min(site.lanes / lanesPerTechLevel, 3);
    system.population = 1 + random.between(0, economy.people + keeper.people) + site.lanes;
    system.productivity = system.population * (economy.output + keeper.output * site.lanes);
    system.radiusKm = random.between(1'900, 7'000);
    system.ringed = random.chance({1, 2});
    return system;
}

} // namespace

std::vector<System> reefGalaxy(const Rules& rules, const ChartPlan& plan, std::uint64_t seed,
                               int galaxy) {
    const auto streamFor = [own = Random::stream(seed, galaxy).state](ReefStream use) {
        return Random::stream(own, static_cast<std::uint64_t>(use));
    };
    Reef reef = layOutReef(plan, streamFor(ReefStream::Layout));
    std::ranges::stable_sort(reef.sites, {}, [](const Site& site) { return site.position.x; });

    Random random = streamFor(ReefStream::People);
    std::vector<Ref<Economy>> trades(reef.banks);
    std::ranges::generate(trades, [&] { return random.pick(plan.economies); });

    Namer namer{plan, streamFor(ReefStream::Names)};
    std::vector<System> systems;
    for (const Site& site : reef.sites) {
        const auto trade = site.bank ? std::optional{trades[*site.bank]} : std::nullopt;
        systems.push_back(settled(site, trade, rules, plan, random));
        systems.back().name = namer.next();
    }
    return systems;
}

} // namespace twinwake::galaxy
