#include "twinwake/storage/duel_options.hpp"

#include "json/json_reader.hpp"
#include "twinwake/game/match.hpp"

namespace twinwake::storage {
namespace {

constexpr int duelFormat = 1;
constexpr std::size_t largestDuelFile = 64 * kilobyte;

void readSeat(const JsonValue& in, DuelOptions& options) {
    const std::size_t seat = options.crew.size();
    const JsonValue pilot = in["computer"];
    options.crew.add(pilot.value.is_null() ? std::nullopt
                                           : std::optional{pilot.choice<flight::PilotKind>()});
    flight::Loadout& kit = options.loadouts[seat];
    kit.ship = in["ship"].choice<flight::ShipType>();
    if (std::ranges::count(game::duelShips, kit.ship) == 0)
        throw in["ship"].error("is not a ship that duels offer");
    kit.lasers = frontAndRear(in["laser"].choice<flight::Laser>());
    kit.energyUnit = in["energy_unit"].choice<flight::EnergyUnit>();
    kit.missiles = in["missiles"].within(0, flight::maxMissiles);
    kit.ecm = in["ecm"].flag();
    options.hitsToWin[seat] = in["hits_to_win"].within(0, game::mostHitsToWin);
}

nlohmann::ordered_json seatOf(const DuelOptions& options, std::size_t seat) {
    const std::optional<flight::PilotKind> pilot = options.crew[seat];
    const flight::Loadout& kit = options.loadouts[seat];
    return {{"computer", pilot ? nlohmann::ordered_json(nameOf(*pilot)) : nullptr},
            {"ship", nameOf(kit.ship)},
            {"laser", nameOf(kit.lasers[flight::View::Front].value_or(flight::Laser::Pulse))},
            {"energy_unit", nameOf(kit.energyUnit)},
            {"missiles", kit.missiles},
            {"ecm", kit.ecm},
            {"hits_to_win", options.hitsToWin[seat]}};
}

} // namespace

DuelOptions loadDuelOptions(const DataFolder& data) {
    const std::filesystem::path file = data.duel();
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return {};
    const nlohmann::json document = parseJson(readFile(file, largestDuelFile), file);
    const JsonValue in{document, file};
    in["format"].version(duelFormat);

    DuelOptions options{.ruleSet = in["rules"].choice<RuleSet>(),
                        .bestOf = in["best_of"].within(1, game::matchLengths.back()),
                        .arena = in["arena"].choice<game::Arena>(),
                        .teams = in["teams"].choice<Teams>(),
                        .friendlyFire = in["friendly_fire"].flag(),
                        .showComputers = in["show_computers"].flag()};
    if (options.bestOf % 2 == 0) throw in["best_of"].error("must be odd");
    const std::vector<JsonValue> seats = in["seats"].elements();
    if (seats.size() < 2 || seats.size() > flight::maxSeats)
        throw in["seats"].error(fmt::format("must list 2 to {}", flight::maxSeats));
    for (const JsonValue& seat : seats)
        readSeat(seat, options);
    return options;
}

void saveDuelOptions(const DuelOptions& options, const DataFolder& data) {
    if (loadDuelOptions(data) == options) return;
    nlohmann::ordered_json whole{{"format", duelFormat},
                                 {"rules", nameOf(options.ruleSet)},
                                 {"best_of", options.bestOf},
                                 {"arena", nameOf(options.arena)},
                                 {"teams", nameOf(options.teams)},
                                 {"friendly_fire", options.friendlyFire},
                                 {"show_computers", options.showComputers}};
    for (std::size_t seat = 0; seat < options.crew.size(); ++seat)
        whole["seats"].push_back(seatOf(options, seat));
    writeFile(data.duel(), whole.dump(2) + '\n');
}

} // namespace twinwake::storage
