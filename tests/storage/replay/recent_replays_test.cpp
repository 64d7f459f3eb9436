#include "support/library.hpp"
#include "support/recordings.hpp"
#include "twinwake/storage/recent_replays.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace twinwake::storage {
namespace {

namespace fs = std::filesystem;

fs::path writeAged(const test::ScratchFolder& folder, const std::string& name, int hoursOld) {
    fs::path file = folder.write(fs::path{"replays"} / name, "junk");
    fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::hours{hoursOld});
    return file;
}

TEST_CASE("the same game kept twice in one second makes two files") {
    const test::ScratchFolder folder;
    const DataFolder data{folder.path()};
    CHECK(recentReplays(Library{data}).empty());
    const game::Recording recording = test::recordedNoise(Ticks{30});
    const fs::path first = keepReplay(data, recording);
    CHECK(keepReplay(data, recording) != first);

    const std::vector<RecentReplay> listed = recentReplays(Library{data});
    REQUIRE(listed.size() == 2);
    CHECK_FALSE(listed[0].renamed);
    CHECK(listed[0].summary->names == recording.names);
    CHECK(listed[0].summary->length == Ticks{30});
}

TEST_CASE("past the cap the oldest go, but nothing that a player has named") {
    const test::ScratchFolder folder;
    const DataFolder data{folder.path()};
    std::vector<fs::path> earlier;
    for (int age = 1; age <= static_cast<int>(replaysKept); ++age)
        earlier.push_back(
            writeAged(folder, fmt::format("20200101-000000-{:016x}.replay", age), age));
    const fs::path named = writeAged(folder, "best ever.REPLAY", 5'000);
    const fs::path notes = writeAged(folder, "notes.txt", 5'000);

    const fs::path kept = keepReplay(data, test::recordedNoise(Ticks{30}));
    CHECK_FALSE(fs::exists(earlier.back()));
    CHECK(fs::exists(notes));

    const std::vector<RecentReplay> listed = recentReplays(Library{data});
    REQUIRE(listed.size() == replaysKept + 1);
    CHECK(listed.front().file == kept);
    CHECK(listed.back().file == named);
    CHECK(listed.back().renamed);
    CHECK_FALSE(listed.back().summary);
}

TEST_CASE("a replay kept for good leaves the rotation, until it is let go") {
    const test::ScratchFolder folder;
    const DataFolder data{folder.path()};
    const fs::path file = keepReplay(data, test::recordedNoise(Ticks{1}));
    keepForGood(file, true);
    const RecentReplay starred = recentReplays(Library{data}).at(0);
    CHECK(starred.forGood);
    CHECK(starred.file.filename() == "kept-" + file.filename().string());
    keepForGood(starred.file, false);
    CHECK(recentReplays(Library{data}).at(0).file == file);
}

TEST_CASE("a replay that cannot be kept is reported") {
    const test::ScratchFolder folder;
    folder.write("replays", "a file, where the folder should be");
    CHECK_THROWS_WITH_AS(keepReplay({folder.path()}, test::recordedNoise(Ticks{1})),
                         doctest::Contains{"cannot be written"}, FileError);
}

TEST_CASE("an oversized replay is refused") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("huge.replay", "TWINWAKE");
    fs::resize_file(file, largestReplayFile + 1);
    CHECK_THROWS_WITH_AS(static_cast<void>(readReplay(test::bareLibrary(), file)),
                         doctest::Contains{"larger than the limit"}, FileError);
}

} // namespace
} // namespace twinwake::storage
