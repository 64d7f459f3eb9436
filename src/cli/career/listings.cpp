#include "career/listings.hpp"

#include "twinwake/game/station.hpp"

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
        return Json::object({{"id", mission.id},
                             {"title", mission.title},
                             {"to", job.to ? Json(content.chart[*job.to].name) : Json{}},
                             {"pay", job.pay.raw},
                             {"tonnes", mission.tonnes},
                             {"task", taskOf(job, content)},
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
        return Json::object({{"id", row.id},
                             {"title", row.title},
                             {"price", galaxy::credits(row.price.value_or(0)).raw},
                             {"cost", costToChange(career.commander, hull, content).raw},
                             {"hold", row.hold},
                             {"refusal", refusalOf(career, game::BuyHull{hull}, content)}});
    });
}

Json outfitListing(const game::Career& career, const game::Content& content) {
    return jsonListOf(outfitsOnSale(content), [&](Ref<game::Outfit> outfit) {
        const game::Outfit& row = content.career.outfits[outfit];
        return Json::object({{"id", row.id},
                             {"title", row.title},
                             {"price", row.price.raw},
                             {"tech_level", row.techLevel},
                             {"aboard", countAboard(career.commander, outfit, content)},
                             {"refusal", refusalOf(career, game::Equip{outfit}, content)}});
    });
}

} // namespace twinwake::cli
