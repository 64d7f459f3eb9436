#pragma once

#include "twinwake/input/pad.hpp"

#include <vector>

namespace twinwake::input {

/// Where a driver reports one control.
struct PadSource {
    enum class Kind : std::uint8_t {
        Button,
        Hat,
        Positive, ///< Half of an axis that rests in the middle.
        Negative,
        Rising,  ///< The whole of an axis that rests at -1.
        Falling, ///< At 1.
    };

    Kind kind{};
    std::size_t index{};
    unsigned hatBit{};

    constexpr bool operator==(const PadSource&) const = default;
};

using PadLayout = Table<PadControl, std::optional<PadSource>>;

/// One line of SDL's list of pads: "GUID,name,a:b0,dpup:h0.1,-lefty:-a1,".
[[nodiscard]] std::string mappingOf(const PadReport& pad, const PadLayout& layout);

/// Finds out a pad's layout by asking for its controls in turn. Once the south and east buttons
/// are known, they skip a control and go back one.
class PadSurvey {
public:
    explicit PadSurvey(const RawPad& pad);

    /// Call on every frame. Says whether the question has changed, which it does on letting go.
    bool update(const RawPad& pad);

    /// Nothing once all are settled.
    [[nodiscard]] std::optional<PadControl> asked() const;
    [[nodiscard]] bool canSkip() const;
    [[nodiscard]] bool canGoBack() const;
    /// From 0 to 1.
    [[nodiscard]] float progress() const;
    [[nodiscard]] const PadLayout& layout() const { return steps_.back().layout; }

private:
    struct Step {
        PadLayout layout;
        Flags<PadControl> settled;
    };

    void consider(PadSource source);
    bool take(PadSource source);
    void settle(std::optional<PadSource> source);

    std::vector<Step> steps_{1};
    RawPad rest_;
    std::vector<PadSource> active_;
    std::optional<PadSource> candidate_;
};

} // namespace twinwake::input
