#pragma once

#include "twinwake/base/fields.hpp"
#include "twinwake/base/names.hpp"

#include <cassert>
#include <compare>
#include <cstdint>
#include <vector>

namespace twinwake {

/// A row of content, by its place. That depends on the packs in use, so files hold the row's id.
template <class Kind>
struct Ref {
    using Row = Kind;

    std::uint16_t raw{};

    constexpr auto operator<=>(const Ref&) const = default;
};

/// Every row of one kind, in the order that the packs give them. A row lists an `id`, which never
/// changes, and most have a `title`, which may.
template <class Kind>
struct Rows {
    using Row = Kind;

    std::vector<Row> rows;

    [[nodiscard]] const Row& operator[](Ref<Row> ref) const {
        assert(ref.raw < rows.size());
        return rows[ref.raw];
    }
    [[nodiscard]] Row& operator[](Ref<Row> ref) { return rows[ref.raw]; }

    /// By id, as `sameName` compares them.
    [[nodiscard]] std::optional<Ref<Row>> find(std::string_view id) const {
        for (const Row& row : rows)
            if (sameName(row.id, id)) return refTo(row);
        return std::nullopt;
    }

    /// `row` must be one of these, not a copy.
    [[nodiscard]] Ref<Row> refTo(const Row& row) const {
        return {static_cast<std::uint16_t>(&row - rows.data())};
    }
    Ref<Row> refTo(const Row&& copy) const = delete;

    [[nodiscard]] std::size_t size() const { return rows.size(); }
    [[nodiscard]] auto begin() const { return rows.begin(); }
    [[nodiscard]] auto end() const { return rows.end(); }
};

/// A value for each row of a kind, without allocating. The kind sets `mostRows` to `Capacity`.
/// Files hold it as a table by id, without the values that are at their default.
template <class Kind, class Value, std::size_t Capacity>
struct PerRow {
    using Row = Kind;

    std::array<Value, Capacity> values{};

    constexpr Value& operator[](Ref<Row> ref) { return values[ref.raw]; }
    constexpr const Value& operator[](Ref<Row> ref) const { return values[ref.raw]; }
    [[nodiscard]] constexpr auto begin() const { return values.begin(); }
    [[nodiscard]] constexpr auto end() const { return values.end(); }

    constexpr bool operator==(const PerRow&) const = default;
};

/// A file within a pack, such as a mesh. A pack gives it as a path from the file that names it.
struct PackFile {
    std::string pack;
    std::string path; ///< From the pack's folder.

    bool operator==(const PackFile&) const = default;

    static constexpr void fields(auto& field) {
        field("pack", &PackFile::pack);
        field("path", &PackFile::path);
    }
};

/// Content that is within its limits and still cannot be played. The loader adds file and line.
struct RowFault {
    std::string key; ///< Such as "charts.backwater.syllables".
    std::string cause;
};
using RowFaults = std::vector<RowFault>;

} // namespace twinwake
