#pragma once

#include "common/toolkit.hpp"
#include "twinwake/base/rows.hpp"
#include "twinwake/toolkit/menu.hpp"

namespace twinwake::ui {

/// Some named things, of which one is chosen.
struct Choice {
    std::string label;
    std::vector<std::string_view> titles; ///< They must last while the row is in use.
    std::size_t chosen{};
    std::function<void(std::size_t)> take;
    std::string help;
};

/// Steps through them. If they are many, selecting the row asks for one by name.
[[nodiscard]] MenuRow choiceRow(Frame& frame, Choice choice);

/// Adds `value` to those offered, if it is not among them.
template <class Row>
[[nodiscard]] std::size_t placeAmong(std::vector<Ref<Row>>& offered, Ref<Row> value) {
    if (std::ranges::count(offered, value) == 0) offered.push_back(value);
    return static_cast<std::size_t>(std::ranges::find(offered, value) - offered.begin());
}

/// A choice among rows of content. `value` is always among those offered, and its remark is the
/// help.
template <class Row>
[[nodiscard]] MenuRow choiceRow(Frame& frame, const std::string& label, const Rows<Row>& rows,
                                std::vector<Ref<Row>> offered, Ref<Row>& value) {
    const std::size_t chosen = placeAmong(offered, value);
    Choice choice{.label = label,
                  .chosen = chosen,
                  .take = [&value, offered](std::size_t place) { value = offered[place]; },
                  .help = rows[value].remark};
    for (const Ref<Row> ref : offered)
        choice.titles.emplace_back(rows[ref].title);
    return choiceRow(frame, std::move(choice));
}

/// The row of `to` with the same id, if there is one.
template <class Row>
[[nodiscard]] std::optional<Ref<Row>> sameRow(Ref<Row> ref, const Rows<Row>& from,
                                              const Rows<Row>& to) {
    return to.find(from[ref].id);
}

} // namespace twinwake::ui
