#include "content/content_options.hpp"
#include "galaxy/commands.hpp"
#include "output/listing.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/galaxy/trade.hpp"

#include <fmt/format.h>

namespace twinwake::cli {
namespace {

using namespace galaxy;

/// The arguments of all five commands. Each declares the ones that it takes.
struct ChartArguments {
    ContentOptions content;
    GalaxyOption galaxy;
    std::string system;
    std::string destination;
    std::optional<int> economy;
    std::optional<int> fluctuation;
    bool safest{};
    bool descriptions{};
    Format format{};
};

/// The arguments, and the chart that they are about.
struct ChartQuery : ChartArguments {
    const Rules& rules;
    const Chart& chart;
    const storage::Edition& edition;

    [[nodiscard]] SystemId find(const std::string& text) const {
        return systemCalled(chart, text, galaxy.on(chart).value_or(1), edition);
    }
    [[nodiscard]] Cell money(Credits amount) const { return {amount.raw, chart.textOf(amount)}; }
};

/// A program gets the row's place in the chart's list, and a person its title.
template <class Row>
Cell numbered(const Rows<Row>& rows, const std::vector<Ref<Row>>& listed, Ref<Row> row) {
    return {static_cast<int>(std::ranges::find(listed, row) - listed.begin()), rows[row].title};
}

Cell inTenths(const Chart& chart, Leagues distance) {
    return {distance.raw, chart.textOf(distance)};
}

Listing systemsListing(const ChartQuery& query) {
    std::vector<std::string> columns{"galaxy",     "index",        "name",       "x",
                                     "y",          "economy",      "government", "tech_level",
                                     "population", "productivity", "radius",     "inhabitants"};
    if (query.descriptions) columns.emplace_back("description");
    Listing listing{columns};
    const std::optional<int> only = query.galaxy.on(query.chart);
    const int last = only.value_or(query.chart.galaxyCount);
    for (int number = only.value_or(1); number <= last; ++number) {
        for (const System& s : query.chart.systemsOf(number)) {
            const Cell people{s.population,
                              fmt::format("{}.{} bn", s.population / 10, s.population % 10)};
            std::vector<Cell> row{
                number,
                s.id.index,
                s.name,
                s.position.x,
                s.position.y,
                numbered(query.rules.economies, query.chart.economies, s.economy),
                numbered(query.rules.governments, query.chart.governments, s.government),
                s.techLevel,
                people,
                s.productivity,
                s.radiusKm,
                inhabitantsOf(query.rules, query.chart, s.id)};
            if (query.descriptions) row.emplace_back(descriptionOf(query.rules, query.chart, s.id));
            listing.add(std::move(row));
        }
    }
    return listing;
}

Ref<Economy> economyAskedFor(const ChartQuery& query) {
    if (query.system.empty() != query.economy.has_value())
        throw shell::Contradiction{"market takes either a system or --economy"};
    if (!query.economy) return query.chart[query.find(query.system)].economy;
    const auto& economies = query.chart.economies;
    if (*query.economy < std::ssize(economies)) return economies[*query.economy];
    throw shell::Contradiction{fmt::format("--economy: \"{}\" is not a whole number from 0 to {}",
                                           *query.economy, economies.size() - 1)};
}

Listing marketListing(const ChartQuery& query) {
    const Rules& rules = query.rules;
    const Chart& chart = query.chart;
    const Ref<Economy> economy = economyAskedFor(query);
    const Market market = marketOnArrival(rules, chart, economy,
                                          static_cast<std::uint8_t>(query.fluctuation.value_or(0)));
    Listing listing{{"economy", "fluctuation", "commodity", "price", "quantity"}};
    for (const Ref<Goods> goods : chart.goods)
        listing.add({numbered(rules.economies, chart.economies, economy),
                     market.fluctuation,
                     numbered(rules.goods, chart.goods, goods),
                     query.money(priceOf(rules, goods, economy, market.fluctuation)),
                     {market.stock[goods], amountOf(rules.goods[goods], market.stock[goods])}});
    return listing;
}

Listing jumpsListing(const Chart& chart, const std::vector<Jump>& jumps) {
    Listing listing{{"index", "name", "distance"}};
    for (const Jump& jump : jumps)
        listing.add({jump.to.index, chart[jump.to].name, inTenths(chart, jump.distance)});
    return listing;
}

Listing nearListing(const ChartQuery& query) {
    return jumpsListing(query.chart, jumpsFrom(query.chart, query.find(query.system)));
}

Listing routeListing(const ChartQuery& query) {
    const SystemId from = query.find(query.system);
    const SystemId to = query.find(query.destination);
    const RouteKind kind = query.safest ? RouteKind::Safest : RouteKind::FewestJumps;
    if (const auto way = route(query.chart, from, to, kind)) return jumpsListing(query.chart, *way);
    throw std::runtime_error{fmt::format("no route leads from {} to {} in jumps of {} or less",
                                         query.chart[from].name, query.chart[to].name,
                                         query.chart.textOf(query.chart.tank))};
}

Listing tradeListing(const ChartQuery& query) {
    const System& here = query.chart[query.find(query.system)];
    const UsualMarket& usual = query.chart.usual(here.economy);
    Listing listing{
        {"goods", "index", "name", "distance", "buy", "sell", "profit", "legal", "danger"}};
    for (const Deal& deal : dealsFrom(query.chart, here.id, usual.prices, usual.stock)) {
        const System& there = query.chart[deal.jump.to];
        const Goods& goods = query.rules.goods[deal.goods];
        listing.add({goods.title, there.id.index, there.name,
                     inTenths(query.chart, deal.jump.distance), query.money(deal.buyAt),
                     query.money(deal.sellAt), query.money(deal.margin()), !goods.illegal(),
                     nameOf(there.danger)});
    }
    return listing;
}

} // namespace

void GalaxyOption::addTo(const shell::Command& command, const std::string& help) {
    command.text("--galaxy", "N", given_, help);
}

std::optional<int> GalaxyOption::on(const Chart& chart) const {
    if (!given_) return std::nullopt;
    if (const auto number = wholeNumber(*given_); number && chart.has({*number, 0})) return number;
    throw shell::Contradiction{fmt::format("--galaxy: \"{}\" is not a whole number from 1 to {}",
                                           *given_, chart.galaxyCount)};
}

SystemId systemCalled(const Chart& chart, const std::string& text, int galaxyNumber,
                      const storage::Edition& edition) {
    if (const auto id = findSystem(chart, galaxyNumber, text)) return *id;
    std::string hint =
        fmt::format("give a name, or an index from 0 to {}", chart.systemsPerGalaxy - 1);
    for (int other = chart.galaxyCount; other >= 1; --other)
        if (systemNamed(chart, other, text)) hint = fmt::format("try --galaxy {}", other);
    throw std::runtime_error{fmt::format("{} {} has no system \"{}\": {}", edition.word("reach"),
                                         galaxyNumber, text, hint)};
}

void addGalaxyCommands(const shell::Command& root, const Session& session) {
    const auto query = std::make_shared<ChartArguments>();
    const std::string_view reach = session.edition().word("reach");
    const auto add = [&](const char* name, const std::string& help,
                         Listing (*list)(const ChartQuery&)) {
        const shell::Command command = root.command(name, help);
        query->galaxy.addTo(command, fmt::format("Which {}, from 1", reach));
        addChartOption(command, query->content);
        addFormatOption(command, query->format);
        command.onRun([query, list, &session] {
            const game::SharedContent content = contentFor(session, query->content);
            list({*query, content->galaxy, content->chart, session.edition()})
                .print(session.out, query->format);
        });
        return command;
    };
    const std::string system = "A system's name or index";

    add("galaxy", fmt::format("List the systems of one {}, or of them all", reach), systemsListing)
        .flag("--descriptions", query->descriptions, "Add what the almanac says");

    const auto market = add("market", "Show prices and stocks on arrival", marketListing);
    market.optionalArgument("SYSTEM", query->system, system);
    market.number("--economy", query->economy, 0, 255,
                  "An economy's number, from 0, in place of a system");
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
