#include "twinwake/storage/scenario_file.hpp"

#include "twinwake/base/nearest_name.hpp"
#include "twinwake/files/toml.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <fmt/format.h>

namespace twinwake::storage {
namespace {

using flight::Button;
using flight::SeatIndex;

constexpr int scenarioVersion = 1;
constexpr double furthest = 1e9;
constexpr double mostSpeed = 200;
constexpr int usualAggression = 56;

constexpr auto buttonKeys = std::to_array<std::pair<std::string_view, Button>>({
    {"fire", Button::Fire},
    {"arm_missile", Button::ArmMissile},
    {"fire_missile", Button::FireMissile},
    {"disarm_missile", Button::DisarmMissile},
    {"jammer", Button::Jammer},
    {"boost", Button::Boost},
    {"drift", Button::Drift},
    {"burn", Button::Burn},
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

/// By its id, by its title, or by an id that it used to have.
template <class Row>
Ref<Row> rowIn(const TomlValue& value, const Rows<Row>& rows,
               const std::optional<std::string>& currentId = std::nullopt) {
    const std::string given = value.text();
    if (const auto found = rows.find(given)) return *found;
    std::vector<std::string_view> ids;
    for (const Row& row : rows) {
        if (sameName(row.title, given)) return rows.refTo(row);
        ids.emplace_back(row.id);
    }
    if (const auto found = rows.find(currentId.value_or(""))) return *found;
    throw value.error(notOneOf(given, ids));
}

/// By name, or as a level.
flight::PilotKind pilotIn(const TomlValue& value) {
    if (!value.isNumber()) return value.choice<flight::PilotKind>();
    const std::string level = std::to_string(value.integer(INT32_MIN, INT32_MAX));
    if (const auto kind = named<flight::PilotKind>(level)) return *kind;
    throw value.error(notOneOf(level, allNames<flight::PilotKind>));
}

void takeSeat(const TomlValue& table, int number, game::ScenarioShip& ship) {
    refuseKeys(table, {"hostile", "aggression", "faction"}, "is only for a ship without a seat");
    ship.seat = static_cast<SeatIndex>(number - 1);
    ship.team = countOr(table, "team", 1, flight::maxSeats, number) - 1;
    ship.speed = flight::slowestSeatSpeed;
    if (const auto pilot = table.find("pilot")) ship.pilot = pilotIn(*pilot);
    ship.loadout.missiles =
        countOr(table, "missiles", 0, flight::maxMissiles, ship.loadout.missiles);
}

game::ScenarioShip shipOf(const TomlValue& table, const flight::Rules& rules,
                          const Converters& converters) {
    game::ScenarioShip ship{.loadout = rules.loadout, .pose = poseOf(table)};
    const TomlValue type = table.required("type");
    ship.loadout.hull = rowIn(type, rules.hulls, converters.currentId(IdKind::Hull, type.text()));
    if (const int seat = countOr(table, "seat", 1, flight::maxSeats, 0); seat > 0) {
        takeSeat(table, seat, ship);
    } else {
        refuseKeys(table, {"pilot", "team", "weapon", "missiles"},
                   "is only for a ship with a seat");
        ship.hostile = flagOr(table, "hostile", false);
        ship.aggression = countOr(table, "aggression", 0, flight::fullAggression, usualAggression);
    }
    if (const auto weapon = table.find("weapon"))
        ship.loadout.weapons = flight::frontAndRear(
            rowIn(*weapon, rules.weapons, converters.currentId(IdKind::Weapon, weapon->text())));
    if (const auto faction = table.find("faction")) ship.faction = rowIn(*faction, rules.factions);
    ship.loadout.jammer = flagOr(table, "jammer", ship.seat && rules.loadout.jammer);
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
                          .throttle = axisOf(table, "throttle"),
                          .yaw = axisOf(table, "yaw")};
    if (const auto simple = table.find("simple_steering")) input.simpleSteering = simple->flag();
    for (const auto& [key, button] : buttonKeys)
        input.buttons.set(button, flagOr(table, key, false));
    return input;
}

game::Recipe recipeIn(const TomlValue& table, const std::filesystem::path& folder,
                      const Library& library) {
    const auto value = table.find("rules");
    if (!value) return recipeFor(library);
    const std::string asked = value->text();
    try {
        return recipeFor(library, asked, folder);
    } catch (const FileError& refusal) {
        throw value->error(refusal.what());
    }
}

} // namespace

ScenarioFile readScenario(const Library& library, const std::filesystem::path& file) {
    const TomlValue table =
        TomlValue::parse(library.currentText(TextKind::Scenario, file, TomlValue::sizeLimit), file);
    table.version(scenarioVersion);
    const game::SharedContent content =
        library.content(recipeIn(table, file.parent_path(), library));
    game::ScenarioSetup setup{.seed = 1};
    if (const auto seed = table.find("seed")) setup.seed = seed->integer(0, INT64_MAX);

    const std::vector<TomlValue> ships = tablesOf(table, "ship", flight::maxShips);
    for (const TomlValue& ship : ships)
        setup.ships.push_back(shipOf(ship, content->flight, library.converters()));
    const int seats = checkSeats(setup.ships, ships);
    for (const TomlValue& input : tablesOf(table, "input", mostScenarioInputs))
        setup.inputs.push_back(inputOf(input, seats));
    table.refuseUnknownKeys();
    if (ships.empty()) throw table.error("needs at least one [[ship]]");
    return {content, std::move(setup)};
}

} // namespace twinwake::storage
