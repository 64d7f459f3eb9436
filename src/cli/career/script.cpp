#include "career/script.hpp"

#include "career/listings.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/base/typed_name.hpp"
#include "twinwake/files/encoding.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"

#include <fmt/format.h>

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

/// By name, or by its number from 0.
std::optional<flight::View> mountNamed(string_view word) {
    const std::optional<int> number = wholeNumber(word);
    if (number && *number >= 0 && *number < std::ssize(every<flight::View>))
        return static_cast<flight::View>(*number);
    return named<flight::View>(word);
}

/// One command of a script: the words after its verb, and the career that it is for.
struct ScriptLine {
    string_view words;
    game::Runner& runner;
    SaveSlots& slots;
    const storage::Library& library;
    Reply& reply;

    [[nodiscard]] const game::Content& content() const { return runner.content(); }
    [[nodiscard]] const game::Career& career() const { return runner.state<game::Career>(); }
    [[nodiscard]] const game::Commander& commander() const { return career().commander; }

    [[nodiscard]] Failure order(const game::CareerCommand& command) const {
        const game::WhyNot refusal = runner.apply<game::Career>(command);
        return refusal ? Failure{sentenceFor(*refusal, content())} : std::nullopt;
    }
};

template <class Deal>
Failure tradeGoods(const ScriptLine& line) {
    const game::Content& content = line.content();
    const auto [name, figure] = splitLastWord(line.words);
    const std::optional<int> amount = wholeNumber(figure);
    const auto titleOf = [&](Ref<game::Goods> kind) { return content.galaxy.goods[kind].title; };
    if (!amount)
        return fmt::format("Name the goods and then a whole amount, as in \"{} 5\".",
                           lowerCase(titleOf(content.chart.goods.front())));
    if (const auto goods = goodsNamed(content.galaxy, content.chart, name))
        return line.order(Deal{*goods, *amount});
    return fmt::format("\"{}\" is not one of {}.", name, commaList(content.chart.goods, titleOf));
}

Failure fillTank(const ScriptLine& line) {
    return line.order(game::BuyFuel{});
}

Failure topUpTank(const ScriptLine& line) {
    const std::optional<int> tenths = wholeNumber(line.words);
    if (!tenths)
        return fmt::format("Give the fuel in tenths of a {}, as in \"refuel 25\".",
                           line.library.edition().word("league"));
    return line.order(game::BuyFuel{game::Leagues{*tenths}});
}

Failure fitOutfit(const ScriptLine& line) {
    const game::Content& content = line.content();
    if (bareLetters(line.words) == "fuel") return fillTank(line);
    if (const auto outfit = outfitNamed(line.words, content))
        return line.order(game::Equip{*outfit});
    const auto [name, lastWord] = splitLastWord(line.words);
    const std::optional<Ref<game::Outfit>> outfit = outfitNamed(name, content);
    const std::optional<flight::View> mount = mountNamed(lastWord);
    const auto titleOf = [&](Ref<game::Outfit> ref) { return content.career.outfits[ref].title; };
    if (!outfit)
        return fmt::format("\"{}\" is not one of Fuel, {}.", mount ? name : line.words,
                           commaList(outfitsOnSale(content), titleOf));
    if (!content.career.outfits[*outfit].weapon)
        return fmt::format("Only a {} takes a mount.", line.library.edition().word("weapon"));
    if (!mount)
        return fmt::format("\"{}\" is not a mount: {}.", lastWord, choicesOf<flight::View>());
    return line.order(game::Equip{*outfit, *mount});
}

Failure sellOutfit(const ScriptLine& line) {
    if (const auto outfit = outfitNamed(line.words, line.content()))
        return line.order(game::Unfit{*outfit});
    return fmt::format(R"(There is no outfit "{}". "outfits" lists them.)", line.words);
}

template <bool Keep>
Failure buyHull(const ScriptLine& line) {
    if (const auto hull = line.content().flight.hulls.find(line.words))
        return line.order(game::BuyHull{*hull, Keep});
    return fmt::format(R"(There is no hull "{}". "hulls" lists those for sale.)", line.words);
}

/// For the first boat that is laid up with a hull.
template <class Order>
Failure withBoatLaidUp(const ScriptLine& line) {
    const std::vector<game::Boat>& boats = line.commander().laidUp;
    const auto hull = line.content().flight.hulls.find(line.words);
    const auto boat =
        std::ranges::find_if(boats, [&hull](const game::Boat& one) { return one.hull == hull; });
    return line.order(Order{static_cast<int>(boat - boats.begin())});
}

template <bool Hired>
Failure hirePartner(const ScriptLine& line) {
    return line.order(game::HirePartner{Hired});
}

Failure askRelief(const ScriptLine& line) {
    return line.order(game::AskRelief{});
}

Failure payFine(const ScriptLine& line) {
    return line.order(game::PayFine{});
}

Failure acceptJob(const ScriptLine& line) {
    if (const auto mission = line.content().career.missions.find(line.words))
        return line.order(game::AcceptJob{*mission});
    return fmt::format(R"(There is no job "{}". "jobs" lists the board.)", line.words);
}

Failure giveUpJob(const ScriptLine& line) {
    const game::Jobs& jobs = line.commander().jobs;
    const auto mission = line.content().career.missions.find(line.words);
    const game::Job* job = std::ranges::find_if(
        jobs, [&mission](const game::Job& held) { return held.mission == mission; });
    return line.order(game::GiveUpJob{static_cast<int>(job - jobs.begin())});
}

Failure withSystemNamed(const ScriptLine& line, auto use) {
    const int here = line.commander().system.galaxy;
    if (const auto system = findSystem(line.content().chart, here, line.words)) return use(*system);
    return fmt::format("{} {} has no system \"{}\".",
                       capitalised(line.library.edition().word("reach")), here, line.words);
}

Failure setCourse(const ScriptLine& line) {
    return withSystemNamed(line,
                           [&](galaxy::SystemId to) { return line.order(game::SetCourse{to}); });
}

/// A flight that has ended anywhere but in harbour is given up.
Failure afterFlight(const ScriptLine& line, const Failure& failure) {
    if (!failure || line.order(game::Restart{})) return failure;
    return fmt::format("{} You start again at {}.", *failure,
                       line.content().chart[line.commander().system].name);
}

Failure travelTo(const ScriptLine& line) {
    return withSystemNamed(
        line, [&](galaxy::SystemId to) { return afterFlight(line, travel(line.runner, to)); });
}

Failure makeCrossing(const ScriptLine& line) {
    return afterFlight(line, cross(line.runner));
}

Failure saveAs(const ScriptLine& line) {
    const storage::SavedCareer saved{line.runner.sharedContent(), line.commander()};
    const auto own = std::ranges::find_if(line.slots, [&line](const auto& entry) {
        return entry.first == line.words || entry.second.name() == line.words;
    });
    if (own == line.slots.end()) {
        storage::SaveSlot slot{std::string{line.words}};
        slot.saveOrRefuse(line.library, saved);
        line.slots.emplace(line.words, slot);
        return std::nullopt;
    }
    storage::SaveSlot& slot = own->second;
    slot.save(line.library, saved);
    if (slot.name() == line.words) return std::nullopt;
    line.reply.list = Json::Member{"saved_as", slot.name()};
    line.reply.remark = fmt::format(
        R"(Another program has saved "{}". That save is kept, and this career is saved as "{}".)",
        line.words, slot.name());
    return std::nullopt;
}

/// Where luck follows from the sitting, the new career's carries on from the old one's.
Failure loadSave(const ScriptLine& line) {
    const storage::Save save = playableSave(line.library, line.words);
    const storage::SavedCareer saved = withCurrentPacks(line.library, save.latest.value());
    line.slots = {{save.name, storage::SaveSlot{save}}};
    Random luck = line.career().lanes;
    game::Runner next{saved.content, game::CareerSetup{saved.commander, luck.next()}};
    if (line.runner.isRecording()) next.record({saved.commander.name});
    line.runner = std::move(next);
    return std::nullopt;
}

struct ScriptVerb {
    string_view name;
    string_view takes; ///< As help shows it. Empty if nothing may follow.
    Failure (*act)(const ScriptLine&){};
    Json (*list)(const game::Career&, const game::Content&){};
};

constexpr auto scriptVerbs = std::to_array<ScriptVerb>({
    {"status"},
    {"market", "", nullptr, marketListing},
    {"buy", "GOODS N", tradeGoods<game::Buy>},
    {"sell", "GOODS N", tradeGoods<game::Sell>},
    {"fuel", "", fillTank},
    {"refuel", "TENTHS", topUpTank},
    {"outfits", "", nullptr, outfitListing},
    {"equip", "OUTFIT [MOUNT]", fitOutfit},
    {"unfit", "OUTFIT", sellOutfit},
    {"hulls", "", nullptr, hullListing},
    {"hull", "ID", buyHull<false>},
    {"add", "ID", buyHull<true>},
    {"fleet", "", nullptr, fleetListing},
    {"board", "ID", withBoatLaidUp<game::ChangeBoat>},
    {"scrap", "ID", withBoatLaidUp<game::SellBoat>},
    {"hire", "", hirePartner<true>},
    {"dismiss", "", hirePartner<false>},
    {"relief", "", askRelief},
    {"news", "", nullptr, newsListing},
    {"goodwill", "", nullptr, goodwillListing},
    {"journal", "", nullptr, journalListing},
    {"fine", "", payFine},
    {"jobs", "", nullptr, boardListing},
    {"accept", "ID", acceptJob},
    {"log", "", nullptr, logListing},
    {"abandon", "ID", giveUpJob},
    {"course", "SYSTEM", setCourse},
    {"travel", "SYSTEM", travelTo},
    {"cross", "", makeCrossing},
    {"save", "NAME", saveAs},
    {"load", "NAME", loadSave},
});

} // namespace

std::optional<string_view> commandIn(string_view line) {
    constexpr string_view byteOrderMark = "\xEF\xBB\xBF";
    if (line.starts_with(byteOrderMark)) line.remove_prefix(byteOrderMark.size());
    // Within a line, only a # that stands apart starts a comment: a name may be "Ada #2".
    line = trimmed(line.substr(0, std::min(line.find(" # "), line.find("\t# "))));
    if (line.empty() || line.starts_with('#')) return std::nullopt;
    return line;
}

std::string scriptUsage() {
    return commaList(scriptVerbs, [](const ScriptVerb& verb) {
        return fmt::format("{}{}{}", verb.name, verb.takes.empty() ? "" : " ", verb.takes);
    });
}

Reply obey(string_view command, game::Runner& runner, SaveSlots& slots,
           const storage::Library& library) {
    if (lineNotInUtf8(command)) return {fmt::format("The script {}.", notUtf8)};
    Reply reply;
    const string_view word = command.substr(0, command.find_first_of(blanks));
    const ScriptLine line{unquoted(trimmed(command.substr(word.size()))), runner, slots, library,
                          reply};
    const auto verb = std::ranges::find_if(
        scriptVerbs, [word](const ScriptVerb& known) { return sameName(known.name, word); });
    if (verb == scriptVerbs.end())
        return {fmt::format("\"{}\" is not one of {}.", word,
                            commaList(scriptVerbs, &ScriptVerb::name))};
    if (verb->takes.empty() && !line.words.empty())
        return {fmt::format("Nothing may follow \"{}\".", word)};
    // Those that take a figure give an example of their own.
    const bool takesFigure = verb->takes.ends_with(" N") || verb->takes == "TENTHS";
    if (!verb->takes.empty() && !takesFigure && line.words.empty())
        return {fmt::format("A name must follow \"{}\".", word)};
    if (verb->list != nullptr)
        return {.list = Json::Member{verb->name, verb->list(line.career(), line.content())}};
    try {
        if (verb->act != nullptr) reply.failure = verb->act(line);
        return reply;
    } catch (const FileError& refusal) {
        return {refusal.what()};
    }
}

} // namespace twinwake::cli
