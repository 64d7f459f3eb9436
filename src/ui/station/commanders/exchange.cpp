#include "common/file_chooser.hpp"
#include "common/services.hpp"
#include "station/commanders/roster.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

namespace fs = std::filesystem;

void importFrom(Frame& frame, Services& services, const fs::path& file) {
    frame.attempt([&] {
        game::Commander commander = storage::readCommanderFile(file);
        const auto namesake = storage::findSave(services.resources.data, commander.name);
        if (namesake && namesake->latest == commander)
            return frame.notices.tell(fmt::format("{} is here already.", commander.name));
        const std::string wanted = std::exchange(
            commander.name, storage::unusedName(services.resources.data, commander.name));
        storage::saveCommander(services.resources.data, commander);
        frame.notices.tell(
            commander.name == wanted
                ? fmt::format("Imported {}.", wanted)
                : fmt::format("There is another {}, so this one is {}.", wanted, commander.name));
    });
}

void exportTo(Frame& frame, const game::Commander& commander, const fs::path& file) {
    frame.attempt([&] {
        const std::vector<std::string> losses = storage::writeCommanderFile(file, commander);
        frame.notices.tell("Exported to " + storage::utf8Of(file));
        for (const std::string& loss : losses)
            frame.notices.tell(loss);
    });
}

void exportUnlessInTheWay(Frame& frame, const game::Commander& commander, const fs::path& file) {
    if (std::error_code ignored; !fs::exists(file, ignored))
        return exportTo(frame, commander, file);
    frame.open<MenuDialogue>(
        "Replace it?", storage::utf8Of(file) + " is there already.",
        MenuRows{action("Keep it", {}), action("Replace it", [&frame, commander, file] {
                     exportTo(frame, commander, file);
                 })});
}

} // namespace

void openImport(Frame& frame, Services& services) {
    // A BBC commander can have any name, so no file is hidden.
    frame.open<FileChooser>(
        services.preferences.browsing, "Import a commander", std::span<const std::string_view>{},
        [&frame, &services](const fs::path& file) { importFrom(frame, services, file); });
}

void openExport(Frame& frame, Services& services, const game::Commander& commander) {
    const std::string stem = storage::classicName(commander);
    const auto kind = [&](std::string label, const std::string& fileName) {
        const fs::path file = services.resources.data.exports() / fileName;
        return action(
            std::move(label),
            [&frame, commander, file] { exportUnlessInTheWay(frame, commander, file); },
            "It will be called " + fileName + ".");
    };
    frame.open<MenuDialogue>(
        "Export for which game?",
        "The file goes in\n" + storage::utf8Of(services.resources.data.exports()),
        MenuRows{kind("BBC Micro Elite", "E." + stem), kind("Elite: The New Kind", stem + ".nkc"),
                 kind("This game", stem + ".json")});
}

} // namespace twinwake::ui
