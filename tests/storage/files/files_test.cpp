#include "support/files.hpp"
#include "support/refusal.hpp"
#include "twinwake/files/files.hpp"

#include <doctest/doctest.h>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace twinwake::storage {

TEST_CASE("a file is read whole, up to its limit") {
    const test::ScratchFolder folder;
    const auto file = folder.path() / "new folder" / "a";
    writeFile(file, "old");
    writeFile(file, std::string(2 * kilobyte, '\0'));
    CHECK(readFile(file, 2 * kilobyte).size() == 2 * kilobyte);
    CHECK_THROWS_AS(static_cast<void>(readFile(file, kilobyte)), FileError);
    CHECK_THROWS_AS(static_cast<void>(readFile(folder.path() / "missing", kilobyte)), FileError);
    CHECK_THROWS_AS(static_cast<void>(readFile(folder.path(), kilobyte)), FileError);
    CHECK_THROWS_AS(writeFile(file / "below a file", "x"), FileError);
}

TEST_CASE("a folder is not written over, and no draft is left beside it") {
    const test::ScratchFolder folder;
    const auto taken = folder.write("taken/kept", "old").parent_path();
    CHECK(test::refusalFrom([&] { writeFile(taken, "new"); }).find("cannot be written") !=
          std::string::npos);
    CHECK(readFile(taken / "kept", kilobyte) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}

#ifndef _WIN32
TEST_CASE("writing through a link changes the file behind it and keeps the link") {
    const test::ScratchFolder folder;
    const auto real = folder.write("dotfiles/settings.toml", "old");
    const auto link = folder.path() / "settings.toml";
    std::filesystem::create_symlink(real, link);
    writeFile(link, "new");
    CHECK(is_symlink(link));
    CHECK(readFile(real, kilobyte) == "new");
}

TEST_CASE("a pipe is written into, and stays a pipe") {
    const test::ScratchFolder folder;
    const auto named = folder.path() / "pipe";
    REQUIRE(mkfifo(named.c_str(), 0600) == 0);
    const int reader = open(named.c_str(), O_RDONLY | O_NONBLOCK);
    writeFile(named, "abc");
    std::string received(3, ' ');
    CHECK(read(reader, received.data(), received.size()) == 3);
    close(reader);
    CHECK(received == "abc");
    CHECK(is_fifo(named));
}
#endif

} // namespace twinwake::storage
