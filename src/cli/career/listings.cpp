#include "career/listings.hpp"

#include "twinwake/game/station.hpp"
#include "twinwake/game/story.hpp"

namespace twinwake::cli {
namespace {

Json jsonListOf(const auto& items, auto rowFor) {
    std::vector<Json> rows;
    rows.reserve(std::size(items));
    for (const auto& item : items)
        rows.push_back(rowFor(item));
    return rows;
}

Json jobRows(const auto& jobs, const game::Commander& commander, const game::Content& content) {
    return jsonListOf(jobs, [&](const game::Job& job) {
        const game::Mission& mission = content.career.missions[job.mission];
        const auto goal = goalOf(job, commander, content);
        const auto way = goal ? routeTo(commander, *goal, content) : std::nullopt;
        return Json::object({{"id", mission.id},
                             {"title", mission.title},
                             {"to", job.to ? Json(content.chart[*job.to].name) : Json{}},
                             {"pay", job.pay.raw},
                             {"tonnes", mission.tonnes},
                             {"kind", nameOf(kindOf(mission))},
                             {"story", mission.story},
                             {"risk", nameOf(riskOf(job, commander, content))},
                             {"route", jsonListOf(way.value_or(galaxy::Route{}),
                                                  [&](const galaxy::Jump& jump) {
                                                      return Json(content.chart[jump.to].name);
                                                  })},
                             {"task", taskOf(job, commander, content)},
                             {"brief", wordsFor(mission.brief, job, commander, content)}});
    });
}

Json refusalOf(const game::Career& career, const game::CareerCommand& command,
               const game::Content& content) {
    const game::WhyNot refusal = whyNot(career, command, content);
    return refusal ? Json(sentenceFor(*refusal, content)) : Json{};
}

} // namespace

Json cargoListing(const game::Career& career, const game::Content& content) {
    return jsonListOf(content.chart.goods,
                      [&](Ref<game::Goods> goods) { return Json(career.commander.cargo[goods]); });
}

Json marketListing(const game::Career& career, const game::Content& content) {
    const game::Commander& commander = career.commander;
    return jsonListOf(content.chart.goods, [&](Ref<game::Goods> goods) {
        const game::Goods& row = content.galaxy.goods[goods];
        return Json::object({{"id", row.id},
                             {"title", row.title},
                             {"price", priceHere(commander, goods, content).raw},
                             {"stock", commander.market.stock[goods]},
                             {"held", commander.cargo[goods]},
                             {"unit", row.unit},
                             {"illegal", row.illegal()}});
    });
}

Json boardListing(const game::Career& career, const game::Content& content) {
    return jobRows(jobBoard(career.commander, content), career.commander, content);
}

Json logListing(const game::Career& career, const game::Content& content) {
    return jobRows(career.commander.jobs, career.commander, content);
}

Json hullListing(const game::Career& career, const game::Content& content) {
    return jsonListOf(hullsOnSale(content), [&](Ref<flight::Hull> hull) {
        const flight::Hull& row = content.flight.hulls[hull];
        return Json::object(
            {{"id", row.id},
             {"title", row.title},
             {"price", galaxy::credits(row.price.value_or(0)).raw},
             {"cost", costToChange(career.commander, career.commander.boat, hull, content).raw},
             {"hold", row.hold},
             {"space", row.space},
             {"power", row.power},
             {"refusal", refusalOf(career, game::BuyHull{hull}, content)}});
    });
}

Json outfitListing(const game::Career& career, const game::Content& content) {
    return jsonListOf(outfitsOnSale(content), [&](Ref<game::Outfit> outfit) {
        const game::Outfit& row = content.career.outfits[outfit];
        return Json::object({{"id", row.id},
                             {"title", row.title},
                             {"price", askingPrice(career.commander, row.price, content).raw},
                             {"space", row.space},
                             {"power", row.power},
                             {"tech_level", row.techLevel},
                             {"aboard", countAboard(career.commander.boat, outfit, content)},
                             {"refusal", refusalOf(career, game::Equip{outfit}, content)}});
    });
}

Json fleetListing(const game::Career& career, const game::Content& content) {
    return jsonListOf(career.commander.laidUp, [&](const game::Boat& boat) {
        return Json::object({{"hull", content.flight.hulls[boat.hull].id},
                             {"fetches", resaleOf(boat, content).raw}});
    });
}

Json newsListing(const game::Career& career, const game::Content& content) {
    const game::Commander& commander = career.commander;
    std::vector<Json> rows;
    for (const game::LocalNews& news : newsNear(commander, content))
        rows.push_back(Json::object({{"id", content.career.tidings[news.tiding].id},
                                     {"at", content.chart[news.at].name},
                                     {"days", news.lastDay - commander.jumps},
                                     {"report", reportOf(news, content)}}));
    for (const galaxy::Lane& lane : commander.darkLanes)
        rows.push_back(Json::object({{"id", "dark_lane"},
                                     {"at", content.chart[lane.one].name},
                                     {"to", content.chart[lane.other].name}}));
    return rows;
}

Json goodwillListing(const game::Career& career, const game::Content& content) {
    const Rows<game::Patron>& patrons = content.career.patrons;
    return jsonListOf(patrons.rows, [&](const game::Patron& patron) {
        const int goodwill = career.commander.goodwill[patrons.refTo(patron)];
        return Json::object(
            {{"id", patron.id}, {"goodwill", goodwill}, {"admits", patron.admits(goodwill)}});
    });
}

Json journalListing(const game::Career& career, const game::Content& content) {
    return nextInStory(career.commander, content);
}

} // namespace twinwake::cli
