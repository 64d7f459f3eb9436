#include "support/content.hpp"
#include "support/files.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/programs/pilots.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace twinwake::programs {

TEST_CASE("a command is split as a shell would split it, and nothing in it is expanded") {
    using Words = std::vector<std::string>;
    CHECK(wordsOf("  python3\tbot.py  -v ") == Words{"python3", "bot.py", "-v"});
    CHECK(wordsOf(R"('a b'"c d" '' "it's")") == Words{"a bc d", "", "it's"});
    CHECK(wordsOf("echo $HOME; *.py `id` >x") == Words{"echo", "$HOME;", "*.py", "`id`", ">x"});
    CHECK_THROWS_AS(static_cast<void>(pilotFrom("exec:a 'b")), std::invalid_argument);
    CHECK_THROWS_AS(static_cast<void>(pilotFrom("exec: ")), std::invalid_argument);
    CHECK(pilotFrom("EXEC:Bot").command == "Bot");
    CHECK(pilotFrom("Ace").kind == flight::PilotKind::Ace);
}

#ifndef _WIN32

namespace {

using namespace std::chrono_literals;

constexpr Patience brief{300ms, 300ms, 50ms};

PilotChoice script(const std::string& text) {
    return {.command = "sh -c '" + text + "'"};
}

PilotChoice alwaysAnswering(const std::string& escapedLine) {
    return script("while read -r line; do printf \"" + escapedLine + "\"; done");
}

game::Runner duelWith(const PilotChoice& choice, Patience patience = {}) {
    game::Runner runner{test::shared(test::standard()), defaultDuel(test::standard(), 1)};
    runner.seat(0, waitingPilot(choice, runner.game(), 0, patience));
    return runner;
}

std::string faultOf(const PilotChoice& choice, Patience patience = {}) {
    try {
        duelWith(choice, patience).playOut(seconds(2));
    } catch (const ProgramFault& fault) {
        return fault.what();
    }
    return "none";
}

/// A process that nobody has reaped yet is dead all the same.
bool isAlive(const std::filesystem::path& fileWithId) {
    const std::string id{trimmed(readFile(fileWithId, kilobyte))};
    std::error_code gone;
    for (int tries = 0; tries < 500 && std::filesystem::exists("/proc/" + id + "/cwd", gone);
         ++tries)
        std::this_thread::sleep_for(10ms);
    return std::filesystem::exists("/proc/" + id + "/cwd", gone);
}

} // namespace

TEST_CASE("a backslash takes the meaning from what follows it, as in a shell") {
    CHECK(wordsOf(R"(a\ b "c\"d\e" 'f\')") == std::vector<std::string>{"a b", R"(c"d\e)", R"(f\)"});
}

TEST_CASE("a program is asked fifteen times a second, and its input closes at the end") {
    const test::ScratchFolder folder;
    const std::string count = (folder.path() / "count").string();
    {
        game::Runner runner = duelWith(
            script("n=0; while read -r line; do n=$((n+1)); echo {}; done; echo $n >" + count));
        runner.playOut(seconds(2));
        CHECK(runner.controls()[0].roll == 0);
    }
    CHECK(readFile(count, kilobyte) == "30\n");
}

TEST_CASE("an answer as people really write it flies as a clean one does") {
    for (const char* line : {R"({\"roll\": 1, \"fire\": true}\n)",
                             R"(\357\273\277{\"Roll\": 7.5, \"FIRE\": 1}\r\n\r\n)"}) {
        game::Runner runner = duelWith(alwaysAnswering(line));
        runner.playOut(seconds(1));
        CHECK(runner.controls()[0].roll == flight::fullDeflection);
        CHECK(runner.controls()[0].buttons.has(flight::Button::Fire));
    }
}

TEST_CASE("a program that goes wrong is named, with the cause") {
    const auto says = [](const std::string& fault, const char* words) {
        CHECK(fault.c_str() == doctest::Contains{words});
        CHECK(fault.starts_with("seat 1's program \""));
    };
    says(faultOf({.command = "./no-such-program"}), "cannot be started: No such file");
    says(faultOf(script("read -r line; echo {}; exit 3")), "exited with status 3");
    says(faultOf(script("sleep 60 & exit 4"), {.first = std::chrono::hours{1}}), "status 4");
    says(faultOf(script("kill -9 $$")), "was ended by signal 9");
    says(faultOf(script("exec >&-; sleep 60")), "closed its output");
    says(faultOf({.command = "sleep 60"}, brief), "hangs: it gave no answer within 0.3 s");
    says(faultOf(alwaysAnswering(R"(hello\033\n)")), "is not a JSON object: hello\\u001b");
    says(faultOf(alwaysAnswering(R"({\"rol\": 1}\n)")), "roll");
    says(faultOf(alwaysAnswering(R"({\"yaw\": \"left\"}\n)")), "\"yaw\" that is not a number");
    says(faultOf(alwaysAnswering(R"({\"yaw\": NaN}\n)")), "babbles");
    says(faultOf({.command = "yes {}"}), "floods: it sent more lines");
    says(faultOf({.command = "cat /dev/zero"}), "floods: it sent more than 4096 bytes");
    says(faultOf({.command = "yes ''"}), "floods");
}

#ifdef __linux__
TEST_CASE("a program leaves no process behind, even one that will not end") {
    const test::ScratchFolder folder;
    const std::string child = (folder.path() / "child").string();
    const std::string self = (folder.path() / "self").string();
    duelWith(script("trap \"\" TERM; sleep 60 & echo $! >" + child + "; echo $$ >" + self +
                    "; read -r line; echo {}; wait"),
             {.ending = 50ms})
        .step();
    CHECK_FALSE(isAlive(child));
    CHECK_FALSE(isAlive(self));
}
#endif

TEST_CASE("in real time the game does not wait, and a computer pilot takes over from a failure") {
    game::Runner runner{test::shared(test::standard()), defaultDuel(test::standard(), 1)};
    std::vector<std::string> faults;
    runner.seat(0, promptPilot(
                       {.command = "sleep 60"}, runner.game(), 0,
                       [&](const std::string& fault) { faults.push_back(fault); }, brief));
    runner.step();
    CHECK(faults.empty());
    std::this_thread::sleep_for(brief.first + 10ms);
    runner.playOut(seconds(5));
    CHECK(faults.size() == 1);
    CHECK(runner.controls()[0] != flight::Controls{});
}

#endif

} // namespace twinwake::programs
