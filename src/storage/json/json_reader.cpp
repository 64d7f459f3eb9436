#include "json/json_reader.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/files/encoding.hpp"

namespace twinwake::storage {

nlohmann::json parseJson(std::string_view text, const std::filesystem::path& origin) {
    static constexpr int deepestNesting = 16;
    if (text.empty()) throw FileError{origin, "the file is empty"};
    requireUtf8(text, origin);
    const auto limitNesting = [&](int depth, auto, auto&) {
        if (depth <= deepestNesting) return false;
        throw FileError{origin, fmt::format("nested more than {} deep", deepestNesting)};
    };
    try {
        // With a callback, the library searches a whole list after each object that it adds to it.
        // So the pass that checks the depth keeps nothing.
        std::ignore = nlohmann::json::parse(text, limitNesting);
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& mistake) {
        const auto line = 1 + std::ranges::count(text.substr(0, mistake.byte - 1), '\n');
        throw FileError{origin, fmt::format("line {}", line),
                        mistake.byte > text.size() ? "the file stops short" : "not valid JSON"};
    } catch (const nlohmann::json::out_of_range&) {
        throw FileError{origin, "holds a number too large to read"};
    }
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    if (!value.is_object()) throw error("should be an object, in { }");
    for (auto member = value.begin(); member != value.end(); ++member)
        if (sameName(member.key(), key)) return JsonValue{*member, origin, pathTo(member.key())};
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

std::vector<JsonValue> JsonValue::elements(std::size_t fewest, std::size_t most) const {
    if (!value.is_array() || (value.size() >= fewest && value.size() <= most)) return elements();
    throw error(fewest == most ? fmt::format("must list {}", most)
                               : fmt::format("must list {} to {}", fewest, most));
}

std::pair<std::size_t, JsonValue>
JsonValue::alternative(std::span<const std::string_view> names) const {
    for (std::size_t index = 0; index < names.size(); ++index)
        if (const auto held = find(names[index]); held && value.size() == 1) return {index, *held};
    throw error("should have just one of the keys " + commaList(names, std::identity{}));
}

bool JsonValue::flag() const {
    if (!value.is_boolean()) throw error(shown() + " is not true or false");
    return value.get<bool>();
}

std::string JsonValue::text() const {
    if (!value.is_string()) throw error(shown() + " is not text, in quotes");
    return value.get<std::string>();
}

std::string JsonValue::text(std::int64_t fewest, std::int64_t most) const {
    std::string given = text();
    if (std::ssize(given) > most)
        throw error(fmt::format("longer than the limit of {} bytes", most));
    if (std::ssize(given) < fewest)
        throw error(given.empty() ? "is blank" : fmt::format("shorter than {} bytes", fewest));
    return given;
}

std::uint64_t JsonValue::bits() const {
    if (value.is_number_unsigned()) return value.get<std::uint64_t>();
    throw error(fmt::format("{} is not a whole number from 0 to {}", shown(), UINT64_MAX));
}

std::int64_t JsonValue::whole(std::int64_t least, std::int64_t most) const {
    const bool fits = value.is_number_unsigned() ? value.get<std::uint64_t>() <= INT64_MAX
                                                 : value.is_number_integer();
    if (fits && value.get<std::int64_t>() >= least && value.get<std::int64_t>() <= most)
        return value.get<std::int64_t>();
    throw error(fmt::format("{} is not a whole number from {} to {}", shown(), least, most));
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
