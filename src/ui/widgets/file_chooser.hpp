#pragma once

#include "twinwake/storage/folders.hpp"
#include "widgets/menu.hpp"

namespace twinwake::ui {

/// Browses for a file by keys, pad or mouse, starting where the last one left off. It closes and
/// then calls `chosen`.
class FileChooser : public Screen {
public:
    using Chosen = std::function<void(const std::filesystem::path&)>;

    /// Files with other extensions than these, such as ".obj", show only on request. With no
    /// extensions, every file shows.
    FileChooser(Context& shared, std::string title, std::span<const std::string_view> extensions,
                Chosen chosen);

    [[nodiscard]] std::string_view name() const override { return "file chooser"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    /// Stays where it is, and says why, if the folder cannot be read.
    void enter(const std::filesystem::path& folder);
    void take(const std::filesystem::path& path, bool isFolder);
    void askForPath();
    [[nodiscard]] bool suits(const storage::FolderEntry& entry) const;
    [[nodiscard]] Rows describe();

    std::string title_;
    std::vector<std::string> extensions_;
    Chosen chosen_;
    bool showAll_;
    std::vector<storage::FolderEntry> entries_; ///< Those that show, after the way up.
    Menu menu_;
};

} // namespace twinwake::ui
