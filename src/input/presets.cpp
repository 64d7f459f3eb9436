#include "twinwake/input/bindings.hpp"

namespace twinwake::input {
namespace {

using Changes = std::initializer_list<std::pair<Action, BindingList>>;

BindingSet changed(BindingSet set, Changes changes) {
    for (const auto& [action, list] : changes)
        set[action] = list;
    return set;
}

// No default is a modifier key, which tapped five times brings up sticky keys, or on the keypad.

BindingSet leftHalf() {
    using enum Action;
    using enum Key;
    return changed({}, {{Dive, {W}},
                        {Climb, {S}},
                        {RollLeft, {A}},
                        {RollRight, {D}},
                        {Faster, {E}},
                        {Slower, {Q}},
                        {Fire, {Space}},
                        {FireMissile, {F}},
                        {DisarmMissile, {R}},
                        {Jammer, {X}},
                        {Flare, {B}},
                        {FrontView, {Digit1}},
                        {RearView, {Digit2}},
                        {LeftView, {Digit3}},
                        {RightView, {Digit4}},
                        {Thrust, {E}},
                        {Hover, {Q}}});
}

BindingSet rightHalf() {
    using enum Action;
    using enum Key;
    return changed({}, {{Dive, {Up}},
                        {Climb, {Down}},
                        {RollLeft, {Left}},
                        {RollRight, {Right}},
                        {Faster, {Period}},
                        {Slower, {Comma}},
                        {Fire, {Enter}},
                        {FireMissile, {M}},
                        {DisarmMissile, {K}},
                        {Jammer, {L}},
                        {Flare, {O}},
                        {FrontView, {Digit7}},
                        {RearView, {Digit8}},
                        {LeftView, {Digit9}},
                        {RightView, {Digit0}},
                        {Thrust, {Period}},
                        {Hover, {Comma}}});
}

/// Both halves at once, so that nobody has to learn new keys when a friend joins or leaves. The
/// right half's fire key stays free for joining with.
BindingSet wholeKeyboard() {
    using enum Action;
    using enum Key;
    BindingSet set = leftHalf();
    const BindingSet right = rightHalf();
    for (const Action action : every<Action>)
        if (action != Fire && !right[action].empty()) set[action].add(right[action][0]);
    return changed(set, {{ArmMissile, {T}},    {NextView, {V}},       {Jump, {H}},
                         {Crossing, {G}},      {Skip, {J}},           {HarbourPilot, {C}},
                         {Lifeboat, {Delete}}, {AccelerateTime, {Z}}, {ShipScreens, {Tab}},
                         {ReachChart, {F4}},   {LocalChart, {F5}},    {SystemData, {F6}},
                         {Market, {F7}},       {Status, {F8}},        {Inventory, {F9}},
                         {Pause, {Escape, P}}, {ToggleLook, {F2}},    {Fullscreen, {F11}},
                         {DebugOverlay, {F3}}, {ReloadPacks, {F12}},  {YawLeft, {U}},
                         {YawRight, {I}}});
}

/// The left hand pitches and fires, and the right hand rolls.
BindingSet twoHandedKeyboard() {
    using enum Action;
    using enum Key;
    return changed(wholeKeyboard(),
                   {{Dive, {S}},           {Climb, {X}},         {RollLeft, {Comma}},
                    {RollRight, {Period}}, {Faster, {Space}},    {Slower, {Slash}},
                    {Fire, {A}},           {FireMissile, {M}},   {DisarmMissile, {U}},
                    {YawLeft, {K}},        {YawRight, {L}},      {Jammer, {E}},
                    {Flare, {Tab}},        {FrontView, {F10}},   {RearView, {F1}},
                    {LeftView, {F2}},      {RightView, {F3}},    {Thrust, {Space}},
                    {Hover, {Slash}},      {Lifeboat, {Escape}}, {ShipScreens, {Backspace}},
                    {Pause, {P, End}},     {ToggleLook, {Home}}, {DebugOverlay, {Insert}}});
}

BindingSet mouseButtons() {
    using enum Action;
    using enum Key;
    return changed({}, {{Fire, {MouseLeft}},
                        {FireMissile, {MouseRight}},
                        {Jammer, {MouseMiddle}},
                        {Thrust, {MouseRight}},
                        {Hover, {MouseMiddle}}});
}

BindingSet thrustFirstMouseButtons() {
    using enum Action;
    using enum Key;
    return changed(mouseButtons(),
                   {{Fire, {MouseRight}}, {FireMissile, {MouseLeft}}, {Thrust, {MouseLeft}}});
}

constexpr Binding plain(PadControl control) {
    return PadChord{control, false};
}

constexpr Binding shifted(PadControl control) {
    return PadChord{control, true};
}

/// Nothing depends on a trigger alone, because some pads have none.
BindingSet standardPad() {
    using enum Action;
    using enum PadControl;
    return changed({}, {{Dive, {plain(LeftStickUp)}},
                        {Climb, {plain(LeftStickDown)}},
                        {RollLeft, {plain(LeftStickLeft)}},
                        {RollRight, {plain(LeftStickRight)}},
                        {Faster, {plain(RightBumper), plain(RightStickUp)}},
                        {Slower, {plain(LeftBumper), plain(RightStickDown)}},
                        {Fire, {plain(South), plain(RightTrigger)}},
                        {FireMissile, {plain(West)}},
                        {DisarmMissile, {plain(RightStickClick), shifted(West)}},
                        {Jammer, {plain(East)}},
                        {Burn, {shifted(East)}},
                        {YawLeft, {plain(RightStickLeft)}},
                        {YawRight, {plain(RightStickRight)}},
                        {Flare, {shifted(LeftBumper)}},
                        {FrontView, {plain(Up)}},
                        {RearView, {plain(Down)}},
                        {LeftView, {plain(Left)}},
                        {RightView, {plain(Right)}},
                        {Thrust, {plain(RightBumper), plain(East)}},
                        {Hover, {plain(LeftBumper), plain(West)}},
                        {Shift, {plain(North), plain(LeftTrigger)}},
                        {Jump, {shifted(Up)}},
                        {Crossing, {shifted(RightBumper)}},
                        {Skip, {shifted(Right)}},
                        {HarbourPilot, {shifted(Down)}},
                        {Lifeboat, {shifted(Back)}},
                        {AccelerateTime, {shifted(Left)}},
                        {ShipScreens, {plain(Back)}},
                        {Pause, {plain(Start)}},
                        {ToggleLook, {shifted(Start)}}});
}

BindingSet rightStickPad() {
    using enum Action;
    using enum PadControl;
    return changed(standardPad(), {{Dive, {plain(RightStickUp)}},
                                   {Climb, {plain(RightStickDown)}},
                                   {RollLeft, {plain(RightStickLeft)}},
                                   {RollRight, {plain(RightStickRight)}},
                                   {Faster, {plain(RightBumper), plain(LeftStickUp)}},
                                   {Slower, {plain(LeftBumper), plain(LeftStickDown)}},
                                   {YawLeft, {plain(LeftStickLeft)}},
                                   {YawRight, {plain(LeftStickRight)}},
                                   {DisarmMissile, {plain(LeftStickClick), shifted(West)}}});
}

} // namespace

std::vector<Preset> presetsFor(Scheme scheme) {
    switch (scheme) {
    case Scheme::Keyboard:
        return {{"Standard", wholeKeyboard()}, {"Two-handed", twoHandedKeyboard()}};
    case Scheme::LeftKeys: return {{"Standard", leftHalf()}};
    case Scheme::RightKeys: return {{"Standard", rightHalf()}};
    case Scheme::Mouse:
        return {{"Standard", mouseButtons()}, {"Left thrusts", thrustFirstMouseButtons()}};
    default: return {{"Standard", standardPad()}, {"Right stick", rightStickPad()}};
    }
}

Bindings defaultBindings() {
    Bindings bindings;
    for (const Scheme scheme : every<Scheme>)
        bindings[scheme] = presetsFor(scheme).front().set;
    return bindings;
}

} // namespace twinwake::input
