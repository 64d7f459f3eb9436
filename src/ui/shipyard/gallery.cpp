#include "shipyard/gallery.hpp"

#include "common/services.hpp"
#include "shipyard/figures.hpp"
#include "shipyard/imports.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

/// The ships that a player can fly come first, and the debris last.
int placeInGallery(flight::ShipType type) {
    using enum flight::Family;
    constexpr std::array order{Fighter, Freighter, Alien, Shuttle, Station, Missile, Cargo, Rock};
    return static_cast<int>(std::ranges::find(order, familyOf(type)) - order.begin());
}

} // namespace

void openShipyard(Frame& frame, Services& services) {
    frame.open<Gallery>(services);
}

Gallery::Gallery(Frame& host, Services& shared)
    : PageScreen{host}, services{shared}, rules_{shared.resources.rules(storage::RuleSet::Classic)},
      menu_{host, [this] { return describe(); }} {}

void Gallery::onTop() {
    stored_ = storedShips(services->resources.data);
    exhibits_.clear();
    auto types = every<flight::ShipType>;
    std::ranges::stable_sort(types, {}, placeInGallery);
    for (const flight::ShipType type : types) {
        const model::Mesh& mesh = services->resources.ships[type];
        exhibits_.push_back({std::string{titleOf(type)}, type, &mesh,
                             mesh.vertices != model::Library::builtIn()[type].vertices});
    }
    for (const storage::StoredShip& ship : stored_)
        if (ship.mesh && !ship.replaces)
            exhibits_.push_back({capitalised(ship.name), {}, &*ship.mesh, true});
    menu_.moveTo(std::min(menu_.cursor(), static_cast<int>(exhibits_.size()) - 1));
}

MenuRows Gallery::describe() {
    MenuRows rows;
    for (const Exhibit& exhibit : exhibits_)
        rows.push_back({.label = exhibit.title});
    return rows;
}

void Gallery::changeLook() {
    render::Look& look = services->preferences.settings.picture.look;
    look = stepped(every<render::Look>, look, 1);
    frame->sound.play(audio::Cue::MenuAccept);
    services->preferences.apply();
}

void Gallery::update(float elapsedSeconds) {
    using enum input::MenuAction;
    menu_.update();
    turntable_.update(elapsedSeconds);
    if (frame->pressed(Left)) turntable_.nudge(-1, 0);
    if (frame->pressed(Right)) turntable_.nudge(1, 0);
    if (frame->pressed(PreviousTab)) turntable_.nudge(0, -1);
    if (frame->pressed(NextTab)) turntable_.nudge(0, 1);
    if (frame->pressed(Accept)) changeLook();
    if (frame->pressed(Extra1)) frame->open<Imports>(services);
    frame->closeOnBack(*this);
}

Page Gallery::page() const {
    using enum input::MenuAction;
    const Exhibit& exhibit = onShow();
    const render::Options& picture = frame->theme.picture;
    const std::string note = fmt::format("Figures for ships met in the career  ·  {} of {}",
                                         menu_.cursor() + 1, exhibits_.size());
    return {.title = "SHIPYARD",
            .note = note,
            .help = exhibit.type ? std::string{remarkOn(*exhibit.type)}
                                 : "No ship in the game has this name, so it is only for show.",
            .hints = {{"↑↓", "Ship"},
                      {"←→", "Turn"},
                      {PreviousTab, "Below"},
                      {NextTab, "Above"},
                      {Accept, picture.look == render::Look::Wire ? "Solid look" : "Wire look"},
                      {Extra1, "Import"},
                      {Back, "Back"}}};
}

void Gallery::layOutBody(Rect& body) {
    menu_.layOut(body.cutLeft(236), {.rowHeight = 30, .textSize = 13});
}

void Gallery::drawBody(const Canvas& canvas, Rect body) const {
    const Exhibit& exhibit = onShow();
    const render::Options& picture = frame->theme.picture;
    menu_.draw(canvas);
    const Rect figures = drawPanel(canvas, body.cutRight(290), exhibit.title);
    drawFigures(canvas, figures.inset(4, 0), exhibit, rules_.flight);
    const render::Palette& palette = canvas.palette();
    turntable_.draw(canvas, body.inset(20, 0), *exhibit.mesh,
                    exhibit.type ? colourOf(*exhibit.type, palette) : palette.ship, picture);
}

} // namespace twinwake::ui
