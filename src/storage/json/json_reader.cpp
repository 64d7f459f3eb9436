#include "json/json_reader.hpp"

namespace twinwake::storage {

nlohmann::json parseJson(std::string_view text, const std::filesystem::path& origin) {
    static constexpr int deepestNesting = 16;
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

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    for (const auto& [name, member] : members())
        if (sameName(name, key)) return member;
    return std::nullopt;
}

JsonValue JsonValue::operator[](std::string_view key) const {
    if (const auto member = find(key)) return *member;
    throw FileError{origin, pathTo(key), "missing"};
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
    if (!value.is_object()) throw error("should be an object, in { }");
    std::vector<std::pair<std::string, JsonValue>> all;
    for (const auto& member : value.items())
        all.emplace_back(member.key(), JsonValue{member.value(), origin, pathTo(member.key())});
    return all;
}

std::vector<JsonValue> JsonValue::elements() const {
    if (!value.is_array()) throw error("should be a list, in [ ]");
    std::vector<JsonValue> all;
    for (const nlohmann::json& element : value)
        all.push_back({element, origin, fmt::format("{}[{}]", path, all.size())});
    return all;
}

bool JsonValue::flag() const {
    if (!value.is_boolean()) throw error(shown() + " is not true or false");
    return value.get<bool>();
}

std::string JsonValue::text() const {
    if (!value.is_string()) throw error(shown() + " is not text, in quotes");
    return value.get<std::string>();
}

void JsonValue::version(int newest) const {
    if (const int given = within(1, std::numeric_limits<int>::max()); given > newest)
        throw error(fmt::format("{} is from a newer game; this one reads {}", given, newest));
}

FileError JsonValue::error(std::string_view cause) const {
    return path.empty() ? FileError{origin, cause} : FileError{origin, path, cause};
}

std::string JsonValue::pathTo(std::string_view key) const {
    return fmt::format("{}{}{}", path, path.empty() ? "" : ".", key);
}

std::string JsonValue::shown() const {
    return value.dump(-1, ' ', true).substr(0, 40);
}

} // namespace twinwake::storage
