#include "value_reader.hpp"

#include "numbers.hpp"
#include "words.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

using Sort = Form::Sort;

std::size_t choiceAmong(NameList choices, std::string_view written, const TomlValue& place) {
    const auto found = std::ranges::find_if(
        choices, [written](std::string_view name) { return sameName(name, written); });
    if (found == choices.end()) throw place.error(notOneOf(written, choices));
    return static_cast<std::size_t>(found - choices.begin());
}

} // namespace

Fault unknownKey(const TomlValue& entry, const Form& record, NameList otherKeys) {
    if (record.id != nullptr && sameName(entry.key(), "id"))
        return entry.error("is not a key: a row's id is the name of its table");
    std::vector<std::string_view> keys = record.keys();
    keys.insert(keys.end(), otherKeys.begin(), otherKeys.end());
    const std::string nearest = suggestion(entry.key(), keys);
    return entry.error("unknown key" +
                       (nearest.empty() ? "; the keys here are " + someOf(keys) : nearest));
}

std::size_t RowIndex::find(std::string_view id, const TomlValue& place) const {
    if (const auto found = places.find(plainName(id)); found != places.end()) return found->second;
    throw place.error(
        fmt::format("no row of {} is called \"{}\"{}", kind, id, suggestion(id, ids)));
}

void Reading::grow(std::size_t bytes, const TomlValue& place) {
    constexpr std::size_t mostBulk = 32 * megabyte;
    bulk += bytes;
    if (bulk > mostBulk)
        throw FaultLog::Overwhelmed{place.error(
            fmt::format("with every copy counted, the content passes the limit of {} MB",
                        mostBulk / megabyte))};
}

void ValueReader::readEntry(const Form& form, void* record, const Passage& entry,
                            NameList otherKeys) {
    const std::string_view key = entry.value.key();
    const auto field = std::ranges::find_if(
        form.fields, [key](const Field& known) { return sameName(known.key, key); });
    if (field == form.fields.end())
        reading_.log.add(unknownKey(entry.value, form, otherKeys));
    else
        read(*field->form, field->in(record), field->limits, entry);
}

void ValueReader::revise(const Form& form, void* record, const Passage& entry) {
    revising_ = true;
    readEntry(form, record, entry);
    revising_ = false;
}

void ValueReader::require(const Form& form, const std::vector<TomlValue>& tables,
                          const TomlValue& place, const std::string& within) {
    for (const Field& field : form.fields) {
        if (!field.limits.needed && field.form->sort != Sort::Record) continue;
        std::vector<TomlValue> given;
        for (const TomlValue& table : tables)
            if (const auto value = table.isTable() ? table.peek(field.key) : std::nullopt)
                given.push_back(*value);
        const std::string key = within + std::string{field.key};
        if (given.empty() && field.limits.needed) {
            reading_.log.add(place.error(fmt::format("needs a value for \"{}\"", key)));
            reading_.spoiled.insert(plainName(place.path() + "." + key));
        } else {
            require(*field.form, given, place, key + ".");
        }
    }
}

void ValueReader::read(const Form& form, void* value, const Limits& limits,
                       const Passage& passage) {
    constexpr std::size_t bulkOfValue = 32;
    reading_.grow(bulkOfValue, passage.value);
    const bool intoOptional =
        form.sort == Sort::Optional && form.element->merges() && !passage.value.isFalse();
    const bool sound = reading_.log.attempt([&] {
        if (form.merges())
            merge(form, value, limits, passage);
        else if (intoOptional && form.size(value) != 0)
            merge(*form.element, form.at(value, 0), limits, passage);
        else if (claim(form, value, passage))
            replace(form, value, limits, passage);
    });
    if (!sound) reading_.spoiled.insert(plainName(passage.value.path()));
}

void ValueReader::merge(const Form& form, void* value, const Limits& limits, const Passage& table) {
    for (const TomlValue& entry : table.value.entries()) {
        if (form.sort == Sort::Record) {
            readEntry(form, value, table.at(entry));
            continue;
        }
        reading_.log.attempt([&] {
            const std::size_t index = form.sort == Sort::ByName
                                          ? choiceAmong(form.names, entry.key(), entry)
                                          : reading_.rows.at(&form.row()).find(entry.key(), entry);
            read(*form.element, form.at(value, index), limits, table.at(entry));
        });
    }
}

bool ValueReader::claim(const Form& form, const void* value, const Passage& passage) {
    if (revising_) return given_.contains({value, &form});
    const auto [earlier, isFirst] = given_.try_emplace({value, &form}, passage);
    if (!isFirst && earlier->second.layer == passage.layer) {
        const Fault there = earlier->second.value.error({});
        throw passage.value.error(
            fmt::format("is already set, at line {} of {}", there.line(), there.file()));
    }
    earlier->second = passage;
    return true;
}

void ValueReader::replace(const Form& form, void* value, const Limits& limits,
                          const Passage& passage) {
    const TomlValue& written = passage.value;
    switch (form.sort) {
    case Sort::Text:
        *static_cast<std::string*>(value) = checkedText(written, limits);
        return reading_.grow(static_cast<std::string*>(value)->size(), written);
    case Sort::File:
        if (passage.pack == nullptr) throw written.error("only a pack can name a file");
        *static_cast<PackFile*>(value) = passage.pack->meshNamed(written, passage.document);
        return;
    case Sort::Optional: {
        const bool unset = written.isFalse() && form.element->sort != Sort::Flag;
        form.reset(value, unset ? 0 : 1);
        if (!unset) replace(*form.element, form.at(value, 0), limits, passage);
        return;
    }
    case Sort::List: return readList(form, value, limits, passage);
    case Sort::Record:
    case Sort::ByName:
    case Sort::ById: merge(form, value, limits, passage); return require(form, {written}, written);
    default: return form.set(value, integerOf(form, limits, written));
    }
}

void ValueReader::readList(const Form& form, void* list, const Limits& limits,
                           const Passage& passage) {
    const std::vector<TomlValue> elements = passage.value.elements();
    if (elements.size() < form.fewest || elements.size() > form.most)
        throw passage.value.error(fmt::format("must be a list of {}{}, and has {}",
                                              form.fewest == form.most ? "" : "at most ", form.most,
                                              elements.size()));
    form.reset(list, elements.size());
    for (std::size_t i = 0; i < elements.size(); ++i) {
        ValueReader fresh{reading_};
        fresh.read(*form.element, form.at(list, i), limits, passage.at(elements[i]));
        if (elements[i].isTable()) fresh.require(*form.element, {elements[i]}, elements[i]);
    }
}

std::int64_t ValueReader::integerOf(const Form& form, const Limits& limits,
                                    const TomlValue& value) const {
    switch (form.sort) {
    case Sort::Flag: return value.flag() ? 1 : 0;
    case Sort::Choice:
        return static_cast<std::int64_t>(choiceAmong(form.names, value.text(), value));
    case Sort::Choices: {
        std::int64_t bits = 0;
        for (const TomlValue& name : value.elements())
            reading_.log.attempt(
                [&] { bits |= std::int64_t{1} << choiceAmong(form.names, name.text(), name); });
        return bits;
    }
    case Sort::Id:
        return static_cast<std::int64_t>(reading_.rows.at(&form.row()).find(value.text(), value));
    default: return NumberRange{form, limits}.read(value);
    }
}

} // namespace twinwake::packs
