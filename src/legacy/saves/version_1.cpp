#include "saves/version_1.hpp"

#include "json/json_reader.hpp"
#include "twinwake/base/text.hpp"

namespace twinwake::legacy {
namespace {

using storage::JsonValue;
using Ordered = nlohmann::ordered_json;

constexpr std::string_view saveFormat = "elite-commander";
constexpr std::size_t longestName = 10'000;
constexpr int mostCounted = 1'000'000'000;

std::int64_t moneyIn(const JsonValue& field) {
    return field.within<std::int64_t>(0, 1'000'000'000'000'000);
}

std::string nameIn(const JsonValue& field) {
    std::string name = field.text();
    if (trimmed(name).empty()) throw field.error("is blank");
    if (name.size() > longestName)
        throw field.error(fmt::format("longer than the limit of {} bytes", longestName));
    return name;
}

galaxy::SystemId systemIn(const JsonValue& place) {
    return {place["galaxy"].within(1, 8), place["index"].within(0, 255)};
}

void loadShip(const JsonValue& in, OldCommander& commander) {
    for (const flight::View mount : every<flight::View>)
        if (const JsonValue laser = in["lasers"][nameOf(mount)]; !laser.value.is_null())
            commander.lasers[mount] = laser.choice<Laser>();
    commander.missiles = in["missiles"].within(0, mostOldMissiles);
    commander.energyUnit = in["energy_unit"].choice<EnergyUnit>();
    for (const Kit kit : every<Kit>)
        commander.kit[kit] = in[nameOf(kit)].flag();
}

void loadGoods(const JsonValue& in, OldCommander& commander) {
    commander.fluctuation = static_cast<std::uint8_t>(in["fluctuation"].within(0, 255));
    for (std::size_t i = 0; i < oldGoods.size(); ++i) {
        const JsonValue lot = in["goods"][oldGoods[i].key];
        const int held = lot["held"].within(0, mostOldHeld);
        commander.goods[i] = {held, held > 0 ? moneyIn(lot["paid"]) : 0,
                              lot["stock"].within(0, mostOldStock)};
    }
    if (const auto cause = commander.overload()) throw in["goods"].error(*cause);
}

Ordered jsonOf(std::optional<galaxy::SystemId> id) {
    if (!id) return nullptr;
    return {{"galaxy", id->galaxy}, {"index", id->index}};
}

Ordered shipOf(const OldCommander& commander) {
    Ordered ship;
    for (const flight::View mount : every<flight::View>) {
        const std::optional<Laser> laser = commander.lasers[mount];
        ship["lasers"][nameOf(mount)] = laser ? Ordered(nameOf(*laser)) : nullptr;
    }
    ship["missiles"] = commander.missiles;
    ship["energy_unit"] = nameOf(commander.energyUnit);
    for (const Kit kit : every<Kit>)
        ship[nameOf(kit)] = commander.kit[kit];
    return ship;
}

Ordered goodsOf(const OldCommander& commander) {
    Ordered lots;
    for (std::size_t i = 0; i < oldGoods.size(); ++i) {
        const Lot& lot = commander.goods[i];
        lots[oldGoods[i].key] = {{"held", lot.held}, {"paid", lot.paid}, {"stock", lot.stock}};
    }
    return lots;
}

} // namespace

std::optional<OldCommander> fromVersion1(std::string_view text,
                                         const std::filesystem::path& origin) {
    const nlohmann::json document = storage::parseJson(text, origin);
    const JsonValue in{document, origin};
    if (!sameName(in["format"].text(), saveFormat)) return std::nullopt;
    in["version"].version(1);

    OldCommander commander{.name = nameIn(in["name"]),
                           .system = systemIn(in["system"]),
                           .cash = moneyIn(in["credits"]),
                           .fuel = in["fuel"].within(0, mostOldFuel),
                           .offences = in["legal_status"].within(0, 255),
                           .kills = in["kills"].within(0, mostCounted),
                           .jumps = in["jumps"].within(0, mostCounted),
                           .stage = in["mission"].choice<Stage>(),
                           .route = in["route"].choice<galaxy::RouteKind>()};
    if (const auto trail = in.find("trail"); trail && !trail->value.is_null())
        commander.trail = systemIn(*trail);
    if (!in["destination"].value.is_null()) commander.destination = systemIn(in["destination"]);
    loadShip(in["ship"], commander);
    loadGoods(in, commander);
    return commander;
}

std::string toVersion1(const OldCommander& commander, const std::filesystem::path& origin) {
    const Ordered document{{"format", saveFormat},
                           {"version", 1},
                           {"name", commander.name},
                           {"system", jsonOf(commander.system)},
                           {"credits", commander.cash},
                           {"fuel", commander.fuel},
                           {"legal_status", commander.offences},
                           {"kills", commander.kills},
                           {"jumps", commander.jumps},
                           {"mission", nameOf(commander.stage)},
                           {"trail", jsonOf(commander.trail)},
                           {"destination", jsonOf(commander.destination)},
                           {"route", nameOf(commander.route)},
                           {"ship", shipOf(commander)},
                           {"fluctuation", commander.fluctuation},
                           {"goods", goodsOf(commander)}};
    try {
        return document.dump(2) + '\n';
    } catch (const nlohmann::json::type_error&) {
        throw FileError{origin, "name", "not valid UTF-8"};
    }
}

} // namespace twinwake::legacy
