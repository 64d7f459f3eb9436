#include "support/files.hpp"
#include "twinwake/files/folder.hpp"

#include <doctest/doctest.h>

#include <map>
#include <thread>

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

namespace twinwake::storage {
namespace {

using namespace std::string_literals;

struct Stocked : test::ScratchFolder {
    using Files = std::map<std::string, std::string>;

    Stocked() {
        for (const auto& [name, bytes] : before)
            write(name, bytes);
    }
    [[nodiscard]] Files files() const {
        Files found;
        for (const std::filesystem::path& file : entriesOf(path()))
            if (is_regular_file(file)) found[file.filename().string()] = readFile(file, megabyte);
        return found;
    }

    Files before{{"a", "old a"}, {"b", "old b"}, {"c", "old c"}};
    Files after{{"a", "new a"}, {"b", "new b"}};
};

} // namespace

TEST_CASE_FIXTURE(Stocked, "several files are written and removed together") {
    LockedFolder{path()}.write({{"a", "new a"}, {"b", "new b"}, {"c"}, {"never there"}});
    CHECK(files() == after);
}

TEST_CASE_FIXTURE(Stocked, "if one of several files cannot be written, none is") {
    create_directory(path() / "d");
    CHECK_THROWS_WITH(LockedFolder{path()}.write({{"a", "new a"}, {"c"}, {"d", "new d"}}),
                      doctest::Contains{"d: cannot be written"});
    CHECK(files() == before);
}

TEST_CASE_FIXTURE(Stocked, "a write of several files that is cut short is all or nothing") {
    write(".draft-held-0000000b", "new b");
    SUBCASE("before its journal") {
        write(".draft-held-0000000a", "new a");
        const LockedFolder next{path()};
        after = before;
    }
    SUBCASE("between its renames") {
        write("a", "new a");
        write(".unfinished", "a\0.draft-held-0000000a\0b\0.draft-held-0000000b\0c\0\0"s);
    }
    CHECK(files() == after);
}

TEST_CASE_FIXTURE(Stocked, "a write clears abandoned drafts, and only those") {
    const auto yesterday = std::filesystem::file_time_type::clock::now() - std::chrono::hours{24};
    last_write_time(write(".draft-0123abcd", ""), yesterday);
    last_write_time(write(".draft-of-a-novel", ""), yesterday);
    write(".draft-held-0123abcd", "");
    write(".draft-89abcdef", "being written");
    writeFile(path() / "a", "old a");
    before.insert({{".draft-of-a-novel", ""}, {".draft-89abcdef", "being written"}});
    CHECK(files() == before);
}

TEST_CASE_FIXTURE(Stocked, "writers that lock a folder take turns") {
    const auto append = [this] {
        for (int turn = 0; turn < 10; ++turn) {
            const LockedFolder folder{path()};
            folder.write({{"a", readFile(path() / "a", kilobyte) + '+'}});
        }
    };
    std::thread other{append};
    append();
    other.join();
    CHECK(files().at("a") == "old a" + std::string(20, '+'));
}

TEST_CASE_FIXTURE(Stocked, "a missing folder is empty, and one that cannot be read is named") {
    CHECK(entriesOf(path() / "missing").empty());
    CHECK_THROWS_WITH((void)entriesOf(path() / "a"), doctest::Contains{"a: cannot be read"});
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Stocked, "a disk that fills between two files leaves both as they were") {
    rlimit usual{};
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    const rlimit tight{kilobyte, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    std::string refusal;
    try {
        LockedFolder{path()}.write({{"a", "new a"}, {"b", std::string(2 * kilobyte, 'b')}});
    } catch (const FileError& error) {
        refusal = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    CHECK(refusal.find("b: cannot be written") != std::string::npos);
    CHECK(files() == before);
}
#endif

} // namespace twinwake::storage
