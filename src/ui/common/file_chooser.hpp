#pragma once

#include "common/toolkit.hpp"
#include "twinwake/storage/folders.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// Browses for a file by keys, pad or mouse, starting where the last one left off. It closes and
/// then calls `chosen`.
class FileChooser : public PageScreen {
public:
    using Chosen = std::function<void(const std::filesystem::path&)>;

    /// It starts in `folder`, and keeps that up to date.
    /// Files with other extensions than these, such as ".obj", show only on request. With no
    /// extensions, every file shows.
    FileChooser(Frame& host, std::filesystem::path& folder, std::string title,
                std::span<const std::string_view> extensions, Chosen chosen);

    [[nodiscard]] std::string_view name() const override { return "file chooser"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    /// Stays where it is, and says why, if the folder cannot be read.
    void enter(const std::filesystem::path& folder);
    void take(const std::filesystem::path& path, bool isFolder);
    void askForPath();
    [[nodiscard]] bool suits(const storage::FolderEntry& entry) const;
    [[nodiscard]] MenuRows describe();

    Borrowed<std::filesystem::path> folder_;
    std::string title_;
    std::vector<std::string> extensions_;
    Chosen chosen_;
    bool showAll_;
    std::vector<storage::FolderEntry> entries_; ///< Those that show, after the way up.
    Menu menu_;
};

} // namespace twinwake::ui
