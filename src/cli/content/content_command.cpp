#include "content/content_command.hpp"

#include "content/content_options.hpp"
#include "output/listing.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/packs/reference.hpp"

#include <fmt/format.h>

#include <ostream>

namespace twinwake::cli {
namespace {

struct ContentRequest {
    ContentOptions content;
    std::string kind;
    std::string id;
    std::filesystem::path folder;
    Format format = Format::Text;
};

packs::Kind kindNamed(std::string_view typed, bool withRows) {
    const std::vector<packs::Kind> kinds = packs::kinds();
    std::vector<std::string_view> names;
    for (const packs::Kind& kind : kinds) {
        if (withRows && !kind.hasRows) continue;
        if (sameName(kind.name, typed)) return kind;
        names.emplace_back(kind.name);
    }
    refuseName("KIND", typed, names);
}

Cell sheetCell(const packs::Sheet::Value& value) {
    return std::visit(
        []<class Held>(const Held& held) {
            if constexpr (std::is_same_v<Held, std::monostate>)
                return Cell{};
            else
                return Cell{held};
        },
        value);
}

/// A career offers the ranks and outfits of one catalogue, and the rest are as good as absent.
void keepCatalogue(packs::Sheet& sheet, const std::string& catalogue) {
    const auto column = std::ranges::find(sheet.columns, "catalogue");
    if (column == sheet.columns.end()) return;
    std::erase_if(sheet.rows, [&](const auto& row) {
        return std::get<std::string>(row[column - sheet.columns.begin()]) != catalogue;
    });
}

void listRows(const ContentRequest& request, const Session& session) {
    const packs::Kind kind = kindNamed(request.kind, true);
    const game::SharedContent content = contentFor(session, request.content);
    packs::Sheet sheet = packs::sheetOf(*content, *session.library().catalogue().music(), kind);
    keepCatalogue(sheet, content->career.figures.catalogue);

    // Dozens of columns are no use on a terminal, and `content show` has them all.
    if (request.format == Format::Text) {
        const auto isLabel = [](const std::string& column) {
            return column == "id" || column == "title" || column == "remark";
        };
        sheet.columns.erase(std::ranges::find_if_not(sheet.columns, isLabel), sheet.columns.end());
    }
    Listing listing{sheet.columns};
    for (const auto& row : sheet.rows) {
        std::vector<Cell> cells(sheet.columns.size());
        std::transform(row.begin(), row.begin() + std::ssize(cells), cells.begin(), sheetCell);
        listing.add(std::move(cells));
    }
    listing.print(session.out, request.format);
}

void showRows(const ContentRequest& request, const Session& session) {
    const packs::Kind kind = kindNamed(request.kind, false);
    session.out << packs::tomlOf(*contentFor(session, request.content),
                                 *session.library().catalogue().music(), kind, request.id);
}

void listKeys(const ContentRequest& request, const Session& session) {
    if (request.kind.empty()) {
        Listing listing{{"kind", "table", "most_rows"}};
        for (const packs::Kind& kind : packs::kinds())
            listing.add({kind.name, fmt::format("[{}{}]", kind.name, kind.hasRows ? ".ID" : ""),
                         kind.hasRows ? Cell{kind.mostRows} : Cell{}});
        return listing.print(session.out, request.format);
    }
    Listing listing{{"key", "required", "takes"}};
    for (const packs::Key& key : packs::keysOf(kindNamed(request.kind, false)))
        listing.add({key.name, key.required, key.takes});
    listing.print(session.out, request.format);
}

void checkPack(const ContentRequest& request, const Session& session) {
    packs::Faults cautions;
    const packs::Faults faults = session.library().catalogue().check(request.folder, cautions);
    for (const packs::Fault& caution : cautions)
        session.tell(caution.what());
    for (const packs::Fault& fault : faults)
        session.tell(fault.what());
    if (!faults.empty()) throw FileError{request.folder, counted(faults.size(), "fault")};
    session.out << printable(request.folder.string()) << ": no faults\n";
}

void listPacks(const ContentRequest& request, const Session& session) {
    Listing listing{{"id", "title", "in_use", "faults", "folder"}};
    for (const packs::Entry& entry : session.library().catalogue().entries())
        listing.add(
            {entry.id, entry.title, entry.inUse(), entry.faults.size(), entry.folder.string()});
    listing.print(session.out, request.format);
}

} // namespace

void addContentCommand(const shell::Command& root, const Session& session) {
    const auto request = std::make_shared<ContentRequest>();
    const shell::Command content = root.command("content", "List, show and check what packs hold");
    const auto add = [&](const std::string& name, auto act, const std::string& help) {
        const shell::Command command = content.command(name, help);
        command.onRun([request, act, &session] { act(*request, session); });
        return command;
    };
    const std::string kindHelp = "Such as hulls or missions; \"content keys\" lists them all";

    const shell::Command list = add("list", listRows, "List the rows of one kind");
    list.text("KIND", {}, request->kind, kindHelp);
    addRulesOption(list, request->content);
    addFormatOption(list, request->format);

    const shell::Command show = add("show", showRows, "Print rows in full, as a pack gives them");
    show.text("KIND", {}, request->kind, kindHelp);
    show.optionalArgument("ID", request->id, "One row (default: all of them)");
    addRulesOption(show, request->content);

    const shell::Command keys = add("keys", listKeys, "List the keys of a kind, with their limits");
    keys.optionalArgument("KIND", request->kind, "Without it, the kinds are listed");
    addFormatOption(keys, request->format);

    add("check", checkPack, "Report every fault of a pack, with its file and line")
        .text("FOLDER", {}, request->folder, "The folder that holds its pack.toml");

    addFormatOption(add("packs", listPacks, "List the packs that were found"), request->format);
}

} // namespace twinwake::cli
