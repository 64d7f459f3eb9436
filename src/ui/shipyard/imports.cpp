#include "shipyard/imports.hpp"

#include "common/file_chooser.hpp"
#include "common/services.hpp"
#include "shipyard/turning.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

constexpr int rowsBeforeShips = 2;

constexpr std::string_view aboutImporting =
    "Fly your own designs. Draw one in any modeller, and save it as Wavefront OBJ.\n\n"
    "A shape replaces the hull of the same name, so cutter.obj becomes the Cutter, at the Cutter's "
    "size. It changes only how that hull looks.\n\n"
    "If it does not face the arrow on the stand, swing or tip its nose until it does.\n\n"
    "To add a hull with figures of its own, make a pack.";

/// The first hull that a shape is drawn for, if any.
const flight::Hull* hullReplacedBy(const storage::StoredShip& ship, const Resources& resources) {
    const game::Content& content = *resources.content();
    const auto hulls = hullsDrawnAs(resources.library(), content, ship.name);
    return hulls.empty() ? nullptr : &content.flight.hulls[hulls.front()];
}

std::string reportOf(const storage::ShipImport& haul, const std::filesystem::path& file) {
    model::Counts totals;
    for (const model::ImportedShip& ship : haul.ships) {
        totals.vertices += ship.counts.vertices;
        totals.edges += ship.counts.edges;
        totals.faces += ship.counts.faces;
    }
    std::string report =
        fmt::format("Imported {} from {}.\n{} vertices, {} edges and {} faces in all.\n",
                    counted(haul.ships.size(), "ship"), storage::utf8Of(file.filename()),
                    totals.vertices, totals.edges, totals.faces);
    for (const model::ImportedShip& ship : haul.ships)
        for (const model::Warning& warning : ship.warnings)
            report += fmt::format("\nWarning: {}.", printable(warning.withLine()));
    if (!haul.rejected.empty()) report += fmt::format("\nRejected {}:\n", haul.rejected.size());
    for (const model::Rejection& rejection : haul.rejected)
        report += fmt::format("{}: {}\n", rejection.name, rejection.reason);
    return report;
}

} // namespace

Imports::Imports(Frame& host, Services& shared)
    : PageScreen{host}, services{shared}, menu_{host, [this] { return describe(); }} {
    frame->attempt([this] { stored_ = storedShips(services->resources.library()); });
}

MenuRows Imports::describe() {
    const auto browse = [this] {
        const std::vector<std::string> known = shipFileExtensions(services->resources.library());
        const std::vector<std::string_view> extensions{known.begin(), known.end()};
        frame->open<FileChooser>(services->preferences.browsing, "Import ships", extensions,
                                 [this](const std::filesystem::path& file) { importFrom(file); });
    };
    MenuRows rows{action("Import from a file…", browse, "Look for a file of ship shapes."),
                  {.label = "Use imports",
                   .value = services->preferences.settings.importedShips ? "Yes" : "No",
                   .help = "No goes back to the packs' shapes, and keeps yours for later.",
                   .step = [this](int) {
                       services->preferences.settings.importedShips =
                           !services->preferences.settings.importedShips;
                       services->preferences.apply();
                       change([] {});
                   }}};
    for (const storage::StoredShip& ship : stored_)
        rows.push_back(rowFor(ship));
    return rows;
}

MenuRow Imports::rowFor(const storage::StoredShip& ship) {
    const flight::Hull* hull = hullReplacedBy(ship, services->resources);
    MenuRow row{.label = capitalised(ship.name)};
    if (!ship.mesh) {
        row.value = "Damaged";
        row.help = ship.problem;
    } else if (hull == nullptr) {
        row.value = "Gallery only";
        row.help = "No ship in the game has this name.";
    } else {
        row.value = ship.on ? "On" : "Off";
        row.help = fmt::format("While it is on, it is drawn in place of the {}.", hull->title);
        row.step = [this, shape = ship.name, on = ship.on](int) {
            change([&] { switchShip(services->resources.data(), shape, !on); });
        };
    }
    return row;
}

const storage::StoredShip* Imports::selected() const {
    const int index = menu_.cursor() - rowsBeforeShips;
    return index >= 0 && index < std::ssize(stored_) ? &stored_[index] : nullptr;
}

void Imports::change(const std::function<void()>& work) {
    frame->attempt(work);
    services->resources.reloadShips();
    frame->attempt([this] { stored_ = storedShips(services->resources.library()); });
}

void Imports::importFrom(const std::filesystem::path& file) {
    const Resources& resources = services->resources;
    change([&] {
        try {
            report_ =
                reportOf(importShips(resources.library(), *resources.content(), {&file, 1}), file);
            refused_ = false;
            services->preferences.settings.importedShips = true;
            services->preferences.apply();
        } catch (const FileError& refusal) {
            report_ = fmt::format("Nothing was imported from {}.\n\n{}",
                                  storage::utf8Of(file.filename()), capitalised(refusal.reason()));
            refused_ = true;
        }
    });
}

void Imports::askToRemove(const storage::StoredShip& ship) {
    const auto remove = [this, shape = ship.name] {
        change([&] { removeShip(services->resources.data(), shape); });
    };
    frame->open<MenuDialogue>(
        "Remove shape",
        fmt::format("Remove the imported {}? The file that it came from is not touched.",
                    capitalised(ship.name)),
        MenuRows{action("Keep it", {}), action("Remove it", remove)});
}

void Imports::update(float elapsedSeconds) {
    menu_.update();
    turntable_.update(elapsedSeconds);
    if (frame->pressed(input::MenuAction::Extra1) && selected() != nullptr)
        askToRemove(*selected());
    if (const auto* ship = selected();
        ship != nullptr && ship->mesh && turnIfAsked(*frame, *services, ship->name))
        frame->attempt([this] { stored_ = storedShips(services->resources.library()); });
    frame->closeOnBack(*this);
}

Page Imports::page() const {
    const storage::StoredShip* ship = selected();
    Hints hints = menuHints();
    if (ship != nullptr) hints.insert(hints.end() - 1, {input::MenuAction::Extra1, "Remove"});
    if (ship != nullptr && ship->mesh) addTurningHints(hints);
    return {.title = "Imported ships",
            .note = fmt::format("{} stored", stored_.size()),
            .help = menu_.help(),
            .hints = hints};
}

void Imports::layOutBody(Rect& body) {
    menu_.layOut(body.cutLeft(500), {.rowHeight = 36, .textSize = 14});
    body.cutLeft(36);
}

void Imports::drawBody(const Canvas& canvas, Rect body) const {
    const storage::StoredShip* ship = selected();
    menu_.draw(canvas);

    const render::Palette& palette = canvas.palette();
    if (ship != nullptr && ship->mesh) {
        const flight::Hull* hull = hullReplacedBy(*ship, services->resources);
        return turntable_.draw(canvas, body, *ship->mesh,
                               hull != nullptr ? colourOf(hull->family, palette) : palette.ship,
                               frame->theme.picture);
    }
    const Rect panel = report_.empty() ? drawPanel(canvas, body, "Your own ships")
                                       : drawPanel(canvas, body, refused_ ? "Refused" : "Imported",
                                                   refused_ ? palette.danger : palette.good);
    canvas.paragraph(panel.inset(4), report_.empty() ? aboutImporting : report_,
                     {palette.text, 13 * std::min(frame->textScale(), 1.3F)});
}

} // namespace twinwake::ui
