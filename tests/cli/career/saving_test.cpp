#include "cli/sim.hpp"
#include "twinwake/storage/saves.hpp"

#include <doctest/doctest.h>

namespace twinwake::cli {
namespace {

struct Scripts {
    test::ScratchFolder data;
    storage::Library library{{data.path()}};

    test::SimResult play(const std::string& script) const {
        return test::sim(data, {"career", "--script", "-"}, script);
    }
    [[nodiscard]] int brineOf(std::string_view name) const {
        const auto [content, commander] = loadCommander(library, name);
        return commander.cargo[content->galaxy.goods.find("brine").value()];
    }
};

/// A script in two halves, with something done while it waits for the second.
class PausedScript : public std::stringbuf {
public:
    PausedScript(const std::string& first, std::function<std::string()> rest)
        : std::stringbuf{first}, rest_{std::move(rest)} {}

private:
    int_type underflow() override {
        if (gptr() == egptr() && rest_) str(std::exchange(rest_, {})());
        return std::stringbuf::underflow();
    }

    std::function<std::string()> rest_;
};

} // namespace

TEST_CASE_FIXTURE(Scripts, "a script saves over its own career, and over no other") {
    play("buy brine 1\nsave Ada\nbuy brine 1\nsave Ada\n");
    CHECK(play("save Ada\nbuy brine 5\nsave Ada\n").out.find("another skipper") !=
          std::string::npos);
    CHECK(brineOf("Ada") == 2);
    play("save Bob\nload Ada\nbuy brine 1\nsave Ada\nsave Bob\n");
    CHECK(brineOf("Ada") == 3);
    CHECK(brineOf("Bob") == 0);
}

TEST_CASE_FIXTURE(Scripts, "two scripts that play one career both keep their work") {
    play("save Ada\n");
    PausedScript script{"load Ada\nbuy brine 1\n", [this] {
                            play("load Ada\nbuy brine 5\nsave Ada\n");
                            return "save Ada\nbuy brine 1\nsave Ada\n";
                        }};
    std::istream in{&script};
    std::ostringstream out;
    std::ostringstream err;
    const std::string folder = data.path().string();
    const std::array argv{"sim", "--data-dir", folder.c_str(), "career", "--script", "-"};
    CHECK(run({}, storage::noConverters(), argv.size(), argv.data(), in, out, err) == 0);
    CHECK(out.str().find("saved_as") != std::string::npos);
    CHECK(err.str().find("saved as \"Ada 2\"") != std::string::npos);
    CHECK(brineOf("Ada") == 5);
    CHECK(brineOf("Ada 2") == 2);
    CHECK(listSaves(library).size() == 2);
}

TEST_CASE_FIXTURE(Scripts, "a script in another encoding is told to be UTF-8") {
    CHECK(play("save Zo\xEB\n").out.find("must be saved as UTF-8") != std::string::npos);
    CHECK(play({"\xFF\xFEs\0", 4}).err.find("must be saved as UTF-8") != std::string::npos);
}

} // namespace twinwake::cli
