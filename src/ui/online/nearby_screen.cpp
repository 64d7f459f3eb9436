#include "online/nearby_screen.hpp"

#include "online/room_picture.hpp"

namespace twinwake::ui {

NearbyScreen::NearbyScreen(Frame& host, net::Search search,
                           std::function<void(const net::Address&)> join)
    : PageScreen{host}, search_{std::move(search)}, join_{std::move(join)},
      sheet_{host, [this] { return describe(); }} {}

MenuRows NearbyScreen::describe() {
    MenuRows rows;
    for (const net::FoundGame& game : games_) {
        const auto join = [this, address = game.address] {
            frame->screens.close(*this);
            join_(address);
        };
        rows.push_back(action({}, join,
                              game.underWay ? "Only someone who dropped out of it can join now."
                                            : "The host will be asked to let you in."));
    }
    return rows;
}

Cells NearbyScreen::cellsOf(int row) const {
    const net::FoundGame& game = games_[row];
    Cell state{counted(game.seatsFree, "seat") + " free", frame->palette().good};
    if (game.underWay) state = {"Under way", frame->palette().dim};
    if (!game.sameProtocol) state = {"Another version", frame->palette().danger};
    return {{game.host.empty() ? "Player 1" : game.host}, {textOf(game.address)}, state};
}

void NearbyScreen::update(float elapsedSeconds) {
    sheet_.update();
    frame->closeOnBack(*this);
    searching_ += std::chrono::duration<double>{elapsedSeconds};
    search_.update(std::chrono::duration_cast<net::Time>(searching_));
    games_ = search_.games();
}

Page NearbyScreen::page() const {
    return {.title = "Games nearby",
            .note = games_.empty() ? "" : counted(games_.size(), "game"),
            .help = games_.empty()
                        ? "A game shows here as soon as someone on this network hosts one."
                        : sheet_.help(),
            .hints = menuHints("Join")};
}

void NearbyScreen::layOutBody(Rect& body) {
    sheet_.refresh();
    sheet_.layOut(body.middle(std::min(body.width, 1'000.F), body.height),
                  {.columns = {{"Host", 2}, {"Address", 4}, {"", 2, Align::Right}},
                   .cellsOf = [this](int row) { return cellsOf(row); },
                   .tallestRow = 46});
}

void NearbyScreen::drawBody(const Canvas& canvas, Rect body) const {
    if (!games_.empty()) return sheet_.draw(canvas);
    drawWaiting(canvas, body, "Looking…");
}

} // namespace twinwake::ui
