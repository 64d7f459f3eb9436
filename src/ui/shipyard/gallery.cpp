#include "shipyard/gallery.hpp"

#include "frame/context.hpp"
#include "shipyard/figures.hpp"
#include "shipyard/imports.hpp"
#include "twinwake/render/hull.hpp"
#include "widgets/page.hpp"

namespace twinwake::ui {
namespace {

/// The ships that a player can fly come first, and the debris last.
int placeInGallery(flight::ShipType type) {
    using enum flight::Family;
    constexpr std::array order{Fighter, Freighter, Alien, Shuttle, Station, Missile, Cargo, Rock};
    return static_cast<int>(std::ranges::find(order, familyOf(type)) - order.begin());
}

} // namespace

void openShipyard(Context& context) {
    context.open<Gallery>();
}

Gallery::Gallery(Context& shared)
    : Screen{shared}, rules_{shared.rules(storage::RuleSet::Classic)},
      menu_{shared, [this] { return describe(); }} {}

void Gallery::onTop() {
    stored_ = storedShips(context.data);
    exhibits_.clear();
    auto types = every<flight::ShipType>;
    std::ranges::stable_sort(types, {}, placeInGallery);
    for (const flight::ShipType type : types) {
        const model::Mesh& mesh = context.ships[type];
        exhibits_.push_back({std::string{titleOf(type)}, type, &mesh,
                             mesh.vertices != model::Library::builtIn()[type].vertices});
    }
    for (const storage::StoredShip& ship : stored_)
        if (ship.mesh && !ship.replaces)
            exhibits_.push_back({capitalised(ship.name), {}, &*ship.mesh, true});
    menu_.moveTo(std::min(menu_.cursor(), static_cast<int>(exhibits_.size()) - 1));
}

Rows Gallery::describe() {
    Rows rows;
    for (const Exhibit& exhibit : exhibits_)
        rows.push_back({.label = exhibit.title});
    return rows;
}

void Gallery::changeLook() {
    render::Look& look = context.settings.picture.look;
    look = stepped(every<render::Look>, look, 1);
    context.sound.play(audio::Cue::MenuAccept);
    context.applySettings();
}

void Gallery::update(float elapsedSeconds) {
    using enum input::MenuAction;
    menu_.update();
    turntable_.update(elapsedSeconds);
    if (context.pressed(Left)) turntable_.nudge(-1, 0);
    if (context.pressed(Right)) turntable_.nudge(1, 0);
    if (context.pressed(PreviousTab)) turntable_.nudge(0, -1);
    if (context.pressed(NextTab)) turntable_.nudge(0, 1);
    if (context.pressed(Accept)) changeLook();
    if (context.pressed(Extra1)) context.open<Imports>();
    context.closeOnBack(*this);
}

void Gallery::draw(const Canvas& canvas) {
    using enum input::MenuAction;
    const Exhibit& exhibit = onShow();
    const render::Options& picture = context.settings.picture;
    const Label note{"Figures for ships met in the career  ·  {} of {}", menu_.cursor() + 1,
                     exhibits_.size()};
    Rect body = drawPage(
        canvas, context,
        {.title = "SHIPYARD",
         .note = note,
         .help = exhibit.type ? remarkOn(*exhibit.type)
                              : "No ship in the game has this name, so it is only for show.",
         .hints = {{"↑↓", "Ship"},
                   {"←→", "Turn"},
                   {PreviousTab, "Below"},
                   {NextTab, "Above"},
                   {Accept, picture.look == render::Look::Wire ? "Solid look" : "Wire look"},
                   {Extra1, "Import"},
                   {Back, "Back"}}});

    menu_.draw(canvas, body.cutLeft(236), {.rowHeight = 30, .textSize = 13});
    const Rect figures = drawPanel(canvas, body.cutRight(290), exhibit.title);
    drawFigures(canvas, figures.inset(4, 0), exhibit, rules_.flight);
    const render::Palette& palette = canvas.palette();
    turntable_.draw(canvas, body.inset(20, 0), *exhibit.mesh,
                    exhibit.type ? colourOf(*exhibit.type, palette) : palette.ship, picture);
}

} // namespace twinwake::ui
