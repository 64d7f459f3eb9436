#include "career/career_command.hpp"

#include "career/script.hpp"
#include "output/json.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <sstream>

namespace twinwake::cli {
namespace {

constexpr std::size_t longestScript = 64 * megabyte;
constexpr std::size_t longestLine = 64 * kilobyte;
constexpr int mostJumps = 1'000'000;
constexpr int usualJumps = 50;

struct CareerQuery {
    std::optional<std::string> script;
    bool bot{};
    std::optional<int> jumps;
    std::uint64_t seed = 1;
};

void report(const game::Career& career, const Failure& failure, std::ostream& out) {
    const game::Commander& commander = career.commander;
    out << Json::object({{"ok", !failure},
                         {"error", failure},
                         {"galaxy", commander.system.galaxy},
                         {"system", galaxy::systemAt(commander.system).name},
                         {"docked", career.phase == game::Phase::Docked},
                         {"credits", commander.cash.raw},
                         {"fuel", commander.fuel.raw},
                         {"kills", commander.kills},
                         {"cargo", commander.cargo},
                         {"jumps", commander.jumps},
                         {"legal_status", commander.offences},
                         {"mission", nameOf(commander.mission)}})
        << '\n'
        << std::flush; // Whatever feeds the script may be waiting for this line.
}

void playScript(std::istream& script, const std::string& origin, game::Career& career,
                const game::Rules& rules, const Session& session) {
    std::vector<char> line(longestLine + 1);
    for (int number = 1; script.peek() != std::istream::traits_type::eof(); ++number) {
        const std::string place = "line " + std::to_string(number);
        if (!script.getline(line.data(), std::ssize(line)))
            throw FileError{origin, place, "longer than 64 KB"};
        const auto length = static_cast<std::size_t>(script.gcount()) - (script.eof() ? 0 : 1);
        const std::string_view text{line.data(), length};
        if (text.find('\0') != std::string_view::npos)
            throw FileError{origin, place, "not text: save the script as UTF-8"};
        for (const std::string_view part : linesOf(text))
            if (const auto command = commandIn(part))
                report(career, obey(*command, career, rules, session.data), session.out);
    }
}

void playBot(const CareerQuery& query, const game::Rules& rules, std::ostream& out) {
    game::Bot bot{query.seed, rules};
    for (int made = 0; made < query.jumps.value_or(usualJumps);) {
        const Failure failure = bot.makeRun();
        report(bot.career(), failure, out);
        if (!failure) ++made;
    }
}

void playCareer(const CareerQuery& query, const Session& session) {
    if (query.bot == query.script.has_value())
        throw shell::Contradiction{"career: give either --script FILE or --bot"};
    if (query.jumps && !query.bot) throw shell::Contradiction{"career: --jumps goes with --bot"};
    const game::Rules rules = loadRules(storage::RuleSet::Classic, session.data);
    if (!query.script) return playBot(query, rules, session.out);
    game::Career career = beginCareer({}, query.seed, rules);
    if (query.script == "-")
        return playScript(session.in, "standard input", career, rules, session);
    std::istringstream script{readFile(*query.script, longestScript)};
    playScript(script, *query.script, career, rules, session);
}

} // namespace

void addCareerCommand(const shell::Command& root, const Session& session) {
    const auto query = std::make_shared<CareerQuery>();
    const shell::Command command =
        root.command("career", "Play a career from a script, or let the computer play one");
    command.text(
        "--script", "FILE", query->script,
        "Commands, one a line, or - for standard input: status, buy GOODS N, sell GOODS N, "
        "fuel, equip ITEM [MOUNT], travel SYSTEM, save NAME, load NAME");
    command.flag("--bot", query->bot, "The computer trades, equips, flies and fights");
    command.number("--jumps", query->jumps, 0, mostJumps, "How many the bot makes (default 50)");
    command.seed(query->seed, "Decides markets, encounters and the bot's choices (default 1)");
    command.onRun([query, &session] { playCareer(*query, session); });
}

} // namespace twinwake::cli
