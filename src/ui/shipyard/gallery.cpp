#include "shipyard/gallery.hpp"

#include "common/services.hpp"
#include "shipyard/figures.hpp"
#include "shipyard/imports.hpp"
#include "shipyard/turning.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

/// The ships that a player can fly come first, and the debris last.
int placeInGallery(const Gallery::Exhibit& exhibit) {
    using enum flight::Family;
    constexpr std::array order{Fighter, Freighter, Shuttle, Swarm, Station, Missile, Cargo, Rock};
    if (exhibit.hull->inDuels) return -1;
    return static_cast<int>(std::ranges::find(order, exhibit.hull->family) - order.begin());
}

} // namespace

void openShipyard(Frame& frame, Services& services) {
    frame.open<Gallery>(services);
}

Gallery::Gallery(Frame& host, Services& shared)
    : PageScreen{host}, services{shared}, menu_{host, [this] { return describe(); }} {}

void Gallery::gatherExhibits() {
    const Resources& resources = services->resources;
    content_ = resources.content();
    meshes_ = resources.meshes();
    reloadsSeen_ = resources.reloads();
    frame->attempt([&] { stored_ = storedShips(resources.library()); });

    exhibits_.clear();
    const Rows<flight::Hull>& hulls = content_->flight.hulls;
    for (const flight::Hull& hull : hulls) {
        const Ref<flight::Hull> ref = hulls.refTo(hull);
        exhibits_.push_back({hull.title, &hull, &meshes_[ref], std::string{meshes_.importOf(ref)}});
    }
    std::ranges::stable_sort(exhibits_, {}, placeInGallery);
    for (const storage::StoredShip& ship : stored_)
        if (ship.mesh && hullsDrawnAs(resources.library(), *content_, ship.name).empty())
            exhibits_.push_back({capitalised(ship.name), nullptr, &*ship.mesh, ship.name});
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
    if (reloadsSeen_ != services->resources.reloads()) gatherExhibits();
    menu_.update();
    turntable_.update(elapsedSeconds);
    if (frame->pressed(Left)) turntable_.nudge(-1, 0);
    if (frame->pressed(Right)) turntable_.nudge(1, 0);
    if (frame->pressed(PreviousTab)) turntable_.nudge(0, -1);
    if (frame->pressed(NextTab)) turntable_.nudge(0, 1);
    if (frame->pressed(Accept)) changeLook();
    if (frame->pressed(Extra1)) frame->open<Imports>(services);
    if (onShow().imported() && turnIfAsked(*frame, *services, onShow().shape)) gatherExhibits();
    frame->closeOnBack(*this);
}

Page Gallery::page() const {
    using enum input::MenuAction;
    const Exhibit& exhibit = onShow();
    const render::Options& picture = frame->theme.picture;
    const std::string note = fmt::format("{} of {}", menu_.cursor() + 1, exhibits_.size());
    Hints hints{{"↑↓", "Ship"},
                {"←→", "Turn"},
                {PreviousTab, "Below"},
                {NextTab, "Above"},
                {Accept, picture.look == render::Look::Wire ? "Solid look" : "Wire look"},
                {Extra1, "Import"},
                {Back, "Back"}};
    if (exhibit.imported()) addTurningHints(hints);
    return {.title = "Shipyard",
            .note = note,
            .help = exhibit.hull != nullptr
                        ? exhibit.hull->remark
                        : "No ship in the game has this name, so it is only for show.",
            .hints = hints};
}

void Gallery::layOutBody(Rect& body) {
    menu_.layOut(body.cutLeft(236), {.rowHeight = 30, .textSize = 13});
}

void Gallery::drawBody(const Canvas& canvas, Rect body) const {
    const Exhibit& exhibit = onShow();
    const render::Options& picture = frame->theme.picture;
    menu_.draw(canvas);
    const Rect figures = drawPanel(canvas, body.cutRight(290), exhibit.title);
    drawFigures(canvas, figures.inset(4, 0), exhibit, *content_);
    const render::Palette& palette = canvas.palette();
    turntable_.draw(
        canvas, body.inset(20, 0), *exhibit.mesh,
        exhibit.hull != nullptr ? colourOf(exhibit.hull->family, palette) : palette.ship, picture);
}

} // namespace twinwake::ui
