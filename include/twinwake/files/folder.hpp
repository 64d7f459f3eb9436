#pragma once

#include "twinwake/files/files.hpp"

#include <memory>
#include <optional>
#include <vector>

// Folders that several copies of the game may use at once, and that any of them may be killed in.

namespace twinwake {

namespace disk {
class Lock;
} // namespace disk

/// What is to become of one file.
struct FileChange {
    std::filesystem::path name;       ///< Within its folder.
    std::optional<std::string> bytes; ///< With none, the file is removed.
};

/// The sole right to change a folder, so that what is read from it is still true when it is written
/// to. The system takes it back from a program that dies. Do not hold two on one folder.
class LockedFolder {
public:
    /// Makes the folder if need be, waits its turn, and puts right what a killed writer left.
    /// Throws FileError.
    explicit LockedFolder(std::filesystem::path folder);
    ~LockedFolder();
    LockedFolder(const LockedFolder&) = delete;
    LockedFolder& operator=(const LockedFolder&) = delete;

    /// Makes all of the changes or none, even on a full disk. If a kill cuts them short, whoever
    /// next locks or lists the folder finishes them. Throws FileError.
    void write(const std::vector<FileChange>& changes) const;

private:
    std::filesystem::path folder_;
    std::unique_ptr<disk::Lock> lock_;
};

/// What is in a folder, in order of name. One that does not exist is empty, and one that cannot be
/// read throws FileError.
[[nodiscard]] std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

/// Unlike std::filesystem::exists, this throws FileError if there is no telling, so that a file out
/// of reach is never taken for one that was never written.
[[nodiscard]] bool isThere(const std::filesystem::path& file);

} // namespace twinwake
