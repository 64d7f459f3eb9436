#pragma once

#include "common/services.hpp"
#include "station/ship_screens.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/sheet.hpp"

namespace twinwake::ui {

/// Plans a route only when it is asked for a different one from last time.
class RouteMemo {
public:
    const std::optional<galaxy::Route>& operator()(const game::Commander& commander,
                                                   std::optional<galaxy::SystemId> to);
    [[nodiscard]] const std::optional<galaxy::Route>& latest() const { return route_; }

private:
    std::tuple<galaxy::SystemId, std::optional<galaxy::SystemId>, galaxy::RouteKind> asked_;
    std::optional<galaxy::Route> route_;
};

/// What the tabs share.
struct TabState {
    Borrowed<Frame> frame;
    Borrowed<Services> services;
    Borrowed<game::Career> career;
    Tab tab{};
    galaxy::SystemId selected; ///< On the charts and the system page.

    /// What came of the last command. It stays until the player moves on.
    struct Outcome {
        std::string text;
        bool refused{};
    } outcome;
    RouteMemo planner;
    galaxy::Cargo boughtHere{}; ///< Since docking, and still aboard.

    [[nodiscard]] game::Commander& commander() { return career->commander; }
    [[nodiscard]] const game::Commander& commander() const { return career->commander; }
    [[nodiscard]] const galaxy::System& here() const { return systemAt(commander().system); }
    [[nodiscard]] bool docked() const { return career->phase == game::Phase::Docked; }
    /// As of the last `planCourse`, which the screen calls before each layout.
    [[nodiscard]] const std::optional<galaxy::Route>& course() const { return planner.latest(); }
    void planCourse() { planner(commander(), commander().destination); }

    void confirm(std::string text, audio::Cue cue = audio::Cue::MenuAccept);
    void refuse(std::string text);
    /// Reports a station command: its refusal, or else `done`.
    void report(const game::WhyNot& refusal, std::string done);
    /// Refuses, and gives false, in flight.
    bool mayTrade();

    void setCourse(galaxy::SystemId to);
    /// Asking for none is asking for one, so that the refusal says what stands in the way.
    void buy(game::Goods goods, int amount);
    void sell(game::Goods goods, int amount);
};

/// What one tab shows.
class Panel {
public:
    explicit Panel(TabState& shared)
        : state{shared}, frame{shared.frame}, services{shared.services} {}
    virtual ~Panel() = default;
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    virtual void update(float /*elapsedSeconds*/) {}
    /// Places the widgets, cutting their room from `area`. What is left goes to `draw`.
    virtual void layOut(Rect& /*area*/) {}
    virtual void draw(const Canvas& canvas, Rect area) const = 0;
    [[nodiscard]] virtual Hints hints() const { return {}; }
    [[nodiscard]] virtual std::string help() const { return {}; }

protected:
    Borrowed<TabState> state;
    Borrowed<Frame> frame;
    Borrowed<Services> services;
};

// How the tabs word and colour the same things.

[[nodiscard]] const std::string& systemName(galaxy::SystemId id);
/// "+54.4 Cr" in green, "-3.0 Cr" in red.
[[nodiscard]] Cell gainCell(game::Credits gain, const render::Palette& palette);
[[nodiscard]] render::Colour colourOf(galaxy::Danger danger, const render::Palette& palette);
[[nodiscard]] Cell dangerCell(galaxy::SystemId id, const render::Palette& palette);
/// A few lines of ordinary words, cut from the top of `area`.
void drawProse(const Canvas& canvas, const Frame& frame, Rect& area, std::string_view words,
               std::optional<render::Colour> colour = {});
[[nodiscard]] std::string saleReport(std::string_view sold, game::Credits takings,
                                     game::Credits gain);

} // namespace twinwake::ui
