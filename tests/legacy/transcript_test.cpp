// Plays the transcripts of release 0.1's elite-sim against today's. Each is played in one data
// folder, and has for each command:
//
//     $ ARGUMENTS <<< SCRIPT     or ~ if only the keys of its output must be the same
//     | a line of its output
//     exit STATUS
//
// @/ is the frozen folder and %/ the data folder. A semicolon ends a line of the script.

#include "model/shapes.hpp"
#include "programs.hpp"
#include "twinwake/base/text.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::legacy {
namespace {

using nlohmann::json;

struct Exchange {
    bool exact{};
    std::string command;
    std::string out;
    int status{};
};

std::vector<Exchange> exchangesIn(const std::string& name) {
    const std::string text = readFile(test::released("frozen/commands/" + name), megabyte);
    std::vector<Exchange> exchanges;
    for (const std::string_view line : linesOf(text)) {
        if (line.starts_with("$ ") || line.starts_with("~ "))
            exchanges.push_back({line[0] == '$', std::string{line.substr(2)}});
        if (line.starts_with("| ")) exchanges.back().out.append(line.substr(2)) += '\n';
        if (line.starts_with("exit ")) exchanges.back().status = *wholeNumber(line.substr(5));
    }
    return exchanges;
}

test::Printed obeyed(const std::string& command, const test::ScratchFolder& data) {
    const std::size_t split = std::min(command.find("<<<"), command.size());
    std::istringstream words{command.substr(0, split)};
    std::vector<std::string> arguments;
    for (std::string word; words >> word;) {
        if (word.starts_with("@/")) word = (test::released("frozen") / word.substr(2)).string();
        if (word.starts_with("%/")) word = (data.path() / word.substr(2)).string();
        arguments.push_back(word);
    }
    const std::string script = command.substr(std::min(split + 3, command.size()));
    return runProgram(test::Program::EliteSim, data.path(), arguments,
                      test::replaced(script, ";", "\n"));
}

/// One value, or one on each line, by the path to each of its leaves.
json leavesOf(const std::string& out) {
    if (out.starts_with('[')) return json::parse(out).flatten();
    json lines = json::array();
    for (const std::string_view line : linesOf(out))
        if (!line.empty()) lines.push_back(json::parse(line));
    return lines.flatten();
}

bool endsWithOneOf(const std::string& path, std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return path.ends_with(key); });
}

/// Today's output may have more keys, and may word a refusal differently.
void checkKeys(const Exchange& was, const std::string& out) {
    const json now = leavesOf(out);
    const json old = leavesOf(was.out);
    for (const auto& leaf : old.items()) {
        const std::string& path = leaf.key();
        INFO(path);
        if (path.find("/winners") != std::string::npos) {
            CHECK(out.find("\"winners\"") != std::string::npos); // A draw has none.
            continue;
        }
        REQUIRE(now.contains(path));
        CHECK(now[path].is_number() == leaf.value().is_number());
        CHECK(now[path].is_string() == leaf.value().is_string());
        const bool settled =
            endsWithOneOf(path, {"/name", "/type", "/ok", "/seed", "/mode", "/replaces"});
        if ((was.exact || settled) && !path.ends_with("/error")) CHECK(now[path] == leaf.value());
    }
}

void playTranscript(const std::string& name, bool toTheByte = false) {
    const test::ScratchFolder data;
    const std::vector<Exchange> exchanges = exchangesIn(name);
    REQUIRE(!exchanges.empty());
    for (const Exchange& was : exchanges) {
        const test::Printed now = obeyed(was.command, data);
        INFO(was.command, "\n", now.err);
        CHECK(now.status == was.status);
        if (now.status != was.status) continue;
        if (!toTheByte && (was.out.starts_with('{') || was.out.starts_with("[\n{")))
            checkKeys(was, now.out);
        else
            CHECK(now.out == was.out);
    }
}

} // namespace

TEST_CASE("elite-sim prints its tables to the byte") {
    playTranscript("tables.txt", true);
}

TEST_CASE("elite-sim trades by script to the tenth of a credit") {
    playTranscript("trading.txt");
}

TEST_CASE("elite-sim shows, lists, imports, exports and restores commanders as it did") {
    playTranscript("commanders.txt");
}

TEST_CASE("elite-sim takes every flag of a fight, and prints every key") {
    playTranscript("fights.txt");
}

TEST_CASE("elite-sim manages ships as it did") {
    playTranscript("ships.txt");
}

TEST_CASE("elite-sim refuses what it did, with the same status") {
    playTranscript("refusals.txt");
}

} // namespace twinwake::legacy
