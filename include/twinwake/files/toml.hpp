#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/math/quantity.hpp"

#include <cmath>
#include <memory>
#include <vector>

namespace twinwake {

/// A value in a TOML file, which knows where it came from. Each reading is checked, and throws a
/// FileError that names the file, the line and the key. It also keeps toml++, which is slow to
/// compile, out of other files.
class TomlValue {
public:
    static constexpr std::size_t sizeLimit = megabyte;

    /// The file's top-level table.
    [[nodiscard]] static TomlValue parse(std::string_view text,
                                         const std::filesystem::path& origin);

    /// As `parse`, but passes over lines that are not TOML and adds a message for each to `faults`.
    /// Throws if there are dozens.
    [[nodiscard]] static TomlValue salvage(std::string text, const std::filesystem::path& origin,
                                           std::vector<FileError>& faults);
    [[nodiscard]] static TomlValue salvage(std::string text, const std::filesystem::path& origin,
                                           std::vector<std::string>& faults);

    /// A table's entry. Keys match in any letter case.
    [[nodiscard]] std::optional<TomlValue> find(std::string_view key) const;
    [[nodiscard]] TomlValue required(std::string_view key) const;
    /// The entries of a table, and of the tables within it, that `find` was never asked for.
    [[nodiscard]] std::vector<TomlValue> unread() const;
    void refuseUnknownKeys() const;
    /// Refuses a `version` newer than `newest`. A file without one is taken to be current.
    int version(int newest) const;

    // These leave no mark for `unread`, so threads may share a file that is read only by them.
    [[nodiscard]] std::optional<TomlValue> peek(std::string_view key) const;
    /// A table's entries, in the order that they are written.
    [[nodiscard]] std::vector<TomlValue> entries() const;
    [[nodiscard]] std::vector<TomlValue> elements() const;

    [[nodiscard]] std::string_view key() const;    ///< In its table, as written.
    [[nodiscard]] const std::string& path() const; ///< Such as "hulls.coble.title".
    [[nodiscard]] bool isTable() const;
    [[nodiscard]] bool isFalse() const;
    [[nodiscard]] std::optional<double> asNumber() const;
    [[nodiscard]] bool isList() const;
    [[nodiscard]] bool isNumber() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] double number(double least, double most) const;

    template <class Fixed>
    [[nodiscard]] Fixed quantity(double least, double most) const {
        return Fixed::fromRaw(std::llround(number(least, most) * Fixed::rawPerUnit));
    }

    template <class Enum>
    [[nodiscard]] Enum choice() const {
        if (const auto member = named<Enum>(text())) return *member;
        throw error("\"" + text() + "\" is not one of " + choicesOf<Enum>());
    }

    [[nodiscard]] FileError error(std::string_view cause) const;

private:
    struct Place;
    explicit TomlValue(std::shared_ptr<const Place> place) : place_{std::move(place)} {}

    std::shared_ptr<const Place> place_;
};

} // namespace twinwake
