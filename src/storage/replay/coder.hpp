#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/base/names.hpp"
#include "twinwake/math/orientation.hpp"

#include <stdexcept>
#include <vector>

namespace twinwake::storage {

/// Bytes that do not hold what they should. Whoever knows the file's name makes a FileError of it.
class BadBytes : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Turns values into bytes or bytes into values, so that one list of fields does for both. Every
/// value has a range, and reading one outside it throws BadBytes.
class Coder {
public:
    /// One that writes.
    Coder() = default;
    /// One that reads `bytes`, which must outlive it. A copy reads on from the same place.
    explicit Coder(std::string_view bytes) : reading_{true}, unread_{bytes} {}

    [[nodiscard]] const std::string& written() const { return written_; }
    [[nodiscard]] std::size_t bytesLeft() const { return unread_.size(); }

    /// An integer or a member of an enumeration.
    template <class Value>
    void number(Value& value, std::int64_t least, std::int64_t most) {
        value = static_cast<Value>(exchange(static_cast<std::int64_t>(value), least, most));
    }
    void flag(bool& value) { number(value, 0, 1); }
    void bits(std::uint64_t& value) { number(value, INT64_MIN, INT64_MAX); }
    void text(std::string& value, std::size_t longest);

    template <class Enum>
    void choice(Enum& value, Enum last = every<Enum>.back()) {
        number(value, 0, static_cast<std::int64_t>(last));
    }

    /// Roughly, for the track: to `precision` fraction bits, and held within `most` either way.
    template <class Fixed>
    void rough(Fixed& value, int precision, Fixed most) {
        const int dropped = Fixed::fractionBits - precision;
        const std::int64_t limit = most.raw >> dropped;
        const std::int64_t nearest = (value.raw + (std::int64_t{1} << dropped) / 2) >> dropped;
        value =
            Fixed::fromRaw(exchange(std::clamp(nearest, -limit, limit), -limit, limit) << dropped);
    }
    void rough(Vector& place, int precision);
    void rough(Orientation& frame, int precision);

    template <class Value, class Code>
    void maybe(std::optional<Value>& value, Code code) {
        bool present = value.has_value();
        flag(present);
        if (!present) return value.reset();
        if (!value) value.emplace();
        code(*value);
    }

    template <class Item, std::size_t Capacity, class Code>
    void list(FixedList<Item, Capacity>& items, std::size_t fewest, Code code) {
        std::size_t size = items.size();
        number(size, static_cast<std::int64_t>(fewest), Capacity);
        if (reading_) items.clear();
        while (items.size() < size)
            items.add({});
        for (Item& item : items)
            code(item);
    }

    /// Stores each value as its difference from the one in the same place in the previous row.
    /// Those differences are mostly small or alike, which is what compresses.
    template <class Code>
    void row(Code code) {
        column_ = 0;
        code();
        column_.reset();
    }

    /// For what no range can express.
    static void require(bool condition, const char* otherwise) {
        if (!condition) throw BadBytes{otherwise};
    }

private:
    std::int64_t exchange(std::int64_t value, std::int64_t least, std::int64_t most);
    void put(std::uint64_t difference);
    std::uint64_t take();

    bool reading_{};
    std::string written_;
    std::string_view unread_;
    std::vector<std::uint64_t> previousRow_;
    std::optional<std::size_t> column_;
};

} // namespace twinwake::storage
