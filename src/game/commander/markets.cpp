#include "twinwake/game/markets.hpp"

#include "twinwake/base/text.hpp"

namespace twinwake::game {
namespace {

constexpr int furthestNews = 5; ///< In jumps.

/// The staples that an economy makes, or wants.
std::vector<Ref<Goods>> staplesOf(galaxy::SystemId system, bool made, const Content& content) {
    const galaxy::Economy& economy = content.galaxy.economies[content.chart[system].economy];
    std::vector<Ref<Goods>> staples = content.chart.staples;
    std::erase_if(staples, [&](Ref<Goods> goods) {
        return (made ? economy.makes : economy.wants)[goods] == 0;
    });
    return staples;
}

/// Null unless the day's news at a system is about the goods.
const Tiding* tidingFor(const Commander& commander, galaxy::SystemId system, int day,
                        Ref<Goods> goods, const Content& content) {
    const std::optional<LocalNews> news = newsAt(commander, system, day, content);
    if (!news) return nullptr;
    const galaxy::Economy& economy = content.galaxy.economies[content.chart[system].economy];
    const bool affected = news->goods ? news->goods == goods : economy.wants[goods] > 0;
    return affected ? &content.career.tidings[news->tiding] : nullptr;
}

Credits withNews(Credits price, const Tiding* tiding) {
    return tiding == nullptr ? price : std::max(price * tiding->pricePercent / 100, Credits{1});
}

Credits freshPrice(const Commander& commander, galaxy::SystemId system, int day,
                   std::uint8_t fluctuation, Ref<Goods> goods, const Content& content) {
    return withNews(priceOf(content.galaxy, goods, content.chart[system].economy, fluctuation),
                    tidingFor(commander, system, day, goods, content));
}

int glutOn(int day, const Visit* visit, Ref<Goods> goods, const Content& content) {
    if (visit == nullptr) return 0;
    const auto glut = std::ranges::find(visit->gluts, goods, &Glut::goods);
    if (glut == visit->gluts.end()) return 0;
    constexpr int longestMemory = 200;
    const int kept = 100 - content.career.figures.market.recoveryPercent;
    std::int64_t hundredths = std::int64_t{glut->units} * 100;
    for (int days = std::min(day - visit->day, longestMemory); days > 0; --days)
        hundredths = hundredths * kept / 100;
    return static_cast<int>(hundredths / 100);
}

} // namespace

std::optional<LocalNews> newsAt(const Commander& commander, galaxy::SystemId system, int day,
                                const Content& content) {
    const MarketRules& rules = content.career.figures.market;
    // Each system's spells start on a day of their own, or all the news would break at once.
    const int shifted = day + system.index;
    const int spell = shifted / rules.newsDays;
    const int lastDay = day + rules.newsDays - 1 - shifted % rules.newsDays;
    // The first days are kept plain, for a newcomer and for the opening market.
    if (lastDay < rules.newsDays) return std::nullopt;
    Random random = luckFor(commander, system, spell);
    if (!random.chance(rules.news)) return std::nullopt;
    const Tiding* tiding = random.pickWeighted(content.career.tidings);
    if (tiding == nullptr) return std::nullopt;

    LocalNews news{content.career.tidings.refTo(*tiding), system, std::nullopt, lastDay};
    if (tiding->affects == Affects::AllWanted) return news;
    const auto staples = staplesOf(system, tiding->affects == Affects::OneMade, content);
    if (staples.empty()) return std::nullopt;
    news.goods = random.pick(staples);
    return news;
}

std::vector<LocalNews> newsNear(const Commander& commander, const Content& content) {
    const galaxy::JumpCounts away =
        jumpCountsFrom(content.chart, commander.system, commander.darkLanes);
    std::vector<LocalNews> news;
    for (const galaxy::System& system : content.chart.systemsOf(commander.system.galaxy)) {
        const int jumps = away[system.id.index].value_or(furthestNews + 1);
        if (jumps > furthestNews) continue;
        const auto item = newsAt(commander, system.id, commander.jumps, content);
        if (item && commander.jumps + jumps <= item->lastDay) news.push_back(*item);
    }
    std::ranges::stable_sort(news, {}, [&](const LocalNews& one) { return away[one.at.index]; });
    return news;
}

std::string reportOf(const LocalNews& item, const Content& content) {
    const auto words = std::to_array<galaxy::Word>(
        {{"name", content.chart[item.at].name},
         {"goods",
          item.goods ? lowerCase(content.galaxy.goods[*item.goods].title) : "everything"}});
    return expanded(content.galaxy.prose, content.career.tidings[item.tiding].report,
                    Hasher{}.add(item.at, item.lastDay).value(), words);
}

Credits Quote::next(const Content& content, int more) const {
    const MarketRules& rules = content.career.figures.market;
    const std::int64_t slipped = std::int64_t{std::max(sold + more, 0)} * rules.slipPerMille;
    return fresh * std::max<std::int64_t>(1'000 - slipped, rules.floorPercent * 10LL) / 1'000;
}

Credits Quote::toSell(int amount, const Content& content) const {
    Credits sum;
    for (int unit = 0; unit < amount; ++unit)
        sum += next(content, unit);
    return sum;
}

Credits Quote::toBuy(int amount, const Content& content) const {
    return Quote{fresh, sold - amount}.toSell(amount, content);
}

Quote quoteHere(const Commander& commander, Ref<Goods> goods, const Content& content) {
    return {freshPrice(commander, commander.system, commander.jumps, commander.market.fluctuation,
                       goods, content),
            commander.sold[goods]};
}

Quote quoteExpected(const Commander& commander, galaxy::SystemId system, Ref<Goods> goods,
                    const Content& content, int days) {
    const int day = commander.jumps + days;
    const Credits usual = content.chart.usual(content.chart[system].economy).prices[goods];
    // News that has yet to break is not known.
    const Tiding* tiding = tidingFor(commander, system, commander.jumps, goods, content);
    const bool lasts = tiding == tidingFor(commander, system, day, goods, content);
    return {withNews(usual, lasts ? tiding : nullptr),
            glutOn(day, visitTo(commander, system), goods, content)};
}

Credits priceSeen(const Commander& commander, const Visit& visit, Ref<Goods> goods,
                  const Content& content) {
    return Quote{freshPrice(commander, visit.system, visit.day, visit.fluctuation, goods, content),
                 glutOn(visit.day, &visit, goods, content)}
        .next(content);
}

const Visit* visitTo(const Commander& commander, galaxy::SystemId system) {
    const auto visit = std::ranges::find(commander.visits, system, &Visit::system);
    return visit == commander.visits.end() ? nullptr : &*visit;
}

void leaveMarket(Commander& commander, const Content& content) {
    std::vector<Visit>& visits = commander.visits;
    std::erase_if(visits, [&](const Visit& old) { return old.system == commander.system; });
    if (visits.size() >= mostVisits) visits.erase(visits.begin());
    visits.push_back({commander.system, commander.jumps, commander.market.fluctuation});
    for (const Ref<Goods> goods : content.chart.goods)
        if (commander.sold[goods] > 0)
            visits.back().gluts.push_back({goods, commander.sold[goods]});
}

void enterMarket(Commander& commander, std::uint8_t fluctuation, const Content& content) {
    const galaxy::SystemId here = commander.system;
    commander.market =
        marketOnArrival(content.galaxy, content.chart, content.chart[here].economy, fluctuation);
    commander.sold = {};
    for (const Ref<Goods> goods : content.chart.goods) {
        commander.sold[goods] = glutOn(commander.jumps, visitTo(commander, here), goods, content);
        int& stock = commander.market.stock[goods];
        if (const Tiding* tiding = tidingFor(commander, here, commander.jumps, goods, content))
            stock = std::min(stock * tiding->stockPercent / 100, galaxy::mostStock);
    }
}

} // namespace twinwake::game
