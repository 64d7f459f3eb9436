#include "sim.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::cli {
namespace {

/// A reader at the far end of a pipe, who sees only what is flushed, and leaves after a while.
class Pipe : public std::stringbuf {
public:
    explicit Pipe(std::size_t linesWanted) : wanted_{linesWanted} {}

    std::vector<std::string> arrivals;

private:
    int sync() override {
        if (str().empty()) return 0;
        if (arrivals.size() == wanted_) return -1;
        arrivals.push_back(str());
        str({});
        return 0;
    }

    std::size_t wanted_;
};

test::SimResult simInto(Pipe& pipe, std::vector<const char*> arguments, Watched watched) {
    const test::ScratchFolder data;
    const std::string folder = data.path().string();
    arguments.insert(arguments.begin(), {"twinwake-sim", "--data-dir", folder.c_str()});
    std::istringstream in;
    std::ostream out{&pipe};
    std::ostringstream err;
    const int status = run({}, storage::noConverters(), static_cast<int>(arguments.size()),
                           arguments.data(), in, out, err, watched);
    return {.status = status, .err = err.str()};
}

/// Line ends apart.
bool holdsControlCodes(std::string_view text) {
    return text.find("\xC2\x9B") != std::string_view::npos ||
           std::ranges::any_of(text,
                               [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; });
}

} // namespace

TEST_CASE("each result arrives alone and whole, and a closed pipe ends the run") {
    for (const auto& command :
         std::vector<std::vector<const char*>>{{"duel", "--games", "1000000"},
                                               {"invasion", "--p1", "idle", "--games", "1000000"},
                                               {"surface", "--ticks", "600", "--games", "1000000"},
                                               {"career", "--bot", "--jumps", "10000"}}) {
        CAPTURE(std::string{command[0]});
        Pipe pipe{2};
        const test::SimResult result = simInto(pipe, command, Watched::No);
        CHECK(result.status == 1);
        CHECK(result.err == "twinwake-sim: standard output cannot be written\n");
        REQUIRE(pipe.arrivals.size() == 2);
        for (const std::string& line : pipe.arrivals) {
            CHECK(line.find('\n') == line.size() - 1);
            CHECK(nlohmann::json::accept(line));
        }
    }
}

TEST_CASE("only a terminal is shown progress, which is rubbed out at the end") {
    for (const auto& command : std::vector<std::vector<const char*>>{
             {"duel", "--games", "2"}, {"tournament", "weapons", "--games", "1"}}) {
        Pipe pipe{10};
        CHECK(simInto(pipe, command, Watched::No).err.empty());
        const std::string shown = simInto(pipe, command, Watched::Yes).err;
        CHECK(shown.find("] 0 of ") != std::string::npos);
        CHECK(shown.ends_with('\r' + std::string(shown.find('\r'), ' ') + '\r'));
    }
}

TEST_CASE("no file name, argument or line of a script sends a control code to the terminal") {
    const std::string nasty = "a\x1b[31m\a\x7f\xC2\x9B\nb";
    const test::ScratchFolder data;
#ifndef _WIN32 // Where no file can have such a name.
    for (const std::string& file :
         {"saves/" + nasty + ".json", "ships/" + nasty + ".obj", "packs/" + nasty + "/pack.toml"})
        data.write(file, nasty);
#endif
    for (const auto& command :
         std::vector<std::vector<std::string>>{{"commander", "list"},
                                               {"commander", "list", "--format", "csv"},
                                               {"commander", "list", "--format", "json"},
                                               {"commander", "show", nasty},
                                               {"ships", "list"},
                                               {"ships", "import", nasty},
                                               {"content", "packs"},
                                               {"content", "check", nasty},
                                               {"market", nasty},
                                               {"duel", "--hull1", nasty},
                                               {"career", "--script", "-"},
                                               {nasty}}) {
        const test::SimResult result = test::sim(data, command, "buy " + nasty);
        const std::string printed = result.out + result.err;
        CAPTURE(printed);
        CHECK_FALSE(holdsControlCodes(printed));
        CHECK(printed.find("\nb") == std::string::npos);
        CHECK(printed.find("\\u001b[31m") != std::string::npos);
    }
}

} // namespace twinwake::cli
