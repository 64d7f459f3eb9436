#include "text/old_rules.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/files/toml.hpp"

#include <fmt/format.h>

#include <map>

namespace twinwake::legacy {
namespace {

constexpr double mostDistance = 100'000;
constexpr double mostRadius = 2'000;
constexpr double mostSpeed = 200;
constexpr double mostDamage = 2'000;
constexpr double mostTurnRate = 0.25;
constexpr double mostSeconds = 3'600;

enum class OldRole : std::uint8_t {};
constexpr auto namesOf(OldRole) {
    return names("trader", "bounty_hunter", "hostile", "pirate", "docking", "innocent", "cop",
                 "escape_pod", "armoured");
}

/// Each value as TOML, by its dotted key.
using Changes = std::map<std::string, std::string>;

/// Checks the keys of one old table against their old ranges, and sets today's.
struct OldTable {
    TomlValue table;
    std::string path; ///< Today's, with a dot at its end.
    Changes& changes;

    void set(std::string_view key, std::string value) const {
        changes[path + std::string{key}] = std::move(value);
    }
    void figure(std::string_view key, double least, double most, std::string_view now = {}) const {
        if (const auto given = table.find(key))
            set(now.empty() ? key : now, fmt::format("{}", given->number(least, most)));
    }
    void count(std::string_view key, int most, std::string_view now = {}) const {
        if (const auto given = table.find(key))
            set(now.empty() ? key : now, std::to_string(given->integer(0, most)));
    }
    void flag(std::string_view key) const {
        if (const auto given = table.find(key)) set(key, given->flag() ? "true" : "false");
    }
    void section(std::string_view key, auto keys, std::string_view now = {}) const {
        if (const auto inner = table.find(key))
            keys(OldTable{*inner, fmt::format("{}{}.", path, now.empty() ? key : now), changes});
    }
};

std::string_view shipIn(Ids ids, std::string_view id) {
    return oldRowNamed(oldShips, id)->in(ids);
}

void takeOldShip(const OldTable& ship, Ids ids) {
    ship.figure("target_radius", 1, mostRadius);
    ship.figure("dot_distance", 1, mostDistance);
    if (const auto speed = ship.table.find("top_speed"))
        ship.set("top_speed", fmt::format("{}", speed->number(0, mostSpeed) * oldTrafficSpeedUnit));
    ship.figure("energy", 1, mostDamage);
    ship.figure("laser_damage", 0, mostDamage, "gun_damage");
    ship.count("missiles", 32);
    ship.count("bounty_tenths", 1'000'000);
    if (const auto canisters = ship.table.find("canisters")) {
        const std::int64_t most = canisters->integer(0, 15);
        ship.set("drops",
                 fmt::format(R"([{{hull = "{}", most = {}}}, {{hull = "{}", most = {}}}])",
                             shipIn(ids, "plate"), most / 2, shipIn(ids, "canister"), most));
    }
    if (const auto roles = ship.table.find("roles")) {
        const auto quoted = [](const TomlValue& role) {
            const std::string_view name = nameOf(role.choice<OldRole>());
            return fmt::format("\"{}\"", name == "escape_pod" ? "lifeboat" : name);
        };
        ship.set("roles", fmt::format("[{}]", commaList(roles->elements(), quoted)));
    }
    ship.section("seat", [](const OldTable& seat) {
        seat.figure("top_speed", 2, mostSpeed);
        seat.figure("roll_rate", 0.001, mostTurnRate);
        seat.figure("pitch_rate", 0.001, mostTurnRate);
        seat.figure("shield", 1, mostDamage);
    });
}

void takeOldLaser(const OldTable& laser, Ids /*ids*/) {
    laser.figure("damage", 0, mostDamage);
    laser.figure("seat_damage", 0, mostDamage);
    laser.figure("interval_beats", 0.25, 250);
    laser.figure("heat", 0, 255);
    laser.figure("cost", 0, 100);
    laser.figure("fades_from", 0, mostDistance);
    laser.figure("range", 0, mostDistance);
}

/// Where several old rows have one nearest, the first that gives a figure has its way.
void takeRows(const OldTable& group, std::span<const OldRow> rows, Ids ids, auto takeRow) {
    const auto take = [&](const OldTable& row) { takeRow(row, ids); };
    group.section("all", take);
    std::for_each(rows.rbegin(), rows.rend(),
                  [&](const OldRow& row) { group.section(row.id, take, row.in(ids)); });
}

void takeFlight(const OldTable& file) {
    file.section("flight", [](const OldTable& keys) {
        keys.figure("acceleration", 0.01, mostSpeed);
        keys.figure("cooling", 0.05, 255);
        keys.figure("cut_out", 1, 255);
        keys.figure("recharge_beats", 0.25, 250);
        keys.figure("boundary_drain", 0, mostDamage);
        keys.figure("gun_range", 1, mostDistance);
    });
    file.section("agility", [](const OldTable& keys) {
        keys.figure("at_rest", 0.05, 1);
        keys.figure("best_speed", 0.05, 0.95);
        keys.figure("at_top_speed", 0.05, 1);
    });
    file.section("collision", [](const OldTable& keys) {
        keys.figure("reach", 1, mostRadius);
        keys.flag("bounce");
        keys.figure("to_faster", 0, mostDamage);
        keys.figure("to_slower", 0, mostDamage);
        keys.figure("per_closing_speed", 0, 100);
    });
    file.section("missile", [](const OldTable& keys) {
        keys.figure("damage", 0, mostDamage);
        keys.figure("fuse", 50, mostRadius);
        keys.figure("arming_beats", 0, 250);
        keys.figure("turn_rate", 0.001, mostTurnRate);
        keys.figure("life_beats", 0, 10'000);
        keys.figure("lock_range", 0, mostDistance);
        keys.flag("hit_by_owner");
        keys.figure("ecm_beats", 1, 250, "jammer_beats");
        keys.figure("ecm_cost", 0, 100, "jammer_cost");
    });
}

void takeBoundary(const OldTable& keys) {
    keys.figure("radius", 0, mostDistance);
    keys.figure("closes_from_seconds", 0, mostSeconds);
    keys.figure("closed_at_seconds", 0, mostSeconds);
    keys.figure("final_radius", 0, mostDistance);
}

void takeModes(const OldTable& file, Ids ids) {
    file.section("duel", [](const OldTable& keys) {
        keys.flag("back_to_back");
        keys.figure("nearest_start", 1, mostDistance);
        keys.figure("furthest_start", 1, mostDistance);
        keys.figure("start_speed", 1, mostSpeed);
        keys.figure("countdown_seconds", 0, 10);
        keys.figure("time_limit_seconds", 1, mostSeconds);
        keys.section("boundary", takeBoundary);
    });
    file.section("invasion", [ids](const OldTable& keys) {
        keys.count("first_wave", 100);
        keys.count("growth", 100);
        keys.count("percent_per_extra_seat", 200);
        keys.count("at_once", 32);
        keys.section("boundary", takeBoundary);

        // These three have become rows.
        const OldTable rows{keys.table, "", keys.changes};
        rows.count("thargoids_from", 1'000, fmt::format("raiders.{}.from_wave", oldAliens.in(ids)));
        rows.figure("cooler", 0, 255, fmt::format("upgrades.{}.cooling", oldCooler.in(ids)));
        rows.figure("boost", 0, 255, fmt::format("upgrades.{}.shield", oldBooster.in(ids)));
    });
}

std::string todaysRules(const TomlValue& root, Ids ids) {
    Changes changes;
    const OldTable file{root, "", changes};
    if (const auto base = root.find("base")) {
        const OldRow* set = oldRowNamed(oldRuleSets, base->text());
        if (set == nullptr) throw base->error("must be \"modern\" or \"classic\"");
        file.set("base", fmt::format("\"{}\"", set->in(ids)));
    }
    takeFlight(file);
    takeModes(file, ids);
    file.section(
        "ships", [ids](const OldTable& rows) { takeRows(rows, oldShips, ids, takeOldShip); },
        "hulls");
    file.section(
        "lasers", [ids](const OldTable& rows) { takeRows(rows, oldLasers, ids, takeOldLaser); },
        "weapons");
    root.refuseUnknownKeys();

    std::string text = "version = 2\n";
    for (const auto& [key, value] : changes)
        text += fmt::format("{} = {}\n", key, value);
    return text;
}

} // namespace

std::optional<std::string> upgradedRules(std::string_view text, const std::filesystem::path& origin,
                                         Ids ids) {
    const TomlValue root = TomlValue::parse(text, origin);
    const auto version = root.find("version");
    if (version && version->integer(INT64_MIN, INT64_MAX) != 1) return std::nullopt;
    try {
        return todaysRules(root, ids);
    } catch (const FileError&) {
        if (version || root.find("ships") || root.find("lasers")) throw;
        return std::nullopt;
    }
}

} // namespace twinwake::legacy
