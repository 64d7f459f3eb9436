#include "ships_command.hpp"

#include "content/content_options.hpp"
#include "output/listing.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/ships.hpp"

#include <fmt/format.h>

#include <ostream>

namespace twinwake::cli {
namespace {

std::string titleIn(const storage::Edition& edition, const flight::Hull& hull) {
    for (const auto& [id, title] : edition.hullTitles)
        if (id == hull.id) return title;
    return hull.title;
}

void reportImport(const Session& session, const game::Content& content,
                  const storage::ShipImport& import) {
    model::Counts totals;
    std::vector<std::string> imported;
    for (const model::ImportedShip& ship : import.ships) {
        totals.vertices += ship.counts.vertices;
        totals.edges += ship.counts.edges;
        totals.faces += ship.counts.faces;
        imported.push_back(ship.name);
        for (const model::Warning& warning : ship.warnings)
            session.tell(ship.name + ": warning: " + warning.withLine());
        if (hullsDrawnAs(session.library(), content, ship.name).empty())
            session.tell(ship.name + ": no ship has this name, so it is only in the gallery");
    }
    std::vector<std::string> rejected;
    for (const auto& [name, reason] : import.rejected) {
        rejected.push_back(name);
        session.tell(fmt::format("{}: rejected: {}", name, reason));
    }
    const Json sums = Json::object({{"ships", imported.size()},
                                    {"vertices", totals.vertices},
                                    {"edges", totals.edges},
                                    {"faces", totals.faces}});
    session.print(Json::object({{"totals", sums}, {"rejected", rejected}, {"imported", imported}}));
}

void addFacingOptions(const shell::Command& command, model::Facing& facing) {
    command.choice<model::Axis>("--nose", facing.nose,
                                "Where its nose points now (default " +
                                    std::string{nameOf(facing.nose)} + ")");
    command.choice<model::Axis>("--roof", facing.roof, "Which way is up in it now (default +y)");
}

void addImport(const shell::Command& ships, const Session& session) {
    struct Arguments {
        std::vector<std::string> files;
        std::string newName;
        model::Facing facing;
    };
    const auto given = std::make_shared<Arguments>();
    const shell::Command command = ships.command("import", "Keep shapes in the data folder (JSON)");
    command.list("FILE", given->files, "Wavefront OBJ (.obj), or the ship files of another game");
    command.text("--as", "NAME", given->newName, "What to call a file's only ship, such as cutter");
    addFacingOptions(command, given->facing);
    command.onRun([given, &session] {
        const std::vector<std::filesystem::path> files{given->files.begin(), given->files.end()};
        const game::SharedContent content = contentFor(session);
        reportImport(session, *content,
                     storage::importShips(session.library(), *content, files, given->newName,
                                          given->facing));
    });
}

void addTurn(const shell::Command& ships, const Session& session) {
    struct Arguments {
        std::string name;
        model::Facing facing{.nose = model::Axis::MinusZ};
    };
    const auto given = std::make_shared<Arguments>();
    const shell::Command command =
        ships.command("turn", "Turn an imported shape that flies backwards, sideways or on end");
    command.text("NAME", {}, given->name, "An imported ship");
    addFacingOptions(command, given->facing);
    command.onRun([given, &session] { turnShip(session.library(), given->name, given->facing); });
}

void addList(const shell::Command& ships, const Session& session) {
    const auto format = std::make_shared<Format>();
    const shell::Command command = ships.command("list", "The imported shapes");
    addFormatOption(command, *format);
    command.onRun([format, &session] {
        const game::SharedContent content = contentFor(session);
        Listing listing{{"name", "state", "replaces", "vertices", "edges", "faces"}};
        for (const storage::StoredShip& ship : storage::storedShips(session.library())) {
            const model::Mesh mesh = ship.mesh.value_or(model::Mesh{});
            const std::string_view state = ship.on ? "on" : "off";
            const auto hulls = hullsDrawnAs(session.library(), *content, ship.name);
            listing.add(
                {ship.name, ship.mesh ? state : "damaged",
                 hulls.empty() ? ""
                               : titleIn(session.edition(), content->flight.hulls[hulls.front()]),
                 mesh.vertices.size(), mesh.edges.size() + mesh.lines.size(), mesh.faces.size()});
            if (!ship.mesh) session.tell(ship.problem);
        }
        listing.print(session.out, *format);
    });
}

using ShipChange = std::function<void(const storage::DataFolder&, const std::string& name)>;

void addChange(const shell::Command& command, const Session& session, const ShipChange& change) {
    struct Arguments {
        std::string name;
        bool all{};
    };
    const auto given = std::make_shared<Arguments>();
    command.optionalArgument("NAME", given->name, "An imported ship");
    command.flag("--all", given->all, "Every imported ship");
    command.onRun([given, &session, change] {
        if (given->all != given->name.empty())
            throw shell::Contradiction{"give either the name of an imported ship or --all"};
        if (!given->all) return change(session.library().data(), given->name);
        for (const storage::StoredShip& ship : storage::storedShips(session.library()))
            change(session.library().data(), ship.name);
    });
}

} // namespace

void addShipsCommand(const shell::Command& root, const Session& session) {
    const shell::Command ships = root.command("ships", "Import and manage ship shapes");
    addImport(ships, session);
    addTurn(ships, session);
    addList(ships, session);
    addChange(ships.command("on", "Fly an imported shape again"), session,
              [](const auto& data, const auto& name) { storage::switchShip(data, name, true); });
    addChange(ships.command("off", "Go back to the pack's shape, keeping the import"), session,
              [](const auto& data, const auto& name) { storage::switchShip(data, name, false); });
    addChange(ships.command("remove", "Delete an imported shape"), session, storage::removeShip);
}

} // namespace twinwake::cli
