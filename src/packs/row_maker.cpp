#include "row_maker.hpp"

#include "words.hpp"

#include <fmt/format.h>

namespace twinwake::packs {

RowMaker::RowMaker(const Field& kind, Reading& reading)
    : kind_{kind}, row_{*kind.form->element}, reading_{reading}, index_{reading.rows[&row_]} {
    index_.kind = kind.key;
}

void RowMaker::define(const Passage& table) {
    for (const TomlValue& entry : table.value.entries())
        reading_.log.attempt([&] { defineRow(table.at(entry)); });
}

void RowMaker::defineRow(const Passage& table) {
    const TomlValue& value = table.value;
    if (!value.isTable())
        throw value.error(fmt::format("must be a table, such as [{}.some_id]", kind_.key));
    std::string id = checkedId(value.key(), value);
    if (id == "all") throw value.error("only a rule set or a rules file can change \"all\"");
    if (!index_.places.contains(plainName(id))) {
        if (drafts_.size() == kind_.form->most) {
            if (std::exchange(full_, true)) return;
            throw value.error(fmt::format("is over the limit of {} rows of {}, with all the packs "
                                          "counted",
                                          kind_.form->most, kind_.key));
        }
        index_.places.emplace(plainName(id), drafts_.size());
        index_.ids.emplace_back(drafts_.emplace_back(Draft{std::move(id), table}).id);
    }
    Draft& draft = drafts_[index_.find(value.key(), value)];
    if (const auto like = value.peek("like")) {
        if (draft.like && draft.like->layer == table.layer)
            throw value.error(fmt::format("is already defined, in {}", draft.like->document));
        // It starts again from the copy, whatever earlier packs made of it.
        std::erase_if(draft.tables, [&](const Passage& old) { return old.layer < table.layer; });
        draft.like = table.at(*like);
    }
    draft.tables.push_back(table);
}

void RowMaker::change(const Passage& table) {
    for (const TomlValue& entry : table.value.entries()) {
        reading_.log.attempt([&] {
            if (!entry.isTable()) throw entry.error("must be a table");
            auto& changes = sameName(entry.key(), "all")
                                ? changesToAll_
                                : drafts_[index_.find(entry.key(), entry)].changes;
            changes.push_back(table.at(entry));
        });
    }
}

void RowMaker::make(void* content) {
    void* rows = kind_.in(content);
    kind_.form->reset(rows, drafts_.size());
    for (std::size_t index = 0; index < drafts_.size(); ++index)
        makeWithAncestors(index, rows);
}

std::optional<std::size_t> RowMaker::parentOf(std::size_t index) {
    std::optional<std::size_t> parent;
    Draft& draft = drafts_[index];
    if (!draft.like) return parent;
    const TomlValue& like = draft.like->value;
    draft.adrift = !reading_.log.attempt([&] { parent = index_.find(like.text(), like); });
    return parent;
}

void RowMaker::makeWithAncestors(std::size_t index, void* rows) {
    std::vector<std::size_t> line;
    std::optional<std::size_t> parent = index;
    for (; parent && drafts_[*parent].progress == Progress::Waiting; parent = parentOf(*parent)) {
        drafts_[*parent].progress = Progress::Begun;
        line.push_back(*parent);
    }
    if (parent && drafts_[*parent].progress == Progress::Begun) {
        std::vector<std::string_view> circle;
        for (auto link = std::ranges::find(line, *parent); link != line.end(); ++link)
            circle.emplace_back(drafts_[*link].id);
        circle.push_back(circle.front());
        Draft& last = drafts_[line.back()];
        reading_.log.add(last.like->value.error("goes round in a circle: " + someOf(circle)));
        last.adrift = true;
        parent.reset();
    }
    for (; !line.empty(); line.pop_back()) {
        makeRow(line.back(), parent, rows);
        parent = line.back();
    }
}

void RowMaker::makeRow(std::size_t index, std::optional<std::size_t> parent, void* rows) {
    Draft& draft = drafts_[index];
    void* row = kind_.form->at(rows, index);
    const std::size_t bulkBefore = reading_.bulk;
    if (parent) {
        const Draft& original = drafts_[*parent];
        draft.depth = original.depth + 1;
        draft.adrift = original.adrift;
        if (draft.depth == deepestLike + 1)
            reading_.log.add(draft.like->value.error(
                fmt::format("is a copy of a copy deeper than the limit of {}", deepestLike)));
        reading_.grow(original.bulk, draft.like->value);
        row_.copy(row, kind_.form->at(rows, *parent));
    }
    row_.id(row) = draft.id;

    ValueReader reader{reading_};
    std::vector<TomlValue> tables;
    for (const Passage& table : draft.tables) {
        tables.push_back(table.value);
        for (const TomlValue& entry : table.value.entries())
            if (!sameName(entry.key(), "like"))
                reader.readEntry(row_, row, table.at(entry), names("like"));
    }
    if (!draft.like) reader.require(row_, tables, draft.heading.value);
    applyChanges(draft, reader, row);

    if (draft.adrift) reading_.spoiled.insert(plainName(draft.heading.value.path()));
    draft.bulk = reading_.bulk - bulkBefore;
    draft.progress = Progress::Made;
}

void RowMaker::applyChanges(const Draft& draft, ValueReader& reader, void* row) const {
    std::vector<std::pair<const Passage*, bool>> changes; // With whether it is to all.
    changes.reserve(changesToAll_.size() + draft.changes.size());
    for (const Passage& change : changesToAll_)
        changes.emplace_back(&change, true);
    for (const Passage& change : draft.changes)
        changes.emplace_back(&change, false);
    std::stable_sort(changes.begin(), changes.end(),
                     [](auto a, auto b) { return a.first->layer < b.first->layer; });

    for (const auto& [change, toAll] : changes) {
        for (const TomlValue& entry : change->value.entries()) {
            Passage passage = change->at(entry);
            // The row's own change may set a key again, so `all` counts as a layer apart.
            if (toAll) passage.layer = -passage.layer;
            // A copy has already had `all`, and then its original's own changes, which must stand.
            if (toAll && draft.like)
                reader.revise(row_, row, passage);
            else
                reader.readEntry(row_, row, passage);
        }
    }
}

} // namespace twinwake::packs
