#pragma once

#include "twinwake/base/fields.hpp"
#include "twinwake/base/nearest_name.hpp"

#include <algorithm>
#include <vector>

namespace twinwake::packs {

struct Form;

/// A member of a struct, under the key that `fields` gives it.
struct Field {
    std::string_view key;
    const Form* form{};
    Limits limits;
    std::size_t offset{};

    [[nodiscard]] void* in(void* record) const { return static_cast<char*>(record) + offset; }
};

/// How one C++ type is written in TOML. It is `fields` as plain data, so that the code which reads,
/// writes and describes content is compiled once rather than once for every type.
struct Form {
    enum class Sort : std::uint8_t {
        Flag,
        Number,
        Choice,  ///< One of `names`.
        Choices, ///< A list of `names`, held as bits.
        Id,      ///< Of a `row`.
        Text,
        File,
        Optional,
        List,
        Record,
        ByName, ///< A table with an element for each of `names`.
        ById,   ///< A table with an element for each `row`.
        Rows,
    };

    Sort sort{};

    // For whatever is held as an integer.
    std::int64_t (*get)(const void* value){};
    void (*set)(void* value, std::int64_t raw){};
    Limits range; ///< What the type can hold. Its scale is the raw steps in a unit.
    NameList names;
    const Form& (*row)(){}; ///< A function, because a row may refer to its own kind.

    // For whatever holds elements.
    const Form* element{};
    std::size_t fewest{};
    std::size_t most{};
    std::size_t (*size)(const void* value){};
    void (*reset)(void* value, std::size_t count){}; ///< To so many elements, at their defaults.
    void* (*at)(void* value, std::size_t index){};

    // For a record.
    std::vector<Field> fields; ///< Without a row's id.
    std::string& (*id)(void* row){};
    void (*copy)(void* to, const void* from){};

    /// Whether a table changes it key by key, rather than replacing it whole.
    [[nodiscard]] bool merges() const { return sort >= Sort::Record; }

    [[nodiscard]] std::vector<std::string_view> keys() const {
        std::vector<std::string_view> list(fields.size());
        std::ranges::transform(fields, list.begin(), &Field::key);
        return list;
    }
};

/// The form of a game::Content.
[[nodiscard]] const Form& contentForm();
/// The form of a music::Book.
[[nodiscard]] const Form& musicForm();

} // namespace twinwake::packs
