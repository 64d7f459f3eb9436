#include "numbers.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

/// The shortest decimal that is less than `slack` steps from `raw / steps`.
double shortestDecimal(std::int64_t raw, std::int64_t steps, double slack) {
    constexpr int mostDecimals = 15;
    const auto unit = static_cast<double>(steps);
    const double exact = static_cast<double>(raw) / unit;
    for (int decimals = 0; decimals < mostDecimals; ++decimals) {
        const double power = std::pow(10, decimals);
        const double decimal = std::round(exact * power) / power;
        if (std::abs(decimal - exact) * unit < slack) return decimal;
    }
    return exact;
}

std::string decimalText(std::int64_t raw, std::int64_t steps, double slack) {
    if (raw % steps == 0) return std::to_string(raw / steps);
    return fmt::format("{}", shortestDecimal(raw, steps, slack));
}

} // namespace

NumberRange::NumberRange(const Form& form, const Limits& limits)
    : least{std::max(form.range.least, limits.least)}, most{std::min(form.range.most, limits.most)},
      steps{form.range.scale * limits.scale} {}

std::int64_t NumberRange::read(const TomlValue& value) const {
    if (steps == 1) return value.integer(least, most);
    // A limit such as a tenth was cut short to whole steps, so less than a step beyond it passes.
    const double raw = value.asNumber().value_or(NAN) * static_cast<double>(steps);
    constexpr double largest = 9e18;
    if (raw > static_cast<double>(least) - 1 && raw < static_cast<double>(most) + 1 &&
        std::abs(raw) < largest && (raw >= 0 || least < 0))
        return std::clamp<std::int64_t>(std::llround(raw), least, most);
    throw value.error("must be " + description());
}

double NumberRange::inUnits(std::int64_t raw) const {
    return shortestDecimal(raw, steps, 0.5);
}

std::string NumberRange::textOf(std::int64_t raw) const {
    return decimalText(raw, steps, 0.5);
}

std::string NumberRange::description() const {
    // A limit of one step must not be said as nothing.
    const auto limit = [this](std::int64_t raw) { return decimalText(raw, steps, 0.99); };
    return fmt::format("a {}number from {} to {}", steps == 1 ? "whole " : "", limit(least),
                       limit(most));
}

} // namespace twinwake::packs
