#include "setup.hpp"

#include "twinwake/base/nearest_name.hpp"
#include "twinwake/files/toml.hpp"

namespace twinwake::sim {
namespace {

/// Only rows that duels offer.
template <class Row>
Ref<Row> rowNamed(const Rows<Row>& rows, const std::string& id, const std::string& what) {
    std::vector<std::string_view> offered;
    for (const Row& row : rows) {
        bool inDuels = true;
        if constexpr (requires { row.inDuels; }) inDuels = row.inDuels;
        if (inDuels) offered.emplace_back(row.id);
        if (!sameName(row.id, id)) continue;
        if (inDuels) return rows.refTo(row);
        throw std::invalid_argument{
            std::string{what}.append(" \"").append(id).append("\" is not flown in duels")};
    }
    throw std::invalid_argument{what + " " + notOneOf(id, offered)};
}

void fit(game::Entrant& entrant, const Entrant& given, const flight::Rules& rules) {
    if (given.team < 0 || given.team > static_cast<int>(flight::maxSeats))
        throw std::invalid_argument{"a team must be from 1 to 4, or 0"};
    if (given.handicap < -game::mostHandicap || given.handicap > game::mostHandicap)
        throw std::invalid_argument{"a handicap must be from -8 to 8"};
    entrant.handicap = given.handicap;
    if (given.team > 0) entrant.team = given.team - 1;
    if (!given.hull.empty()) entrant.loadout.hull = rowNamed(rules.hulls, given.hull, "hull");
    if (!given.weapon.empty())
        entrant.loadout.weapons =
            flight::frontAndRear(rowNamed(rules.weapons, given.weapon, "weapon"));
}

game::SharedContent underRules(const packs::Catalogue& catalogue, game::Recipe recipe,
                               const Setup& setup) {
    std::vector<std::string_view> ids;
    const std::vector<packs::RuleSetName> sets = catalogue.ruleSets(recipe);
    std::ranges::transform(sets, std::back_inserter(ids), &packs::RuleSetName::id);
    const auto id =
        std::ranges::find_if(ids, [&](auto each) { return sameName(each, setup.rules); });
    if (id != ids.end())
        recipe.ruleSet = *id;
    else if (const std::filesystem::path file{setup.rules}; file.has_extension() || exists(file))
        recipe = catalogue.withRules(recipe, readFile(file, TomlValue::sizeLimit), setup.rules);
    else
        throw std::invalid_argument{"rules " + notOneOf(setup.rules, ids)};
    if (!setup.rulesText.empty()) recipe = catalogue.withRules(recipe, setup.rulesText, "rules");
    return catalogue.content(recipe);
}

constexpr std::string_view planetPrefix = "planet_";

template <class Enum>
Enum memberNamed(const std::string& typed, const std::string& what) {
    if (const auto member = named<Enum>(typed)) return *member;
    throw std::invalid_argument{what + " " + notOneOf(typed, allNames<Enum>)};
}

std::vector<std::string> modesOf(const game::Content& content) {
    std::vector<std::string> modes{"defence", "invasion", "career"};
    for (const game::PlayMode& mode : content.arena.modes)
        if (mode.versus) modes.push_back(mode.id);
    for (const game::SurfaceMode mode : every<game::SurfaceMode>)
        modes.push_back(std::string{planetPrefix}.append(nameOf(mode)));
    return modes;
}

game::DuelSetup duelOf(const Setup& setup, const game::Content& content) {
    if (setup.entrants.size() < 2 || setup.entrants.size() > flight::maxSeats)
        throw std::invalid_argument{"a duel needs two to four entrants"};
    game::DuelSetup duel = defaultDuel(content, setup.seed);
    duel.entrants = entrantsOf(setup, content);
    if (!setup.arena.empty()) duel.arena = rowNamed(content.arena.arenas, setup.arena, "arena");
    if (!setup.mode.empty()) {
        const auto mode = content.arena.modes.find(setup.mode);
        const std::vector<std::string> known = modesOf(content);
        if (!mode)
            throw std::invalid_argument{
                "mode " +
                notOneOf(setup.mode, std::vector<std::string_view>{known.begin(), known.end()})};
        duel.mode = *mode;
    }
    const auto opposed = [&](const game::Entrant& one) {
        return one.team != duel.entrants[0].team;
    };
    if (std::ranges::none_of(duel.entrants, opposed))
        throw std::invalid_argument{"a duel needs two teams"};
    return duel;
}

game::Setup uncheckedSetupOf(const Setup& setup, const game::Content& content) {
    if (sameName(setup.mode, "career")) return game::CareerSetup{newCommander(content), setup.seed};
    if (sameName(setup.mode, "invasion"))
        return game::InvasionSetup{setup.seed, entrantsOf(setup, content)};
    if (sameName(setup.mode, "defence"))
        return game::InvasionSetup{setup.seed, entrantsOf(setup, content),
                                   memberNamed<game::Weather>(setup.weather, "weather")};
    for (const game::SurfaceMode mode : every<game::SurfaceMode>)
        if (sameName(setup.mode, std::string{planetPrefix}.append(nameOf(mode))))
            return game::computerSurfaceGame(
                {.seed = setup.seed,
                 .mode = mode,
                 .seats = static_cast<std::uint8_t>(entrantsOf(setup, content).size())});
    return duelOf(setup, content);
}

} // namespace

Packs packsOf(const Setup& setup) {
    packs::Sources sources;
    for (const std::string& pack : setup.packs) {
        if (std::error_code unreachable; std::filesystem::is_directory(pack, unreachable))
            sources.added.emplace_back(pack);
        else
            sources.builtIn.push_back(pack);
    }
    try {
        // What is built in cannot change, so all games share one reading of it.
        static const auto builtIn = std::make_shared<const packs::Catalogue>();
        if (sources.added.empty())
            return {builtIn, underRules(*builtIn, {.packs = sources.builtIn}, setup)};
        const auto catalogue = std::make_shared<const packs::Catalogue>(sources);
        return {catalogue, underRules(*catalogue, catalogue->recipe(), setup)};
    } catch (const std::runtime_error& refusal) {
        throw std::invalid_argument{refusal.what()};
    }
}

game::Entrants entrantsOf(const Setup& setup, const game::Content& content) {
    if (setup.entrants.empty() || setup.entrants.size() > flight::maxSeats)
        throw std::invalid_argument{"a game needs one to four entrants"};
    game::Entrants entrants = defaultDuel(content, 0, setup.entrants.size()).entrants;
    for (game::Entrant& entrant : entrants)
        fit(entrant, setup.entrants[entrant.number], content.flight);
    return entrants;
}

game::Setup setupOf(const Setup& setup, const game::Content& content) {
    game::Setup chosen = uncheckedSetupOf(setup, content);
    if (const auto fault = faultInSetup(chosen, content)) throw std::invalid_argument{*fault};
    return chosen;
}

game::Runner runnerFor(const Setup& setup, game::SharedContent content, const game::Setup& chosen) {
    game::Runner runner{std::move(content), chosen};
    // The skipper of a career is left to the commands and to `travel`.
    const bool career = std::holds_alternative<game::CareerSetup>(chosen);
    const surface::World* ground = game::groundOf(runner.game());
    const std::size_t seats = career              ? 1
                              : ground != nullptr ? ground->craft.size()
                                                  : setup.entrants.size();
    if (seats > setup.entrants.size()) throw std::invalid_argument{"that mode needs more entrants"};
    std::vector<std::string> names;
    for (flight::SeatIndex seat = 0; seat < seats; ++seat) {
        const Entrant& entrant = setup.entrants[seat];
        names.push_back(entrant.pilot || career ? "program" : entrant.computer);
        if (!entrant.pilot && !career)
            runner.seat(seat, memberNamed<flight::PilotKind>(entrant.computer, "computer pilot"));
    }
    if (setup.record) runner.record(std::move(names));
    return runner;
}

} // namespace twinwake::sim
