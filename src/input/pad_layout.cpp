#include "twinwake/input/pad_layout.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <utility>

namespace twinwake::input {
namespace {

using SourceKind = PadSource::Kind;

// clang-format off
constexpr Table<PadControl, std::string_view> sdlNames{names(
    "a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger",
    "back", "start", "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright",
    "-lefty", "+lefty", "-leftx", "+leftx", "-righty", "+righty", "-rightx", "+rightx")};

constexpr auto surveyOrder = [] {
    using enum PadControl;
    return std::array{
        South, East, LeftStickUp, LeftStickDown, LeftStickRight, LeftStickLeft, Start,
        West, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Back,
        Up, Down, Right, Left, RightStickUp, RightStickDown, RightStickRight, RightStickLeft,
        LeftStickClick, RightStickClick};
}();
// clang-format on
static_assert(surveyOrder.size() == countOf<PadControl>);

/// Without these, a pad could not work the menus.
bool isEssential(PadControl control) {
    return std::ranges::find(surveyOrder, control) <=
           std::ranges::find(surveyOrder, PadControl::Start);
}

std::string spelt(PadSource source) {
    switch (source.kind) {
    case SourceKind::Button: return fmt::format("b{}", source.index);
    case SourceKind::Hat: return fmt::format("h{}.{}", source.index, source.hatBit);
    case SourceKind::Positive: return fmt::format("+a{}", source.index);
    case SourceKind::Negative: return fmt::format("-a{}", source.index);
    case SourceKind::Rising: return fmt::format("a{}", source.index);
    case SourceKind::Falling: break;
    }
    return fmt::format("a{}~", source.index);
}

bool isAxis(PadSource source) {
    return source.kind >= SourceKind::Positive;
}

/// Whatever is away from where it lay in `rest`.
std::vector<PadSource> activeOn(const RawPad& pad, const RawPad& rest) {
    constexpr float clearMove = 0.6F;
    std::vector<PadSource> active;
    for (std::size_t button = 0; button < pad.buttons.size(); ++button)
        if (pad.buttons[button]) active.push_back({SourceKind::Button, button});
    for (std::size_t hat = 0; hat < pad.hats.size(); ++hat)
        for (const unsigned bit : {1U, 2U, 4U, 8U})
            if (pad.hats[hat] == bit) active.push_back({SourceKind::Hat, hat, bit});
    for (std::size_t axis = 0; axis < std::min(pad.axes.size(), rest.axes.size()); ++axis) {
        const float move = pad.axes[axis] - rest.axes[axis];
        if (std::abs(move) < clearMove) continue;
        if (std::abs(rest.axes[axis]) > clearMove)
            active.push_back({move > 0 ? SourceKind::Rising : SourceKind::Falling, axis});
        else
            active.push_back({move > 0 ? SourceKind::Positive : SourceKind::Negative, axis});
    }
    return active;
}

/// Up, down, left and right of the stick or D-pad that a direction belongs to.
std::span<const PadControl> directionsWith(PadControl direction) {
    static_assert(static_cast<int>(PadControl::Up) % 4 == 0);
    return std::span{every<PadControl>}.subspan(static_cast<std::size_t>(direction) / 4 * 4, 4);
}

/// An axis gives away its other half, and a hat's up the rest of the hat.
void inferDirections(PadLayout& layout, PadControl direction, PadSource source) {
    const auto ways = directionsWith(direction);
    if (source.kind == SourceKind::Hat && source.hatBit == 1 && direction == ways[0]) {
        constexpr std::array bits{1U, 4U, 8U, 2U};
        for (std::size_t way = 0; way < ways.size(); ++way)
            layout[ways[way]] = PadSource{SourceKind::Hat, source.index, bits[way]};
    } else if (source.kind == SourceKind::Positive || source.kind == SourceKind::Negative) {
        source.kind =
            source.kind == SourceKind::Positive ? SourceKind::Negative : SourceKind::Positive;
        layout[static_cast<PadControl>(static_cast<unsigned>(direction) ^ 1U)] = source;
    }
}

} // namespace

std::string mappingOf(const PadReport& pad, const PadLayout& layout) {
    std::string name = pad.name;
    std::ranges::replace_if(
        name, [](unsigned char byte) { return byte == ',' || byte == ':' || byte < ' '; }, ' ');
    std::string line = fmt::format("{},{},", pad.guid, name);
    for (const PadControl control : every<PadControl>)
        if (layout[control])
            line += fmt::format("{}:{},", sdlNames[control], spelt(*layout[control]));
    return line;
}

PadSurvey::PadSurvey(const RawPad& pad) : rest_{pad}, active_{activeOn(pad, pad)} {}

std::optional<PadControl> PadSurvey::asked() const {
    for (const PadControl control : surveyOrder)
        if (!steps_.back().settled.has(control)) return control;
    return std::nullopt;
}

bool PadSurvey::canSkip() const {
    return asked() && !isEssential(*asked());
}

bool PadSurvey::canGoBack() const {
    return layout()[PadControl::East].has_value();
}

float PadSurvey::progress() const {
    const auto settled = std::ranges::count_if(
        surveyOrder, [this](PadControl control) { return steps_.back().settled.has(control); });
    return static_cast<float>(settled) / surveyOrder.size();
}

bool PadSurvey::update(const RawPad& pad) {
    if (!asked()) return false;
    // While the first two buttons are being pressed, sticks and triggers show where they rest.
    if (!canGoBack()) rest_ = pad;
    const std::vector<PadSource> before = std::exchange(active_, activeOn(pad, rest_));
    for (const PadSource source : active_)
        if (std::ranges::count(before, source) == 0) consider(source);
    if (!candidate_ || std::ranges::count(active_, *candidate_) != 0) return false;
    return take(*std::exchange(candidate_, std::nullopt));
}

/// Many triggers and some sticks report a button as well, but the axis is the one to have.
void PadSurvey::consider(PadSource source) {
    const bool analogue = isTrigger(*asked()) || isStick(*asked());
    if (!candidate_ || (analogue && isAxis(source) && !isAxis(*candidate_))) candidate_ = source;
}

bool PadSurvey::take(PadSource source) {
    if (std::ranges::count(layout(), std::optional{source}) == 0)
        settle(source);
    else if (source == layout()[PadControl::South] && canSkip())
        settle(std::nullopt);
    else if (source == layout()[PadControl::East])
        steps_.pop_back();
    else
        return false;
    return true;
}

void PadSurvey::settle(std::optional<PadSource> source) {
    const PadControl control = *asked();
    Step step = steps_.back();
    step.layout[control] = source;
    step.settled.set(control);
    if (control >= PadControl::Up) {
        if (source) inferDirections(step.layout, control, *source);
        for (const PadControl way : directionsWith(control))
            if (!source || step.layout[way]) step.settled.set(way);
    }
    steps_.push_back(step);
}

} // namespace twinwake::input
