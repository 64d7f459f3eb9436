#include "frame/context.hpp"
#include "station/commanders/roster.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "widgets/file_chooser.hpp"
#include "widgets/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

namespace fs = std::filesystem;

void importFrom(Context& context, const fs::path& file) {
    context.attempt([&] {
        game::Commander commander = storage::readCommanderFile(file);
        const auto namesake = storage::findSave(context.data, commander.name);
        if (namesake && namesake->latest == commander)
            return context.notices.tell(fmt::format("{} is here already.", commander.name));
        const std::string wanted =
            std::exchange(commander.name, storage::unusedName(context.data, commander.name));
        storage::saveCommander(context.data, commander);
        context.notices.tell(
            commander.name == wanted
                ? fmt::format("Imported {}.", wanted)
                : fmt::format("There is another {}, so this one is {}.", wanted, commander.name));
    });
}

void exportTo(Context& context, const game::Commander& commander, const fs::path& file) {
    context.attempt([&] {
        const std::vector<std::string> losses = storage::writeCommanderFile(file, commander);
        context.notices.tell("Exported to " + storage::utf8Of(file));
        for (const std::string& loss : losses)
            context.notices.tell(loss);
    });
}

void exportUnlessInTheWay(Context& context, const game::Commander& commander,
                          const fs::path& file) {
    if (std::error_code ignored; !fs::exists(file, ignored))
        return exportTo(context, commander, file);
    context.open<MenuDialogue>(
        "Replace it?", storage::utf8Of(file) + " is there already.",
        Rows{action("Keep it", {}), action("Replace it", [&context, commander, file] {
                 exportTo(context, commander, file);
             })});
}

} // namespace

void openImport(Context& context) {
    // A BBC commander can have any name, so no file is hidden.
    context.open<FileChooser>("Import a commander", std::span<const std::string_view>{},
                              [&context](const fs::path& file) { importFrom(context, file); });
}

void openExport(Context& context, const game::Commander& commander) {
    const std::string stem = storage::classicName(commander);
    const auto kind = [&](std::string label, const std::string& fileName) {
        const fs::path file = context.data.exports() / fileName;
        return action(
            std::move(label),
            [&context, commander, file] { exportUnlessInTheWay(context, commander, file); },
            "It will be called " + fileName + ".");
    };
    context.open<MenuDialogue>(
        "Export for which game?", "The file goes in\n" + storage::utf8Of(context.data.exports()),
        Rows{kind("BBC Micro Elite", "E." + stem), kind("Elite: The New Kind", stem + ".nkc"),
             kind("This game", stem + ".json")});
}

} // namespace twinwake::ui
