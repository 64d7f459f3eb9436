#pragma once

#include "value_reader.hpp"

#include <deque>

namespace twinwake::packs {

inline constexpr std::size_t deepestLike = 32;

/// Makes the rows of one kind from every table that names them.
class RowMaker {
public:
    RowMaker(const Field& kind, Reading& reading);

    /// A pack's `[kind]`, whose entries add rows or change those of earlier packs.
    void define(const Passage& table);
    /// A rule set's, whose entries change one row each, or `all`. These come after every `define`.
    void change(const Passage& table);
    /// Once every kind has been defined, so that ids can be looked up.
    void make(void* content);

private:
    enum class Progress : std::uint8_t { Waiting, Begun, Made };

    struct Draft {
        std::string id;
        Passage heading; ///< The table that began it.
        std::optional<Passage> like;
        std::vector<Passage> tables;
        std::vector<Passage> changes;

        Progress progress{};
        std::size_t depth{}; ///< Of `like`.
        std::size_t bulk{};
        bool adrift{}; ///< It is like a row that could not be made.
    };

    void defineRow(const Passage& table);
    /// Makes a row, after those that it is like.
    void makeWithAncestors(std::size_t index, void* rows);
    [[nodiscard]] std::optional<std::size_t> parentOf(std::size_t index);
    void makeRow(std::size_t index, std::optional<std::size_t> parent, void* rows);
    void applyChanges(const Draft& draft, ValueReader& reader, void* row) const;

    const Field& kind_;
    const Form& row_;
    Reading& reading_;
    RowIndex& index_;
    std::deque<Draft> drafts_; ///< The index holds views of their ids, so they must not move.
    std::vector<Passage> changesToAll_;
    bool full_{};
};

} // namespace twinwake::packs
