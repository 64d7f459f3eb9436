#include "json/json_reader.hpp"
#include "saves/formats.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/storage/saves.hpp"

namespace twinwake::storage {
namespace {

using game::Commander;
using game::Goods;

constexpr std::string_view saveFormat = "elite-commander";
constexpr int saveVersion = 1;

// Far past what play can reach, and far short of what would overflow.
constexpr std::int64_t mostMoney = 1'000'000'000'000'000;
constexpr int mostCounted = 1'000'000'000;
constexpr int mostHeld = 255;

game::Credits moneyIn(const JsonValue& field) {
    return {field.within<std::int64_t>(0, mostMoney)};
}

std::string nameIn(const JsonValue& field) {
    std::string name = field.text();
    if (trimmed(name).empty()) throw field.error("is blank");
    if (name.size() > longestCommanderName)
        throw field.error(fmt::format("longer than the limit of {} bytes", longestCommanderName));
    return name;
}

galaxy::SystemId systemIn(const JsonValue& place) {
    return {place["galaxy"].within(1, galaxy::galaxyCount),
            place["index"].within(0, galaxy::systemsPerGalaxy - 1)};
}

void loadShip(const JsonValue& in, Commander& commander) {
    flight::Loadout& ship = commander.ship;
    for (const flight::View mount : every<flight::View>) {
        const JsonValue laser = in["lasers"][nameOf(mount)];
        ship.lasers[mount] =
            laser.value.is_null() ? std::nullopt : std::optional{laser.choice<flight::Laser>()};
    }
    ship.missiles = in["missiles"].within(0, flight::maxMissiles);
    ship.energyUnit = in["energy_unit"].choice<flight::EnergyUnit>();
    ship.ecm = in["ecm"].flag();
    ship.scoops = in["fuel_scoops"].flag();
    ship.energyBomb = in["energy_bomb"].flag();
    commander.largeCargoBay = in["large_cargo_bay"].flag();
    commander.escapePod = in["escape_pod"].flag();
    commander.dockingComputer = in["docking_computer"].flag();
    commander.galacticHyperdrive = in["galactic_hyperdrive"].flag();
}

void loadGoods(const JsonValue& in, Commander& commander) {
    commander.market.fluctuation = static_cast<std::uint8_t>(in["fluctuation"].within(0, 255));
    for (const Goods goods : every<Goods>) {
        const JsonValue lot = in["goods"][nameOf(goods)];
        commander.cargo[goods] = lot["held"].within(0, mostHeld);
        commander.paid[goods] = commander.cargo[goods] > 0 ? moneyIn(lot["paid"]) : game::Credits{};
        commander.market.stock[goods] = lot["stock"].within(0, galaxy::mostStock);
    }
    if (holdUsed(commander) > holdSize(commander))
        throw in["goods"].error(fmt::format("{} t will not fit in a hold of {} t",
                                            holdUsed(commander), holdSize(commander)));
}

using Ordered = nlohmann::ordered_json;

Ordered jsonOf(galaxy::SystemId id) {
    return {{"galaxy", id.galaxy}, {"index", id.index}};
}

Ordered shipOf(const Commander& commander) {
    const flight::Loadout& ship = commander.ship;
    Ordered lasers;
    for (const flight::View mount : every<flight::View>)
        lasers[nameOf(mount)] = ship.lasers[mount] ? Ordered(nameOf(*ship.lasers[mount])) : nullptr;
    return {{"lasers", lasers},
            {"missiles", ship.missiles},
            {"energy_unit", nameOf(ship.energyUnit)},
            {"ecm", ship.ecm},
            {"fuel_scoops", ship.scoops},
            {"energy_bomb", ship.energyBomb},
            {"large_cargo_bay", commander.largeCargoBay},
            {"escape_pod", commander.escapePod},
            {"docking_computer", commander.dockingComputer},
            {"galactic_hyperdrive", commander.galacticHyperdrive}};
}

Ordered goodsOf(const Commander& commander) {
    Ordered lots;
    for (const Goods goods : every<Goods>)
        lots[nameOf(goods)] = {{"held", commander.cargo[goods]},
                               {"paid", commander.paid[goods].raw},
                               {"stock", commander.market.stock[goods]}};
    return lots;
}

} // namespace

Commander fromJson(std::string_view text, const std::filesystem::path& origin) {
    const nlohmann::json document = parseJson(text, origin);
    const JsonValue in{document, origin};
    if (!sameName(in["format"].text(), saveFormat)) throw in.error("not a saved commander");
    in["version"].version(saveVersion);

    Commander commander;
    commander.name = nameIn(in["name"]);
    commander.system = systemIn(in["system"]);
    commander.cash = moneyIn(in["credits"]);
    commander.fuel = {in["fuel"].within(0, galaxy::fullTank.raw)};
    commander.offences = in["legal_status"].within(0, game::worstOffences);
    commander.kills = in["kills"].within(0, mostCounted);
    commander.jumps = in["jumps"].within(0, mostCounted);
    commander.mission = in["mission"].choice<game::Mission>();
    if (const auto trail = in.find("trail"); trail && !trail->value.is_null())
        commander.trail = systemIn(*trail);
    if (!in["destination"].value.is_null()) commander.destination = systemIn(in["destination"]);
    commander.routeKind = in["route"].choice<galaxy::RouteKind>();
    loadShip(in["ship"], commander);
    loadGoods(in, commander);
    return commander;
}

std::string toJson(const Commander& commander, const std::filesystem::path& origin) {
    const Ordered document{
        {"format", saveFormat},
        {"version", saveVersion},
        {"name", commander.name},
        {"system", jsonOf(commander.system)},
        {"credits", commander.cash.raw},
        {"fuel", commander.fuel.raw},
        {"legal_status", commander.offences},
        {"kills", commander.kills},
        {"jumps", commander.jumps},
        {"mission", nameOf(commander.mission)},
        {"trail", commander.trail ? jsonOf(*commander.trail) : nullptr},
        {"destination", commander.destination ? jsonOf(*commander.destination) : nullptr},
        {"route", nameOf(commander.routeKind)},
        {"ship", shipOf(commander)},
        {"fluctuation", commander.market.fluctuation},
        {"goods", goodsOf(commander)}};
    try {
        std::string text = document.dump(2) + '\n';
        (void)fromJson(text, origin); // A save that would not load must not replace one that does.
        return text;
    } catch (const nlohmann::json::type_error&) {
        throw FileError{origin, "name", "not valid UTF-8"};
    }
}

} // namespace twinwake::storage
