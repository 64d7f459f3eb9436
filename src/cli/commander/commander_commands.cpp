#include "commander/commander_commands.hpp"

#include "output/listing.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/save_slot.hpp"

#include <fmt/format.h>

#include <ostream>

namespace twinwake::cli {
namespace {

struct CommanderQuery {
    std::filesystem::path file;
    std::string name;
    bool replace{};
    Format format{};
};

Json summaryOf(const storage::SavedCareer& career, const storage::Library& library) {
    const game::Commander& commander = career.commander;
    const game::Content& content = *career.content;
    std::vector<int> cargo;
    cargo.reserve(content.chart.goods.size());
    for (const Ref<galaxy::Goods> goods : content.chart.goods)
        cargo.push_back(commander.cargo[goods]);
    return Json::object({{"name", commander.name},
                         {"galaxy", commander.system.galaxy},
                         {"system", content.chart[commander.system].name},
                         {"credits", commander.cash.raw},
                         {"fuel", commander.fuel.raw},
                         {"kills", commander.kills},
                         {"missiles", commander.boat.missiles},
                         {"legal_status", commander.offences},
                         {"cargo", cargo},
                         {"rank", game::rankOf(commander.kills, content).title},
                         {"mission", library.converters().stageOf(commander, content)},
                         {"hull", content.flight.hulls[commander.boat.hull].id},
                         {"packs", content.recipe.packs}});
}

void showCommander(const CommanderQuery& query, const Session& session) {
    const storage::CommanderFile read = inspectCommanderFile(session.library(), query.file);
    session.print(summaryOf(read.career, session.library()).add("checksum_ok", read.checksumOk));
    if (!read.damage.empty()) session.tell(query.file.string() + ": " + read.damage);
}

Cell cashOf(const storage::SavedCareer& career) {
    const game::Content& content = *career.content;
    const std::int64_t tenths = career.commander.cash.raw;
    return {tenths, galaxy::figureOf(career.commander.cash) + ' ' +
                        content.galaxy.charts[content.chart.plan].coin};
}

void listCommanders(const CommanderQuery& query, const Session& session) {
    Listing listing{{"name", "system", "credits", "rank", "file", "problem"}};
    for (const storage::Save& save : listSaves(session.library())) {
        const std::string file = save.file.filename().string();
        if (!save.latest) {
            listing.add({save.name, "", "", "", file, save.problem});
            continue;
        }
        const auto& [content, commander] = *save.latest;
        listing.add({save.name, content->chart[commander.system].name, cashOf(*save.latest),
                     game::rankOf(commander.kills, *content).title, file, ""});
    }
    listing.print(session.out, query.format);
}

void importCommander(const CommanderQuery& query, const Session& session) {
    const storage::Library& library = session.library();
    storage::SavedCareer career = readCommanderFile(library, query.file);
    std::string& name = career.commander.name;
    if (!query.name.empty()) name = query.name;
    if (const auto taken = findSave(library, name)) {
        if (taken->latest || taken->previous) name = taken->name;
        if (!(taken->latest && sameCareer(*taken->latest, career)) && !query.replace)
            throw FileError{query.file, fmt::format("another {} is already saved as \"{}\": import "
                                                    "this one --as NAME, or --replace that one",
                                                    library.edition().word("skipper"), name)};
    }
    if (query.replace)
        saveCommander(library, career);
    else
        storage::SaveSlot{name}.saveOrRefuse(library, career);
    session.print(summaryOf(career, library));
}

void exportCommander(const CommanderQuery& query, const Session& session) {
    const storage::SavedCareer career = loadCommander(session.library(), query.name);
    for (const std::string& loss : writeCommanderFile(session.library(), query.file, career))
        session.tell(query.file.string() + ": " + loss);
}

void restoreCommander(const CommanderQuery& query, const Session& session) {
    const storage::Library& library = session.library();
    const std::optional<storage::Save> save = findSave(library, query.name);
    if (save && save->lacksContent) throw FileError{save->file, save->problem};
    if (!save || !save->previous)
        throw FileError{library.data().saves(),
                        fmt::format("\"{}\" has no previous save", query.name)};
    storage::SaveSlot{*save}.saveOrRefuse(library, *save->previous);
    session.print(summaryOf(*save->previous, library));
}

} // namespace

void addCommanderCommands(const shell::Command& root, const Session& session) {
    const auto query = std::make_shared<CommanderQuery>();
    const std::string who{session.edition().word("skipper")};
    const shell::Command group =
        root.command("commander", "Look at, import and export " + who + "s");
    const auto add = [&](const char* name, const std::string& help, auto action) {
        const shell::Command command = group.command(name, help);
        command.onRun([query, action, &session] { action(*query, session); });
        return command;
    };
    const std::string file = "One of our saves (.json), or another game's commander file";
    const std::string name = "A saved " + who;

    add("show", "Describe a " + who + " file, in JSON", showCommander)
        .text("FILE", "", query->file, file);
    addFormatOption(add("list", "List the saved " + who + "s", listCommanders), query->format);

    const auto importer = add("import", "Copy a " + who + " into the data folder", importCommander);
    importer.text("FILE", "", query->file, file);
    importer.text("--as", "NAME", query->name, "Save it under another name");
    importer.flag("--replace", query->replace, "Replace a saved " + who + " of the same name");

    const auto exporter = add("export", "Write a saved " + who + " to a file", exportCommander);
    exporter.text("NAME", "", query->name, name);
    exporter.text("FILE", "", query->file, file);

    add("restore", "Go back to a " + who + "'s previous save", restoreCommander)
        .text("NAME", "", query->name, name);
}

} // namespace twinwake::cli
