#include "duel/duel_rows.hpp"

#include "common/row_choice.hpp"
#include "play/crew.hpp"
#include "twinwake/game/match.hpp"

namespace twinwake::ui {
namespace {

template <class Row>
std::vector<Ref<Row>> rowsThat(const Rows<Row>& rows, auto wanted) {
    std::vector<Ref<Row>> found;
    for (const Row& row : rows)
        if (wanted(row)) found.push_back(rows.refTo(row));
    return found;
}

} // namespace

MenuRow rulesRow(Frame& frame, const std::vector<packs::RuleSetName>& ruleSets, std::string& chosen,
                 const game::DuelRules& duel) {
    Choice choice{.label = "Rules",
                  .take = [&ruleSets, &chosen](std::size_t place) { chosen = ruleSets[place].id; },
                  .help = fmt::format(
                      "Ships start {}, and {}.", duel.backToBack ? "back to back" : "well apart",
                      duel.boundary.radius > Length{} ? "the arena's edge closes in on a long fight"
                                                      : "the arena has no edge")};
    for (const packs::RuleSetName& set : ruleSets) {
        if (set.id == chosen) choice.chosen = choice.titles.size();
        choice.titles.emplace_back(set.title);
    }
    return choiceRow(frame, std::move(choice));
}

MenuRow bestOfRow(int& bestOf) {
    return option("Rounds", bestOf == 1 ? "One" : fmt::format("Best of {}", bestOf), bestOf,
                  game::matchLengths, "How long a match is.");
}

MenuRow modeRow(Frame& frame, const game::ArenaRules& rules, Ref<game::PlayMode>& mode) {
    MenuRow row = choiceRow(frame, modeLabel, rules.modes,
                            rowsThat(rules.modes, std::mem_fn(&game::PlayMode::versus)), mode);
    row.help = "What a round is played for. Any mode takes two to four, alone or in teams.";
    return row;
}

MenuRow arenaRow(Frame& frame, const game::ArenaRules& rules, Ref<game::Arena>& arena) {
    return choiceRow(frame, "Arena", rules.arenas,
                     rowsThat(rules.arenas, [](const game::Arena&) { return true; }), arena);
}

MenuRow teamsRow(game::Teams& teams, std::size_t seats) {
    return option("Teams", teamsLabel(teams, seats), teams, game::teamsAmong(seats),
                  "Team-mates win together.");
}

} // namespace twinwake::ui
