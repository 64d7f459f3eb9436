#include "twinwake/files/folder.hpp"

#include "disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <memory>
#include <random>
#include <sstream>
#include <thread>

// A file is written as a draft, and then renamed into place. Several are first all drafted; then a
// journal lists the renames, and from that moment the write has happened, whoever carries it out.

namespace twinwake {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::string_view journalName = ".unfinished";
constexpr std::string_view draftMark = ".draft-";
/// Only the holder of the lock writes these, so the next holder knows them to be abandoned.
constexpr std::string_view heldDraftMark = ".draft-held-";
constexpr std::size_t draftDigits = 8;
/// Any other draft may be in use until it is this old.
constexpr auto longestWrite = 5min;
constexpr auto longestWait = 10s;

FileError unwritable(const fs::path& file, std::error_code error) {
    return {file, "cannot be written: " + error.message()};
}

/// A rename would put a plain file in the place of a link.
fs::path behindLinks(const fs::path& file) {
    std::error_code absent;
    const fs::path real = fs::is_symlink(file, absent) ? fs::canonical(file, absent) : file;
    return absent ? file : real;
}

bool isDraft(std::string_view name, std::string_view mark) {
    return name.starts_with(mark) && name.size() == mark.size() + draftDigits &&
           name.find_first_not_of("0123456789abcdef", mark.size()) == std::string_view::npos;
}

std::string bytesOf(const fs::path& name) {
    const std::u8string text = name.u8string();
    return {text.begin(), text.end()};
}

fs::path leafFrom(const std::string& bytes) {
    return fs::path{std::u8string{bytes.begin(), bytes.end()}}.filename();
}

void clearAbandonedDrafts(const fs::path& folder, bool locked) {
    const auto longAgo = fs::file_time_type::clock::now() - longestWrite;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = bytesOf(entry->path().filename());
        std::error_code gone;
        if (isDraft(name, heldDraftMark)
                ? locked
                : isDraft(name, draftMark) && entry->last_write_time(gone) < longAgo)
            fs::remove(entry->path(), gone);
    }
}

/// One change, ready to be made without needing any more room on the disk.
struct Step {
    fs::path file;
    fs::path draftName; ///< Empty if the file is to be removed.

    [[nodiscard]] fs::path draft() const { return behindLinks(file).replace_filename(draftName); }

    void take() const {
        std::error_code error;
        if (draftName.empty())
            fs::remove(file, error);
        else
            fs::rename(draft(), behindLinks(file), error);
        if (error) throw unwritable(file, error);
    }

    void abandon() const {
        std::error_code ignored;
        if (!draftName.empty()) fs::remove(draft(), ignored);
    }
};

Step drafted(const fs::path& file, std::optional<std::string_view> bytes, bool locked) {
    std::error_code absent;
    if (fs::is_directory(file, absent))
        throw unwritable(file, std::make_error_code(std::errc::is_a_directory));
    if (!bytes) return {file, {}};
    const bool held = locked && behindLinks(file) == file;
    Step step{file,
              fmt::format("{}{:08x}", held ? heldDraftMark : draftMark, std::random_device{}())};
    if (const std::error_code error = disk::writeThrough(step.draft(), *bytes)) {
        step.abandon();
        throw unwritable(file, error);
    }
    return step;
}

void takeOrAbandon(const Step& step) {
    try {
        step.take();
    } catch (const FileError&) {
        step.abandon();
        throw;
    }
}

std::string journalOf(const std::vector<Step>& steps) {
    std::string journal;
    for (const Step& step : steps)
        journal += bytesOf(step.file.filename()) + '\0' + bytesOf(step.draftName) + '\0';
    return journal;
}

void finishJournal(const fs::path& folder) {
    const fs::path journal = folder / journalName;
    if (std::error_code absent; !fs::exists(journal, absent)) return;
    std::istringstream names{readFile(journal, 16 * megabyte)};
    for (std::string name, draft; getline(names, name, '\0') && getline(names, draft, '\0');) {
        const Step step{folder / leafFrom(name), leafFrom(draft)};
        if (step.draftName.empty() || isThere(step.draft())) step.take();
    }
    Step{journal, {}}.take();
}

std::unique_ptr<disk::Lock> waitForLock(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw unwritable(folder, error);
    const auto deadline = std::chrono::steady_clock::now() + longestWait;
    while (std::chrono::steady_clock::now() < deadline) {
        if (auto lock = std::make_unique<disk::Lock>(folder); !lock->busy()) return lock;
        std::this_thread::sleep_for(1ms);
    }
    throw FileError{folder, "cannot be written: another program is holding it"};
}

/// Puts right what a killed writer left.
void tidy(const fs::path& folder, const disk::Lock& lock) {
    if (!lock.busy()) finishJournal(folder);
    clearAbandonedDrafts(folder, lock.held());
}

void pourInto(const fs::path& stream, std::string_view bytes) {
    std::ofstream out{stream, std::ios::binary};
    out << bytes << std::flush;
    if (!out) throw unwritable(stream, disk::lastError());
}

} // namespace

LockedFolder::LockedFolder(fs::path folder)
    : folder_{folder.empty() ? "." : std::move(folder)}, lock_{waitForLock(folder_)} {
    tidy(folder_, *lock_);
}

LockedFolder::~LockedFolder() = default;

void LockedFolder::write(const std::vector<FileChange>& changes) const {
    const bool locked = lock_->held();
    if (changes.size() == 1)
        return takeOrAbandon(drafted(folder_ / changes[0].name, changes[0].bytes, locked));
    const fs::path journal = folder_ / journalName;
    std::vector<Step> steps;
    try {
        for (const FileChange& change : changes)
            steps.push_back(drafted(folder_ / change.name, change.bytes, locked));
        if (steps.empty()) return;
        takeOrAbandon(drafted(journal, journalOf(steps), locked));
        // If the folder refuses even this one, it is not too late to leave everything as it was.
        steps.front().take();
    } catch (const FileError&) {
        std::error_code ignored;
        fs::remove(journal, ignored);
        std::ranges::for_each(steps, &Step::abandon);
        throw;
    }
    finishJournal(folder_);
}

void writeFile(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    if (fs::is_other(file, error)) return pourInto(file, bytes);
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    if (fs::create_directories(folder, error); error) throw unwritable(file, error);
    // One file needs no lock, so there is no waiting for it. It only makes tidying possible.
    const disk::Lock lock{folder};
    tidy(folder, lock);
    takeOrAbandon(drafted(file, bytes, lock.held()));
}

std::vector<fs::path> entriesOf(const fs::path& folder) {
    if (std::error_code absent; fs::exists(folder / journalName, absent))
        const LockedFolder finished{folder};
    else
        clearAbandonedDrafts(folder, disk::Lock{folder}.held());
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error))
        entries.push_back(entry->path());
    // A link to a drive that is not plugged in is not the same as no folder.
    std::error_code absent;
    if (error && (error != std::errc::no_such_file_or_directory || fs::is_symlink(folder, absent)))
        throw FileError{folder, "cannot be read: " + error.message()};
    std::ranges::sort(entries);
    return entries;
}

bool isThere(const fs::path& file) {
    std::error_code error;
    const bool found = fs::exists(file, error);
    if (error) throw FileError{file, "cannot be read: " + error.message()};
    return found;
}

} // namespace twinwake
