#include "career/wingmen.hpp"
#include "station/tabs/panels.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

constexpr Credits handful = galaxy::credits(100);

/// Friends, with their boats and purses, and the partner who can be hired in their place.
class CrewPanel : public Panel {
public:
    explicit CrewPanel(TabState& shared) : Panel{shared}, menu_{frame, [this] { return rows(); }} {}

    void update(float /*elapsedSeconds*/) override {
        const std::optional<input::Device> firing = frame->input.wantsToJoin();
        if (firing && firing->isPad() && *firing != opener_) return admit(*firing);
        menu_.update();
    }

    void layOut(Rect& area) override {
        menu_.layOut(area.cutLeft(560), {.rowHeight = 38, .textSize = 14});
        area.cutLeft(20);
    }

    void draw(const Canvas& canvas, Rect area) const override {
        menu_.draw(canvas);
        const std::vector<game::Mate>& mates = state->commander().mates;
        if (mates.empty()) {
            Rect card = drawPanel(canvas, area, "A second ship");
            return drawProse(
                canvas, frame, card,
                "Up to three friends can fly with you, on pads or on the other half of "
                "the keyboard. Each has a boat and a purse, which are kept from one "
                "evening to the next. They keep their own bounties, and take a share of "
                "each job. It takes two ships to relight a dark lane.");
        }
        for (SeatIndex seat = 1; seat <= mates.size(); ++seat)
            drawMate(canvas, area.row(seat - 1, std::max(static_cast<int>(mates.size()), 2), 8),
                     seat);
    }

    [[nodiscard]] Hints hints() const override {
        return {{"↑↓", "Move"}, {"←→", "Change"}, {input::MenuAction::Accept, "Select"}};
    }
    [[nodiscard]] std::string help() const override { return menu_.help(); }

private:
    [[nodiscard]] bool isHere(SeatIndex seat) const {
        return seat < state->career().crew.size() && state->career().crew[seat].present;
    }

    /// The skipper must have a device first, or the friend's would take their seat.
    void admit(input::Device device) {
        input::Seating& seating = frame->input.seating();
        if (!seating.deviceOf(game::commandersSeat))
            seating.assign(game::commandersSeat, opener_.isPad() ? opener_ : input::leftKeys);
        if (const auto joiner = enlist(frame, state->live, device); joiner && !joiner->refusal)
            state->confirm(fmt::format("Player {} has signed on, with {}.", joiner->seat + 1,
                                       frame->input.nameOf(device)));
    }

    [[nodiscard]] MenuRow partnerRow() {
        const game::PartnerRules& partner = state->content().career.figures.partner;
        const bool hired = state->commander().partner;
        return action(
            hired ? "Pay off " + partner.name : "Hire " + partner.name,
            [this, hired, &partner] {
                state->order(game::HirePartner{!hired},
                             partner.name + (hired ? " nods, and goes ashore."
                                                   : " nods. He will meet you on the lane."));
            },
            fmt::format("A partner in a ship of his own, at {} a jump. He fights, and makes a "
                        "second for a dark lane.",
                        textOf(partner.wage)));
    }

    void addRowsFor(MenuRows& rows, SeatIndex seat) {
        const auto visit = [this, seat](Tab tab) {
            return [this, seat, tab] {
                state->customer = seat;
                state->wanted = tab;
            };
        };
        const auto give = [this, seat](int by) {
            const Credits most = purseOf(state->commander(), by > 0 ? game::commandersSeat : seat);
            state->order(game::Give{seat, std::min(handful, most) * by}, {});
        };
        rows.push_back(action(fmt::format("Player {}: to the chandler", seat + 1),
                              visit(Tab::Chandler), "Fit out their boat, from their own purse."));
        rows.push_back(action(fmt::format("Player {}: to the yard", seat + 1), visit(Tab::Yard),
                              "They can buy a hull, or take out one that is laid up."));
        rows.push_back({.label = fmt::format("Player {}: purse", seat + 1),
                        .value = textOf(purseOf(state->commander(), seat)),
                        .help = fmt::format("Pass {} at a time to them, or back.", textOf(handful)),
                        .step = give});
    }

    [[nodiscard]] MenuRows rows() {
        MenuRows rows{partnerRow()};
        if (!state->docked()) return rows;
        const input::Device keys = opener_.isPad() ? input::leftKeys : input::rightKeys;
        if (!frame->input.seating().seatOf(keys))
            rows.push_back(action(
                "A friend joins", [this, keys] { admit(keys); },
                fmt::format("On the {}. On a spare pad, just press fire.",
                            lowerCase(frame->input.nameOf(keys)))));
        for (SeatIndex seat = 1; seat <= state->commander().mates.size(); ++seat)
            addRowsFor(rows, seat);
        return rows;
    }

    void drawMate(const Canvas& canvas, const Rect& box, SeatIndex seat) const {
        const game::Mate& mate = state->commander().mates[seat - 1];
        const render::Colour colour = canvas.palette().seats[seat].colour;
        Rect card = drawPanel(canvas, box,
                              fmt::format("Player {}{}", seat + 1, isHere(seat) ? "" : " · ashore"),
                              colour);
        drawShip(canvas, card.cutLeft(200), state->meshes()[mate.boat.hull],
                 render::onTurntable(frame->clockSeconds * 0.4F + 0.6F), colour,
                 frame->theme.picture);
        drawFacts(canvas, frame, card,
                  {{"Boat", {state->content().flight.hulls[mate.boat.hull].title}},
                   {"Purse", {textOf(mate.purse)}},
                   {"Kills", {std::to_string(mate.kills)}}},
                  std::min(card.height / 3, 32.F));
    }

    input::Device opener_ =
        frame->input.seating().deviceOf(game::commandersSeat).value_or(frame->input.lastDevice());
    Menu menu_;
};

} // namespace

std::unique_ptr<Panel> makeCrewPanel(TabState& state) {
    return std::make_unique<CrewPanel>(state);
}

} // namespace twinwake::ui
