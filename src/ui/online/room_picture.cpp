#include "online/room_picture.hpp"

#include "play/crew.hpp"
#include "play/handicap_rows.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/ornaments.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

constexpr int longestComfortablePing = 250;

std::string detailsOf(const net::Room& room, const game::Content& content) {
    const game::Programme& programme = room.programme;
    switch (programme.billing) {
    case game::Billing::Cup: return counted(programme.cupRounds, "round");
    case game::Billing::Defence: return capitalised(nameOf(programme.weather));
    case game::Billing::Match: break;
    }
    const std::string teams = programme.teams == game::Teams::None
                                  ? ""
                                  : " · " + teamsLabel(programme.teams, room.places.size());
    return fmt::format("{} · {} · best of {}{}", content.arena.modes[programme.mode].title,
                       content.arena.arenas[programme.arena].title, programme.bestOf, teams);
}

void drawPresence(const Canvas& canvas, const Rect& line, const net::Place& place,
                  const net::Presence& presence) {
    const render::Palette& palette = canvas.palette();
    render::TextStyle style{.colour = palette.dim, .size = 13};
    if (place.computer || place.side == net::hostsSide) {
        canvas.textIn(line, place.computer ? "Computer: " + gradeOf(*place.computer) : "Host",
                      style);
        return;
    }
    style.colour = presence.ping > longestComfortablePing ? palette.danger : palette.text;
    canvas.textIn(line, Label{"Ping {} ms", presence.ping}, style);
    if (presence.ready)
        canvas.textIn(line, "✓ Ready", {.colour = palette.good, .size = 13, .align = Align::Right});
}

void drawPlace(const Canvas& canvas, const Frame& frame, const Rect& area,
               const net::Session& session, flight::SeatIndex seat, const model::Library& meshes) {
    const net::Place& place = session.room().places[seat];
    const flight::Rules& rules = session.content()->flight;
    const auto device = frame.input.seating().deviceOf(seat);
    Rect inside = drawSeatPanel(canvas, area, seat,
                                net::nameAt(session.room(), seat) +
                                    (device ? " · " + frame.input.nameOf(*device) : ""));
    drawPresence(canvas, inside.cutBottom(28).inset(8, 0), place, session.presences()[place.side]);
    canvas.textIn(
        inside.cutBottom(26),
        fmt::format("{} · {}{}", rules.hulls[place.person.hull].title,
                    rules.weapons[place.person.weapon].title,
                    place.person.handicap == 0 ? "" : " · " + handicapTitle(place.person.handicap)),
        {.colour = canvas.palette().text, .size = 13, .align = Align::Centre});
    drawShip(canvas, inside, meshes[place.person.hull],
             render::atAnchor(frame.clockSeconds + 2.F * static_cast<float>(seat)),
             canvas.palette().seats[seat].colour, frame.theme.picture);
}

} // namespace

std::string_view titleOf(game::Billing billing) {
    if (billing == game::Billing::Match) return "Duel";
    return billing == game::Billing::Cup ? "Cup" : "Lamp defence";
}

void drawRoom(const Canvas& canvas, const Frame& frame, Rect area, const net::Session& session,
              const model::Library& meshes) {
    const net::Room& room = session.room();
    const game::Content& content = *session.content();
    canvas.textIn(area.cutTop(38),
                  fmt::format("{} · {} · {} rules", titleOf(room.programme.billing),
                              detailsOf(room, content), content.recipe.ruleSet),
                  {.colour = canvas.palette().frame, .size = 15, .align = Align::Centre});
    for (const flight::SeatIndex seat : allSeats(flight::maxSeats)) {
        const Rect box = area.row(seat / 2, 2, 12).column(seat % 2, 2, 12);
        if (seat < room.places.size())
            drawPlace(canvas, frame, box, session, seat, meshes);
        else
            canvas.textIn(drawPanel(canvas, box, {}, canvas.palette().faint), "Free seat",
                          {.colour = canvas.palette().dim, .size = 15, .align = Align::Centre});
    }
}

void drawWaiting(const Canvas& canvas, const Rect& area, std::string_view words) {
    drawCompassRose(canvas, area.at(0.5F, 0.42F), 110, canvas.palette().dim);
    canvas.text(area.at(0.5F, 0.8F), words,
                {.colour = canvas.palette().text, .size = 20, .align = Align::Centre});
}

} // namespace twinwake::ui
