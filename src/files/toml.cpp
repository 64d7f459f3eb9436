#include "twinwake/files/toml.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/files/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

// On some malformed text toml++ breaks its own assertions, just before it reports the error. They
// must neither stop the program nor, as they would under NDEBUG, be assumed by the optimiser.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_MAX_NESTED_VALUES 32
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace twinwake {
namespace {

struct Document {
    std::filesystem::path origin;
    toml::table root;
    std::set<const toml::node*> read;
};

int lineOf(const toml::source_region& source) {
    return std::max(1, static_cast<int>(source.begin.line));
}

/// TOML has no line that ends in a bare CR, and no encoding but UTF-8.
std::string withPlainLines(std::string_view text, const std::filesystem::path& origin) {
    refuseUtf16(text, origin);
    std::string plain;
    for (const std::string_view line : linesOf(text))
        plain.append(line).append("\n");
    return plain;
}

/// toml++ limits nested values, but recurses without limit through a key such as a.b.c.d.
void refuseDeepKeys(std::string_view text, const std::filesystem::path& origin) {
    constexpr int mostDots = 200;
    int line = 1;
    int dots = 0;
    for (const char c : text) {
        if (c == '\n') {
            ++line;
            dots = 0;
        } else if (c == '.' && ++dots > mostDots) {
            throw FileError{origin, line, fmt::format("more than {} dots on one line", mostDots)};
        }
    }
}

/// toml++ keeps the tables that dotted keys and [[headings]] make in lists, and searches those from
/// the start for each such key. Counting the dots in keys bounds that work before it is done.
void refuseCountlessTables(std::string_view text, const std::filesystem::path& origin) {
    constexpr std::ptrdiff_t mostTables = 50'000;
    std::ptrdiff_t tables = 0;
    int number = 0;
    for (const std::string_view whole : linesOf(text)) {
        ++number;
        const std::string_view line = trimmed(whole);
        if (line.starts_with('#')) continue;
        const std::size_t keysEnd = line.starts_with('[') ? line.size() : line.rfind('=') + 1;
        tables +=
            std::ranges::count(line.substr(0, keysEnd), '.') + (line.starts_with("[[") ? 1 : 0);
        if (tables > mostTables)
            throw FileError{
                origin, number,
                fmt::format("over the limit of {} tables made by dotted keys or headings",
                            mostTables)};
    }
}

/// Makes a comment of a line, counted from 1. A table's heading takes its entries with it, which
/// would otherwise pass for the previous table's. Returns the key that the line began with, if any.
std::string commentOut(std::string& text, std::size_t line) {
    const auto next = [&text](std::size_t at) {
        return std::min(text.find('\n', at), text.size() - 1) + 1;
    };
    const auto isHeading = [&text](std::size_t at) {
        const std::size_t first = text.find_first_not_of(" \t", at);
        return first != std::string::npos && text[first] == '[';
    };
    std::size_t from = 0;
    for (; line > 1; --line)
        from = next(from);
    constexpr std::size_t longestKey = 40;
    std::string key = text.substr(from, longestKey);
    key.erase(std::ranges::find_if(key, [](char c) { return c <= ' ' || c > '~' || c == '='; }),
              key.end());
    std::size_t to = next(from);
    while (isHeading(from) && to < text.size() && !isHeading(to))
        to = next(to);
    for (; from < to; ++from)
        if (text[from] != '\n') text[from] = '#';
    return key;
}

} // namespace

struct TomlValue::Place {
    std::shared_ptr<Document> document;
    const toml::node* node{};
    std::string path;
    std::string_view key;

    [[nodiscard]] TomlValue child(const toml::node& inner, std::string_view name = {}) const {
        // Every value below it copies this, so an absurdly long key is cut short.
        constexpr std::size_t longestKeyShown = 100;
        std::string innerPath = path;
        innerPath.append(path.empty() || name.empty() ? "" : ".")
            .append(name.substr(0, longestKeyShown));
        return TomlValue{
            std::make_shared<Place>(Place{document, &inner, std::move(innerPath), name})};
    }

    [[nodiscard]] static TomlValue rootOf(std::string_view text,
                                          const std::filesystem::path& origin) {
        auto parsed = std::make_shared<Document>(Document{origin, toml::parse(text), {}});
        return TomlValue{std::make_shared<Place>(Place{parsed, &parsed->root, {}, {}})};
    }
};

TomlValue TomlValue::parse(std::string_view text, const std::filesystem::path& origin) {
    const std::string plain = withPlainLines(text, origin);
    requireUtf8(plain, origin);
    refuseDeepKeys(plain, origin);
    refuseCountlessTables(plain, origin);
    try {
        return Place::rootOf(plain, origin);
    } catch (const toml::parse_error& failure) {
        throw FileError{origin, lineOf(failure.source()), failure.description()};
    }
}

TomlValue TomlValue::salvage(std::string text, const std::filesystem::path& origin,
                             std::vector<FileError>& faults) {
    text = withPlainLines(text, origin);
    refuseDeepKeys(text, origin);
    refuseCountlessTables(text, origin);
    // Each fault means parsing again from the top, so a long file gets fewer tries.
    const std::size_t mostTries = std::min<std::size_t>(40, 2 + 2 * megabyte / (text.size() + 1));
    for (std::size_t tries = 0; tries < mostTries; ++tries) {
        if (const auto line = lineNotInUtf8(text)) {
            commentOut(text, static_cast<std::size_t>(*line));
            faults.emplace_back(origin, *line, notUtf8);
            continue;
        }
        try {
            return Place::rootOf(text, origin);
        } catch (const toml::parse_error& failure) {
            const std::string key = commentOut(text, failure.source().begin.line);
            faults.emplace_back(origin, lineOf(failure.source()),
                                key + (key.empty() ? "" : ": ") +
                                    std::string{failure.description()});
        }
    }
    throw FileError{origin, "too little of this is TOML to read"};
}

TomlValue TomlValue::salvage(std::string text, const std::filesystem::path& origin,
                             std::vector<std::string>& faults) {
    std::vector<FileError> found;
    TomlValue root = salvage(std::move(text), origin, found);
    for (const FileError& fault : found)
        faults.emplace_back(fault.what());
    return root;
}

FileError TomlValue::error(std::string_view cause) const {
    return {place_->document->origin, lineOf(place_->node->source()),
            fmt::format("{}{}{}", path(), path().empty() ? "" : ": ", cause)};
}

std::optional<TomlValue> TomlValue::peek(std::string_view key) const {
    if (!isTable()) throw error("must be a table");
    for (const auto& [name, node] : *place_->node->as_table())
        if (sameName(name.str(), key)) return place_->child(node, name.str());
    return std::nullopt;
}

std::optional<TomlValue> TomlValue::find(std::string_view key) const {
    std::optional<TomlValue> found = peek(key);
    if (found) place_->document->read.insert(found->place_->node);
    return found;
}

std::vector<TomlValue> TomlValue::entries() const {
    if (!isTable()) throw error("must be a table");
    std::vector<TomlValue> values;
    for (const auto& [name, node] : *place_->node->as_table())
        values.push_back(place_->child(node, name.str()));
    std::stable_sort(values.begin(), values.end(), [](const TomlValue& a, const TomlValue& b) {
        return a.place_->node->source().begin < b.place_->node->source().begin;
    });
    return values;
}

std::string_view TomlValue::key() const {
    return place_->key;
}

const std::string& TomlValue::path() const {
    return place_->path;
}

bool TomlValue::isTable() const {
    return place_->node->is_table();
}

bool TomlValue::isFalse() const {
    return place_->node->value_exact<bool>() == false;
}

std::optional<double> TomlValue::asNumber() const {
    return place_->node->value<double>();
}

TomlValue TomlValue::required(std::string_view key) const {
    if (auto value = find(key)) return *value;
    throw error(fmt::format("needs a value for \"{}\"", key));
}

std::vector<TomlValue> TomlValue::unread() const {
    std::vector<TomlValue> found;
    const auto descend = [&found](const TomlValue& inner) {
        for (TomlValue& value : inner.unread())
            found.push_back(std::move(value));
    };
    if (const toml::table* table = place_->node->as_table()) {
        for (const auto& [name, node] : *table) {
            if (place_->document->read.contains(&node))
                descend(place_->child(node, name.str()));
            else
                found.push_back(place_->child(node, name.str()));
        }
    } else if (place_->node->is_array_of_tables()) {
        std::ranges::for_each(elements(), descend);
    }
    return found;
}

void TomlValue::refuseUnknownKeys() const {
    if (const auto unknown = unread(); !unknown.empty()) throw unknown.front().error("unknown key");
}

int TomlValue::version(int newest) const {
    const auto value = find("version");
    if (!value) return newest;
    const std::int64_t stated = value->integer(1, INT32_MAX);
    if (stated > newest)
        throw value->error(fmt::format("{} is newer than this game reads ({})", stated, newest));
    return static_cast<int>(stated);
}

std::vector<TomlValue> TomlValue::elements() const {
    const toml::array* array = place_->node->as_array();
    if (array == nullptr) throw error("must be a list");
    std::vector<TomlValue> values;
    for (const toml::node& node : *array)
        values.push_back(place_->child(node));
    return values;
}

bool TomlValue::isList() const {
    return place_->node->is_array();
}

bool TomlValue::isNumber() const {
    return place_->node->is_number();
}

bool TomlValue::flag() const {
    if (const auto value = place_->node->value_exact<bool>()) return *value;
    throw error("must be true or false");
}

std::string TomlValue::text() const {
    if (auto value = place_->node->value_exact<std::string>()) return *value;
    throw error("must be text in quotes");
}

std::int64_t TomlValue::integer(std::int64_t least, std::int64_t most) const {
    auto value = place_->node->value_exact<std::int64_t>();
    if (const auto real = place_->node->value_exact<double>();
        real && std::abs(*real) < 1e15 && *real == std::trunc(*real))
        value = std::llround(*real);
    if (value && *value >= least && *value <= most) return *value;
    throw error(fmt::format("must be a whole number from {} to {}", least, most));
}

double TomlValue::number(double least, double most) const {
    const auto value = asNumber();
    if (value && *value >= least && *value <= most) return *value;
    throw error(fmt::format("must be a number from {} to {}", least, most));
}

} // namespace twinwake
