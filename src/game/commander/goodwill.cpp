#include "twinwake/game/goodwill.hpp"

namespace twinwake::game {

std::optional<Ref<Patron>> patronOf(galaxy::SystemId system, const Content& content) {
    for (const Patron& patron : content.career.patrons)
        if (std::ranges::count(patron.governments, content.chart[system].government) > 0)
            return content.career.patrons.refTo(patron);
    return std::nullopt;
}

const std::string& titleOf(Ref<Patron> patron, const Content& content) {
    return content.flight.factions[content.career.patrons[patron].faction].title;
}

std::string_view regardFor(int goodwill) {
    if (goodwill <= -40) return "Hated";
    if (goodwill <= -10) return "Disliked";
    if (goodwill < 10) return "Unknown";
    if (goodwill < 30) return "Known";
    return goodwill < 60 ? "Trusted" : "One of us";
}

bool isOpenTo(const Commander& commander, galaxy::SystemId system, const Content& content) {
    const auto patron = patronOf(system, content);
    return !patron || content.career.patrons[*patron].admits(commander.goodwill[*patron]);
}

Credits askingPrice(const Commander& commander, Credits listed, const Content& content) {
    const auto patron = patronOf(commander.system, content);
    const int goodwill = patron ? commander.goodwill[*patron] : 0;
    return listed -
           listed * content.career.figures.port.goodwillPercent * goodwill / 100 / mostGoodwill;
}

Credits payWithGoodwill(const Commander& commander, const Mission& mission, Credits pay,
                        const Content& content) {
    const auto& earned = mission.reward.goodwill.values;
    const std::ptrdiff_t most = std::ranges::max_element(earned) - earned.begin();
    if (earned[most] <= 0 || mission.story) return pay;
    const int goodwill = std::max(commander.goodwill.values[most], 0);
    const Credits bonus =
        pay * content.career.figures.jobs.goodwillPercent * goodwill / 100 / mostGoodwill;
    return pay + galaxy::credits(bonus / galaxy::credits(1));
}

void addGoodwill(Commander& commander, const Goodwill& change) {
    for (std::size_t patron = 0; patron < Patron::mostRows; ++patron) {
        int& goodwill = commander.goodwill.values[patron];
        goodwill = std::clamp(goodwill + change.values[patron], -mostGoodwill, mostGoodwill);
    }
}

void forgive(Commander& commander) {
    constexpr int lastingGrudge = -25;
    for (int& goodwill : commander.goodwill.values)
        if (goodwill < lastingGrudge) goodwill = std::min(goodwill + 2, lastingGrudge);
}

void resent(Commander& commander, Ref<flight::Faction> faction, const Content& content) {
    for (const Patron& patron : content.career.patrons) {
        int& goodwill = commander.goodwill[content.career.patrons.refTo(patron)];
        if (patron.faction == faction && goodwill > patron.leastForKills)
            goodwill = std::clamp(goodwill + patron.forAKill, patron.leastForKills, mostGoodwill);
    }
}

} // namespace twinwake::game
