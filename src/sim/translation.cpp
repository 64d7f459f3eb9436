#include "translation.hpp"

#include "twinwake/base/nearest_name.hpp"
#include "twinwake/files/toml.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/packs/catalogue.hpp"

#include <cmath>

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
    if (given.team > 0) entrant.team = given.team - 1;
    if (!given.hull.empty()) entrant.loadout.hull = rowNamed(rules.hulls, given.hull, "hull");
    if (!given.weapon.empty())
        entrant.loadout.weapons =
            flight::frontAndRear(rowNamed(rules.weapons, given.weapon, "weapon"));
}

game::SharedContent underRules(const packs::Catalogue& catalogue, game::Recipe recipe,
                               const Setup& setup) {
    const std::vector<packs::RuleSetName> sets = catalogue.ruleSets(recipe);
    const auto set = std::ranges::find_if(
        sets, [&](const packs::RuleSetName& each) { return sameName(each.id, setup.rules); });
    if (set != sets.end())
        recipe.ruleSet = set->id;
    else
        recipe =
            catalogue.withRules(recipe, readFile(setup.rules, TomlValue::sizeLimit), setup.rules);
    if (!setup.rulesText.empty()) recipe = catalogue.withRules(recipe, setup.rulesText, "rules");
    return catalogue.content(recipe);
}

flight::Deflection deflectionNearest(double travel) {
    const double held = std::isnan(travel) ? 0 : std::clamp(travel, -1.0, 1.0);
    return static_cast<flight::Deflection>(std::lround(held * flight::fullDeflection));
}

template <class Part>
Vector plain(const Triple<Part>& v) {
    return {as<double>(v.x), as<double>(v.y), as<double>(v.z)};
}

} // namespace

game::SharedContent contentOf(const Setup& setup) {
    packs::Sources sources;
    for (const std::string& pack : setup.packs) {
        if (std::error_code unreachable; std::filesystem::is_directory(pack, unreachable))
            sources.added.emplace_back(pack);
        else
            sources.builtIn.push_back(pack);
    }
    try {
        // What is built in cannot change, so all games share one reading of it.
        static const packs::Catalogue builtIn;
        if (sources.added.empty()) return underRules(builtIn, {.packs = sources.builtIn}, setup);
        const packs::Catalogue catalogue{sources};
        return underRules(catalogue, catalogue.recipe(), setup);
    } catch (const std::runtime_error& refusal) {
        throw std::invalid_argument{refusal.what()};
    }
}

game::DuelSetup duelOf(const Setup& setup, const game::Content& content) {
    if (setup.entrants.size() < 2 || setup.entrants.size() > flight::maxSeats)
        throw std::invalid_argument{"a duel needs two to four entrants"};
    game::DuelSetup duel = defaultDuel(content, setup.seed, setup.entrants.size());
    if (!setup.arena.empty()) duel.arena = rowNamed(content.arena.arenas, setup.arena, "arena");
    for (game::Entrant& entrant : duel.entrants)
        fit(entrant, setup.entrants[entrant.number], content.flight);
    const auto opposed = [&](const game::Entrant& one) {
        return one.team != duel.entrants[0].team;
    };
    if (std::ranges::none_of(duel.entrants, opposed))
        throw std::invalid_argument{"a duel needs two teams"};
    return duel;
}

flight::PilotKind computerOf(const Entrant& entrant) {
    if (const auto kind = named<flight::PilotKind>(entrant.computer)) return *kind;
    throw std::invalid_argument{"computer pilot " +
                                notOneOf(entrant.computer, allNames<flight::PilotKind>)};
}

flight::Controls quantised(const Controls& controls) {
    using flight::Button;
    flight::Controls held{.roll = deflectionNearest(controls.roll),
                          .pitch = deflectionNearest(controls.pitch),
                          .throttle = deflectionNearest(controls.throttle),
                          .buttons = {controls.rearView ? Button::RearView : Button::FrontView},
                          .yaw = deflectionNearest(controls.yaw),
                          .simpleSteering = controls.simpleSteering};
    held.buttons.set(Button::Fire, controls.fire);
    held.buttons.set(Button::FireMissile, controls.missile);
    held.buttons.set(Button::Jammer, controls.jammer);
    held.buttons.set(Button::Boost, controls.boost);
    held.buttons.set(Button::Drift, controls.drift);
    held.buttons.set(Button::Burn, controls.burn);
    return held;
}

Ship described(const flight::World& world, const flight::Ship& ship, const flight::Rules& rules) {
    const flight::Ship* target =
        ship.family == flight::Family::Missile ? world.find(ship.target) : nullptr;
    const Orientation& frame = ship.pose.orientation;
    return {.hull = rules.hulls[ship.hull].id,
            .seat = ship.seat ? *ship.seat + 1 : 0,
            .homingOn = target != nullptr && target->seat ? *target->seat + 1 : 0,
            .position = plain(ship.pose.position),
            .side = plain(frame.side),
            .roof = plain(frame.roof),
            .nose = plain(frame.nose),
            .velocity = plain(velocityOf(ship) * (seconds(1) / beats(1))),
            .energy = as<double>(ship.energy)};
}

Seat described(const flight::World& world, const flight::Seat& seat, const flight::Rules& rules) {
    const flight::Ship& ship = world.shipOf(seat);
    return {.ship = described(world, ship, rules),
            .team = seat.team + 1,
            .flying = ship.flying(),
            .frontShield = as<double>(seat.shields[flight::Shield::Front]),
            .aftShield = as<double>(seat.shields[flight::Shield::Aft]),
            .heat = as<double>(share(seat.heat, flight::fullHeat)),
            .speed = as<double>(share(ship.speed, rules.hulls[ship.hull].seat.topSpeed)),
            .missiles = seat.loadout.missiles,
            .locked = seat.launcher == flight::Launcher::Locked,
            .hits = seat.tally.hits,
            .charge = as<double>(world.shipOf(seat).charge)};
}

} // namespace twinwake::sim
