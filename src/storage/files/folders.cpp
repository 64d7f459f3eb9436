#include "twinwake/storage/folders.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/files/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace twinwake::storage {
namespace {

bool listedBefore(const FolderEntry& a, const FolderEntry& b) {
    if (a.isFolder != b.isFolder) return a.isFolder;
    return lowerCase(a.name) < lowerCase(b.name);
}

void addOtherDrives(std::vector<FolderEntry>& entries, const std::filesystem::path& root) {
    for (char letter = 'C'; letter <= 'Z'; ++letter) {
        const std::string drive{letter, ':'};
        std::error_code absent;
        if (root.root_name() != drive && std::filesystem::is_directory(drive + '/', absent))
            entries.push_back({drive + '/', drive, true});
    }
}

} // namespace

std::vector<FolderEntry> listFolder(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    try {
        for (const auto& entry : std::filesystem::directory_iterator{folder}) {
            std::error_code unreadable; // Such as a broken link, which is left out.
            const bool isFolder = entry.is_directory(unreadable);
            std::string name = utf8Of(entry.path().filename());
            if (name.starts_with('.') || !(isFolder || entry.is_regular_file(unreadable))) continue;
            if (entries.size() == mostFolderEntries)
                throw FileError{folder, fmt::format("has more than {} entries", mostFolderEntries)};
            entries.push_back({entry.path(), std::move(name), isFolder});
        }
    } catch (const std::filesystem::filesystem_error& failure) {
        throw FileError{folder, "cannot be opened: " + failure.code().message()};
    }
    if (folder.has_root_name() && !folder.has_relative_path()) addOtherDrives(entries, folder);
    std::ranges::sort(entries, listedBefore);
    return entries;
}

std::filesystem::path homeFolder() {
    std::error_code absent;
    for (const char* variable : {"USERPROFILE", "HOME"}) {
        const char* folder = std::getenv(variable);
        if (folder != nullptr && std::filesystem::is_directory(folder, absent)) return folder;
    }
    return std::filesystem::current_path(absent);
}

std::filesystem::path pathTyped(std::string_view text, const std::filesystem::path& here) {
    if (text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\''))
        text = text.substr(1, text.size() - 2);
    const std::filesystem::path typed{std::u8string{text.begin(), text.end()}};
    const bool fromHome = !typed.empty() && *typed.begin() == "~";
    const std::filesystem::path whole =
        (fromHome ? homeFolder() / typed.lexically_relative("~") : here / typed).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace twinwake::storage
