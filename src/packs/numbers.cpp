#include "numbers.hpp"

#include <fmt/core.h>

namespace twinwake::packs {
namespace {

/// The shortest decimal for `raw / steps` that `toSteps` turns back into `raw`.
template <class Rounding>
std::string shortestDecimal(std::int64_t raw, std::int64_t steps, Rounding toSteps) {
    if (raw % steps == 0) return std::to_string(raw / steps);
    constexpr int mostDecimals = 15;
    const auto exact = static_cast<double>(raw);
    const auto unit = static_cast<double>(steps);
    int decimals = 0;
    for (double power = 1; decimals < mostDecimals; power *= 10, ++decimals)
        if (toSteps(std::round(exact / unit * power) / power * unit, exact)) break;
    return fmt::format("{:.{}f}", exact / unit, decimals);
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

std::string NumberRange::textOf(std::int64_t raw) const {
    return shortestDecimal(raw, steps, [](double got, double wanted) {
        return std::round(got) == wanted;
    });
}

std::string NumberRange::description() const {
    const auto isNear = [](double got, double wanted) { return std::abs(got - wanted) < 1; };
    return fmt::format("a {}number from {} to {}", steps == 1 ? "whole " : "",
                       shortestDecimal(least, steps, isNear), shortestDecimal(most, steps, isNear));
}

} // namespace twinwake::packs
