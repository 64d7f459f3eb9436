#include "station/tab_state.hpp"

namespace twinwake::ui {
namespace {

constexpr float proseMargin = 4;

render::TextStyle proseStyle(const Frame& frame, render::Colour colour) {
    return {.colour = colour, .size = 13 * frame.textScale()};
}

} // namespace

const std::optional<galaxy::Route>& RouteMemo::operator()(const game::Content& content,
                                                          const game::Commander& commander,
                                                          std::optional<galaxy::SystemId> to) {
    if (const std::tuple asked{commander.system, to, commander.routeKind, commander.jobs.size()};
        asked != asked_) {
        asked_ = asked;
        route_ = to ? routeTo(commander, *to, content) : std::nullopt;
    }
    return route_;
}

void TabState::confirm(std::string text, audio::Cue cue) {
    outcome = {std::move(text)};
    frame->sound.play(cue);
}

void TabState::refuse(std::string text) {
    outcome = {std::move(text), true};
    frame->sound.play(audio::Cue::Refuse);
}

game::WhyNot TabState::whyNot(const game::CareerCommand& command) const {
    return game::whyNot(career(), command, content());
}

bool TabState::order(const game::CareerCommand& command, std::string done, audio::Cue cue) {
    const game::WhyNot refusal = live->apply<game::Career>(command);
    if (refusal)
        refuse(sentenceFor(*refusal, content()));
    else
        confirm(std::move(done), cue);
    return !refusal;
}

void TabState::setCourse(galaxy::SystemId to) {
    if (!order(game::SetCourse{to}, fmt::format("Course set for {}.", systemName(to)),
               audio::Cue::MenuAccept))
        return;
    selected = to;
    planCourse();
}

void TabState::buy(GoodsRef kind, int amount) {
    order(game::Buy{kind, std::max(amount, 1)},
          fmt::format("Bought {} of {} for {}.", amountOf(goods(kind), amount), goods(kind).title,
                      textOf(quoteHere(commander(), kind, content()).toBuy(amount, content()))));
}

void TabState::sell(GoodsRef kind, int amount) {
    const Credits takings = quoteHere(commander(), kind, content()).toSell(amount, content());
    const Credits paidBefore = commander().paid[kind];
    if (!order(game::Sell{kind, std::max(amount, 1)}, {})) return;
    outcome = {saleReport(fmt::format("{} of {}", amountOf(goods(kind), amount), goods(kind).title),
                          takings, takings - (paidBefore - commander().paid[kind]))};
}

std::string TabState::saleReport(std::string_view sold, Credits takings, Credits gain) const {
    const std::string result =
        gain.raw == 0
            ? ""
            : fmt::format(": a {} of {}", gain.raw > 0 ? "profit" : "loss", textOf(abs(gain)));
    return fmt::format("Sold {} for {}{}.", sold, textOf(takings), result);
}

Cell gainCell(Credits gain, const render::Palette& palette) {
    if (gain.raw > 0) return {"+" + figureOf(gain), palette.good};
    return {figureOf(gain), gain.raw < 0 ? palette.danger : palette.dim};
}

render::Colour colourOf(galaxy::Danger danger, const render::Palette& palette) {
    const Table<galaxy::Danger, render::Colour> colours{
        {palette.good, palette.text, palette.warning, palette.danger}};
    return colours[danger];
}

Cell dangerCell(galaxy::Danger danger, const render::Palette& palette) {
    return {capitalised(nameOf(danger)), colourOf(danger, palette)};
}

Cell goodsCell(const game::Goods& goods, const render::Palette& palette) {
    return goods.illegal() ? Cell{goods.title + " !", palette.danger} : Cell{goods.title};
}

float proseHeight(const Frame& frame, float width, std::string_view words) {
    return render::paragraphHeight(words, width - 2 * proseMargin, proseStyle(frame, {}));
}

void drawFitted(const Canvas& canvas, const Frame& frame, const Rect& area,
                std::string_view words) {
    const Rect room = area.inset(proseMargin, 0);
    render::TextStyle style = proseStyle(frame, canvas.palette().text);
    while (style.size > 8 && render::paragraphHeight(words, room.width, style) > room.height)
        style.size -= 0.5F;
    canvas.paragraph(room, words, style);
}

void drawProse(const Canvas& canvas, const Frame& frame, Rect& area, std::string_view words,
               std::optional<render::Colour> colour) {
    const render::TextStyle style = proseStyle(frame, colour.value_or(canvas.palette().text));
    area.cutTop(canvas.paragraph(area.inset(proseMargin, 0), words, style) + 10);
}

} // namespace twinwake::ui
