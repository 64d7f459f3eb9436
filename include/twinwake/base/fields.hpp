#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <type_traits>
#include <utility>

namespace twinwake {

// A struct lists its members once, and hashing, saves, replays and packs all follow that list:
//
//     struct Tally {
//         int shots{};
//         Ticks reload;
//
//         static constexpr void fields(auto& field) {
//             field("shots", &Tally::shots, {0, 1'000});
//             field("reload_beats", &Tally::reload, between(oneTick, beats(9)).per(ticksPerBeat));
//         }
//     };
//
// A member that is left out of the list fails the build. The key is the one that files use. An
// empty key puts a struct's own fields in its place, with no table around them.

/// What a file may put in a field. For an optional or a collection, it is true of each value.
struct Limits {
    std::int64_t least = INT64_MIN; ///< In raw steps; for text, in bytes.
    std::int64_t most = INT64_MAX;
    std::int64_t scale = 1; ///< The field's units in one of a pack's.
    bool needed{};          ///< A row of a pack must give it, or be `like` one that does.

    [[nodiscard]] constexpr Limits per(std::int64_t units) const {
        return {least, most, units, needed};
    }
    [[nodiscard]] constexpr Limits required() const { return {least, most, scale, true}; }
};

inline constexpr Limits required = Limits{}.required();

template <class Amount>
[[nodiscard]] constexpr Limits between(Amount least, Amount most) {
    return {least.raw, most.raw};
}

namespace detail {

struct FieldCounter {
    std::size_t count{};

    constexpr void operator()(std::string_view /*key*/, auto /*member*/, Limits /*limits*/ = {}) {
        ++count;
    }
};

struct Anything {
    template <class Value>
    operator Value() const {
        std::abort(); // Only ever named, never called.
    }
};

template <std::size_t>
using AnythingAt = Anything;

template <class Struct, class Indices>
inline constexpr bool takes = false;

template <class Struct, std::size_t... Index>
inline constexpr bool takes<Struct, std::index_sequence<Index...>> =
    requires { Struct{AnythingAt<Index>{}...}; };

/// An aggregate takes as many initialisers as it has members, and no more.
template <class Struct>
consteval bool listsEveryMember() {
    constexpr std::size_t listed = [] {
        FieldCounter counter;
        Struct::fields(counter);
        if constexpr (requires { Struct::derivedMembers; }) counter.count += Struct::derivedMembers;
        return counter.count;
    }();
    return takes<Struct, std::make_index_sequence<listed>> &&
           !takes<Struct, std::make_index_sequence<listed + 1>>;
}

template <class Struct, class Visit>
struct FieldVisitor {
    Struct& value;
    Visit& visit;

    constexpr void operator()(std::string_view key, auto member, Limits limits = {}) {
        visit(key, value.*member, limits);
    }
};

} // namespace detail

template <class Struct>
concept HasFields =
    requires(detail::FieldCounter& counter) { std::remove_cvref_t<Struct>::fields(counter); };

/// Calls `visit(key, member, limits)` for each field, in order. An empty struct needs no list.
template <class Struct, class Visit>
constexpr void forEachField(Struct& value, Visit visit) {
    using Plain = std::remove_cv_t<Struct>;
    if constexpr (!std::is_empty_v<Plain>) {
        static_assert(detail::listsEveryMember<Plain>(), "`fields` must list every member");
        detail::FieldVisitor<Struct, Visit> visitor{value, visit};
        Plain::fields(visitor);
    }
}

} // namespace twinwake
