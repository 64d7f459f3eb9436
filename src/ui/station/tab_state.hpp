#pragma once

#include "station/ship_screens.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/sheet.hpp"

namespace twinwake::ui {

using galaxy::Credits;

/// Plans a route only when it is asked for a different one from last time.
class RouteMemo {
public:
    const std::optional<galaxy::Route>& operator()(const game::Content& content,
                                                   const game::Commander& commander,
                                                   std::optional<galaxy::SystemId> to);
    [[nodiscard]] const std::optional<galaxy::Route>& latest() const { return route_; }

private:
    std::tuple<galaxy::SystemId, std::optional<galaxy::SystemId>, galaxy::RouteKind, std::size_t>
        asked_;
    std::optional<galaxy::Route> route_;
};

using GoodsRef = Ref<game::Goods>;

/// What the tabs share.
struct TabState {
    Borrowed<Frame> frame;
    Borrowed<LiveGame> live;
    Tab tab{};
    galaxy::SystemId selected; ///< On the charts and the system page.

    /// What came of the last command. It stays until the player moves on.
    struct Outcome {
        std::string text;
        bool refused{};
    } outcome;
    RouteMemo planner;
    flight::SeatIndex customer{}; ///< Whose boat and purse the chandler and the yard are serving.
    std::optional<Tab> wanted;    ///< By a panel, for the screen to show next.

    [[nodiscard]] const game::Content& content() const { return live->content(); }
    [[nodiscard]] const model::Library& meshes() const { return live->view.meshes(); }
    [[nodiscard]] const galaxy::Chart& chart() const { return content().chart; }
    [[nodiscard]] const game::Career& career() const { return live->state<game::Career>(); }
    [[nodiscard]] const game::Commander& commander() const { return career().commander; }
    [[nodiscard]] const galaxy::System& here() const { return chart()[commander().system]; }
    [[nodiscard]] const game::Boat& boat() const { return boatOf(commander(), customer); }
    [[nodiscard]] Credits purse() const { return purseOf(commander(), customer); }
    [[nodiscard]] bool customerIsFriend() const { return customer != game::commandersSeat; }
    [[nodiscard]] bool docked() const { return career().phase == game::Phase::Docked; }
    [[nodiscard]] bool astray() const { return career().astray.has_value(); }

    [[nodiscard]] const std::string& systemName(galaxy::SystemId id) const {
        return chart()[id].name;
    }
    [[nodiscard]] const game::Goods& goods(GoodsRef kind) const {
        return content().galaxy.goods[kind];
    }
    /// For the first unit, tomorrow.
    [[nodiscard]] Credits expectedPrice(GoodsRef kind, galaxy::SystemId at) const {
        return quoteExpected(commander(), at, kind, content()).next(content());
    }

    /// Money or a distance, in the chart's own units.
    [[nodiscard]] std::string textOf(auto amount) const { return chart().textOf(amount); }
    [[nodiscard]] std::string saleReport(std::string_view sold, Credits takings,
                                         Credits gain) const;

    /// As of the last `planCourse`, which the screen calls before each layout.
    [[nodiscard]] const std::optional<galaxy::Route>& course() const { return planner.latest(); }
    void planCourse() { planner(content(), commander(), commander().destination); }

    void confirm(std::string text, audio::Cue cue = audio::Cue::MenuAccept);
    void refuse(std::string text);
    [[nodiscard]] game::WhyNot whyNot(const game::CareerCommand& command) const;
    /// Gives a command, and reports its refusal or else `done`. Says whether it went through.
    bool order(const game::CareerCommand& command, std::string done,
               audio::Cue cue = audio::Cue::Cash);

    void setCourse(galaxy::SystemId to);
    /// Asking for none is asking for one, so that the refusal says what stands in the way.
    void buy(GoodsRef kind, int amount);
    void sell(GoodsRef kind, int amount);
};

/// What one tab shows.
class Panel {
public:
    explicit Panel(TabState& shared) : state{shared}, frame{shared.frame} {}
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
    [[nodiscard]] std::string textOf(auto amount) const { return state->textOf(amount); }

    Borrowed<TabState> state;
    Borrowed<Frame> frame;
};

// How the tabs word and colour the same things.

[[nodiscard]] render::Colour colourOf(galaxy::Danger danger, const render::Palette& palette);
[[nodiscard]] Cell dangerCell(galaxy::Danger danger, const render::Palette& palette);
/// "+54.4" in green, "-3.0" in red. Tables leave out the coin.
[[nodiscard]] Cell gainCell(Credits gain, const render::Palette& palette);
/// Contraband is marked, in shape as well as colour.
[[nodiscard]] Cell goodsCell(const game::Goods& goods, const render::Palette& palette);
[[nodiscard]] float proseHeight(const Frame& frame, float width, std::string_view words);
/// As drawProse, but in smaller letters if that is the only way to get it all in.
void drawFitted(const Canvas& canvas, const Frame& frame, const Rect& area, std::string_view words);
/// A few lines of ordinary words, cut from the top of `area`.
void drawProse(const Canvas& canvas, const Frame& frame, Rect& area, std::string_view words,
               std::optional<render::Colour> colour = {});

} // namespace twinwake::ui
