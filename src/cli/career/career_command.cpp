#include "career/career_command.hpp"

#include "career/listings.hpp"
#include "career/script.hpp"
#include "content/content_options.hpp"
#include "playback/commands.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/story.hpp"
#include "twinwake/storage/converters.hpp"

#include <fmt/format.h>

#include <sstream>
#include <stdexcept>

namespace twinwake::cli {
namespace {

constexpr std::size_t longestScript = 64 * megabyte;
constexpr std::size_t longestLine = 64 * kilobyte;
constexpr int mostJumps = 1'000'000;
constexpr int usualJumps = 50;
/// Failed runs in a row, after which the bot's career is plainly going nowhere.
constexpr int mostSetbacks = 25;

struct CareerQuery {
    std::optional<std::string> script;
    bool bot{};
    game::BotPlan plan;
    int branch = 1;
    std::optional<int> jumps;
    std::uint64_t seed = 1;
    ContentOptions content{.rules = "standard"};
    RecordOption record;
};

void reportCareer(const game::Runner& runner, const Reply& reply, const Session& session) {
    const game::Content& content = runner.content();
    const auto& career = runner.state<game::Career>();
    const game::Commander& commander = career.commander;
    const game::StoryProgress story = storyOf(commander, content);
    Json line =
        Json::object({{"ok", !reply.failure},
                      {"error", reply.failure},
                      {"galaxy", commander.system.galaxy},
                      {"system", content.chart[commander.system].name},
                      {"docked", career.phase == game::Phase::Docked},
                      {"credits", commander.cash.raw},
                      {"fuel", commander.fuel.raw},
                      {"kills", commander.kills},
                      {"cargo", cargoListing(career, content)},
                      {"jumps", commander.jumps},
                      {"legal_status", commander.offences},
                      {"mission", session.library().converters().stageOf(commander, content)},
                      {"ticks", commander.ticksPlayed},
                      {"hull", content.flight.hulls[commander.boat.hull].id},
                      {"deaths", commander.deaths},
                      {"jobs_done", commander.jobsDone},
                      {"story_done", story.done},
                      {"story_total", story.total},
                      {"worth", worthOf(commander, content).raw}});
    if (reply.list) line.add(reply.list->first, reply.list->second);
    if (!reply.remark.empty()) session.tell(reply.remark);
    session.print(line);
}

void playScript(std::istream& script, const std::string& origin, game::Runner& runner,
                const Session& session) {
    SaveSlots slots;
    std::vector<char> line(longestLine + 1);
    for (int number = 1; script.peek() != std::istream::traits_type::eof(); ++number) {
        const std::string place = "line " + std::to_string(number);
        if (!script.getline(line.data(), std::ssize(line)))
            throw FileError{origin, place, "longer than 64 KB"};
        const auto length = static_cast<std::size_t>(script.gcount()) - (script.eof() ? 0 : 1);
        const std::string_view text{line.data(), length};
        if (text.find('\0') != std::string_view::npos)
            throw FileError{origin, place, "is UTF-16 or not text, and must be saved as UTF-8"};
        for (const std::string_view part : linesOf(text))
            if (const auto command = commandIn(part))
                reportCareer(runner, obey(*command, runner, slots, session.library()), session);
    }
}

/// Gives the reason if the bot gave up.
Failure playBot(const CareerQuery& query, game::Runner& runner, const Session& session) {
    const auto storyOver = [&] {
        const game::StoryProgress story =
            storyOf(runner.state<game::Career>().commander, runner.content());
        return query.plan.story && story.done == story.total;
    };
    if (storyOver()) reportCareer(runner, {}, session);
    game::Bot bot{runner, {query.plan.living, query.plan.story, query.branch - 1}};
    int setbacks = 0;
    for (int made = 0; made < query.jumps.value_or(usualJumps) && !storyOver();) {
        Failure failure = bot.makeRun();
        made += failure ? 0 : 1;
        setbacks = failure ? setbacks + 1 : 0;
        if (failure && setbacks == mostSetbacks)
            failure = fmt::format("The bot gives up, as {} runs in a row have failed. The last: {}",
                                  setbacks, *failure);
        reportCareer(runner, {failure}, session);
        if (setbacks == mostSetbacks) return failure;
        if (bot.stranded()) break;
    }
    return std::nullopt;
}

game::SharedContent contentOfCareer(const ContentOptions& options, const Session& session) {
    ContentOptions changed = options;
    changed.rules = session.edition().changedCareerRules;
    const bool applies = !changed.rules.empty() && !recipeFor(session, changed).overrides.empty();
    return contentFor(session, applies ? changed : options);
}

void playCareer(const CareerQuery& query, const Session& session) {
    if (query.bot == query.script.has_value())
        throw shell::Contradiction{"career: give either --script FILE or --bot"};
    if (query.jumps && !query.bot) throw shell::Contradiction{"career: --jumps goes with --bot"};
    if (query.plan.story && !query.bot)
        throw shell::Contradiction{"career: --story goes with --bot"};
    const game::SharedContent content = contentOfCareer(query.content, session);
    const game::CareerSetup setup{newCommander(*content), query.seed};
    game::Runner runner{content, setup};
    if (query.record.wanted()) runner.record({setup.commander.name});
    Failure surrender;
    if (!query.script) {
        surrender = playBot(query, runner, session);
    } else if (query.script == "-") {
        playScript(session.in, "standard input", runner, session);
    } else {
        std::istringstream script{readFile(*query.script, longestScript)};
        playScript(script, *query.script, runner, session);
    }
    if (query.record.wanted()) query.record.write(runner.recording());
    if (surrender) throw std::runtime_error{*surrender};
}

} // namespace

void addCareerCommand(const shell::Command& root, const Session& session) {
    const auto query = std::make_shared<CareerQuery>();
    const shell::Command command =
        root.command("career", "Play a career from a script, or let the computer play one");
    command.text("--script", "FILE", query->script,
                 "Commands, one a line, or - for standard input: " + scriptUsage());
    command.flag("--bot", query->bot, "The computer trades, equips, flies and fights");
    command.flag("--story", query->plan.story, "The bot follows the story, and stops at its end");
    command.number("--branch", query->branch, 1, 9,
                   "Which of the story's choices it takes (default 1)");
    command.choice<game::Living>("--living", query->plan.living, "What the bot lives by");
    command.number("--jumps", query->jumps, 0, mostJumps, "How many the bot makes (default 50)");
    command.seed(query->seed, "Decides markets, encounters and the bot's choices (default 1)");
    addChartOption(command, query->content);
    query->record.addTo(command);
    command.onRun([query, &session] { playCareer(*query, session); });
}

} // namespace twinwake::cli
