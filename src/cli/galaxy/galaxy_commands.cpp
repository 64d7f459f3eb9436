#include "galaxy/commands.hpp"
#include "output/listing.hpp"
#include "twinwake/galaxy/trade.hpp"

#include <fmt/core.h>

namespace twinwake::cli {
namespace {

using namespace galaxy;

/// The arguments of all five commands. Each declares the ones that it takes.
struct ChartQuery {
    std::optional<int> galaxy;
    std::string system;
    std::string destination;
    std::optional<int> economy;
    std::optional<int> fluctuation;
    bool safest{};
    bool descriptions{};
    Format format{};

    [[nodiscard]] SystemId find(const std::string& text) const {
        return systemCalled(text, galaxy.value_or(1));
    }
};

template <class Enum>
Cell numbered(Enum member) {
    return {static_cast<int>(member), nameOf(member)};
}

template <class Amount>
Cell inTenths(Amount amount) {
    return {amount.raw, textOf(amount)};
}

Listing systemsListing(const ChartQuery& query) {
    std::vector<std::string> columns{"galaxy",     "index",        "name",       "x",
                                     "y",          "economy",      "government", "tech_level",
                                     "population", "productivity", "radius",     "inhabitants"};
    if (query.descriptions) columns.emplace_back("description");
    Listing listing{columns};
    const int last = query.galaxy.value_or(galaxyCount);
    for (int number = query.galaxy.value_or(1); number <= last; ++number) {
        for (const System& s : systemsOf(number)) {
            const Cell people{s.population,
                              fmt::format("{}.{} bn", s.population / 10, s.population % 10)};
            std::vector<Cell> row{number,
                                  s.id.index,
                                  s.name,
                                  s.position.x,
                                  s.position.y,
                                  numbered(s.economy),
                                  numbered(s.government),
                                  s.techLevel,
                                  people,
                                  s.productivity,
                                  s.radiusKm,
                                  inhabitantsOf(s)};
            if (query.descriptions) row.emplace_back(descriptionOf(s));
            listing.add(std::move(row));
        }
    }
    return listing;
}

Listing marketListing(const ChartQuery& query) {
    if (query.system.empty() != query.economy.has_value())
        throw shell::Contradiction{"market takes either a system or --economy"};
    const Economy economy = query.economy ? static_cast<Economy>(*query.economy)
                                          : systemAt(query.find(query.system)).economy;
    const Market market =
        marketOnArrival(economy, static_cast<std::uint8_t>(query.fluctuation.value_or(0)));
    Listing listing{{"economy", "fluctuation", "commodity", "price", "quantity"}};
    for (const Goods goods : every<Goods>)
        listing.add({numbered(economy),
                     market.fluctuation,
                     numbered(goods),
                     inTenths(priceOf(goods, economy, market.fluctuation)),
                     {market.stock[goods], amountOf(goods, market.stock[goods])}});
    return listing;
}

Listing jumpsListing(const std::vector<Jump>& jumps) {
    Listing listing{{"index", "name", "distance"}};
    for (const Jump& jump : jumps)
        listing.add({jump.to.index, systemAt(jump.to).name, inTenths(jump.distance)});
    return listing;
}

Listing nearListing(const ChartQuery& query) {
    return jumpsListing(jumpsFrom(query.find(query.system)));
}

Listing routeListing(const ChartQuery& query) {
    const SystemId from = query.find(query.system);
    const SystemId to = query.find(query.destination);
    if (const auto way = route(from, to, query.safest ? RouteKind::Safest : RouteKind::FewestJumps))
        return jumpsListing(*way);
    throw std::runtime_error{fmt::format("no route leads from {} to {} in jumps of {} or less",
                                         systemAt(from).name, systemAt(to).name, textOf(fullTank))};
}

Listing tradeListing(const ChartQuery& query) {
    const System& here = systemAt(query.find(query.system));
    Listing listing{
        {"goods", "index", "name", "distance", "buy", "sell", "profit", "legal", "danger"}};
    for (const Deal& deal :
         dealsFrom(here.id, averagePrices(here.economy), averageStock(here.economy))) {
        const System& there = systemAt(deal.jump.to);
        listing.add({nameOf(deal.goods), there.id.index, there.name, inTenths(deal.jump.distance),
                     inTenths(deal.buyAt), inTenths(deal.sellAt), inTenths(deal.margin()),
                     !isIllegal(deal.goods), nameOf(dangerOf(there.government))});
    }
    return listing;
}

} // namespace

SystemId systemCalled(const std::string& text, int galaxyNumber) {
    if (const auto id = findSystem(galaxyNumber, text)) return *id;
    std::string hint = "give a name, or an index from 0 to 255";
    for (int other = galaxyCount; other >= 1; --other)
        if (systemNamed(other, text)) hint = fmt::format("try --galaxy {}", other);
    throw std::runtime_error{
        fmt::format("galaxy {} has no system \"{}\": {}", galaxyNumber, text, hint)};
}

void addGalaxyCommands(const shell::Command& root, const Session& session) {
    const auto query = std::make_shared<ChartQuery>();
    const auto add = [&](const char* name, const char* help, Listing (*list)(const ChartQuery&)) {
        const shell::Command command = root.command(name, help);
        command.number("--galaxy", query->galaxy, 1, galaxyCount, "Which galaxy, 1 to 8");
        addFormatOption(command, query->format);
        command.onRun([query, list, &session] { list(*query).print(session.out, query->format); });
        return command;
    };
    const std::string system = "A system's name or index";

    add("galaxy", "List the systems of one galaxy, or of all eight", systemsListing)
        .flag("--descriptions", query->descriptions, "Add what the travel guide says");

    const auto market = add("market", "Show prices and stocks on arrival", marketListing);
    market.optionalArgument("SYSTEM", query->system, system);
    market.number("--economy", query->economy, 0, 7, "An economy, 0 to 7, in place of a system");
    market.number("--fluctuation", query->fluctuation, 0, 255, "0 (the default) to 255");

    add("near", "List the systems within one jump, nearest first", nearListing)
        .text("SYSTEM", "", query->system, system);

    const auto planner = add("route", "Plan the route with the fewest jumps", routeListing);
    planner.text("FROM", "", query->system, system);
    planner.text("TO", "", query->destination, system);
    planner.flag("--safest", query->safest, "Go round lawless systems, even if it is further");

    add("trade", "List goods and neighbours by the profit on a unit, at average prices",
        tradeListing)
        .text("SYSTEM", "", query->system, system);
}

} // namespace twinwake::cli
