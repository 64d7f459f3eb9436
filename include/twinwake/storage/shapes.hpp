#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/base/rows.hpp"

#include <limits>
#include <variant>

// The shapes that a field can have, as the codecs tell them apart.

namespace twinwake::storage {

template <class Value, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class Value>
concept PerRowShape = requires(Value value) {
    typename Value::Row;
    value.values;
};

/// std::vector or FixedList.
template <class Value>
concept ListShape = !std::is_same_v<Value, std::string> && requires(Value list) {
    list.clear();
    list.begin();
};

template <class Value>
concept ArrayShape = requires { std::tuple_size<Value>::value; };

/// The enumeration of a Flags or a Table. Never called.
template <class Enum>
Enum keyOf(const Flags<Enum>&);
template <class Enum, class Value>
Enum keyOf(const Table<Enum, Value>&);
template <class Value>
using KeyOf = decltype(keyOf(std::declval<Value>()));

/// Flags of an enumeration that has names. Any others are stored as a number.
template <class Value>
concept NamedFlags = isA<Value, Flags> && requires { namesOf(KeyOf<Value>{}); };

template <class Enum>
FixedList<Enum, countOf<Enum>> membersOf(Flags<Enum> flags) {
    FixedList<Enum, countOf<Enum>> members;
    for (const Enum member : every<Enum>)
        if (flags.has(member)) members.add(member);
    return members;
}

/// No list in a file is longer, so that a small file cannot ask for much memory.
inline constexpr std::size_t longestStoredList = 20'000;

template <class Item>
constexpr std::size_t roomIn(const std::vector<Item>& /*list*/) {
    return longestStoredList;
}
template <class Item, std::size_t Capacity>
constexpr std::size_t roomIn(const FixedList<Item, Capacity>& /*list*/) {
    return Capacity;
}

template <class Item>
Item& addTo(std::vector<Item>& list) {
    return list.emplace_back();
}
template <class Item, std::size_t Capacity>
Item& addTo(FixedList<Item, Capacity>& list) {
    list.add({});
    return list.back();
}

/// No wider than the type. A 64-bit number without a sign is seen as one with.
template <class Integer>
constexpr Limits limitsFor(Limits limits) {
    using Range = std::numeric_limits<Integer>;
    if constexpr (sizeof(Integer) == sizeof(std::int64_t))
        return limits;
    else
        return {std::max<std::int64_t>(limits.least, Range::min()),
                std::min<std::int64_t>(limits.most, Range::max())};
}

/// Calls `visit(key, member, limits)` for each entry of a Table or field of a struct. The fields
/// under an empty key stand in its place. One without limits takes `outer`, as a Triple's must.
template <class Value, class Visit>
void forEachEntry(Value& value, Limits outer, Visit&& visit) {
    if constexpr (isA<std::remove_const_t<Value>, Table>) {
        for (const auto key : every<KeyOf<Value>>)
            visit(nameOf(key), value[key], outer);
    } else {
        forEachField(value, [&]<class Member>(std::string_view key, Member& member, Limits own) {
            const Limits limits = own.least == INT64_MIN && own.most == INT64_MAX ? outer : own;
            if constexpr (HasFields<Member>)
                if (key.empty()) return forEachEntry(member, limits, visit);
            visit(key, member, limits);
        });
    }
}

/// Files hold each alternative of a variant by its `name`.
template <class... Alternatives>
constexpr auto alternativesOf(const std::variant<Alternatives...>& /*value*/) {
    return names(Alternatives::name...);
}

/// Gives a variant the default value of the alternative at `index`.
template <class Variant>
void choose(Variant& value, std::size_t index) {
    [&]<std::size_t... Each>(std::index_sequence<Each...>) {
        ((Each == index ? void(value.template emplace<Each>()) : void()), ...);
    }(std::make_index_sequence<std::variant_size_v<Variant>>{});
}

} // namespace twinwake::storage
