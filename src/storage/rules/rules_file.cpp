#include "twinwake/storage/rules_file.hpp"

#include "rules/rules_keys.hpp"
#include "toml/toml_reader.hpp"
#include "twinwake/assets/assets.hpp"

#include <fmt/core.h>

namespace twinwake::storage {
namespace {

constexpr int rulesVersion = 1;

/// Overwrites the figures that a file names.
struct RulesReader {
    TomlValue table;

    template <class Keys>
    void section(std::string_view name, Keys keys) const {
        if (const auto inner = table.find(name)) keys(RulesReader{*inner});
    }

    /// A table named "all" applies to every member, before the member's own.
    template <class Enum, class Row, class Keys>
    void each(std::string_view name, Table<Enum, Row>& rows, Keys keys) const {
        section(name, [&](const RulesReader& group) {
            for (const Enum member : every<Enum>)
                for (const std::string_view key : {std::string_view{"all"}, nameOf(member)})
                    group.section(key, [&](const RulesReader& row) { keys(row, rows[member]); });
        });
    }

    template <class Fixed>
    void figure(std::string_view key, Fixed& value, double least, double most, int unit = 1) const {
        if (const auto given = table.find(key))
            value =
                Fixed::fromRaw(std::llround(given->number(least, most) * unit * Fixed::rawPerUnit));
    }

    void count(std::string_view key, int& value, int most) const {
        if (const auto given = table.find(key)) value = static_cast<int>(given->integer(0, most));
    }

    void flag(std::string_view key, bool& value) const {
        if (const auto given = table.find(key)) value = given->flag();
    }

    void roles(std::string_view key, flight::Roles& value) const {
        const auto given = table.find(key);
        if (!given) return;
        value = {};
        for (const TomlValue& role : given->elements())
            value.set(role.choice<flight::Role>());
    }
};

struct RulesWriter {
    std::string& text;
    std::string path;

    template <class Keys>
    void section(std::string_view name, Keys keys) const {
        const RulesWriter inner{text, fmt::format("{}{}{}", path, path.empty() ? "" : ".", name)};
        text += fmt::format("\n[{}]\n", inner.path);
        keys(inner);
    }

    template <class Rows, class Keys>
    void each(std::string_view name, const Rows& rows, Keys keys) const {
        for (const auto member : membersOf(rows))
            section(fmt::format("{}.{}", name, nameOf(member)),
                    [&](const RulesWriter& row) { keys(row, rows[member]); });
    }

    /// Rounding to fixed point can carry a figure just past its limit, which would not read back.
    template <class Fixed>
    void figure(std::string_view key, Fixed value, double least, double most, int unit = 1) const {
        text += fmt::format("{} = {}\n", key, std::clamp(as<double>(value) / unit, least, most));
    }

    void count(std::string_view key, int value, int /*most*/) const {
        text += fmt::format("{} = {}\n", key, value);
    }

    void flag(std::string_view key, bool value) const {
        text += fmt::format("{} = {}\n", key, value);
    }

    void roles(std::string_view key, flight::Roles value) const {
        std::string list;
        for (const flight::Role role : every<flight::Role>)
            if (value.has(role))
                list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", nameOf(role));
        text += fmt::format("{} = [{}]\n", key, list);
    }

    template <class Enum, class Row>
    static const auto& membersOf(const Table<Enum, Row>& /*rows*/) {
        return every<Enum>;
    }
};

game::Rules changed(game::Rules rules, const TomlValue& file) {
    file.version(rulesVersion);
    describeRules(RulesReader{file}, rules);
    file.refuseUnknownKeys();
    return rules;
}

game::Rules parseOver(RuleSet usualBase, std::string_view text,
                      const std::filesystem::path& origin) {
    const TomlValue file = TomlValue::parse(text, origin);
    const auto base = file.find("base");
    return changed(builtInRules(base ? base->choice<RuleSet>() : usualBase), file);
}

} // namespace

const game::Rules& builtInRules(RuleSet set) {
    static const game::Rules classic =
        changed({}, TomlValue::parse(assets::text("rules/classic.toml"), "classic.toml"));
    if (set == RuleSet::Classic) return classic;
    static const game::Rules modern = parseRules(assets::text("rules/modern.toml"), "modern.toml");
    return modern;
}

game::Rules loadRules(RuleSet set, const DataFolder& data) {
    const auto file = data.rules() / fmt::format("{}.toml", nameOf(set));
    std::error_code unreachable;
    if (!std::filesystem::exists(file, unreachable)) return builtInRules(set);
    return parseOver(set, readFile(file, TomlValue::sizeLimit), file);
}

game::Rules loadRules(const std::string& nameOrPath, const DataFolder& data) {
    if (const auto set = named<RuleSet>(nameOrPath)) return loadRules(*set, data);
    return parseRules(readFile(nameOrPath, TomlValue::sizeLimit), nameOrPath);
}

game::Rules parseRules(std::string_view text, const std::filesystem::path& origin) {
    return parseOver(RuleSet::Modern, text, origin);
}

std::string formatRules(const game::Rules& rules) {
    std::string text = fmt::format("version = {}\nbase = \"classic\"\n", rulesVersion);
    describeRules(RulesWriter{text, {}}, rules);
    return text;
}

} // namespace twinwake::storage
