#pragma once

#include "twinwake/game/content.hpp"
#include "twinwake/math/orientation.hpp"
#include "twinwake/storage/shapes.hpp"

#include <span>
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
    /// As those, for values that refer to rows. `content` must outlive it too.
    explicit Coder(const game::Content& content) : content_{&content} {}
    Coder(std::string_view bytes, const game::Content& content)
        : reading_{true}, unread_{bytes}, content_{&content} {}

    [[nodiscard]] bool reading() const { return reading_; }
    [[nodiscard]] const std::string& written() const { return written_; }
    [[nodiscard]] std::size_t bytesLeft() const { return unread_.size(); }

    /// The first id read that the content has no row for. The first row of its kind stood in.
    [[nodiscard]] const std::string& missingRow() const { return missingRow_; }

    /// Anything that `fields` describes, exactly. Keys, rows and members of enumerations are stored
    /// by name, so they may move, and a field that was not written keeps the value that it has.
    template <class Value>
    void value(Value& value, Limits limits = {});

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

    /// By its position, which is shorter than the name that `value` stores.
    template <class Variant, class Code>
    void alternative(Variant& value, Code code) {
        const std::size_t index = count(value.index(), std::variant_size_v<Variant> - 1);
        if (reading_) choose(value, index);
        std::visit(code, value);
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
    /// A name is spelt out when it is first used, and after that is known by its place.
    struct Word {
        std::string text;
        const void* kind{}; ///< Of the row that it was last found to name, if any.
        std::uint16_t row{};
    };

    template <class Row>
    static constexpr char kindOfRow{};

    /// `text` is what to write. Gives the word that was written or read.
    Word& word(std::string_view text);
    /// One of `names`, by name.
    std::size_t oneOf(std::span<const std::string_view> names, std::size_t index);
    std::size_t count(std::size_t value, std::size_t most);

    template <class Row>
    bool rowById(Ref<Row>& ref);
    template <class Value>
    void plainValue(Value& value, Limits limits);
    template <class Value>
    void perRow(Value& values, Limits limits);
    template <class Value>
    void entries(Value& value, Limits limits);

    std::int64_t exchange(std::int64_t value, std::int64_t least, std::int64_t most);
    void put(std::uint64_t difference);
    std::uint64_t take();

    bool reading_{};
    std::string written_;
    std::string_view unread_;
    std::vector<std::uint64_t> previousRow_;
    std::optional<std::size_t> column_;
    const game::Content* content_{};
    std::vector<Word> words_;
    std::string missingRow_;
};

template <class Value>
void Coder::value(Value& value, Limits limits) {
    if constexpr (isA<Value, Ref>) {
        rowById(value);
    } else if constexpr (isA<Value, std::optional>) {
        maybe(value, [&](auto& held) { this->value(held, limits); });
    } else if constexpr (isA<Value, std::variant>) {
        const std::size_t index = oneOf(alternativesOf(value), value.index());
        if (reading_) choose(value, index);
        std::visit([&](auto& held) { this->value(held, limits); }, value);
    } else if constexpr (PerRowShape<Value>) {
        perRow(value, limits);
    } else if constexpr (ListShape<Value>) {
        const std::size_t size = count(value.size(), roomIn(value));
        if (reading_) value.clear();
        for (std::size_t index = 0; index < size; ++index)
            this->value(reading_ ? addTo(value) : value[index], limits);
    } else if constexpr (ArrayShape<Value>) {
        const std::size_t size = count(value.size(), value.size());
        for (std::size_t index = 0; index < size; ++index)
            this->value(value[index], limits);
    } else if constexpr (HasFields<Value> || std::is_empty_v<Value> || isA<Value, Table>) {
        entries(value, limits);
        if constexpr (std::is_same_v<Value, galaxy::SystemId>)
            require(!reading_ || content_ == nullptr || content_->chart.has(value),
                    "it names a system that its chart does not have");
    } else {
        plainValue(value, limits);
    }
}

template <class Value>
void Coder::plainValue(Value& value, Limits limits) {
    if constexpr (std::is_enum_v<Value>) {
        value = static_cast<Value>(oneOf(allNames<Value>, static_cast<std::size_t>(value)));
    } else if constexpr (std::is_same_v<Value, std::string>) {
        text(value, static_cast<std::size_t>(limits.most));
        require(std::ssize(value) >= limits.least, "some text is too short");
    } else if constexpr (std::is_integral_v<Value>) {
        const Limits range = limitsFor<Value>(limits);
        number(value, range.least, range.most);
    } else if constexpr (NamedFlags<Value>) {
        auto members = membersOf(value);
        this->value(members);
        value = {};
        for (const auto member : members)
            value.set(member);
    } else {
        plainValue(value.raw, limits);
    }
}

/// False if the content has no such row.
template <class Row>
bool Coder::rowById(Ref<Row>& ref) {
    const void* kind = &kindOfRow<Row>;
    const auto isKnown = [&](const Word& each) { return each.kind == kind && each.row == ref.raw; };
    std::string_view id;
    if (!reading_) {
        const auto known = std::ranges::find_if(words_, isKnown);
        id = known != words_.end() ? known->text : game::rowsOf<Row>(*content_)[ref].id;
    }
    Word& named = word(id);
    if (named.kind != kind) {
        const Rows<Row>& rows = game::rowsOf<Row>(*content_);
        const std::optional<Ref<Row>> found = rows.find(named.text);
        if (!found) {
            if (missingRow_.empty()) missingRow_ = named.text;
            require(rows.size() > 0, "it names a row of a kind that its packs have none of");
            ref = {};
            return false;
        }
        named.kind = kind;
        named.row = found->raw;
    }
    ref.raw = named.row;
    return true;
}

template <class Value>
void Coder::perRow(Value& values, Limits limits) {
    using Item = typename decltype(values.values)::value_type;
    std::vector<Ref<typename Value::Row>> used;
    for (std::uint16_t row = 0; !reading_ && row < values.values.size(); ++row)
        if (values.values[row] != Item{}) used.push_back({row});
    used.resize(count(used.size(), values.values.size()));
    if (reading_) values = {};
    for (auto& ref : used) {
        Item dropped{};
        value(rowById(ref) ? values[ref] : dropped, limits);
    }
}

template <class Value>
void Coder::entries(Value& value, Limits limits) {
    std::size_t listed = 0;
    forEachEntry(value, limits, [&](auto /*key*/, auto& /*member*/, auto /*limits*/) { ++listed; });
    listed = count(listed, listed);
    if (!reading_) {
        return forEachEntry(value, limits, [&](std::string_view key, auto& member, Limits own) {
            word(key);
            this->value(member, own);
        });
    }
    for (; listed > 0; --listed) {
        const std::string wanted = word({}).text;
        bool found = false;
        forEachEntry(value, limits, [&](std::string_view key, auto& member, Limits own) {
            if (key != wanted) return;
            found = true;
            this->value(member, own);
        });
        if (!found) throw BadBytes{"\"" + wanted + "\" is not a key that this game knows"};
    }
}

} // namespace twinwake::storage
