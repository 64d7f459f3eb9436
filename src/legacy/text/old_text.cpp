#include "text/old_text.hpp"

#include "json/json_reader.hpp"
#include "saves/old_commander.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/files/toml.hpp"

#include <deque>

namespace twinwake::legacy {
namespace {

constexpr auto renamedActions = std::to_array<OldRow>({
    {"ecm", "jammer"},
    {"energy_bomb", "flare"},
    {"hyperspace", "jump"},
    {"galactic_jump", "crossing"},
    {"in_system_jump", "skip"},
    {"docking_computer", "harbour_pilot"},
    {"escape_pod", "lifeboat"},
    {"galactic_chart", "reach_chart"},
    {"reload_rules", "reload_packs"},
});

constexpr auto renamedShipKeys =
    std::to_array<OldRow>({{"ship", "hull"}, {"laser", "weapon"}, {"ecm", "jammer"}});

/// The length of the comment, the string, the word or the single sign that TOML begins with.
std::size_t tokenLength(std::string_view toml) {
    const char first = toml.front();
    if (first == '#') return std::min(toml.find('\n'), toml.size());
    if (first != '"' && first != '\'')
        return std::clamp<std::size_t>(toml.find_first_of(" \t\r\n#\"'=.,{}[]"), 1, toml.size());
    std::size_t end = 1;
    while (end < toml.size() && toml[end] != first && toml[end] != '\n')
        end += first == '"' && toml[end] == '\\' ? 2 : 1;
    return std::min(end + 1, toml.size());
}

/// Changes the keys in `renamed`, and shows each key to `valueFor`, which may give it a new number.
std::string rewritten(std::string_view toml, std::span<const OldRow> renamed, auto valueFor) {
    std::string result;
    while (!toml.empty()) {
        const std::string_view token = toml.substr(0, tokenLength(toml));
        toml.remove_prefix(token.size());
        const std::size_t next = toml.find_first_not_of(" \t");
        if (next == toml.npos || toml[next] != '=') {
            result += token;
            continue;
        }
        const bool quoted = token.size() > 2 && (token[0] == '"' || token[0] == '\'');
        const std::string_view key = quoted ? token.substr(1, token.size() - 2) : token;
        const OldRow* old = oldRowNamed(renamed, key);
        result += old != nullptr ? old->nearest : token;
        if (const std::optional<double> value = valueFor(key)) {
            result += fmt::format(" = {} ", *value);
            toml.remove_prefix(std::min(toml.find_first_of(",}#\r\n"), toml.size()));
        }
    }
    return result;
}

/// Makes a comment of each line that chose a layout for a make of pad.
std::string withoutPadLayouts(std::string_view toml) {
    std::string result;
    while (!toml.empty()) {
        const std::string_view line =
            toml.substr(0, std::min(toml.find('\n'), toml.size() - 1) + 1);
        toml.remove_prefix(line.size());
        std::string_view key = line.substr(0, line.find('='));
        key = trimmed(key.substr(key.find('.') + 1));
        if (key.size() > 2 && (key[0] == '"' || key[0] == '\''))
            key = key.substr(1, key.size() - 2);
        for (const std::string_view retired : {"xbox_layout", "playstation_layout", "other_layout"})
            if (sameName(key, retired)) result += '#';
        result += line;
    }
    return result;
}

/// For each `speed` in a scenario, what it now has to be, if that differs.
std::deque<std::optional<double>> todaysSpeeds(const TomlValue& scenario, Ids ids) {
    constexpr double fastest = 200;
    std::deque<std::optional<double>> speeds;
    const auto ships = scenario.find("ship");
    for (const TomlValue& ship : ships ? ships->elements() : std::vector<TomlValue>{}) {
        const auto speed = ship.find("speed");
        if (!speed) continue;
        const OldRow* type = oldRowNamed(oldShips, ship.required("type").text());
        const bool old = type != nullptr && (ids == Ids::Old || type->id != type->nearest);
        speeds.emplace_back();
        if (old && !ship.find("seat"))
            speeds.back() = std::min(speed->number(0, fastest) * oldTrafficSpeedUnit, fastest);
    }
    return speeds;
}

} // namespace

std::string upgradedSettings(std::string_view text) {
    return rewritten(withoutPadLayouts(text), renamedActions,
                     [](auto /*key*/) { return std::optional<double>{}; });
}

std::string upgradedScenario(std::string_view text, const std::filesystem::path& origin, Ids ids) {
    auto speeds = todaysSpeeds(TomlValue::parse(text, origin), ids);
    return rewritten(text, std::span{renamedShipKeys}.subspan(1), [&](std::string_view key) {
        std::optional<double> speed;
        if (!sameName(key, "speed") || speeds.empty()) return speed;
        speed = speeds.front();
        speeds.pop_front();
        return speed;
    });
}

std::string upgradedDuelSetUp(std::string_view text, const std::filesystem::path& origin) {
    const nlohmann::json document = storage::parseJson(text, origin);
    const storage::JsonValue in{document, origin};
    if (in["format"].value != 1) return std::string{text};

    nlohmann::json whole;
    for (const auto& [key, member] : in.members())
        whole[lowerCase(key)] = member.value;
    whole["format"] = 2;
    whole["seats"] = nlohmann::json::array();
    for (const storage::JsonValue& old : in["seats"].elements()) {
        nlohmann::json seat = old.value;
        for (const OldRow& key : renamedShipKeys)
            seat[key.nearest] = old[key.id].value;
        seat["recharge"] = 1 + static_cast<int>(old["energy_unit"].choice<EnergyUnit>());
        whole["seats"].push_back(seat);
    }
    return whole.dump();
}

} // namespace twinwake::legacy
