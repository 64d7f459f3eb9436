#include "career/script.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/storage/saves.hpp"

#include <fmt/core.h>

namespace twinwake::cli {
namespace {

using std::string_view;

constexpr string_view blanks = " \t\r";

string_view unquoted(string_view text) {
    const bool quoted = text.size() >= 2 && text.front() == '"' && text.back() == '"';
    return quoted ? text.substr(1, text.size() - 2) : text;
}

/// Names can be several words, so an amount or a mount is taken from the end.
std::pair<string_view, string_view> splitLastWord(string_view text) {
    const std::size_t gap = text.find_last_of(blanks);
    if (gap == string_view::npos) return {text, {}};
    return {unquoted(trimmed(text.substr(0, gap))), text.substr(gap + 1)};
}

Failure inWords(const game::WhyNot& refusal) {
    return refusal ? Failure{sentenceFor(*refusal)} : std::nullopt;
}

Failure trade(game::Commander& commander, string_view words,
              game::WhyNot (*deal)(game::Commander&, game::Goods, int, game::Price)) {
    const auto [name, figure] = splitLastWord(words);
    const std::optional<int> amount = wholeNumber(figure);
    if (!amount) return "Name the goods and then a whole amount, as in \"food 5\".";
    const std::optional<game::Goods> goods = galaxy::goodsNamed(name);
    if (!goods) return fmt::format("\"{}\" is not one of {}.", name, choicesOf<game::Goods>());
    return inWords(deal(commander, *goods, *amount, {}));
}

/// By name, or by the original's number from 0.
std::optional<flight::View> mountNamed(string_view word) {
    const std::optional<int> number = wholeNumber(word);
    if (number && *number >= 0 && *number < std::ssize(every<flight::View>))
        return static_cast<flight::View>(*number);
    return named<flight::View>(word);
}

Failure fitItem(game::Commander& commander, string_view words) {
    if (const auto item = game::itemNamed(words)) return inWords(equip(commander, *item));
    const auto [name, lastWord] = splitLastWord(words);
    const std::optional<game::Item> item = game::itemNamed(name);
    const std::optional<flight::View> mount = mountNamed(lastWord);
    if (!item)
        return fmt::format("\"{}\" is not one of {}.", mount ? name : words,
                           choicesOf<game::Item>());
    if (!laserOf(*item)) return "Only a laser takes a mount.";
    if (!mount)
        return fmt::format("\"{}\" is not a mount: {}.", lastWord, choicesOf<flight::View>());
    return inWords(equip(commander, *item, *mount));
}

/// Starts again from `commander`, with luck that carries on from the old career's.
void resume(game::Career& career, game::Commander commander, const game::Rules& rules) {
    const std::uint64_t seed = career.random.next();
    career = beginCareer(std::move(commander), seed, rules);
}

Failure travelTo(game::Career& career, string_view name, const game::Rules& rules) {
    const game::Commander before = career.commander;
    const std::optional<galaxy::SystemId> to = galaxy::findSystem(before.system.galaxy, name);
    if (!to) return fmt::format("Galaxy {} has no system \"{}\".", before.system.galaxy, name);
    Failure failure = travel(career, *to, rules);
    if (!failure || (career.phase == game::Phase::Docked && career.commander == before))
        return failure;
    resume(career, before, rules);
    return fmt::format("{} You start again at {}.", *failure, galaxy::systemAt(before.system).name);
}

void saveAs(game::Commander& commander, string_view name, const storage::DataFolder& data) {
    game::Commander named = commander;
    named.name = name;
    saveCommander(data, named);
    commander = std::move(named);
}

} // namespace

std::optional<string_view> commandIn(string_view line) {
    constexpr string_view byteOrderMark = "\xEF\xBB\xBF";
    if (line.starts_with(byteOrderMark)) line.remove_prefix(byteOrderMark.size());
    // Within a line, only a # that stands apart starts a comment: a name may be "Ada #2".
    line = trimmed(line.substr(0, std::min(line.find(" # "), line.find("\t# "))));
    if (line.empty() || line.starts_with('#')) return std::nullopt;
    return line;
}

Failure obey(string_view command, game::Career& career, const game::Rules& rules,
             const storage::DataFolder& data) {
    const string_view verb = command.substr(0, command.find_first_of(blanks));
    const string_view rest = unquoted(trimmed(command.substr(verb.size())));
    const auto is = [verb](string_view word) { return sameName(verb, word); };
    game::Commander& commander = career.commander;

    if (is("status") || is("fuel")) {
        if (!rest.empty()) return fmt::format("Nothing may follow \"{}\".", verb);
        return is("fuel") ? inWords(equip(commander, game::Item::Fuel)) : std::nullopt;
    }
    if (is("buy")) return trade(commander, rest, game::buy);
    if (is("sell")) return trade(commander, rest, game::sell);
    if (!is("equip") && !is("travel") && !is("save") && !is("load"))
        return fmt::format(
            "\"{}\" is not one of status, buy, sell, fuel, equip, travel, save, load.", verb);
    if (rest.empty()) return fmt::format("A name must follow \"{}\".", verb);
    if (is("equip")) return fitItem(commander, rest);
    if (is("travel")) return travelTo(career, rest, rules);
    try {
        if (is("save"))
            saveAs(commander, rest, data);
        else
            resume(career, loadCommander(data, rest), rules);
    } catch (const FileError& refusal) {
        return refusal.what();
    }
    return std::nullopt;
}

} // namespace twinwake::cli
