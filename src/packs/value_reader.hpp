#pragma once

#include "fault_log.hpp"
#include "form.hpp"
#include "pack.hpp"

#include <unordered_map>

namespace twinwake::packs {

/// A value in TOML, and what wrote it.
struct Passage {
    TomlValue value;
    const Pack* pack{}; ///< Null for a rules file.
    std::string_view document;
    int layer{}; ///< A later layer may change what an earlier one set. A layer sets each key once.

    [[nodiscard]] Passage at(TomlValue inner) const {
        return {std::move(inner), pack, document, layer};
    }
};

/// The ids of one kind of row.
struct RowIndex {
    std::string_view kind;
    std::vector<std::string_view> ids;
    std::unordered_map<std::string, std::size_t> places; ///< By plain name.

    /// Throws FileError at `place`, with the nearest id.
    [[nodiscard]] std::size_t find(std::string_view id, const TomlValue& place) const;
};

/// What all the readers of one piece of content share.
struct Reading {
    FaultLog& log;
    std::map<const Form*, RowIndex> rows; ///< By the form of a row.
    /// Paths, as plain names, whose values are not what was meant. What follows from them is not
    /// worth reporting too.
    std::set<std::string> spoiled;
    std::size_t bulk{}; ///< About the bytes of content made so far.

    /// Stops the reading if a few lines have multiplied into more than memory should hold.
    void grow(std::size_t bytes, const TomlValue& place);
};

/// Names the nearest of a record's keys and `otherKeys`, or else all of them.
[[nodiscard]] Fault unknownKey(const TomlValue& entry, const Form& record, NameList otherKeys);

/// Reads tables into one record, one after another, and logs what is wrong with them.
class ValueReader {
public:
    explicit ValueReader(Reading& reading) : reading_{reading} {}

    /// One entry of a table. `otherKeys` are those that the caller reads, and are only suggested.
    void readEntry(const Form& form, void* record, const Passage& entry, NameList otherKeys = {});
    /// As `readEntry`, but changes only what this reader has already set.
    void revise(const Form& form, void* record, const Passage& entry);
    /// Logs each required key that none of the tables has, at `place`.
    void require(const Form& form, const std::vector<TomlValue>& tables, const TomlValue& place,
                 const std::string& within = {});

private:
    void read(const Form& form, void* value, const Limits& limits, const Passage& passage);
    void merge(const Form& form, void* value, const Limits& limits, const Passage& table);
    void replace(const Form& form, void* value, const Limits& limits, const Passage& passage);
    void readList(const Form& form, void* list, const Limits& limits, const Passage& passage);
    [[nodiscard]] std::int64_t integerOf(const Form& form, const Limits& limits,
                                         const TomlValue& value) const;
    /// Whether the value may be set now. Throws FileError if this layer has set it already.
    bool claim(const Form& form, const void* value, const Passage& passage);

    Reading& reading_;
    std::map<std::pair<const void*, const Form*>, Passage> given_;
    bool revising_{};
};

} // namespace twinwake::packs
