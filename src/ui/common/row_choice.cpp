#include "common/row_choice.hpp"

#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {
namespace {

constexpr std::size_t mostToStepThrough = 12;

/// A whole title if there is one, and otherwise the first that begins so.
std::optional<std::size_t> placeOfTitle(const Choice& choice, std::string_view typed) {
    std::optional<std::size_t> first;
    for (std::size_t place = 0; place < choice.titles.size(); ++place) {
        const std::string_view title = choice.titles[place];
        if (sameName(title, typed)) return place;
        if (!first && sameName(title.substr(0, typed.size()), typed)) first = place;
    }
    return first;
}

void askForTitle(Frame& frame, const Choice& choice) {
    const auto judge = [choice](const std::string& typed) -> Question::Verdict {
        const auto place = placeOfTitle(choice, typed);
        if (!place) return {false, "Nothing on offer begins like that."};
        return {true, std::string{choice.titles[*place]}};
    };
    const auto answer = [choice](const std::string& typed) {
        choice.take(placeOfTitle(choice, typed).value_or(choice.chosen));
    };
    frame.open<TextEntry>(Question{.title = choice.label + " by name",
                                   .suggestion = std::string{choice.titles[choice.chosen]},
                                   .longest = 40,
                                   .judge = judge,
                                   .answer = answer});
}

} // namespace

MenuRow choiceRow(Frame& frame, Choice choice) {
    const auto count = static_cast<int>(choice.titles.size());
    MenuRow row = stepper(
        choice.label, std::string{choice.titles[choice.chosen]},
        [take = choice.take, place = static_cast<int>(choice.chosen), count](int by) {
            take(static_cast<std::size_t>((place + by % count + count) % count));
        },
        choice.help);
    if (choice.titles.size() <= mostToStepThrough) return row;
    row.help =
        fmt::format("{} of {}: one can be found by name. {}", choice.chosen + 1, count, row.help);
    row.choose = [&frame, asked = std::move(choice)] { askForTitle(frame, asked); };
    return row;
}

} // namespace twinwake::ui
