#pragma once

#include "twinwake/flight/controls.hpp"
#include "twinwake/input/actions.hpp"
#include "twinwake/input/snapshot.hpp"

#include <variant>
#include <vector>

namespace twinwake::input {

struct PadChord {
    PadControl control{};
    bool shifted{}; ///< With Action::Shift held.

    constexpr bool operator==(const PadChord&) const = default;
};

using Binding = std::variant<Key, PadChord>;

inline constexpr std::size_t bindingsPerAction = 2;
/// The first is the one that hints show.
using BindingList = FixedList<Binding, bindingsPerAction>;
using BindingSet = Table<Action, BindingList>;

/// A set of bindings that a seat can be flown by. Each seat has a pad scheme of its own.
enum class Scheme : std::uint8_t {
    Keyboard, ///< For a player who has it all. It also holds the common actions of the halves.
    LeftKeys,
    RightKeys,
    Mouse, ///< In addition, for the seat that flies by mouse.
    Pad1,
    Pad2,
    Pad3,
    Pad4,
};
constexpr auto namesOf(Scheme) {
    return names("keyboard", "left_keys", "right_keys", "mouse", "pad_1", "pad_2", "pad_3",
                 "pad_4");
}

[[nodiscard]] constexpr Scheme padScheme(flight::SeatIndex seat) {
    return static_cast<Scheme>(static_cast<int>(Scheme::Pad1) + seat);
}
[[nodiscard]] constexpr bool isPad(Scheme scheme) {
    return scheme >= Scheme::Pad1;
}
/// Whether the scheme has a place for the action.
[[nodiscard]] constexpr bool offers(Scheme scheme, Action action) {
    if (isPad(scheme)) return true;
    return action != Action::Shift && (scheme == Scheme::Keyboard || !isCommon(action));
}

using Bindings = Table<Scheme, BindingSet>;

struct Preset {
    std::string_view title;
    BindingSet set;
};

/// The default comes first.
[[nodiscard]] std::vector<Preset> presetsFor(Scheme scheme);
[[nodiscard]] Bindings defaultBindings();

/// One action of one scheme.
struct Use {
    Scheme scheme{};
    Action action{};

    constexpr bool operator==(const Use&) const = default;
};

/// False only for shift, when it would itself need shift.
[[nodiscard]] bool suits(Action action, const Binding& binding);

/// The other uses of `binding` that could be live at the same moment as `use`.
[[nodiscard]] std::vector<Use> clashes(const Bindings& bindings, Use use, const Binding& binding);

/// Puts `binding` in one of an action's places. Whatever it clashes with loses it, and gets what
/// was in that place instead, unless that would be a new clash.
void rebind(Bindings& bindings, Use use, std::size_t place, const Binding& binding);
void unbind(Bindings& bindings, Use use, const Binding& binding);
/// Returns the uses in other schemes that lost a binding to it.
std::vector<Use> replaceSet(Bindings& bindings, Scheme scheme, const BindingSet& set);

/// As files spell it: "Space", "south" or "shift+up".
[[nodiscard]] std::string spell(const Binding& binding);
[[nodiscard]] std::optional<Binding> bindingSpelt(std::string_view text, Scheme scheme);

} // namespace twinwake::input
