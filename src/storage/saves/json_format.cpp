#include "elite/storage/saves.hpp"
#include "formats.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace elite::storage {
namespace {

using game::Commander;
using game::Goods;

constexpr std::string_view saveFormat = "elite-commander";
constexpr int saveVersion = 1;

// Far past what play can reach, and far short of what would overflow.
constexpr std::int64_t mostMoney = 1'000'000'000'000'000;
constexpr int mostCounted = 1'000'000'000;
constexpr int mostHeld = 255;
constexpr int deepestNesting = 16;

/// A value in a save, which knows where it came from. Each reading is checked.
struct Field {
    const nlohmann::json& value;
    const std::filesystem::path& origin;
    std::string path;

    [[nodiscard]] FileError error(std::string_view cause) const {
        return path.empty() ? FileError{origin, cause} : FileError{origin, path, cause};
    }

    [[nodiscard]] Field operator[](std::string_view key) const {
        if (!value.is_object()) throw error("should be an object, in { }");
        const std::string inner = fmt::format("{}{}{}", path, path.empty() ? "" : ".", key);
        for (const auto& member : value.items())
            if (sameName(member.key(), key)) return {member.value(), origin, inner};
        throw FileError{origin, inner, "missing"};
    }

    template <class Integer>
    [[nodiscard]] Integer within(Integer least, Integer most) const {
        if (value.is_number_integer() && value.get<double>() >= static_cast<double>(least) &&
            value.get<double>() <= static_cast<double>(most))
            return value.get<Integer>();
        throw error(fmt::format("{} is not a whole number from {} to {}", shown(), least, most));
    }

    [[nodiscard]] game::Credits money() const { return {within<std::int64_t>(0, mostMoney)}; }

    [[nodiscard]] bool flag() const {
        if (!value.is_boolean()) throw error(shown() + " is not true or false");
        return value.get<bool>();
    }

    [[nodiscard]] std::string text() const {
        if (!value.is_string()) throw error(shown() + " is not text, in quotes");
        return value.get<std::string>();
    }

    template <class Enum>
    [[nodiscard]] Enum choice() const {
        if (const auto member = named<Enum>(text())) return *member;
        throw error(shown() + " is not one of " + choicesOf<Enum>());
    }

    [[nodiscard]] std::string shown() const { return value.dump(-1, ' ', true).substr(0, 40); }
};

nlohmann::json parsedSave(std::string_view text, const std::filesystem::path& origin) {
    if (text.empty()) throw FileError{origin, "the file is empty"};
    const auto limitNesting = [&](int depth, auto, auto&) {
        if (depth <= deepestNesting) return true;
        throw FileError{origin, fmt::format("nested more than {} deep", deepestNesting)};
    };
    try {
        return nlohmann::json::parse(text, limitNesting);
    } catch (const nlohmann::json::parse_error& mistake) {
        const auto line = 1 + std::ranges::count(text.substr(0, mistake.byte - 1), '\n');
        throw FileError{origin, fmt::format("line {}", line),
                        mistake.byte > text.size() ? "the file stops short" : "not valid JSON"};
    } catch (const nlohmann::json::out_of_range&) {
        throw FileError{origin, "holds a number too large to read"};
    }
}

std::string nameIn(const Field& field) {
    std::string name = field.text();
    if (name.find_first_not_of(" \t\r\n") == std::string::npos) throw field.error("is blank");
    if (name.size() > longestCommanderName)
        throw field.error(fmt::format("longer than the limit of {} bytes", longestCommanderName));
    return name;
}

galaxy::SystemId systemIn(const Field& place) {
    return {place["galaxy"].within(1, galaxy::galaxyCount),
            place["index"].within(0, galaxy::systemsPerGalaxy - 1)};
}

void loadShip(const Field& in, Commander& commander) {
    flight::Loadout& ship = commander.ship;
    for (const flight::View mount : every<flight::View>) {
        const Field laser = in["lasers"][nameOf(mount)];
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

void loadGoods(const Field& in, Commander& commander) {
    commander.market.fluctuation = static_cast<std::uint8_t>(in["fluctuation"].within(0, 255));
    for (const Goods goods : every<Goods>) {
        const Field lot = in["goods"][nameOf(goods)];
        commander.cargo[goods] = lot["held"].within(0, mostHeld);
        commander.paid[goods] = commander.cargo[goods] > 0 ? lot["paid"].money() : game::Credits{};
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
    const nlohmann::json document = parsedSave(text, origin);
    const Field in{document, origin};
    if (!sameName(in["format"].text(), saveFormat)) throw in.error("not a saved commander");
    if (const int version = in["version"].within(1, mostCounted); version > saveVersion)
        throw in["version"].error(
            fmt::format("{} is from a newer game; this one reads {}", version, saveVersion));

    Commander commander;
    commander.name = nameIn(in["name"]);
    commander.system = systemIn(in["system"]);
    commander.cash = in["credits"].money();
    commander.fuel = {in["fuel"].within(0, galaxy::fullTank.raw)};
    commander.offences = in["legal_status"].within(0, game::worstOffences);
    commander.kills = in["kills"].within(0, mostCounted);
    commander.jumps = in["jumps"].within(0, mostCounted);
    commander.mission = in["mission"].choice<game::Mission>();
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

} // namespace elite::storage
