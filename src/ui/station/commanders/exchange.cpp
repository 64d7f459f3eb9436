#include "common/file_chooser.hpp"
#include "common/services.hpp"
#include "station/commanders/roster.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/save_slot.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

namespace fs = std::filesystem;

void importFrom(Frame& frame, Services& services, const fs::path& file) {
    frame.attempt([&] {
        const storage::Library& library = services.resources.library();
        storage::SavedCareer career = readCommanderFile(library, file);
        game::Commander& commander = career.commander;
        const auto namesake = findSave(library, commander.name);
        if (namesake && namesake->latest && sameCareer(*namesake->latest, career))
            return frame.notices.tell(fmt::format("{} is here already.", commander.name));
        const std::string wanted =
            std::exchange(commander.name, unusedName(library, commander.name));
        storage::SaveSlot{commander.name}.saveOrRefuse(library, career);
        frame.notices.tell(
            commander.name == wanted
                ? fmt::format("Imported {}.", wanted)
                : fmt::format("There is another {}, so this one is {}.", wanted, commander.name));
    });
}

void exportTo(Frame& frame, const storage::Library& library, const storage::SavedCareer& career,
              const fs::path& file) {
    frame.attempt([&] {
        const std::vector<std::string> losses = writeCommanderFile(library, file, career);
        frame.notices.tell("Exported to " + storage::utf8Of(file));
        for (const std::string& loss : losses)
            frame.notices.tell(loss);
    });
}

void exportUnlessInTheWay(Frame& frame, const storage::Library& library,
                          const storage::SavedCareer& career, const fs::path& file) {
    const auto write = [&frame, &library, career, file] { exportTo(frame, library, career, file); };
    if (std::error_code ignored; !fs::exists(file, ignored)) return write();
    frame.open<MenuDialogue>("Replace it?", storage::utf8Of(file) + " is there already.",
                             MenuRows{action("Keep it", {}), action("Replace it", write)});
}

} // namespace

void openImport(Frame& frame, Services& services) {
    // Some games give a save any name, so no file is hidden.
    frame.open<FileChooser>(
        services.preferences.browsing, "Import a skipper", std::span<const std::string_view>{},
        [&frame, &services](const fs::path& file) { importFrom(frame, services, file); });
}

void openExport(Frame& frame, Services& services, const storage::Save& save) {
    const storage::Library& library = services.resources.library();
    const storage::SavedCareer& career = *save.latest;
    std::vector<storage::CommanderFormat> formats = library.converters().commanderFormats(career);
    formats.insert(formats.begin(), {"This game", storage::utf8Of(save.file.filename())});
    MenuRows rows;
    for (const auto& [title, fileName] : formats) {
        const fs::path file = library.data().exports() / fileName;
        rows.push_back(action(
            title,
            [&frame, &library, career, file] {
                exportUnlessInTheWay(frame, library, career, file);
            },
            "It will be called " + fileName + "."));
    }
    frame.open<MenuDialogue>("Export for which game?",
                             "The file goes in\n" + storage::utf8Of(library.data().exports()),
                             std::move(rows));
}

} // namespace twinwake::ui
