#include "toml_writer.hpp"

#include "numbers.hpp"
#include "twinwake/base/rows.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/packs/fault.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

/// A line break is the only control code that content can hold.
std::string tomlString(std::string_view text) {
    std::string written = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n') written += '\\';
        written += c == '\n' ? 'n' : c;
    }
    return written + '"';
}

} // namespace

std::vector<std::string_view> namesChosen(const Form& form, const void* value) {
    std::vector<std::string_view> chosen;
    for (std::size_t bit = 0; bit < form.names.size(); ++bit)
        if ((form.get(value) >> bit & 1) != 0) chosen.push_back(form.names[bit]);
    return chosen;
}

const Field& TomlWriter::kind(std::string_view name) const {
    for (const Field& field : root_.fields)
        if (sameName(field.key, name)) return field;
    throw MissingContent{notOneOf(name, root_.keys())};
}

const Field& TomlWriter::kindOf(const Form& pointer) const {
    return *std::ranges::find(root_.fields, &pointer.row(),
                              [](const Field& field) { return field.form->element; });
}

std::string& TomlWriter::idAt(const Field& kind, std::size_t index) const {
    return kind.form->element->id(kind.form->at(valueOf(kind), index));
}

std::string TomlWriter::word(const Form& form, void* value) const {
    switch (form.sort) {
    case Form::Sort::Choice: return std::string{form.names[form.get(value)]};
    case Form::Sort::Id: return idAt(kindOf(form), form.get(value));
    case Form::Sort::File: return static_cast<PackFile*>(value)->path;
    default: return *static_cast<std::string*>(value);
    }
}

std::vector<TomlWriter::Member> TomlWriter::membersOf(const Form& form, void* value,
                                                      const Limits& limits) const {
    std::vector<Member> members;
    members.reserve(form.fields.size());
    for (const Field& field : form.fields)
        members.push_back({field.key, field.form, field.in(value), field.limits});
    for (std::size_t i = 0; form.sort == Form::Sort::ByName && i < form.most; ++i)
        members.push_back({form.names[i], form.element, form.at(value, i), limits});
    for (std::size_t i = 0; form.sort == Form::Sort::List && i < form.size(value); ++i)
        members.push_back({{}, form.element, form.at(value, i), limits});
    if (form.sort != Form::Sort::ById) return members;
    const Field& rows = kindOf(form);
    for (std::size_t i = 0; i < rows.form->size(valueOf(rows)); ++i) {
        void* element = form.at(value, i);
        if (form.element->get == nullptr || form.element->get(element) != 0)
            members.push_back({idAt(rows, i), form.element, element, limits});
    }
    return members;
}

std::string TomlWriter::inlined(const Form& form, void* value, const Limits& limits) const {
    using enum Form::Sort;
    switch (form.sort) {
    case Flag: return form.get(value) != 0 ? "true" : "false";
    case Number: return NumberRange{form, limits}.textOf(form.get(value));
    case Choices: return "[" + commaList(namesChosen(form, value), tomlString) + "]";
    case Optional:
        return form.size(value) == 0 ? "false" : inlined(*form.element, form.at(value, 0), limits);
    case Choice:
    case Id:
    case File:
    case Text: return tomlString(word(form, value));
    default: break;
    }
    const std::string inner = commaList(membersOf(form, value, limits), [this](const Member& each) {
        return fmt::format("{}{}{}", each.key, each.key.empty() ? "" : " = ",
                           inlined(*each.form, each.value, each.limits));
    });
    if (form.sort == List) return "[" + inner + "]";
    return inner.empty() ? "{}" : "{ " + inner + " }";
}

std::string TomlWriter::table(const std::string& path, const Form& form, void* value,
                              const Limits& limits) const {
    std::string lines = "[" + path + "]\n";
    std::string innerTables;
    for (const auto& [key, inner, member, itsLimits] : membersOf(form, value, limits)) {
        if (inner->sort == Form::Sort::Record)
            innerTables += "\n" + table(fmt::format("{}.{}", path, key), *inner, member);
        else
            lines += fmt::format("{} = {}\n", key, inlined(*inner, member, itsLimits));
    }
    return lines + innerTables;
}

} // namespace twinwake::packs
