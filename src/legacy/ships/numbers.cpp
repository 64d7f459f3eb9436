#include "numbers.hpp"

#include "model_terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace twinwake::legacy {

std::optional<int> numberIn(std::string_view field) {
    if (field.size() >= 2 && field.starts_with('"') && field.ends_with('"')) return 0;
    std::int64_t sum = 0;
    do {
        const bool negative = field.starts_with('-');
        if (negative || field.starts_with('+')) field.remove_prefix(1);
        const std::size_t length = std::min(field.find_first_of("+-"), field.size());
        std::string_view term = trimmed(field.substr(0, length));
        field.remove_prefix(length);

        const bool hex = term.starts_with('&');
        if (hex) term.remove_prefix(1);
        const std::optional<int> value = wholeNumber(term, hex ? 16 : 10);
        if (!value) return std::nullopt;
        sum += negative ? -*value : *value;
    } while (!field.empty());
    if (std::abs(sum) > std::numeric_limits<int>::max()) return std::nullopt;
    return static_cast<int>(sum);
}

std::vector<int> numbersIn(std::span<const std::string_view> fields, std::size_t count) {
    if (fields.size() != count)
        throw ShapeError{fmt::format("expected {} numbers, found {}", count, fields.size())};
    std::vector<int> numbers;
    for (const std::string_view field : fields) {
        const std::optional<int> number = numberIn(field);
        if (!number) throw ShapeError{fmt::format("\"{:.20}\" is not a number", field)};
        numbers.push_back(*number);
    }
    return numbers;
}

Whole wholeFrom(std::span<const int> numbers) {
    for (const int number : numbers.first(3))
        if (std::abs(number) > largestCoordinate)
            throw ShapeError{fmt::format("{0} is not from -{1} to {1}", number, largestCoordinate)};
    return {numbers[0], numbers[1], numbers[2]};
}

} // namespace twinwake::legacy
