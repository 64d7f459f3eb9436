#include "twinwake/input/bindings.hpp"

#include "twinwake/base/text.hpp"

#include <utility>

namespace twinwake::input {
namespace {

constexpr std::string_view shiftPrefix = "shift+";

bool onlyOverSurface(Action action) {
    return action == Action::Thrust || action == Action::Hover;
}

bool onlyInSpace(Action action) {
    return action == Action::Faster || action == Action::Slower ||
           (action >= Action::FireMissile && action <= Action::Burn) ||
           (action >= Action::Jump && action <= Action::AccelerateTime);
}

bool liveTogether(Use a, Use b) {
    if ((onlyInSpace(a.action) && onlyOverSurface(b.action)) ||
        (onlyOverSurface(a.action) && onlyInSpace(b.action)))
        return false;
    if (a.scheme == b.scheme) return true;
    if (isPad(a.scheme) || isPad(b.scheme)) return false;
    if (a.scheme == Scheme::Mouse || b.scheme == Scheme::Mouse) return a.action != b.action;
    // The whole keyboard's own actions are out of play while it is split.
    const auto inPlayWhenSplit = [](Use use) {
        return use.scheme != Scheme::Keyboard || isCommon(use.action);
    };
    return inPlayWhenSplit(a) && inPlayWhenSplit(b);
}

bool includes(const BindingList& list, const Binding& binding) {
    return std::ranges::find(list, binding) != list.end();
}

} // namespace

std::string titleOf(Action action) {
    switch (action) {
    case Action::Dive: return "Up, or dive";
    case Action::Climb: return "Down, or climb";
    case Action::RollLeft: return "Left";
    case Action::RollRight: return "Right";
    case Action::Jammer: return "Burn, or jammer";
    case Action::Burn: return "Burn only";
    default: return capitalised(nameOf(action));
    }
}

bool suits(Action action, const Binding& binding) {
    const PadChord* chord = std::get_if<PadChord>(&binding);
    return action != Action::Shift || chord == nullptr || !chord->shifted;
}

std::vector<Use> clashes(const Bindings& bindings, Use use, const Binding& binding) {
    std::vector<Use> found;
    for (const Scheme scheme : every<Scheme>) {
        for (const Action action : every<Action>) {
            const Use other{scheme, action};
            if (other != use && includes(bindings[scheme][action], binding) &&
                liveTogether(use, other))
                found.push_back(other);
        }
    }
    return found;
}

void rebind(Bindings& bindings, Use use, std::size_t place, const Binding& binding) {
    BindingList& list = bindings[use.scheme][use.action];
    if (includes(list, binding)) {
        if (place < list.size()) std::swap(list[place], *std::ranges::find(list, binding));
        return;
    }
    const std::vector<Use> losers = clashes(bindings, use, binding);
    std::optional<Binding> displaced;
    if (place < list.size())
        displaced = std::exchange(list[place], binding);
    else
        list.add(binding);

    for (const Use loser : losers) {
        BindingList& theirs = bindings[loser.scheme][loser.action];
        if (displaced && suits(loser.action, *displaced) && !includes(theirs, *displaced) &&
            clashes(bindings, loser, *displaced).empty())
            *std::ranges::find(theirs, binding) = *displaced;
        else
            unbind(bindings, loser, binding);
    }
}

void unbind(Bindings& bindings, Use use, const Binding& binding) {
    bindings[use.scheme][use.action].removeIf(
        [binding](const Binding& other) { return other == binding; });
}

std::vector<Use> replaceSet(Bindings& bindings, Scheme scheme, const BindingSet& set) {
    std::vector<Use> losers;
    bindings[scheme] = set;
    for (const Action action : every<Action>) {
        for (const Binding& binding : set[action]) {
            for (const Use loser : clashes(bindings, {scheme, action}, binding)) {
                unbind(bindings, loser, binding);
                losers.push_back(loser);
            }
        }
    }
    return losers;
}

std::string spell(const Binding& binding) {
    if (const Key* key = std::get_if<Key>(&binding)) return std::string{nameOf(*key)};
    const PadChord chord = std::get<PadChord>(binding);
    return std::string{chord.shifted ? shiftPrefix : ""}.append(nameOf(chord.control));
}

std::optional<Binding> bindingSpelt(std::string_view text, Scheme scheme) {
    if (!isPad(scheme)) return named<Key>(text);
    const bool withShift = sameName(text.substr(0, shiftPrefix.size()), shiftPrefix);
    if (withShift) text.remove_prefix(shiftPrefix.size());
    if (const auto control = named<PadControl>(text)) return PadChord{*control, withShift};
    return std::nullopt;
}

} // namespace twinwake::input
