#include "assembly.hpp"

#include "twinwake/base/text.hpp"
#include "words.hpp"

namespace twinwake::packs {
namespace {

/// How far one source goes along a dotted key.
struct Trace {
    TomlValue place;
    std::size_t depth{};
    std::string_view rest;
};

/// A step of a dotted key: "parts", or "parts[2]" for the second of a list.
std::optional<TomlValue> stepInto(const TomlValue& table, std::string_view step) {
    const std::size_t bracket = step.find('[');
    auto inner = table.peek(step.substr(0, bracket));
    if (!inner || bracket == std::string_view::npos) return inner;
    if (!inner->isList()) return std::nullopt;
    const std::vector<TomlValue> elements = inner->elements();
    const std::size_t number =
        wholeNumber<std::size_t>(step.substr(bracket + 1, step.size() - bracket - 2)).value_or(0);
    if (number == 0 || number > elements.size()) return std::nullopt;
    return elements[number - 1];
}

Trace traced(const TomlValue& root, std::string_view key) {
    Trace trace{root, 0, key};
    while (!trace.rest.empty() && trace.place.isTable()) {
        const std::size_t end = std::min(trace.rest.find('.'), trace.rest.size());
        const auto inner = stepInto(trace.place, trace.rest.substr(0, end));
        if (!inner) break;
        trace = {*inner, trace.depth + 1, trace.rest.substr(std::min(end + 1, trace.rest.size()))};
    }
    return trace;
}

} // namespace

Assembly::Assembly(const Form& form, FaultLog& log) : form_{form}, reading_{log} {
    for (const Field& field : form.fields)
        if (field.form->sort == Form::Sort::Rows)
            makers_.try_emplace(std::string{field.key}, field, reading_);
}

void Assembly::addPack(const Pack& pack, NameList otherKinds) {
    reading_.log.add(pack.faults);
    ++layer_;
    for (const PackDocument& document : pack.documents) {
        std::vector<std::string_view> ownKeys{"rules", "version"};
        ownKeys.insert(ownKeys.end(), otherKinds.begin(), otherKinds.end());
        if (lowerCase(document.path) == "pack.toml")
            ownKeys.insert(ownKeys.end(), headingKeys.begin(), headingKeys.end());
        share({document.root, &pack, document.path, layer_}, ownKeys, &RowMaker::define);
    }
}

void Assembly::addOwnKindsOf(const Pack& pack) {
    ++layer_;
    for (const PackDocument& document : pack.documents) {
        const Passage table =
            sources_.emplace_back(Passage{document.root, &pack, document.path, layer_});
        for (const TomlValue& entry : document.root.entries())
            if (const auto maker = makers_.find(plainName(entry.key())); maker != makers_.end())
                reading_.log.attempt([&] { maker->second.define(table.at(entry)); });
    }
}

void Assembly::addChanges(Passage table, NameList ownKeys) {
    table.layer = ++layer_;
    share(table, ownKeys, &RowMaker::change);
}

void Assembly::share(const Passage& table, NameList ownKeys,
                     void (RowMaker::*take)(const Passage&)) {
    sources_.push_back(table);
    std::vector<std::string_view> keys = form_.keys();
    for (const TomlValue& entry : table.value.entries()) {
        const std::string key = plainName(entry.key());
        if (std::ranges::count(ownKeys, key) != 0) continue;
        if (const auto maker = makers_.find(key); maker != makers_.end())
            reading_.log.attempt([&] { (maker->second.*take)(table.at(entry)); });
        else if (std::ranges::count(keys, key) != 0)
            plainTables_.push_back(table.at(entry));
        else
            reading_.log.add(unknownKey(entry, form_, ownKeys));
    }
}

void Assembly::fill(void* content) {
    for (auto& [kind, maker] : makers_)
        maker.make(content);
    ValueReader reader{reading_};
    for (const Passage& table : plainTables_)
        reader.readEntry(form_, content, table);
}

bool Assembly::followsFromAnotherFault(const std::string& key) const {
    const std::string path = plainName(key) + ".";
    return std::ranges::any_of(reading_.spoiled, [&path](const std::string& spoiled) {
        return path.starts_with(spoiled + ".") || spoiled.starts_with(path);
    });
}

void Assembly::report(const RowFault& fault) const {
    if (followsFromAnotherFault(fault.key)) return;
    // The built-in packs are sound by themselves, so whatever else touches the row is to blame.
    const std::size_t depthOfRow =
        makers_.contains(fault.key.substr(0, fault.key.find('.'))) ? 2 : 1;
    std::optional<Trace> best;
    std::pair<bool, std::size_t> mostBlame;
    for (const Passage& source : sources_) {
        const Trace trace = traced(source.value, fault.key);
        const bool foreign = source.pack == nullptr || !source.pack->builtIn;
        const std::pair blame{foreign && trace.depth >= depthOfRow, trace.depth};
        if (blame < mostBlame) continue;
        best = trace;
        mostBlame = blame;
    }
    const std::string rest{best->rest};
    reading_.log.add(best->place.error(rest.empty() ? fault.cause : rest + ": " + fault.cause));
}

} // namespace twinwake::packs
