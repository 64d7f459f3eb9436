#include "galaxy/commands.hpp"
#include "output/listing.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "twinwake/storage/saves.hpp"

#include <fmt/core.h>

#include <ostream>

namespace twinwake::cli {
namespace {

struct CommanderQuery {
    std::filesystem::path file;
    std::string name;
    bool replace{};
    Format format{};
};

Json summaryOf(const game::Commander& commander) {
    return Json::object({{"name", commander.name},
                         {"galaxy", commander.system.galaxy},
                         {"system", galaxy::systemAt(commander.system).name},
                         {"credits", commander.cash.raw},
                         {"fuel", commander.fuel.raw},
                         {"kills", commander.kills},
                         {"missiles", commander.ship.missiles},
                         {"legal_status", commander.offences},
                         {"cargo", commander.cargo},
                         {"rank", nameOf(game::rankOf(commander.kills))},
                         {"mission", nameOf(commander.mission)}});
}

void showCommander(const CommanderQuery& query, const Session& session) {
    const storage::CommanderFile read = storage::inspectCommanderFile(query.file);
    session.out << summaryOf(read.commander).add("checksum_ok", read.checksumOk) << '\n';
    if (!read.damage.empty()) session.err << query.file.string() << ": " << read.damage << '\n';
}

void listCommanders(const CommanderQuery& query, const Session& session) {
    Listing listing{{"name", "system", "credits", "rank", "file", "problem"}};
    for (const storage::Save& save : storage::listSaves(session.data)) {
        const std::optional<game::Commander>& c = save.latest;
        listing.add({save.name, c ? galaxy::systemAt(c->system).name : "",
                     c ? Cell{c->cash.raw, galaxy::textOf(c->cash)} : Cell{""},
                     c ? nameOf(game::rankOf(c->kills)) : "", save.file.filename().string(),
                     save.problem});
    }
    listing.print(session.out, query.format);
}

void importCommander(const CommanderQuery& query, const Session& session) {
    game::Commander commander = storage::readCommanderFile(query.file);
    if (!query.name.empty()) commander.name = query.name;
    if (const auto taken = storage::findSave(session.data, commander.name)) {
        if (taken->latest || taken->previous) commander.name = taken->name;
        if (taken->latest != commander && !query.replace)
            throw FileError{query.file,
                            fmt::format("another commander is already saved as \"{}\": import "
                                        "this one --as NAME, or --replace that one",
                                        commander.name)};
    }
    storage::saveCommander(session.data, commander);
    session.out << summaryOf(commander) << '\n';
}

void exportCommander(const CommanderQuery& query, const Session& session) {
    const game::Commander commander = storage::loadCommander(session.data, query.name);
    for (const std::string& loss : storage::writeCommanderFile(query.file, commander))
        session.err << query.file.string() << ": " << loss << '\n';
}

void restoreCommander(const CommanderQuery& query, const Session& session) {
    const std::optional<storage::Save> save = storage::findSave(session.data, query.name);
    if (!save || !save->previous)
        throw FileError{session.data.saves(),
                        fmt::format("\"{}\" has no previous save", query.name)};
    storage::saveCommander(session.data, *save->previous);
    session.out << summaryOf(*save->previous) << '\n';
}

} // namespace

void addCommanderCommands(const shell::Command& root, const Session& session) {
    const auto query = std::make_shared<CommanderQuery>();
    const shell::Command group = root.command("commander", "Look at, import and export commanders");
    const auto add = [&](const char* name, const char* help, auto action) {
        const shell::Command command = group.command(name, help);
        command.onRun([query, action, &session] { action(*query, session); });
        return command;
    };
    const std::string file = "One of our saves (.json), a New Kind file (.nkc) or a BBC file";
    const std::string name = "A saved commander";

    add("show", "Describe a commander file, in JSON", showCommander)
        .text("FILE", "", query->file, file);
    addFormatOption(add("list", "List the saved commanders", listCommanders), query->format);

    const auto importer = add("import", "Copy a commander into the data folder", importCommander);
    importer.text("FILE", "", query->file, file);
    importer.text("--as", "NAME", query->name, "Save it under another name");
    importer.flag("--replace", query->replace, "Replace a saved commander of the same name");

    const auto exporter = add("export", "Write a saved commander to a file", exportCommander);
    exporter.text("NAME", "", query->name, name);
    exporter.text("FILE", "", query->file, file);

    add("restore", "Go back to a commander's previous save", restoreCommander)
        .text("NAME", "", query->name, name);
}

} // namespace twinwake::cli
