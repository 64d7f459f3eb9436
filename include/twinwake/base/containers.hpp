#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace twinwake {

/// A list that never allocates, so that game state stays a plain copyable value.
template <class Item, std::size_t Capacity>
class FixedList {
public:
    constexpr FixedList() = default;
    constexpr FixedList(std::initializer_list<Item> items) {
        for (const Item& item : items)
            add(item);
    }

    /// False, and nothing added, when the list is full.
    constexpr bool add(const Item& item) {
        if (full()) return false;
        items_[size_++] = item;
        return true;
    }
    template <class Test>
    constexpr void removeIf(Test test) {
        size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), test) - begin());
    }
    constexpr void clear() { size_ = 0; }

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }

    constexpr Item& operator[](std::size_t index) {
        assert(index < size_);
        return items_[index];
    }
    constexpr const Item& operator[](std::size_t index) const {
        assert(index < size_);
        return items_[index];
    }
    constexpr Item& back() { return (*this)[size_ - 1]; }

    constexpr Item* begin() { return items_.data(); }
    constexpr Item* end() { return items_.data() + size_; }
    [[nodiscard]] constexpr const Item* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const Item* end() const { return items_.data() + size_; }

    friend constexpr bool operator==(const FixedList& a, const FixedList& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::array<Item, Capacity> items_{};
    std::size_t size_{};
};

/// A set of values of an enumeration with at most 32 members.
template <class Enum>
struct Flags {
    std::uint32_t raw{};

    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> members) {
        for (const Enum member : members)
            set(member);
    }

    [[nodiscard]] constexpr bool has(Enum member) const { return (raw & bit(member)) != 0; }
    [[nodiscard]] constexpr bool any() const { return raw != 0; }
    constexpr void set(Enum member, bool on = true) {
        raw = on ? raw | bit(member) : raw & ~bit(member);
    }
    [[nodiscard]] constexpr Flags without(Flags others) const {
        others.raw = raw & ~others.raw;
        return others;
    }

    friend constexpr Flags operator|(Flags a, Flags b) {
        a.raw |= b.raw;
        return a;
    }
    constexpr bool operator==(const Flags&) const = default;

private:
    static constexpr std::uint32_t bit(Enum member) { return 1U << static_cast<unsigned>(member); }
};

} // namespace twinwake
