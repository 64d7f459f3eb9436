#include "station/tab_state.hpp"

namespace twinwake::ui {

const std::optional<galaxy::Route>& RouteMemo::operator()(const game::Commander& commander,
                                                          std::optional<galaxy::SystemId> to) {
    if (const std::tuple asked{commander.system, to, commander.routeKind}; asked != asked_) {
        asked_ = asked;
        route_ = to ? route(commander.system, *to, commander.routeKind) : std::nullopt;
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

void TabState::report(const game::WhyNot& refusal, std::string done) {
    if (refusal) return refuse(game::sentenceFor(*refusal));
    confirm(std::move(done), audio::Cue::Cash);
}

bool TabState::mayTrade() {
    if (!docked()) refuse("Dock at a station to buy and sell.");
    return docked();
}

void TabState::setCourse(galaxy::SystemId to) {
    if (to == commander().system && !inWitchspace(career)) return refuse("You are already here.");
    if (!route(commander().system, to))
        return refuse(fmt::format("No chain of jumps reaches {}.", systemName(to)));
    commander().destination = selected = to;
    planCourse();
    confirm(fmt::format("Course set for {}.", systemName(to)));
}

void TabState::buy(game::Goods goods, int amount) {
    if (!mayTrade()) return;
    const game::Credits cost = priceHere(commander(), goods) * amount;
    const game::WhyNot refusal = game::buy(commander(), goods, std::max(amount, 1));
    if (!refusal) boughtHere[goods] += amount;
    report(refusal, fmt::format("Bought {} of {} for {}.", amountOf(goods, amount), nameOf(goods),
                                textOf(cost)));
}

void TabState::sell(game::Goods goods, int amount) {
    if (!mayTrade()) return;
    const game::Credits takings = priceHere(commander(), goods) * amount;
    const game::Credits paidBefore = commander().paid[goods];
    const game::WhyNot refusal = whyNotSell(commander(), goods, std::max(amount, 1));
    if (!refusal) {
        const int undone = std::min(amount, boughtHere[goods]);
        boughtHere[goods] -= undone;
        if (undone > 0) handBack(commander(), goods, undone);
        if (amount > undone) game::sell(commander(), goods, amount - undone);
    }
    const game::Credits gain = takings - (paidBefore - commander().paid[goods]);
    report(refusal, saleReport(fmt::format("{} of {}", amountOf(goods, amount), nameOf(goods)),
                               takings, gain));
}

std::string saleReport(std::string_view sold, game::Credits takings, game::Credits gain) {
    const std::string result =
        gain.raw == 0
            ? ""
            : fmt::format(": a {} of {}", gain.raw > 0 ? "profit" : "loss", textOf(abs(gain)));
    return fmt::format("Sold {} for {}{}.", sold, textOf(takings), result);
}

const std::string& systemName(galaxy::SystemId id) {
    return systemAt(id).name;
}

Cell gainCell(game::Credits gain, const render::Palette& palette) {
    if (gain.raw > 0) return {"+" + textOf(gain), palette.good};
    return {textOf(gain), gain.raw < 0 ? palette.danger : palette.dim};
}

render::Colour colourOf(galaxy::Danger danger, const render::Palette& palette) {
    const Table<galaxy::Danger, render::Colour> colours{
        {palette.good, palette.text, palette.warning, palette.danger}};
    return colours[danger];
}

Cell dangerCell(galaxy::SystemId id, const render::Palette& palette) {
    const galaxy::Danger danger = dangerOf(systemAt(id).government);
    return {capitalised(nameOf(danger)), colourOf(danger, palette)};
}

void drawProse(const Canvas& canvas, const Frame& frame, Rect& area, std::string_view words,
               std::optional<render::Colour> colour) {
    const render::TextStyle style{.colour = colour.value_or(canvas.palette().text),
                                  .size = 13 * frame.textScale()};
    area.cutTop(canvas.paragraph(area.inset(4, 0), words, style) + 10);
}

} // namespace twinwake::ui
