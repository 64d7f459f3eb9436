#include "twinwake/packs/reference.hpp"

#include "numbers.hpp"
#include "toml_writer.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/packs/fault.hpp"
#include "words.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

/// For whichever of the two holds a kind. They may be null, for what needs the forms alone.
TomlWriter writerFor(const Kind& kind, const game::Content* content, const music::Book* book) {
    if (std::ranges::count(musicForm().keys(), kind.name) != 0) return {musicForm(), book};
    return {contentForm(), content};
}

std::string whatItTakes(const TomlWriter& writer, const Form& form, const Limits& limits) {
    using enum Form::Sort;
    const auto element = [&] { return whatItTakes(writer, *form.element, limits); };
    switch (form.sort) {
    case Flag: return "true or false";
    case Number: return NumberRange{form, limits}.description();
    case Choice: return "one of " + someOf(form.names);
    case Choices: return "a list of any of " + someOf(form.names);
    case Id: return fmt::format("an id from {}", writer.kindOf(form).key);
    case Text: return fmt::format("text of up to {} bytes", textLimits(limits).most);
    case File: return "the path of an OBJ file";
    case Optional: return element() + (form.element->sort == Flag ? "" : ", or false for none");
    case List:
        return fmt::format("a list of {}{}, each {}", form.fewest == form.most ? "" : "up to ",
                           form.most, element());
    case ByName: return fmt::format("a table by {}, each {}", someOf(form.names), element());
    case ById:
        return fmt::format("a table by ids from {}, each {}", writer.kindOf(form).key, element());
    default: return "a table";
    }
}

void addKeys(const TomlWriter& writer, const Form& form, const std::string& path,
             std::vector<Key>& keys) {
    using enum Form::Sort;
    for (const Field& field : form.fields) {
        const std::string name = path + (path.empty() ? "" : ".") + std::string{field.key};
        if (field.form->sort != Record || field.limits.needed)
            keys.push_back(
                {name, whatItTakes(writer, *field.form, field.limits), field.limits.needed});
        addKeys(writer, *field.form, name, keys);
    }
    if (form.element == nullptr) return;
    const char* step = form.sort == List ? "[]" : "";
    if (form.sort == ByName || form.sort == ById) step = path.empty() ? "NAME" : ".NAME";
    addKeys(writer, *form.element, path + step, keys);
}

bool isWord(const Form& form) {
    using enum Form::Sort;
    return form.sort == Choice || form.sort == Id || form.sort == Text || form.sort == File;
}

Sheet::Value cellOf(const TomlWriter& writer, const Field& field, void* value) {
    const Form& form = *field.form;
    if (value == nullptr) return {};
    if (isWord(form)) return writer.word(form, value);
    if (form.sort == Form::Sort::Flag) return form.get(value) != 0;
    if (form.sort == Form::Sort::Choices)
        return commaList(namesChosen(form, value), std::identity{});
    const NumberRange range{form, field.limits};
    if (range.steps == 1) return form.get(value);
    return range.inUnits(form.get(value));
}

/// Calls `visit(name, field, value)` for each single value. `value` is null where there is none.
template <class Visit>
void eachCell(Field field, void* value, const std::string& name, const Visit& visit) {
    if (field.form->sort == Form::Sort::Optional) {
        const bool held = value != nullptr && field.form->size(value) != 0;
        value = held ? field.form->at(value, 0) : nullptr;
        field.form = field.form->element;
    }
    if (field.form->sort < Form::Sort::Optional) return visit(name, field, value);
    for (const Field& inner : field.form->fields)
        eachCell(inner, value != nullptr ? inner.in(value) : nullptr,
                 name + (name.empty() ? "" : ".") + std::string{inner.key}, visit);
}

} // namespace

std::vector<Kind> kinds() {
    std::vector<Kind> list;
    for (const Form* root : {&contentForm(), &musicForm()}) {
        for (const Field& field : root->fields) {
            const bool hasRows = field.form->sort == Form::Sort::Rows;
            list.push_back({std::string{field.key}, hasRows, hasRows ? field.form->most : 0});
        }
    }
    return list;
}

std::vector<Key> keysOf(const Kind& kind) {
    std::vector<Key> keys;
    const TomlWriter writer = writerFor(kind, nullptr, nullptr);
    addKeys(writer, *writer.kind(kind.name).form, {}, keys);
    return keys;
}

Sheet sheetOf(const game::Content& content, const music::Book& book, const Kind& kind) {
    const TomlWriter writer = writerFor(kind, &content, &book);
    const Field& rows = writer.kind(kind.name);
    const Field eachRow{.form = rows.form->element};
    Sheet sheet{.columns = {"id"}};
    eachCell(eachRow, nullptr, {},
             [&](const std::string& name, const Field& /*field*/, void* /*none*/) {
                 sheet.columns.push_back(name);
             });
    for (std::size_t i = 0; i < rows.form->size(writer.valueOf(rows)); ++i) {
        void* row = rows.form->at(writer.valueOf(rows), i);
        auto& cells = sheet.rows.emplace_back(1, eachRow.form->id(row));
        eachCell(eachRow, row, {},
                 [&](const std::string& /*name*/, const Field& field, void* value) {
                     cells.push_back(cellOf(writer, field, value));
                 });
    }
    return sheet;
}

std::string tomlOf(const game::Content& content, const music::Book& book, const Kind& kind,
                   std::string_view id) {
    const TomlWriter writer = writerFor(kind, &content, &book);
    const Field& field = writer.kind(kind.name);
    void* value = writer.valueOf(field);
    if (!kind.hasRows) {
        if (!id.empty()) throw MissingContent{kind.name + " is one table, and has no ids"};
        return writer.table(kind.name, *field.form, value, field.limits);
    }
    std::string text;
    std::vector<std::string_view> ids;
    for (std::size_t i = 0; i < field.form->size(value); ++i) {
        void* row = field.form->at(value, i);
        ids.emplace_back(field.form->element->id(row));
        if (!id.empty() && !sameName(id, ids.back())) continue;
        text += text.empty() ? "" : "\n";
        text +=
            writer.table(fmt::format("{}.{}", kind.name, ids.back()), *field.form->element, row);
    }
    if (text.empty() && !id.empty()) throw MissingContent{notOneOf(id, ids)};
    return text;
}

} // namespace twinwake::packs
