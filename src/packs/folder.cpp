#include "pack.hpp"
#include "twinwake/base/text.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostNames = 4'096;
constexpr int deepestFolder = 8;

/// Limits on one sort of file.
struct Allowance {
    std::string_view sort;
    std::size_t each;
    std::size_t inAll;
    std::size_t used{};
};

/// Reads the files of a pack. It follows no link and opens nothing but plain files, so it cannot be
/// led out of the folder or made to wait on a pipe. Passing a limit throws FileError.
class FolderWalk {
public:
    explicit FolderWalk(fs::path root) : root_{std::move(root)} {}

    void read() {
        std::error_code error;
        if (!fs::is_directory(root_, error))
            throw FileError{root_, error ? "cannot be read: " + error.message()
                                         : "is not a folder; a pack is the folder of a pack.toml"};
        const std::vector<fs::directory_entry> top = list(root_);
        const auto isHeading = [](const fs::directory_entry& entry) {
            return lowerCase(entry.path().filename().string()) == "pack.toml" &&
                   !fs::is_directory(entry.symlink_status());
        };
        if (std::ranges::none_of(top, isHeading))
            throw FileError{root_, "has no pack.toml, so it is not a pack"};
        for (const fs::directory_entry& entry : top)
            visit(entry, {}, 0);
    }

    std::vector<StoredFile> files;
    Faults faults;

private:
    std::vector<fs::directory_entry> list(const fs::path& folder) {
        std::vector<fs::directory_entry> entries;
        for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
            if (++names_ > mostNames)
                throw FileError{root_, fmt::format("holds more than the limit of {} files and "
                                                   "folders",
                                                   mostNames)};
            if (!entry.path().filename().string().starts_with('.')) entries.push_back(entry);
        }
        std::sort(entries.begin(), entries.end());
        return entries;
    }

    void visit(const fs::directory_entry& entry, const std::string& within, int depth) {
        const std::string path = within + entry.path().filename().string();
        const std::string extension = lowerCase(entry.path().extension().string());
        const fs::file_status status = entry.symlink_status();
        if (fs::is_directory(status)) {
            if (depth == deepestFolder)
                throw FileError{entry.path(), fmt::format("is deeper than the limit of {} folders",
                                                          deepestFolder)};
            for (const fs::directory_entry& inner : list(entry.path()))
                visit(inner, path + "/", depth + 1);
        } else if (fs::is_symlink(status)) {
            faults.emplace_back(entry.path(), "is a link, which could lead outside the pack");
        } else if (!fs::is_regular_file(status)) {
            faults.emplace_back(entry.path(), "is a device or a pipe, not a plain file");
        } else if (extension == ".toml") {
            take(path, toml_);
        } else if (extension == ".obj" || extension == ".mtl") {
            take(path, meshes_);
        }
    }

    void take(const std::string& path, Allowance& allowance) {
        files.push_back({path, readFile(root_ / path, allowance.each)});
        allowance.used += files.back().bytes.size();
        if (allowance.used > allowance.inAll)
            throw FileError{root_, fmt::format("holds more than the limit of {} MB of {}",
                                               allowance.inAll / megabyte, allowance.sort)};
    }

    fs::path root_;
    std::size_t names_{};
    Allowance toml_{"TOML", 2 * megabyte, 4 * megabyte};
    Allowance meshes_{"meshes", 4 * megabyte, 32 * megabyte};
};

} // namespace

Pack packIn(const fs::path& folder) {
    try {
        FolderWalk walk{folder};
        walk.read();
        return packOf(std::move(walk.files), folder, walk.faults);
    } catch (const FileError& refusal) {
        return packOf({}, folder, {refusal});
    } catch (const fs::filesystem_error& failure) {
        const fs::path& place = failure.path1().empty() ? folder : failure.path1();
        return packOf({}, folder, {{place, "cannot be read: " + failure.code().message()}});
    }
}

} // namespace twinwake::packs
