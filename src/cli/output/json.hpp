#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

namespace twinwake::cli {

/// A JSON value on its way out, on one line, with its keys in the order given:
///
///     out << Json::object({{"seed", seed}, {"hits", hits}}) << '\n';
///
/// This is all that the commands need of nlohmann/json, which is too slow to compile in each.
class Json {
public:
    using Member = std::pair<std::string_view, Json>;

    Json() = default; ///< null
    Json(bool truth) : text_{truth ? "true" : "false"} {}
    Json(std::integral auto number) : text_{std::to_string(number)} {}
    Json(double number);
    Json(std::string_view words);
    Json(const std::string& words) : Json(std::string_view{words}) {}
    Json(const char* words) : Json(std::string_view{words}) {}

    template <class Value>
    Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json{}) {}

    template <std::ranges::range Values>
    Json(const Values& values) : text_{"[]"} {
        for (const auto& value : values)
            append(Json(value).text_);
    }

    [[nodiscard]] static Json object(std::initializer_list<Member> members = {});
    /// Adds a member to an object.
    Json& add(std::string_view key, const Json& value);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    void append(const std::string& part);

    std::string text_ = "null";
};

std::ostream& operator<<(std::ostream& out, const Json& json);

/// In hexadecimal, since many readers of JSON would round a number of 64 bits.
[[nodiscard]] std::string hashText(std::uint64_t hash);

} // namespace twinwake::cli
