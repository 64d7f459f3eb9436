#pragma once

#include "twinwake/game/content.hpp"
#include "twinwake/music/book.hpp"

#include <variant>

/// Content as a modder sees it, in the keys and units of a pack.
namespace twinwake::packs {

/// A top-level table of a pack.
struct Kind {
    std::string name;
    bool hasRows{}; ///< `[name.id]`, rather than one plain table.
    std::size_t mostRows{};
};

[[nodiscard]] std::vector<Kind> kinds();

struct Key {
    std::string name;  ///< From the row or the table, such as "seat.top_speed".
    std::string takes; ///< Such as "a number from 0 to 90".
    bool required{};
};

[[nodiscard]] std::vector<Key> keysOf(const Kind& kind);

/// The rows of a kind, with a column for each key that holds a single value or a list of names.
struct Sheet {
    using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

    std::vector<std::string> columns;
    std::vector<std::vector<Value>> rows;
};

[[nodiscard]] Sheet sheetOf(const game::Content& content, const music::Book& book,
                            const Kind& kind);

/// As TOML that a pack could hold: one row, or the whole kind if `id` is empty. Throws
/// MissingContent for an id that is not there.
[[nodiscard]] std::string tomlOf(const game::Content& content, const music::Book& book,
                                 const Kind& kind, std::string_view id = {});

} // namespace twinwake::packs
