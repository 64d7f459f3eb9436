#pragma once

#include "twinwake/base/rows.hpp"

namespace twinwake::test {

/// Passes every number in a value through `change`, following `fields`: integers and letters, and
/// also the size of each list and whether each optional is there.
template <class Change>
class NumberWalk {
public:
    explicit NumberWalk(Change change) : change_{std::move(change)} {}

    template <class Value>
    void operator()(Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            value = change_(value ? 1 : 0) % 2 != 0;
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            value = static_cast<Value>(change_(static_cast<std::int64_t>(value)));
        } else if constexpr (HasFields<Value> || std::is_empty_v<Value>) {
            forEachField(value, [this](auto, auto& member, auto) { (*this)(member); });
        } else if constexpr (requires { value.raw; }) {
            (*this)(value.raw);
        } else if constexpr (requires { value.rows; }) {
            (*this)(value.rows);
        } else if constexpr (requires { value.values; }) {
            (*this)(value.values);
        } else if constexpr (requires { value.has_value(); }) {
            maybe(value);
        } else {
            resize(value);
            for (auto& item : value)
                (*this)(item);
        }
    }

private:
    template <class Value>
    void maybe(std::optional<Value>& value) {
        bool present = value.has_value();
        (*this)(present);
        if (!present) return value.reset();
        (*this)(value ? *value : value.emplace());
    }

    /// A FixedList that is asked to grow when it is full is emptied instead.
    template <class List>
    void resize(List& list) {
        if constexpr (requires { list.clear(); }) {
            std::size_t size = list.size();
            (*this)(size);
            if constexpr (requires { list.resize(size); }) {
                list.resize(size);
            } else {
                if (size < list.size()) list.clear();
                while (list.size() < size)
                    if (!list.add({})) return list.clear();
            }
        }
    }

    Change change_;
};

} // namespace twinwake::test
