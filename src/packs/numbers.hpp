#pragma once

#include "form.hpp"
#include "twinwake/files/toml.hpp"

namespace twinwake::packs {

/// What a number field takes: its own limits within its type's, with the raw steps in a unit.
struct NumberRange {
    NumberRange(const Form& form, const Limits& limits);

    /// In raw steps, to the nearest. Throws FileError.
    [[nodiscard]] std::int64_t read(const TomlValue& value) const;
    // With the fewest decimals that read back to the same steps.
    [[nodiscard]] double inUnits(std::int64_t raw) const;
    [[nodiscard]] std::string textOf(std::int64_t raw) const;
    /// "a number from 0 to 1.5".
    [[nodiscard]] std::string description() const;

    std::int64_t least;
    std::int64_t most;
    std::int64_t steps;
};

} // namespace twinwake::packs
