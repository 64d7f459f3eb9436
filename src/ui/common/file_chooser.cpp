#include "common/file_chooser.hpp"

#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {

FileChooser::FileChooser(Frame& host, std::filesystem::path& folder, std::string title,
                         std::span<const std::string_view> extensions, Chosen chosen)
    : PageScreen{host}, folder_{folder}, title_{std::move(title)},
      extensions_{extensions.begin(), extensions.end()}, chosen_{std::move(chosen)},
      showAll_{extensions.empty()}, menu_{host, [this] { return describe(); }} {
    if (!folder_->empty()) enter(*folder_);
    if (entries_.empty()) enter(storage::homeFolder());
}

bool FileChooser::suits(const storage::FolderEntry& entry) const {
    const std::string extension = storage::utf8Of(entry.path.extension());
    return showAll_ || entry.isFolder || std::ranges::any_of(extensions_, [&](auto& wanted) {
               return sameName(wanted, extension);
           });
}

void FileChooser::enter(const std::filesystem::path& folder) {
    std::vector<storage::FolderEntry> found;
    if (!frame->attempt([&] { found = storage::listFolder(folder); })) return;
    std::erase_if(found, [this](const auto& entry) { return !suits(entry); });
    if (folder.has_relative_path())
        found.insert(found.begin(), {folder.parent_path(), "↑ Up a folder", true});

    const std::filesystem::path left = *folder_; // Copied, as `folder` may be this path.
    *folder_ = folder;
    entries_ = std::move(found);
    // Coming up, rest on the folder just left; going down, on the first thing inside.
    const auto from = std::ranges::find(entries_, left, &storage::FolderEntry::path);
    const auto place = from == entries_.end() ? 0 : from - entries_.begin();
    menu_.moveTo(place == 0 && folder.has_relative_path() ? 1 : static_cast<int>(place));
}

void FileChooser::take(const std::filesystem::path& path, bool isFolder) {
    if (isFolder) return enter(path);
    frame->screens.close(*this);
    chosen_(path);
}

void FileChooser::askForPath() {
    namespace fs = std::filesystem;
    const auto look = [this](const std::string& text) {
        std::error_code absent;
        const fs::path path = storage::pathTyped(text, *folder_);
        return std::pair{path, fs::status(path, absent)};
    };
    const auto judge = [look](const std::string& text) -> Question::Verdict {
        if (text.empty())
            return {false, "A file or a folder: in full, from ~ or from this folder."};
        const fs::file_status found = look(text).second;
        if (is_directory(found)) return {true, "Goes to this folder."};
        if (is_regular_file(found)) return {true, "Opens this file."};
        return {false, "There is no such file or folder."};
    };
    const auto answer = [this, look](const std::string& text) {
        const auto [path, found] = look(text);
        take(path, is_directory(found));
    };
    frame->open<TextEntry>(
        Question{.title = "Path", .longest = 250, .judge = judge, .answer = answer});
}

MenuRows FileChooser::describe() {
    MenuRows rows;
    for (const storage::FolderEntry& entry : entries_) {
        const bool up = rows.empty() && folder_->has_relative_path();
        rows.push_back(
            action(entry.isFolder && !up ? entry.name + " /" : entry.name, [this, &entry] {
                // A copy, since entering a folder replaces the entries.
                take(std::filesystem::path{entry.path}, entry.isFolder);
            }));
    }
    return rows;
}

void FileChooser::update(float /*elapsedSeconds*/) {
    using enum input::MenuAction;
    constexpr int leap = 10;
    menu_.update();
    const int last = std::max(static_cast<int>(entries_.size()) - 1, 0);
    if (frame->pressed(Left)) menu_.moveTo(std::max(menu_.cursor() - leap, 0));
    if (frame->pressed(Right)) menu_.moveTo(std::min(menu_.cursor() + leap, last));
    if (frame->pressed(Extra1) && !extensions_.empty()) {
        showAll_ = !showAll_;
        enter(*folder_);
    }
    if (frame->pressed(Extra2)) enter(storage::homeFolder());
    if (frame->pressed(Extra3)) askForPath();
    frame->closeOnBack(*this);
}

Page FileChooser::page() const {
    std::string help = "Showing folders and files that end in";
    for (const std::string& extension : extensions_)
        help += "  " + extension;
    Hints hints = menuHints("Open", "Cancel");
    hints.insert(hints.begin() + 1, {"←→", "Skip ten"});
    if (!extensions_.empty())
        hints.emplace_back(input::MenuAction::Extra1, showAll_ ? "Likely files" : "All files");
    hints.emplace_back(input::MenuAction::Extra2, "Home");
    hints.emplace_back(input::MenuAction::Extra3, "Type a path");

    return {.title = title_, .help = showAll_ ? "Showing every file." : help, .hints = hints};
}

void FileChooser::layOutBody(Rect& body) {
    body = body.middle(860, body.height);
    menu_.layOut(insidePanel(body).inset(6, 0), {.rowHeight = 32, .textSize = 14});
}

void FileChooser::drawBody(const Canvas& canvas, Rect body) const {
    drawPanel(canvas, body, storage::utf8Of(*folder_));
    menu_.draw(canvas);
}

} // namespace twinwake::ui
