#pragma once

#include "twinwake/base/rows.hpp"

#include <span>

namespace twinwake::galaxy {

// A text may hold {placeholders}. Each names one of the caller's words, or else a row of prose, and
// then stands for one of that row's choices, which may hold more. {Name} begins with a capital.

struct Prose {
    std::string id;
    std::vector<std::string> choices;
    /// Chooses by the seed's bits from this one up, not by a draw. Rows that are as long and give
    /// the same bit therefore agree, wherever they stand.
    std::optional<int> bit;

    static constexpr void fields(auto& field) {
        field("id", &Prose::id);
        field("choices", &Prose::choices, Limits{0, 1'000}.required());
        field("bit", &Prose::bit, {0, 63});
    }
};

/// What the caller puts in place of {name}.
struct Word {
    std::string_view name;
    std::string text;
    bool expands{}; ///< Whether the text's own placeholders are filled in too.
};

inline constexpr std::size_t longestProse = 8'000; ///< In bytes, with its placeholders.
inline constexpr int deepestProse = 16;

/// The same text for the same seed. A placeholder that names nothing is left as it is.
[[nodiscard]] std::string expanded(const Rows<Prose>& prose, std::string_view text,
                                   std::uint64_t seed, std::span<const Word> words = {});

/// Rows with no choices, loose braces, circles, and rows that could come out too long or too deep.
void findFaults(const Rows<Prose>& prose, RowFaults& faults);

/// For whoever expands `text`, found at `key`, with `words`: any placeholder in it, or in a row
/// that it leads to, that names nothing.
void findFaultsIn(const Rows<Prose>& prose, std::string_view text,
                  std::span<const std::string_view> words, const std::string& key,
                  RowFaults& faults);

} // namespace twinwake::galaxy
