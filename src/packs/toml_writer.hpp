#pragma once

#include "form.hpp"

namespace twinwake::packs {

/// Says values as a pack would give them. A form reaches a value only through a pointer that could
/// change it, but nothing here does.
class TomlWriter {
public:
    /// `content` has the form `root`, and holds the rows that ids are taken from.
    TomlWriter(const Form& root, const void* content)
        : root_{root}, content_{const_cast<void*>(content)} {}

    /// Throws MissingContent if there is no such kind.
    [[nodiscard]] const Field& kind(std::string_view name) const;
    [[nodiscard]] void* valueOf(const Field& kind) const { return kind.in(content_); }
    /// The kind that an Id or a ById form points into.
    [[nodiscard]] const Field& kindOf(const Form& pointer) const;

    /// On one line.
    [[nodiscard]] std::string inlined(const Form& form, void* value, const Limits& limits) const;
    /// A heading, and then a line for each key.
    [[nodiscard]] std::string table(const std::string& path, const Form& form, void* value,
                                    const Limits& limits = {}) const;
    /// What a choice, an id, a file or text says, without quotes.
    [[nodiscard]] std::string word(const Form& form, void* value) const;

private:
    struct Member {
        std::string_view key;
        const Form* form{};
        void* value{};
        Limits limits;
    };

    /// Of anything that is written as a table or a list. Those of a list have no key.
    [[nodiscard]] std::vector<Member> membersOf(const Form& form, void* value,
                                                const Limits& limits) const;
    [[nodiscard]] std::string& idAt(const Field& kind, std::size_t index) const;

    const Form& root_;
    void* content_;
};

/// The names that a value of the sort Choices has.
[[nodiscard]] std::vector<std::string_view> namesChosen(const Form& form, const void* value);

} // namespace twinwake::packs
