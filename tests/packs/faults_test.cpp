#include "twinwake/base/text.hpp"
#include "workbench.hpp"

#include <doctest/doctest.h>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace twinwake::packs {

using test::has;

TEST_CASE("every fault of every file is reported, in order") {
    const test::Workbench bench;
    bench.install("many", "[hulls.dart]\nlike = 'cobel'\n[weapon.needle]\n");
    bench.folder.write("many/more/b.toml", "[weapons.pin]\nlike = 'bolt'\ndamge = 5\nheat = = 1\n"
                                           "[rules.classic.weapons.pin]\nsplits = 2\n");
    const std::string faults = bench.faults("many");
    const auto lines = linesOf(faults);
    REQUIRE_MESSAGE(lines.size() == 5, faults);
    CHECK(lines[0] ==
          R"(more/b.toml: line 3: weapons.pin.damge: unknown key; did you mean "damage"?)");
    CHECK(lines[1].starts_with("more/b.toml: line 4: heat: "));
    CHECK(lines[2] ==
          "more/b.toml: line 6: rules.classic.weapons.pin.splits: must be true or false");
    CHECK(lines[3] == R"(pack.toml: line 3: hulls.dart.like: no row of hulls is called "cobel"; )"
                      R"(did you mean "coble"?)");
    CHECK(lines[4] == R"(pack.toml: line 4: weapon: unknown key; did you mean "weapons"?)");
}

TEST_CASE("a fault that limits cannot express has its line, even beside another") {
    const std::string faults =
        test::faultsOf("[charts.c]\nlike = 'shoals'\ntitle = 3\nsyllables = ['ka']");
    CHECK(linesOf(faults).size() == 2);
    CHECK(has(faults, "line 4: charts.c.syllables: "));
}

TEST_CASE("what merely follows from a fault is not reported") {
    CHECK(linesOf(test::faultsOf("[charts.c]\nlike = 'nowhere'\n[charts.d]\nlike = 'c'")).size() ==
          1);
    CHECK(linesOf(test::faultsOf("[charts.c]\nseed = [1,\nsyllables = []\n\n[charts.d]")).size() ==
          1);
}

TEST_CASE("a circle of like is named") {
    CHECK(test::faultsOf("[hulls]\nx.like = 'a'\na.like = 'b'\nb.like = 'c'\nc.like = 'a'") ==
          "line 5: hulls.c.like: goes round in a circle: a, b, c, a\n");
    CHECK(has(test::faultsOf("[rules]\na.like = 'b'\nb.like = 'a'"), "circle: a, b, a"));
}

TEST_CASE("one pack cannot define a row twice") {
    const test::Workbench bench;
    bench.install("twice", "[hulls.dart]\nlike = 'coble'");
    bench.folder.write("twice/again.toml", "[hulls.dart]\nlike = 'dory'");
    CHECK(bench.faults("twice") ==
          "again.toml: line 1: hulls.dart: is already defined, in pack.toml\n");
}

TEST_CASE("a pack needs a heading that this game can read") {
    const test::Workbench bench;
    bench.folder.write("bare/notes.txt", "");
    CHECK(bench.faults("bare") == ".: has no pack.toml, so it is not a pack\n");
    CHECK(has(bench.faults("absent"), "cannot be read"));
    bench.folder.write("bare/pack.toml", "");
    CHECK(bench.faults("bare") == "pack.toml: line 1: needs a value for \"id\"\n");
    bench.install("new", "version = 2\n[gliders.a]");
    CHECK(bench.faults("new") ==
          "pack.toml: line 2: version: 2 is newer than this game reads (1)\n");
    bench.install("twinwake");
    CHECK(bench.faults("twinwake") == "pack.toml: line 1: id: belongs to a built-in pack\n");
    bench.folder.write("wide/pack.toml", std::string_view{"\xFF\xFEi\0d\0", 6});
    CHECK(has(bench.faults("wide"), "must be saved as UTF-8"));
}

TEST_CASE("control codes are refused in text, and never repeated in a fault") {
    const std::string faults = test::faultsOf(R"([hulls.a]
like = "\u001b[2J"
title = "\u001b]0;x\u0007"
remark = "\u009b2J"
"\u001b[31m\n" = 1)");
    CHECK(linesOf(faults).size() == 4);
    for (const std::string_view line : linesOf(faults))
        CHECK(line.find_first_of("\x1b\x07\x9b") == std::string_view::npos);
}

TEST_CASE("a pack reads nothing outside its folder") {
    const test::Workbench bench;
    const std::filesystem::path secret = bench.folder.write("secret.obj", "v 0 0 0");
    for (const std::string& path : {std::string{"../secret.obj"}, std::string{"a/../../secret.obj"},
                                    std::string{"..\\secret.obj"}, secret.string()}) {
        bench.install("nosy", "[hulls.a]\nlike = 'coble'\nshape = '" + path + "'");
        CHECK(has(bench.faults("nosy"), "is outside the pack's folder"));
    }
    bench.install("nosy");
    const Catalogue catalogue = bench.open();
    CHECK_THROWS_AS(std::ignore = catalogue.read({"nosy", "../secret.obj"}), FileError);
    CHECK_THROWS_AS(std::ignore = catalogue.read({"nosy", secret.string()}), FileError);
}

#ifndef _WIN32
TEST_CASE("links and pipes in a pack are refused unopened") {
    const test::Workbench bench;
    const std::filesystem::path pack = bench.install("nosy");
    std::filesystem::create_symlink(bench.folder.write("secret.toml", "secret = 1"),
                                    pack / "a.toml");
    std::filesystem::create_directory_symlink(bench.folder.path(), pack / "b");
    REQUIRE(mkfifo((pack / "c.toml").c_str(), 0600) == 0);
    CHECK(bench.faults("nosy") == "a.toml: is a link, which could lead outside the pack\n"
                                  "b: is a link, which could lead outside the pack\n"
                                  "c.toml: is a device or a pipe, not a plain file\n");
}
#endif

TEST_CASE("each limit on a pack's files is named when it is passed") {
    const test::Workbench bench;
    bench.install("big");
    std::string limit;
    SUBCASE("one file") {
        bench.folder.write("big/a.toml", std::string(2 * megabyte + 1, ' '));
        limit = "a.toml: larger than the limit of 2048 kB";
    }
    SUBCASE("all the files") {
        for (const char* name : {"big/a.toml", "big/b.toml"})
            bench.folder.write(name, std::string(2 * megabyte, ' '));
        limit = "limit of 4 MB of TOML";
    }
    SUBCASE("how many") {
        for (int n = 0; n < 4'096; ++n)
            bench.folder.write("big/" + std::to_string(n), "");
        limit = "limit of 4096 files";
    }
    SUBCASE("folders") {
        bench.folder.write("big/1/2/3/4/5/6/7/8/9/a.toml", "");
        limit = "limit of 8 folders";
    }
    CHECK_MESSAGE(has(bench.faults("big"), limit), limit);
}

TEST_CASE("each limit on depth and bulk is named when it is passed") {
    const auto chain = [](int length) {
        return "hulls.h0.like = 'coble'\n" + test::numbered(length - 1, "hulls.h#.like = 'h@'\n");
    };
    CHECK(test::faultsOf(chain(32)) == "");
    CHECK(has(test::faultsOf(chain(33)), "hulls.h32.like: is a copy of a copy deeper than"));
    CHECK(has(test::faultsOf("a = " + std::string(10'000, '[')), "nested value depth of 32"));
    CHECK(has(test::faultsOf(test::numbered(10'000, "a.") + "a = 1"), "more than 200 dots"));
    CHECK(has(test::faultsOf(test::numbered(300, test::numbered(180, "a.") + "k# = 1\n")),
              "limit of 50000 tables"));
    CHECK(has(test::faultsOf(test::numbered(600, "bad# = 1\n")), "stopped after 500 faults"));

    const std::string wordy = test::numbered(100, "'" + std::string(900, 'a') + "',\n");
    CHECK(has(test::faultsOf("prose.p.choices = [" + wordy + "]\n" +
                             test::numbered(400, "prose.p#.like = 'p'\n")),
              "passes the limit of 32 MB"));
}

} // namespace twinwake::packs
