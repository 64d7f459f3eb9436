#pragma once

#include <nlohmann/json_fwd.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

namespace twinwake::cli {

/// A JSON value on its way out, on one line, with its keys in the order given:
///
///     session.print(Json::object({{"seed", seed}, {"hits", hits}}));
///
/// This is all that the commands need of nlohmann/json, which is too slow to compile in each.
class Json {
public:
    using Member = std::pair<std::string_view, Json>;

    Json(); ///< null
    Json(bool truth);
    Json(std::int64_t number);
    Json(std::uint64_t number);
    Json(std::signed_integral auto number) : Json(std::int64_t{number}) {}
    Json(std::unsigned_integral auto number) : Json(std::uint64_t{number}) {}
    Json(double number);
    Json(std::string_view words);
    Json(const std::string& words) : Json(std::string_view{words}) {}
    Json(const char* words) : Json(std::string_view{words}) {}

    template <class Value>
    Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json{}) {}

    template <std::ranges::range Values>
    Json(const Values& values) : Json(emptyList()) {
        for (const auto& value : values)
            append(Json(value));
    }

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(Json other) noexcept;
    ~Json();

    [[nodiscard]] static Json object(std::initializer_list<Member> members = {});
    /// Adds a member to an object.
    Json& add(std::string_view key, const Json& value);

    [[nodiscard]] std::string text() const;

private:
    [[nodiscard]] static Json emptyList();
    void append(Json element);

    std::unique_ptr<nlohmann::ordered_json> value_;
};

/// In hexadecimal, since many readers of JSON would round a number of 64 bits.
[[nodiscard]] std::string hashText(std::uint64_t hash);

} // namespace twinwake::cli
