#include "common/services.hpp"
#include "play/crew.hpp"
#include "settings/pane.hpp"
#include "twinwake/toolkit/page.hpp"

#include <utility>

namespace twinwake::ui {
namespace {

/// How far the most-pushed stick of any pad is from its centre.
std::optional<float> furthestStick(const input::Pads& pads) {
    std::optional<float> furthest;
    for (const std::optional<input::Pad>& pad : pads)
        for (const input::PadControl control : every<input::PadControl>)
            if (pad && isStick(control))
                furthest = std::max(furthest.value_or(0), pad->travel(control));
    return furthest;
}

class SeatsPane final : public Pane {
public:
    SeatsPane(Frame& host, Services& shared)
        : Pane{host, shared},
          seat_{host.input.seating().seatOf(host.input.lastDevice()).value_or(0)},
          felt_{rumbleSetting()} {}

    [[nodiscard]] std::string_view title() const override { return "Feel"; }

    [[nodiscard]] MenuRows rows() override {
        const std::string section = fmt::format("seat_{}", seat_ + 1);
        MenuRows rows = settingRows(services->preferences.settings, section);
        rows.insert(rows.begin(),
                    option("For", fmt::format("Player {}", seat_ + 1), seat_,
                           allSeats(flight::maxSeats),
                           "Each seat has its own feel. In a career, the skipper is player 1."));
        return rows;
    }

    /// The pad in hand gives a taste of each new strength.
    void update(float /*elapsedSeconds*/) override {
        if (std::exchange(felt_, rumbleSetting()) != rumbleSetting())
            frame->input.rumble(frame->input.lastDevice(), {{0.75F, 0.5F}, 0.2F}, felt_);
    }

    void drawAside(const Canvas& canvas, Rect area) const override {
        const render::Palette& palette = canvas.palette();
        const input::Feel& feel = services->preferences.settings.controls.seats[seat_];
        const render::TextStyle small{.colour = palette.dim, .size = 12, .align = Align::Centre};
        const std::optional<float> stick = furthestStick(frame->input.pads());

        Rect plot = drawSeatPanel(canvas, area, seat_, "Rate of turn for each push of a stick")
                        .inset(24, 10);
        canvas.textIn(plot.cutBottom(24),
                      stick ? "Move the right stick to try it" : "Plug in a pad to try it", small);
        const Rect scale = plot.cutBottom(34);
        canvas.textIn(scale, "At rest", {.colour = palette.dim, .size = 12});
        canvas.textIn(scale, "Fully over",
                      {.colour = palette.dim, .size = 12, .align = Align::Right});

        Rect dead = plot;
        dead.width *= static_cast<float>(feel.deadZone) / 100;
        canvas.fill(dead, faded(palette.faint, 0.5F));
        canvas.textIn(dead.inset(3, 0), "Dead zone", small);
        canvas.outline(plot, {palette.faint, 1, false});

        const auto pointAt = [&](float push) {
            return plot.at(push, 1 - stickResponse(push, feel));
        };
        std::array<Point, 101> curve{};
        for (std::size_t i = 0; i < curve.size(); ++i)
            curve[i] = pointAt(static_cast<float>(i) / 100);
        canvas.polyline(curve, {palette.seats[seat_].colour, 2});
        if (stick) canvas.disc(pointAt(*stick), 6, render::white, true);
    }

private:
    [[nodiscard]] int rumbleSetting() const {
        return services->preferences.settings.controls.seats[seat_].rumble;
    }

    flight::SeatIndex seat_;
    int felt_;
};

} // namespace

std::unique_ptr<Pane> seatsPane(Frame& frame, Services& services) {
    return std::make_unique<SeatsPane>(frame, services);
}

} // namespace twinwake::ui
