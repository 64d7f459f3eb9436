#include "twinwake/storage/scenario_file.hpp"

#include "rules/rules_keys.hpp"
#include "twinwake/files/toml.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <fmt/core.h>

namespace twinwake::storage {
namespace {

using flight::Button;
using flight::SeatIndex;

constexpr int scenarioVersion = 1;
constexpr double furthest = 1e9;
constexpr int usualAggression = 56;

constexpr auto buttonKeys = std::to_array<std::pair<std::string_view, Button>>({
    {"fire", Button::Fire},
    {"arm_missile", Button::ArmMissile},
    {"fire_missile", Button::FireMissile},
    {"disarm_missile", Button::DisarmMissile},
    {"ecm", Button::Ecm},
    {"front_view", Button::FrontView},
    {"rear_view", Button::RearView},
    {"left_view", Button::LeftView},
    {"right_view", Button::RightView},
});

std::array<double, 3> tripleOf(const TomlValue& value) {
    const std::vector<TomlValue> parts = value.elements();
    if (parts.size() != 3) throw value.error("must be a list of three numbers");
    return {parts[0].number(-furthest, furthest), parts[1].number(-furthest, furthest),
            parts[2].number(-furthest, furthest)};
}

Vector placeOf(const TomlValue& value) {
    const auto [x, y, z] = tripleOf(value);
    const auto fixed = [](double part) { return Length{std::llround(part * Length::rawPerUnit)}; };
    return {fixed(x), fixed(y), fixed(z)};
}

Direction wayOf(const TomlValue& value) {
    const auto [x, y, z] = tripleOf(value);
    const double largest = std::max({std::abs(x), std::abs(y), std::abs(z)});
    if (largest == 0) throw value.error("must point somewhere: all three numbers are zero");
    const auto fixed = [largest](double part) {
        return Ratio::fromRaw(std::llround(part / largest * Ratio::rawPerUnit));
    };
    return normalised({fixed(x), fixed(y), fixed(z)});
}

Pose poseOf(const TomlValue& table) {
    const auto position = table.find("position");
    const auto nose = table.find("nose");
    const auto roof = table.find("roof");
    const Direction ahead = nose ? wayOf(*nose) : forward;
    const Direction up = roof ? wayOf(*roof) : upward;
    if (roof && abs(dot(ahead, up)) > Ratio::of(999'999, 1'000'000))
        throw roof->error("must not lie along the nose");
    return {position ? placeOf(*position) : Vector{}, facing(ahead, up)};
}

int countOr(const TomlValue& table, std::string_view key, int least, std::int64_t most, int usual) {
    const auto value = table.find(key);
    return value ? static_cast<int>(value->integer(least, most)) : usual;
}

bool flagOr(const TomlValue& table, std::string_view key, bool usual) {
    const auto value = table.find(key);
    return value ? value->flag() : usual;
}

void refuseKeys(const TomlValue& table, std::initializer_list<std::string_view> keys,
                std::string_view cause) {
    for (const std::string_view key : keys)
        if (const auto value = table.find(key)) throw value->error(cause);
}

void takeSeat(const TomlValue& table, int number, game::ScenarioShip& ship) {
    refuseKeys(table, {"hostile", "aggression"}, "is only for a ship without a seat");
    ship.seat = static_cast<SeatIndex>(number - 1);
    ship.team = countOr(table, "team", 1, flight::maxSeats, number) - 1;
    ship.speed = flight::slowestSeatSpeed;
    if (const auto pilot = table.find("pilot")) ship.pilot = pilot->choice<flight::PilotKind>();
    if (const auto laser = table.find("laser"))
        ship.loadout.lasers = frontAndRear(laser->choice<flight::Laser>());
    ship.loadout.missiles =
        countOr(table, "missiles", 0, flight::maxMissiles, ship.loadout.missiles);
}

/// By its name in files, or by the one on the screen.
flight::ShipType shipTypeIn(const TomlValue& value) {
    for (const flight::ShipType type : every<flight::ShipType>)
        if (sameName(titleOf(type), value.text())) return type;
    return value.choice<flight::ShipType>();
}

game::ScenarioShip shipOf(const TomlValue& table) {
    game::ScenarioShip ship{.pose = poseOf(table)};
    ship.loadout.ship = shipTypeIn(table.required("type"));
    if (const int seat = countOr(table, "seat", 1, flight::maxSeats, 0); seat > 0) {
        takeSeat(table, seat, ship);
    } else {
        refuseKeys(table, {"pilot", "team", "laser", "missiles"}, "is only for a ship with a seat");
        ship.hostile = flagOr(table, "hostile", false);
        ship.aggression = countOr(table, "aggression", 0, flight::fullAggression, usualAggression);
    }
    ship.loadout.ecm = flagOr(table, "ecm", ship.seat.has_value());
    if (const auto speed = table.find("speed"))
        ship.speed = speed->quantity<flight::Speed>(0, mostSpeed);
    return ship;
}

std::vector<TomlValue> tablesOf(const TomlValue& file, std::string_view key, std::size_t most) {
    const auto list = file.find(key);
    std::vector<TomlValue> tables = list ? list->elements() : std::vector<TomlValue>{};
    if (tables.size() > most) throw tables[most].error(fmt::format("more than {} of these", most));
    return tables;
}

/// Gives how many seats there are.
int checkSeats(const std::vector<game::ScenarioShip>& ships, const std::vector<TomlValue>& tables) {
    const auto count =
        std::ranges::count_if(ships, [](const auto& s) { return s.seat.has_value(); });
    std::array<bool, flight::maxSeats> taken{};
    for (std::size_t slot = 0; slot < ships.size(); ++slot) {
        const std::optional<SeatIndex> seat = ships[slot].seat;
        if (!seat) continue;
        const TomlValue value = tables[slot].required("seat");
        if (std::exchange(taken[*seat], true)) throw value.error("another ship has this seat");
        if (*seat >= count) throw value.error("seats must be numbered from 1 without a gap");
    }
    return static_cast<int>(count);
}

std::optional<flight::Deflection> axisOf(const TomlValue& table, std::string_view key) {
    const auto value = table.find(key);
    if (!value) return std::nullopt;
    return flight::deflectionOf(value->quantity<Ratio>(-1, 1));
}

game::HeldInput inputOf(const TomlValue& table, int seats) {
    const TomlValue seat = table.required("seat");
    const std::int64_t number = seat.integer(1, flight::maxSeats);
    if (number > seats) throw seat.error("no ship has this seat");
    const int from = countOr(table, "from", 0, INT32_MAX, 0);
    game::HeldInput input{.seat = static_cast<SeatIndex>(number - 1),
                          .from = {from},
                          .to = {countOr(table, "to", from, INT32_MAX, INT32_MAX)},
                          .roll = axisOf(table, "roll"),
                          .pitch = axisOf(table, "pitch"),
                          .throttle = axisOf(table, "throttle")};
    for (const auto& [key, button] : buttonKeys)
        input.buttons.set(button, flagOr(table, key, false));
    return input;
}

game::Rules rulesOf(const TomlValue& table, const std::filesystem::path& folder,
                    const DataFolder& data) {
    const auto value = table.find("rules");
    if (!value) return loadRules(RuleSet::Modern, data);
    if (const auto set = named<RuleSet>(value->text())) return loadRules(*set, data);
    const std::filesystem::path file = folder / value->text();
    if (std::error_code unreachable; !std::filesystem::is_regular_file(file, unreachable))
        throw value->error(fmt::format("\"{}\" is not one of {}, and there is no file {}",
                                       value->text(), choicesOf<RuleSet>(), file.string()));
    return parseRules(readFile(file, TomlValue::sizeLimit), file);
}

} // namespace

game::Scenario readScenario(const std::filesystem::path& file, const DataFolder& data) {
    const TomlValue table = TomlValue::parse(readFile(file, TomlValue::sizeLimit), file);
    table.version(scenarioVersion);
    game::Scenario scenario{.seed = 1, .rules = rulesOf(table, file.parent_path(), data)};
    if (const auto seed = table.find("seed")) scenario.seed = seed->integer(0, INT64_MAX);

    const std::vector<TomlValue> ships = tablesOf(table, "ship", flight::maxShips);
    for (const TomlValue& ship : ships)
        scenario.ships.push_back(shipOf(ship));
    const int seats = checkSeats(scenario.ships, ships);
    for (const TomlValue& input : tablesOf(table, "input", mostScenarioInputs))
        scenario.inputs.push_back(inputOf(input, seats));
    table.refuseUnknownKeys();
    if (ships.empty()) throw table.error("needs at least one [[ship]]");
    return scenario;
}

} // namespace twinwake::storage
