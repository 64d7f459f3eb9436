#include "duel/duel_choices.hpp"

#include "common/row_choice.hpp"

namespace twinwake::ui {

DuelChoices::DuelChoices(const storage::DuelOptions& options, game::SharedContent rows)
    : DuelOptions{options}, content{std::move(rows)} {}

void DuelChoices::reload(Resources& resources) {
    const storage::Library& library = resources.library();
    ruleSets = library.catalogue().ruleSets(library.recipe());
    if (std::ranges::count(ruleSets, ruleSet, &packs::RuleSetName::id) == 0)
        ruleSet = library.edition().ruleSet;
    adopt(resources.contentUnder(ruleSet));
    loadedFor_ = {ruleSet, resources.reloads()};
}

bool DuelChoices::keepUpWith(Resources& resources) {
    if (loadedFor_ == std::pair{ruleSet, resources.reloads()}) return false;
    reload(resources);
    return true;
}

void DuelChoices::adopt(game::SharedContent next) {
    const game::DuelRules& usual = next->arena.duel;
    arena = sameRow(arena, content->arena.arenas, next->arena.arenas).value_or(usual.arena);
    mode = sameRow(mode, content->arena.modes, next->arena.modes).value_or(usual.mode);
    if (!next->arena.modes[mode].versus) mode = usual.mode;

    const flight::Loadout& usualKit = next->flight.loadout;
    for (flight::Loadout& kit : loadouts) {
        kit.hull =
            sameRow(kit.hull, content->flight.hulls, next->flight.hulls).value_or(usualKit.hull);
        if (!next->flight.hulls[kit.hull].inDuels) kit.hull = usualKit.hull;
        // The classic rules issue a jammer, as their only answer to a missile.
        if (usualKit.jammer != content->flight.loadout.jammer) kit.jammer = usualKit.jammer;
        for (const flight::View mount : every<flight::View>) {
            auto& weapon = kit.weapons[mount];
            if (!weapon) continue;
            weapon = sameRow(*weapon, content->flight.weapons, next->flight.weapons);
            if (!weapon || !next->flight.weapons[*weapon].inDuels) weapon = usualKit.weapons[mount];
        }
    }
    content = std::move(next);
}

std::string DuelChoices::nameOfTeam(const Frame& frame, int team) const {
    std::string list;
    for (const flight::SeatIndex seat : allSeats(crew.size()))
        if (teamOf(seat) == team) list += (list.empty() ? "" : " and ") + nameAt(frame, crew, seat);
    return list;
}

std::string DuelChoices::teamTag(flight::SeatIndex seat) const {
    if (teams == Teams::None) return {};
    return teamOf(seat) == 0 ? "Team A · " : "Team B · ";
}

game::DuelSetup DuelChoices::setup(std::uint64_t seed) const {
    game::DuelSetup chosen{
        .seed = seed, .arena = arena, .mode = mode, .friendlyFire = friendlyFire};
    for (const flight::SeatIndex seat : allSeats(crew.size()))
        chosen.entrants.add({.number = seat,
                             .team = teamOf(seat),
                             .loadout = loadouts[seat],
                             .hitsToWin = hitsToWin[seat],
                             .handicap = handicaps[seat]});
    return chosen;
}

} // namespace twinwake::ui
