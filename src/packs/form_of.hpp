#pragma once

#include "form.hpp"
#include "twinwake/base/containers.hpp"
#include "twinwake/base/rows.hpp"
#include "twinwake/math/vector.hpp"

#include <limits>
#include <memory>

namespace twinwake::packs {

inline constexpr std::size_t longestList = 4'096;
inline constexpr std::size_t usualMostRows = 4'096;

template <class Value>
[[nodiscard]] const Form& formOf();

namespace forms {

using Sort = Form::Sort;

template <class Value>
using Of = std::type_identity<Value>;

template <class Value>
Value& cast(void* value) {
    return *static_cast<Value*>(value);
}

template <class Value>
const Value& cast(const void* value) {
    return *static_cast<const Value*>(value);
}

constexpr auto& rawOf(auto& value) {
    if constexpr (requires { value.raw; })
        return value.raw;
    else
        return value;
}

template <class Value>
Form integral(Sort sort) {
    using Raw = std::remove_reference_t<decltype(rawOf(std::declval<Value&>()))>;
    Form form{.sort = sort};
    form.get = [](const void* value) {
        return static_cast<std::int64_t>(rawOf(cast<Value>(value)));
    };
    form.set = [](void* value, std::int64_t raw) {
        rawOf(cast<Value>(value)) = static_cast<Raw>(raw);
    };
    if constexpr (std::is_integral_v<Raw>) {
        const std::uint64_t most = std::numeric_limits<Raw>::max();
        form.range = {std::numeric_limits<Raw>::min(),
                      static_cast<std::int64_t>(std::min<std::uint64_t>(most, INT64_MAX))};
    }
    return form;
}

/// `Holder` has a fixed number of elements, in `values`.
template <class Holder, class Element>
Form table(Sort sort) {
    Form form{.sort = sort, .element = &formOf<Element>()};
    form.most = std::tuple_size_v<decltype(Holder::values)>;
    form.at = [](void* value, std::size_t i) -> void* { return &cast<Holder>(value).values[i]; };
    return form;
}

template <class List, class Element>
Form list(std::size_t fewest, std::size_t most) {
    Form form{.sort = Sort::List, .element = &formOf<Element>(), .fewest = fewest, .most = most};
    form.size = [](const void* value) { return cast<List>(value).size(); };
    form.at = [](void* value, std::size_t i) -> void* { return &cast<List>(value)[i]; };
    return form;
}

template <std::integral Integer>
Form make(Of<Integer> /*type*/) {
    return integral<Integer>(std::is_same_v<Integer, bool> ? Sort::Flag : Sort::Number);
}

template <class Tag, class Rep, int Bits>
Form make(Of<Quantity<Tag, Rep, Bits>> /*type*/) {
    Form form = integral<Quantity<Tag, Rep, Bits>>(Sort::Number);
    form.range.scale = Quantity<Tag, Rep, Bits>::rawPerUnit;
    return form;
}

template <class Enum>
    requires std::is_enum_v<Enum>
Form make(Of<Enum> /*type*/) {
    Form form = integral<Enum>(Sort::Choice);
    form.names = allNames<Enum>;
    return form;
}

template <class Enum>
Form make(Of<Flags<Enum>> /*type*/) {
    Form form = integral<Flags<Enum>>(Sort::Choices);
    form.names = allNames<Enum>;
    return form;
}

template <class Row>
Form make(Of<Ref<Row>> /*type*/) {
    Form form = integral<Ref<Row>>(Sort::Id);
    form.row = formOf<Row>;
    return form;
}

inline Form make(Of<std::string> /*type*/) {
    return {.sort = Sort::Text};
}

inline Form make(Of<PackFile> /*type*/) {
    return {.sort = Sort::File};
}

template <class Element>
Form make(Of<std::optional<Element>> /*type*/) {
    using Optional = std::optional<Element>;
    Form form{.sort = Sort::Optional, .element = &formOf<Element>()};
    form.size = [](const void* value) -> std::size_t { return cast<Optional>(value) ? 1 : 0; };
    form.reset = [](void* value, std::size_t count) {
        cast<Optional>(value) = count == 0 ? Optional{} : Optional{Element{}};
    };
    form.at = [](void* value, std::size_t /*index*/) -> void* { return &*cast<Optional>(value); };
    return form;
}

template <class Element>
Form make(Of<std::vector<Element>> /*type*/) {
    using List = std::vector<Element>;
    Form form = list<List, Element>(0, longestList);
    form.reset = [](void* value, std::size_t count) { cast<List>(value) = List(count); };
    return form;
}

template <class Element, std::size_t Capacity>
Form make(Of<FixedList<Element, Capacity>> /*type*/) {
    using List = FixedList<Element, Capacity>;
    Form form = list<List, Element>(0, Capacity);
    form.reset = [](void* value, std::size_t count) {
        cast<List>(value).clear();
        for (std::size_t i = 0; i < count; ++i)
            cast<List>(value).add({});
    };
    return form;
}

template <class Element, std::size_t Count>
Form make(Of<std::array<Element, Count>> /*type*/) {
    using List = std::array<Element, Count>;
    Form form = list<List, Element>(Count, Count);
    form.reset = [](void* value, std::size_t /*count*/) { cast<List>(value) = {}; };
    return form;
}

template <class Part>
Form make(Of<Triple<Part>> /*type*/) {
    Form form{.sort = Sort::List, .element = &formOf<Part>(), .fewest = 3, .most = 3};
    form.size = [](const void* /*value*/) -> std::size_t { return 3; };
    form.reset = [](void* value, std::size_t /*count*/) { cast<Triple<Part>>(value) = {}; };
    form.at = [](void* value, std::size_t i) -> void* {
        auto& triple = cast<Triple<Part>>(value);
        return std::array{&triple.x, &triple.y, &triple.z}[i];
    };
    return form;
}

template <class Enum, class Element>
Form make(Of<Table<Enum, Element>> /*type*/) {
    Form form = table<Table<Enum, Element>, Element>(Sort::ByName);
    form.names = allNames<Enum>;
    return form;
}

template <class Row, class Element, std::size_t Capacity>
Form make(Of<PerRow<Row, Element, Capacity>> /*type*/) {
    static_assert(Row::mostRows <= Capacity);
    Form form = table<PerRow<Row, Element, Capacity>, Element>(Sort::ById);
    form.row = formOf<Row>;
    return form;
}

template <class Row>
Form make(Of<Rows<Row>> /*type*/) {
    Form form{.sort = Sort::Rows, .element = &formOf<Row>(), .most = usualMostRows};
    if constexpr (requires { Row::mostRows; }) form.most = Row::mostRows;
    form.size = [](const void* value) { return cast<Rows<Row>>(value).size(); };
    form.reset = [](void* value, std::size_t count) {
        cast<Rows<Row>>(value).rows = std::vector<Row>(count);
    };
    form.at = [](void* value, std::size_t i) -> void* { return &cast<Rows<Row>>(value).rows[i]; };
    return form;
}

/// A field with no key gives its own fields in its place.
inline void addField(Form& record, const Field& field) {
    if (field.key == "id" && record.id != nullptr) return;
    if (!field.key.empty()) return record.fields.push_back(field);
    for (Field inner : field.form->fields) {
        inner.offset += field.offset;
        record.fields.push_back(inner);
    }
}

template <HasFields Record>
Form make(Of<Record> /*type*/) {
    Form form{.sort = Sort::Record};
    if constexpr (requires(Record& row) { row.id.empty(); }) {
        form.id = [](void* row) -> std::string& { return cast<Record>(row).id; };
        form.copy = [](void* to, const void* from) { cast<Record>(to) = cast<Record>(from); };
    }
    const auto sample = std::make_unique<Record>();
    forEachField(*sample, [&]<class Member>(std::string_view key, Member& member, Limits limits) {
        const auto offset = reinterpret_cast<char*>(&member) - reinterpret_cast<char*>(&*sample);
        addField(form, {key, &formOf<Member>(), limits, static_cast<std::size_t>(offset)});
    });
    return form;
}

} // namespace forms

template <class Value>
const Form& formOf() {
    static const Form form = forms::make(forms::Of<Value>{});
    return form;
}

} // namespace twinwake::packs
