#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace twinwake {

// An enumeration joins in by having a `namesOf` beside it that lists its members in order:
//
//     enum class View : std::uint8_t { Front, Rear };
//     constexpr auto namesOf(View) { return names("front", "rear"); }
//
// Those are the words that files and command lines use.

template <class... Words>
[[nodiscard]] constexpr auto names(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <class Enum>
inline constexpr auto allNames = namesOf(Enum{});

template <class Enum>
inline constexpr std::size_t countOf = allNames<Enum>.size();

/// Every member, in order: `for (View view : every<View>)`.
template <class Enum>
inline constexpr auto every = [] {
    std::array<Enum, countOf<Enum>> members{};
    for (std::size_t i = 0; i < members.size(); ++i)
        members[i] = static_cast<Enum>(i);
    return members;
}();

template <class Enum>
[[nodiscard]] constexpr std::string_view nameOf(Enum member) {
    return allNames<Enum>[static_cast<std::size_t>(member)];
}

/// Letter case does not matter, and a space, a hyphen and an underscore are alike.
[[nodiscard]] constexpr bool sameName(std::string_view a, std::string_view b) {
    const auto plain = [](char c) {
        if (c == ' ' || c == '-') return '_';
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    };
    return std::ranges::equal(a, b, {}, plain, plain);
}

template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> named(std::string_view name) {
    for (const Enum member : every<Enum>)
        if (sameName(nameOf(member), name)) return member;
    return std::nullopt;
}

/// "front, rear, left, right", for messages.
template <class Enum>
[[nodiscard]] std::string choicesOf() {
    std::string list;
    for (const std::string_view name : allNames<Enum>)
        list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

/// One value for each member of an enumeration.
template <class Enum, class Value>
struct Table {
    std::array<Value, countOf<Enum>> values{};

    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const {
        return values[static_cast<std::size_t>(key)];
    }
    constexpr auto begin() { return values.begin(); }
    constexpr auto end() { return values.end(); }
    [[nodiscard]] constexpr auto begin() const { return values.begin(); }
    [[nodiscard]] constexpr auto end() const { return values.end(); }
    friend constexpr bool operator==(const Table& a, const Table& b) {
        return a.values == b.values;
    }
};

} // namespace twinwake
