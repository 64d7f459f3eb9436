#include "twinwake/storage/recent_replays.hpp"

#include "twinwake/files/folder.hpp"

#include <fmt/chrono.h>

#include <random>

namespace twinwake::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view replayExtension = ".replay";
constexpr std::string_view forGoodMark = "kept-";

/// The time in UTC, and a random part for the sake of other copies of the game.
std::string freshName() {
    std::random_device entropy;
    const std::uint64_t unique = std::uint64_t{entropy()} << 32 | entropy();
    return fmt::format("{:%Y%m%d-%H%M%S}-{:016x}{}", fmt::gmtime(std::time(nullptr)), unique,
                       replayExtension);
}

bool isFreshName(const fs::path& file) {
    constexpr std::string_view shape = "########-######-################";
    return std::ranges::equal(file.stem().native(), shape, [](auto c, char wanted) {
        return wanted == '#' ? (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f') : c == '-';
    });
}

bool isMarked(const fs::path& file) {
    const std::string name = file.filename().string();
    return name.starts_with(forGoodMark) && isFreshName(name.substr(forGoodMark.size()));
}

/// Newest first. Another copy of the game may remove any of them at any moment.
std::vector<std::pair<fs::file_time_type, fs::path>> replayFiles(const DataFolder& data) {
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::path& file : entriesOf(data.replays())) {
        std::error_code error;
        const bool wanted = sameName(file.extension().string(), replayExtension) &&
                            fs::is_regular_file(file, error);
        const fs::file_time_type written = fs::last_write_time(file, error);
        if (wanted && !error) files.emplace_back(written, file);
    }
    std::ranges::sort(files, std::greater{});
    return files;
}

std::optional<ReplaySummary> summaryIfSound(const Library& library, const fs::path& file) {
    try {
        return readReplaySummary(library, file);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

fs::path keepReplay(const DataFolder& data, const game::Recording& recording) {
    fs::path kept = data.replays() / freshName();
    writeReplay(kept, recording);
    std::size_t count = 1;
    for (const auto& [written, file] : replayFiles(data)) {
        std::error_code alreadyGone;
        if (file != kept && isFreshName(file) && ++count > replaysKept)
            fs::remove(file, alreadyGone);
    }
    return kept;
}

void keepForGood(const fs::path& file, bool forGood) {
    if (forGood ? !isFreshName(file) : !isMarked(file)) return;
    const std::string name = file.filename().string();
    std::error_code error;
    fs::rename(file,
               file.parent_path() /
                   (forGood ? std::string{forGoodMark} + name : name.substr(forGoodMark.size())),
               error);
    if (error) throw FileError{file, "cannot be renamed: " + error.message()};
}

std::vector<RecentReplay> recentReplays(const Library& library) {
    using std::chrono::duration_cast;
    const fs::file_time_type now = fs::file_time_type::clock::now();
    std::vector<RecentReplay> replays;
    for (const auto& [written, file] : replayFiles(library.data())) {
        replays.push_back({.file = file,
                           .age = duration_cast<std::chrono::seconds>(now - std::min(written, now)),
                           .renamed = !isFreshName(file) && !isMarked(file),
                           .forGood = isMarked(file),
                           .summary = summaryIfSound(library, file)});
    }
    return replays;
}

} // namespace twinwake::storage
