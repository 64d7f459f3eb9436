#pragma once

#include "json/json_reader.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/shapes.hpp"

// Anything that `fields` describes, as JSON. Rows are given by id, members of enumerations by name,
// quantities in their raw steps, and an alternative of a variant as `{"name": value}`.

namespace twinwake::storage {

using OrderedJson = nlohmann::ordered_json;

class JsonWriter {
public:
    /// `content` may be null for a value that refers to no row.
    explicit JsonWriter(const game::Content* content = nullptr) : content_{content} {}

    template <class Value>
    [[nodiscard]] OrderedJson write(const Value& value) const {
        if constexpr (isA<Value, Ref>) {
            return game::rowsOf<typename Value::Row>(*content_)[value].id;
        } else if constexpr (isA<Value, std::optional>) {
            return value ? write(*value) : OrderedJson{};
        } else if constexpr (isA<Value, std::variant>) {
            OrderedJson chosen;
            std::visit([&](const auto& held) { chosen[held.name] = this->write(held); }, value);
            return chosen;
        } else if constexpr (PerRowShape<Value>) {
            return perRow(value);
        } else if constexpr (ListShape<Value> || ArrayShape<Value>) {
            OrderedJson list = OrderedJson::array();
            for (const auto& item : value)
                list.push_back(write(item));
            return list;
        } else if constexpr (HasFields<Value> || std::is_empty_v<Value> || isA<Value, Table>) {
            OrderedJson object = OrderedJson::object();
            forEachEntry(value, {}, [&](std::string_view key, const auto& member, auto /*limits*/) {
                object[key] = this->write(member);
            });
            return object;
        } else {
            return plain(value);
        }
    }

private:
    template <class Value>
    [[nodiscard]] OrderedJson plain(const Value& value) const {
        if constexpr (std::is_enum_v<Value>) {
            return nameOf(value);
        } else if constexpr (NamedFlags<Value>) {
            return write(membersOf(value));
        } else if constexpr (requires { value.raw; }) {
            return value.raw;
        } else {
            return value;
        }
    }

    template <class Value>
    [[nodiscard]] OrderedJson perRow(const Value& values) const {
        OrderedJson object = OrderedJson::object();
        const auto& rows = game::rowsOf<typename Value::Row>(*content_);
        for (const auto& row : rows)
            if (const auto& item = values[rows.refTo(row)]; item != std::decay_t<decltype(item)>{})
                object[row.id] = write(item);
        return object;
    }

    const game::Content* content_;
};

/// Checks every value against its limits, and throws a FileError that names the place and the
/// cause. An id that the content lacks is MissingContent. Only an optional may be left out.
class JsonReader {
public:
    /// `content` may be null for a value that refers to no row.
    explicit JsonReader(const game::Content* content = nullptr) : content_{content} {}

    template <class Value>
    void read(const JsonValue& in, Value& value, Limits limits = {}) const {
        if constexpr (isA<Value, Ref>) {
            value = rowCalled<typename Value::Row>(in.text(), in);
        } else if constexpr (isA<Value, std::optional>) {
            value.reset();
            if (!in.value.is_null()) read(in, value.emplace(), limits);
        } else if constexpr (isA<Value, std::variant>) {
            const auto [index, held] = in.alternative(alternativesOf(value));
            choose(value, index);
            std::visit([&, &from = held](auto& to) { this->read(from, to, limits); }, value);
        } else if constexpr (PerRowShape<Value>) {
            value = {};
            for (const auto& [id, item] : in.members())
                read(item, value[rowCalled<typename Value::Row>(id, item)], limits);
        } else if constexpr (ListShape<Value>) {
            value.clear();
            for (const JsonValue& item : in.elements(0, roomIn(value)))
                read(item, addTo(value), limits);
        } else if constexpr (ArrayShape<Value>) {
            auto to = value.begin();
            for (const JsonValue& item : in.elements(value.size(), value.size()))
                read(item, *to++, limits);
        } else if constexpr (HasFields<Value> || std::is_empty_v<Value> || isA<Value, Table>) {
            entries(in, value, limits);
            if constexpr (std::is_same_v<Value, galaxy::SystemId>)
                if (content_ != nullptr && !content_->chart.has(value))
                    throw in.error("its chart has no such system");
        } else {
            plain(in, value, limits);
        }
    }

private:
    template <class Value>
    void entries(const JsonValue& in, Value& value, Limits limits) const {
        forEachEntry(value, limits, [&]<class Member>(auto key, Member& member, Limits own) {
            if (isA<Member, std::optional> && !in.find(key))
                member = Member{};
            else
                this->read(in[key], member, own);
        });
    }

    template <class Value>
    void plain(const JsonValue& in, Value& value, Limits limits) const {
        if constexpr (std::is_same_v<Value, bool>) {
            value = in.flag();
        } else if constexpr (std::is_same_v<Value, std::string>) {
            value = in.text(limits.least, limits.most);
        } else if constexpr (std::is_enum_v<Value>) {
            value = in.choice<Value>();
        } else if constexpr (std::is_integral_v<Value>) {
            const Limits range = limitsFor<Value>(limits);
            const bool allBits = std::is_unsigned_v<Value> && range.least == INT64_MIN;
            value = allBits ? static_cast<Value>(in.bits())
                            : static_cast<Value>(in.within(range.least, range.most));
        } else if constexpr (NamedFlags<Value>) {
            value = {};
            for (const JsonValue& member : in.elements())
                value.set(member.choice<KeyOf<Value>>());
        } else {
            plain(in, value.raw, limits);
        }
    }

    template <class Row>
    [[nodiscard]] Ref<Row> rowCalled(const std::string& id, const JsonValue& place) const {
        if (const auto ref = game::rowsOf<Row>(*content_).find(id)) return *ref;
        throw MissingContent{place.origin, place.path,
                             fmt::format("none of its packs has \"{:.64}\"", id)};
    }

    const game::Content* content_;
};

} // namespace twinwake::storage
